import { expect, test, vi } from "vitest";
import { paginate } from "../../src/discord/pages.ts";
import { sendPage } from "../../src/discord/send-page.ts";
import { PERMISSION, USUAL_PERMISSIONS } from "../../src/practice/standin/standin.ts";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";
import { HOUR, underWay, until, watchLog } from "./support.ts";

const TURN = "ana dm: submit\nbo dm: submit\n";
const NO_FILE = "picture or file could not be sent";

const dmPath = (t, name) => `/channels/${t.standIn.dm(t.user(name)).id}/messages`;
const desk = async (t, name = "ref") => (await t.play(`${name}: /ref desk`)).to(name);

/** Gives a count of the requests that it has refused. */
function refuse(t, fault, matches) {
  let refused = 0;
  t.standIn.injectFaults((request) => (matches(request) && ++refused ? fault : undefined));
  return () => refused;
}

test.each([
  ["uploadsLimited", 1],
  ["picturesExplicit", 0],
])("with %s, the reveal, the reports and /report come without their pictures", async (restriction, filesByDm) => {
  watchLog();
  const t = await underWay();
  t.standIn.restrict({ [restriction]: true });
  const said = await t.play(TURN);
  expect(t.posted(t.channel, "Turn 1 gazette")).toEqual([expect.stringContaining(NO_FILE)]);
  expect(t.posted("ana", "Turn 2 is open")).toHaveLength(1);
  expect(said.of("ana").flatMap(({ files }) => files)).toHaveLength(filesByDm);
  expect((await t.play("ana: /report")).to("ana")).toMatch(new RegExp(`${NO_FILE}[^]*Turn 1`));
  expect((await t.play("ref: /campaign export")).to("ref")).toContain(NO_FILE);
  expect(await desk(t)).not.toContain("Not delivered");
});

test("a reveal that went without its picture is not sent again after a crash", async () => {
  watchLog();
  const t = await underWay();
  await t.testBot.restart();
  t.standIn.restrict({ uploadsLimited: true });
  await t.crashAfter(async () => {
    await t.say("ana", "submit");
    await t.say("bo", "submit");
    await until("the new status message", () => t.posted(t.channel, "Turn 2: orders").length);
  });
  t.pass(HOUR);
  await (await t.up()).idle();
  expect(t.posted(t.channel, "Turn 1 gazette")).toHaveLength(1);
});

test("a picture that cannot be drawn costs only the picture", async () => {
  watchLog();
  const picture = { name: "map.png", alt: "A map", draw: () => Promise.reject(new Error("no canvas")) };
  const [page] = paginate({ cards: [{ title: "Turn 1 gazette", picture }] });
  const { body, files } = await sendPage(page, {}, {}, async (request) => request);
  expect(files).toEqual([]);
  expect(body.embeds).toEqual([{ color: expect.any(Number), title: "Turn 1 gazette" }]);
});

test("what AutoMod blocks is told to the referee, waits on the desk, and goes out once at a press", async () => {
  const logged = watchLog();
  const t = await underWay();
  t.standIn.restrict({ blockedWord: "gazette" });
  await t.play(TURN);
  expect(logged("set aside")).toMatchObject([{ code: 200000 }]);
  expect(t.posted("ref", "a message for the channel has not gone out. AutoMod")).toHaveLength(1);
  expect(await desk(t)).toContain("1 message for the channel. AutoMod");

  await t.play("ref presses: Send it again");
  expect(t.posted("ref", "has not gone out")).toHaveLength(2);
  t.standIn.restrict({ blockedWord: undefined });
  await t.play("ref: /ref desk\nref presses: Send it again");
  expect(t.posted(t.channel, "Turn 1 gazette")).toHaveLength(1);
  expect(await desk(t)).not.toMatch(/Not delivered|Send it again/);
});

test("a message that gets 500s for ten minutes stops holding up the channel, and the referee can send it again", async () => {
  const logged = watchLog();
  const t = await underWay();
  refuse(t, "500", ({ path, body }) => path.includes(t.channel.id) && body.includes("Turn 1 gazette"));
  await t.say("ana", "submit");
  await t.say("bo", "submit");
  await until("a failure", () => logged("must wait").length);
  expect(t.posted("ref", "has not gone out")).toEqual([]);
  t.pass(11 * 60_000);
  await t.testBot.bot.idle();
  expect(t.posted("ref", "Discord keeps failing on it")).toHaveLength(1);
  expect(t.posted(t.channel, "Turn 2: orders")).toHaveLength(1);
  expect(await desk(t)).toContain("1 message for the channel. Discord keeps failing");
  t.standIn.injectFaults(undefined);
  await t.play("ref presses: Send it again");
  expect(t.posted(t.channel, "Turn 1 gazette")).toHaveLength(1);
});

test("after a long outage of a whole channel, its news comes by itself and in order", async () => {
  const logged = watchLog();
  const t = await underWay();
  refuse(t, "503", ({ path }) => path.startsWith(`/channels/${t.channel.id}/`));
  await t.say("ana", "submit");
  await t.say("bo", "submit");
  await until("the report", () => t.posted("ana", "Turn 2 is open").length);
  const failures = logged("must wait").length;
  await until("a failure", () => logged("must wait").length > failures);
  t.pass(11 * 60_000);
  await until("word to the referee", () => t.posted("ref", "Discord keeps failing").length);
  t.standIn.injectFaults(undefined);
  await t.testBot.bot.idle();
  const news = t.posted(t.channel, "Turn ").map((text) => /Turn 1 gazette|Turn \d: orders/.exec(text)?.[0]);
  expect(news.slice(-2)).toEqual(["Turn 1 gazette", "Turn 2: orders"]);
});

test("a notice with lasting 500s is tried again after five minutes with nobody acting", async () => {
  const logged = watchLog();
  const t = await underWay();
  const timers = vi.spyOn(globalThis, "setTimeout");
  refuse(t, "500", ({ body }) => body.includes("Dinner"));
  await t.standIn.command(t.user("ref"), t.channel, "ref announce", { text: "Dinner" });
  await until("a failure", () => logged("must wait").length);
  t.pass(11 * 60_000);
  await t.testBot.bot.idle();
  t.standIn.injectFaults(undefined);
  timers.mock.calls.find(([, ms]) => ms === 5 * 60_000)[0]();
  await t.testBot.bot.idle();
  expect(t.posted(t.channel, "Dinner")).toHaveLength(1);
});

test("a receipt that is refused as invalid is logged, and its player is told where to look", async () => {
  const logged = watchLog();
  const t = await underWay();
  refuse(t, "invalid-body", ({ body }) => body.includes("Turn 1 orders"));
  await t.play("ana dm: Alpha: patrol E4");
  expect(logged("set aside")).toMatchObject([{ code: 50035, lane: `user:${t.user("ana").id}` }]);
  expect(t.posted("ana", "`/orders` shows the orders that I hold")).toHaveLength(1);

  const refused = refuse(t, "invalid-body", ({ path }) => path === dmPath(t, "ana"));
  await t.act("ana", (standIn, ana) => standIn.say(ana, "Alpha: patrol E2"));
  expect(refused()).toBe(2);
});

test("a refused report is shown to a referee without a house, and hidden from one who plays", async () => {
  watchLog();
  const t = await underWay(`${TWO_HOUSES}ref: /ref add player:@bo\n${START}`);
  refuse(t, "filtered", ({ path, body }) => path === dmPath(t, "ana") && body.includes("Turn 2 is open"));
  await t.play(TURN);
  t.standIn.injectFaults(undefined);
  expect(t.posted("ref", "a message for **Espan** has not gone out")).toHaveLength(1);
  expect(t.posted("bo", "has not gone out")).toEqual([]);
  expect(await desk(t, "bo")).not.toMatch(/Not delivered|Send it again/);
  expect(await desk(t)).toContain("1 message for **Espan**");
  await t.play("ref presses: Send it again");
  expect(t.posted("ana", "Turn 2 is open")).toHaveLength(1);
});

test("when Discord stops the bot's DMs, the host hears of it, and the player is not sent to a setting", async () => {
  const logged = watchLog();
  const { standIn, play } = await startBot();
  standIn.restrict({ dmsStopped: true });
  const said = await play("ref: /campaign new name:Belt rules:asteroid\nana: /join house:Espan");
  expect(said.to("public")).toContain("Discord has stopped me from sending DMs");
  expect(said.to("public")).not.toContain("Privacy Settings");
  expect(logged("has stopped the bot from sending DMs")).toMatchObject([{ code: 20026 }]);
  standIn.restrict({ dmsStopped: false });
  expect((await play("ana: /status")).to("ana")).toContain("Welcome");
});

test.each(["closeDms", "blockBot"])(
  "after %s the status names the setting, and what waited comes in order",
  async (shut) => {
    const logged = watchLog();
    const t = await underWay(TWO_HOUSES.replace("rules:asteroid", "rules:asteroid deadline:2d") + START);
    t.standIn[shut](t.user("ana"));
    const said = await t.play("wait 47h\nana: /submit\nbo dm: submit\nana: /submit\nbo dm: submit");
    expect(logged("set aside").map(({ code }) => code)).toEqual([50007, 50007, 50007]);
    expect(said.to("public")).not.toContain("I cannot DM you");
    expect((await t.play("ana: /status")).of("ana").at(-1)).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining("**Direct Messages** in this server's **Privacy Settings**"),
    });
    const before = t.posted("ana", "").length;
    t.standIn[shut](t.user("ana"), false);
    expect((await t.play("ana: /status\nana: /status")).to("ana")).not.toContain("Privacy Settings");
    // The reminder went to the channel, and does not follow.
    const came = t.posted("ana", "").slice(before);
    expect(came.map((text) => /Turn \d is open/.exec(text)?.[0])).toEqual(["Turn 2 is open", "Turn 3 is open"]);
  },
);

test("what waited behind closed DMs never follows a player who has lost the seat", async () => {
  watchLog();
  const t = await underWay();
  t.standIn.closeDms(t.user("ana"));
  await t.play("ana: /submit\nbo dm: submit\nref: /ref seat house:Espan player:@cy");
  t.standIn.closeDms(t.user("ana"), false);
  await t.play("ana: /status");
  expect(t.posted("ana", "Turn 2 is open")).toEqual([]);
});

test("a referee whom another has named gets no DM before acting in the channel", async () => {
  watchLog();
  const t = await underWay();
  await t.play("ref: /ref add player:@cy\nref: /ref add player:@di\ndi presses: Referee's desk");
  t.standIn.setPermissions(t.channel, USUAL_PERMISSIONS & ~PERMISSION.sendMessages);
  await t.play(TURN);
  expect(["ref", "cy", "di"].map((name) => t.posted(name, "I cannot post in").length)).toEqual([1, 0, 1]);
});

test("a thread under a hidden channel is told to allow View Channel", async () => {
  const { standIn, channel, act } = await startBot();
  standIn.setPermissions(channel, USUAL_PERMISSIONS & ~PERMISSION.viewChannel);
  const thread = standIn.thread(channel, "war room");
  const said = await act("ref", (_, ref) =>
    standIn.command(ref, thread, "campaign new", { name: "Belt", rules: "asteroid" }),
  );
  expect(said.to("ref")).toMatch(/^⛔ I lack \*\*View Channel\*\*.*for a thread, in the channel above it/);
});
