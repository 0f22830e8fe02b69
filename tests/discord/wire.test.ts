import { expect, test } from "vitest";
import { traceOf } from "../../src/platform/log.ts";
import { textOf } from "../../src/practice/standin/standin.ts";
import { underWay, until } from "../outages/support.ts";
import { startBot } from "../support/table.ts";

const lastOwn = (t, name) => t.standIn.messagesSeenBy(t.user(name)).findLast(({ author }) => author !== "bot");

/** Answers the first request that matches with that fault. */
function once(standIn, fault, matches) {
  standIn.injectFaults((request) => {
    if (!matches(request)) return undefined;
    standIn.injectFaults(undefined);
    return fault;
  });
}

test.each(["closeDms", "blockBot"])(
  "after %s the channel is told once, and no refused DM is tried again",
  async (shut) => {
    const { standIn, testBot, user, play } = await startBot({ onDisk: true });
    standIn[shut](user("ana"));
    const said = await play("ref: /campaign new name:Belt rules:asteroid\nana: /join house:Espan");
    expect(said.to("public").match(/I cannot DM you/g)).toHaveLength(1);
    await testBot.restart();
    expect(standIn.requests.filter(({ status }) => status === 403)).toHaveLength(1);
  },
);

test("a proxy's 403 is no word of Discord's: the receipt is sent again, and the missed DM read again", async () => {
  const t = await underWay();
  const path = `/channels/${t.standIn.dm(t.user("ana")).id}/messages`;
  once(t.standIn, "proxy-403", (request) => request.path === path);
  await t.play("ana dm: Alpha: patrol E4");
  expect(t.posted("ana", "Turn 1 orders")).toHaveLength(1);

  await t.testBot.restart(async () => {
    await t.say("ana", "Miners: mine A5");
    once(t.standIn, "proxy-403", (request) => request.path === path);
  });
  expect(t.facts("ana")["Espan/Miner 1.order"]).toBe("mine A5");
  expect(t.standIn.requests.filter(({ status }) => status === 403)).toHaveLength(2);
});

test("a 401 ends the bot, as its client could never send again", async () => {
  const t = await underWay();
  once(t.standIn, "401", () => true);
  await t.say("ana", "Alpha: patrol E4");
  expect((await t.testBot.bot.lost).message).toMatch(/^Discord refused the token/);
  await t.testBot.restart();
  expect(t.posted("ana", "Turn 1 orders")).toHaveLength(1);
});

test.each([
  ["Alpha: patrol E4", /^⚠️ That counts/],
  ["Alpha: patrol Z99", /^⛔ That does not count/],
])("when Discord refuses the answer to %s, its author alone is told whether it counts", async (text, words) => {
  const t = await underWay();
  once(t.standIn, "filtered", ({ path }) => path.endsWith("@original"));
  const said = await t.act("ana", (standIn, ana) => standIn.command(ana, t.channel, "orders", { text }));
  expect(said.messages.map((message) => [message.ephemeral, textOf(message)])).toEqual([
    [true, expect.stringMatching(words)],
  ]);
});

test("a public command that is replayed after it has lapsed does not count", async () => {
  const t = await underWay();
  t.standIn.dropGateway({ resumable: true });
  await t.act("ana", async (standIn, ana) => {
    const acted = await standIn.command(ana, t.channel, "combat start", { rules: "Star Navy" });
    t.pass(10_000);
    standIn.lapseInteractions();
    return acted;
  });
  expect(t.sql("SELECT count(*) FROM combats").pluck().get()).toBe(0);
  await t.play('ana: /combat start rules:"Star Navy"');
  expect(t.sql("SELECT count(*) FROM combats").pluck().get()).toBe(1);
});

test("a command is answered while the bot's 50 requests a second are used up", async () => {
  const t = await underWay();
  const { rest } = t.testBot.bot.client;
  Object.assign(rest, { globalRemaining: 0, globalReset: Date.now() + 60_000 });
  const acted = await t.standIn.command(t.user("ana"), t.channel, "status");
  expect(await until("the answer", () => t.answerTo("ana", acted), 20_000)).toContain("Turn 1");
});

test("an edit is answered also when it is the first word from that user since the start", async () => {
  const t = await underWay();
  await t.play("ana dm: Alpha: patrol E4");
  const { id } = lastOwn(t, "ana");
  await t.testBot.restart();
  await t.standIn.edit(t.user("ana"), id, "Alpha: patrol E2");
  await until("the answer", () => t.posted("ana", "Send the edited text").length, 10_000);
  expect(t.facts("ana")["Espan/Dart 1.order"]).toBe("patrol E4");
});

test("a forwarded message counts as its text, and a forwarded sheet as its file, live or after an outage", async () => {
  const t = await underWay(
    "ref: /campaign new name:Belt rules:asteroid\nana: /join house:Espan\nana sends: fleets/espan.csv",
  );
  const sheet = lastOwn(t, "ana");
  await t.play("ana dm: base E3");
  const base = lastOwn(t, "ana");
  await t.play('ana dm: base E4\nana: /fleet remove ships:"Dart 1"');
  await t.act("ana", (standIn, ana) => standIn.forward(ana, base));
  expect(t.facts("ana")["Espan.base"]).toBe("E3");
  expect(Object.keys(t.facts("ana")).join()).not.toContain("Dart 1.");
  await t.testBot.restart(() => t.standIn.forward(t.user("ana"), sheet));
  expect(Object.keys(t.facts("ana")).join()).toContain("Dart 1.");
});

test("the client keeps no user, member or DM channel", async () => {
  const t = await underWay();
  await t.play("ana dm: /status\nref: /ref add player:@cy");
  const { users, channels, guilds } = t.testBot.bot.client;
  expect(users.cache.size).toBe(0);
  expect([...channels.cache.keys()]).toEqual([t.channel.id]);
  expect(guilds.cache.first().members.cache.map(({ user }) => user.bot)).toEqual([true]);
});

test("a line of an error's message is not logged for looking like a frame", () => {
  const trace = traceOf(new Error("params:\n  at dawn attack E4:1:2"));
  expect(JSON.stringify(trace)).not.toContain("dawn");
  expect(trace.at[0]).toContain("wire.test.ts");
});
