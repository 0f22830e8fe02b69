import { expect, test } from "vitest";
import { PERMISSION, USUAL_PERMISSIONS } from "../../src/practice/standin/standin.ts";
import { loadCampaign } from "../../src/service/loaded-campaign.ts";
import { announce } from "../../src/service/mail/mail.ts";
import { START, THREE_HOUSES, TWO_HOUSES } from "../support/table.ts";
import { ANNEX, HOUR, underWay, until } from "./support.ts";

const TURN = "ana dm: submit\nbo dm: submit\n";
const THREE_PAGES = { text: ["one", "two", "three"].map((word) => `page ${word} ${"x".repeat(1900)}`).join("\n") };

const post = ({ testBot: { service } }, what) => service.commit(() => announce(loadCampaign(service, 1), what));
const pagesIn = (t, channel = t.channel) => t.posted(channel, "page ").map((text) => text.split(" ")[1]);

/** Lets that many more messages into the channel. Gives a count of those that were turned away. */
function choke(t, channel, allowed) {
  let asked = 0;
  t.standIn.injectFaults(({ method, path }) =>
    method === "POST" && path === `/channels/${channel.id}/messages` && ++asked > allowed ? "500" : undefined,
  );
  return () => Math.max(0, asked - allowed);
}

async function comeBack(t) {
  t.standIn.injectFaults(undefined);
  t.pass(HOUR);
  await (await t.up()).idle();
}

async function mended(t, mend) {
  mend();
  await t.standIn.flush();
  await t.testBot.bot.idle();
}

test("a reveal that was out at a crash is not sent again after its nonces have expired", async () => {
  const t = await underWay();
  await t.testBot.restart();
  await t.crashAfter(async () => {
    await t.say("ana", "submit");
    await t.say("bo", "submit");
    await until("the new status message", () => t.posted(t.channel, "Turn 2: orders").length);
  });
  await comeBack(t);
  expect(t.posted(t.channel, "Turn 1 gazette")).toHaveLength(1);
  expect(t.posted(t.channel, ": orders")).toHaveLength(1);
  for (const name of ["ana", "bo"]) {
    expect(t.posted(name, "Turn 1 orders")).toHaveLength(1);
    expect(t.posted(name, "Turn 2 is open")).toHaveLength(1);
  }
});

test("of three like receipts, one marked, one out unmarked and one not out, only the last is sent", async () => {
  const t = await underWay();
  await t.play("ana dm: Alpha: patrol E4");
  await t.testBot.restart();
  const refused = choke(t, t.standIn.dm(t.user("ana")), 1);
  await t.crashAfter(async () => {
    await t.say("ana", "Alpha: patrol E4");
    await t.say("ana", "Alpha: patrol E4");
    await until("the third receipt to fail", refused);
  });
  expect(t.posted("ana", "Turn 1 orders")).toHaveLength(2);
  await comeBack(t);
  const receipts = t.posted("ana", "Turn 1 orders");
  expect(receipts).toHaveLength(3);
  expect(new Set(receipts).size).toBe(1);
});

test("a notice that was cut off after two of its three pages goes on with the third", async () => {
  const t = await underWay();
  const refused = choke(t, t.channel, 2);
  post(t, THREE_PAGES);
  await until("the third page to fail", refused);
  await t.down();
  await comeBack(t);
  expect(pagesIn(t)).toEqual(["one", "two", "three"]);
});

test("a lost answer and then an outage that outlasts the nonce send no twin, and stall no other campaign", async () => {
  const t = await underWay(TWO_HOUSES + START + ANNEX);
  let asked = 0;
  t.standIn.injectFaults(({ path }) => {
    if (path !== `/channels/${t.channel.id}/messages`) return undefined;
    return asked++ === 0 ? "lost-answer" : "500";
  });
  post(t, THREE_PAGES);
  await t.say("cy", "submit");
  await t.say("di", "submit");
  await until("the other reveal", () => t.posted(t.standIn.channel("home", "annex"), "Turn 1 gazette").length);
  await until("the client's own retries to end", () => asked > 4);
  t.pass(HOUR);
  await mended(t, () => t.standIn.injectFaults(undefined));
  expect(pagesIn(t)).toEqual(["one", "two", "three"]);
});

test("waiting changes of the status message become one edit", async () => {
  const t = await underWay(THREE_HOUSES + START);
  const refused = choke(t, t.channel, 0);
  post(t, { text: "In the way" });
  await until("the channel to fail", refused);
  for (const [name, text] of [
    ["ana", "submit"],
    ["bo", "submit"],
    ["ana", "unsubmit"],
  ])
    await t.say(name, text);
  await until("the receipts", () => t.posted("ana", "Turn 1 orders").length === 2);
  t.standIn.requests.length = 0;
  await mended(t, () => t.standIn.injectFaults(undefined));
  expect(t.standIn.requests.filter(({ method }) => method === "PATCH")).toHaveLength(1);
  expect(t.posted(t.channel, "Turn 1: orders")[0]).toContain("Waiting for Espan and Sigurd.");
});

test("news that lacked a permission goes out, in order, once that is mended; the referee is told once", async () => {
  const t = await underWay();
  t.standIn.setPermissions(t.channel, USUAL_PERMISSIONS & ~PERMISSION.sendMessages);
  await t.play(TURN + TURN);
  expect(t.posted("ana", "Turn 3 is open")).toHaveLength(1);
  expect(t.posted("ref", "I cannot post in")).toHaveLength(1);
  await mended(t, () => t.standIn.setPermissions(t.channel, USUAL_PERMISSIONS));
  expect(t.posted(t.channel, " gazette").map((text) => /Turn (\d) gazette/.exec(text)[1])).toEqual(["1", "2"]);
  expect(t.posted(t.channel, ": orders")).toEqual([expect.stringContaining("Turn 3: orders")]);
});

test("a notice that was parked after its first pages does not repeat them", async () => {
  const t = await underWay();
  t.standIn.setPermissions(t.channel, USUAL_PERMISSIONS & ~PERMISSION.attachFiles);
  post(t, { ...THREE_PAGES, files: [{ name: "notes.txt", content: "notes" }] });
  await t.testBot.bot.idle();
  expect(pagesIn(t)).toEqual(["one", "two"]);
  await t.testBot.restart(async () => {
    t.pass(HOUR);
    t.standIn.setPermissions(t.channel, USUAL_PERMISSIONS);
  });
  expect(pagesIn(t)).toEqual(["one", "two", "three"]);
});

test("while the bot is off a server no deadline falls there, and what was sent meanwhile arrives on its return", async () => {
  const t = await underWay(TWO_HOUSES.replace("rules:asteroid", "rules:asteroid deadline:1d") + START);
  await mended(t, () => t.standIn.removeFromServer("home"));
  await t.play(TURN);
  t.pass(100 * HOUR);
  await t.testBot.bot.tick();
  expect(t.facts("ana")["campaign.turn"]).toBe(2);
  expect(t.posted("ana", "Turn 2 is open")).toEqual([]);
  await mended(t, () => t.standIn.addToServer("home"));
  expect(t.posted(t.channel, "Turn 1 gazette")).toHaveLength(1);
  expect(t.posted("ana", "Turn 1 orders")).toHaveLength(1);
  expect(t.posted("ana", "Turn 2 is open")).toHaveLength(1);
});

test("parked rows and the ids of handled requests go after 30 days, and no old DM counts again", async () => {
  const t = await underWay();
  t.standIn.closeDms(t.user("ana"));
  await t.play("ana dm: Alpha: patrol E4\nana: /clear");
  const rows = () => ["outbox", "handled"].map((name) => t.sql(`SELECT count(*) FROM ${name}`).pluck().get());
  await t.testBot.restart(async () => t.pass(29 * 24 * HOUR));
  expect(rows()).toEqual([1, 10]);
  await t.testBot.restart(async () => t.pass(2 * 24 * HOUR));
  await t.testBot.restart();
  expect(rows()).toEqual([0, 0]);
  expect(t.facts("ana")["Espan/Dart 1.order"]).not.toBe("patrol E4");
});
