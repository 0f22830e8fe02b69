import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { CASES, START, TWO_HOUSES } from "../support/table.ts";
import { ANNEX, HOUR, underWay, until } from "./support.ts";

const WITH_DEADLINE = TWO_HOUSES.replace("rules:asteroid", "rules:asteroid deadline:1d") + START;
const FLEET = { name: "espan.csv", bytes: readFileSync(join(CASES, "fleets/espan.csv")) };

test("orders sent during an outage count before the deadline falls, and it falls once", async () => {
  const t = await underWay(WITH_DEADLINE);
  await t.down();
  await t.say("ana", "Miners: mine A5");
  t.pass(30 * HOUR);
  const mend = t.jam("ana");
  const bot = await t.up({ patienceMs: 0 });
  const ticking = bot.tick();
  const status = await t.standIn.command(t.user("bo"), t.channel, "status");
  expect(await until("bo's status", () => t.answerTo("bo", status))).toContain("Turn 1: orders");
  mend();
  await ticking;
  await bot.tick();
  await bot.tick();
  expect(t.facts("ana")).toMatchObject({ "campaign.turn": 2, "Espan/Miner 1.area": "A5" });
  expect(t.posted(t.channel, "Turn 1 gazette")).toHaveLength(1);
});

test("missed DMs are applied in the order written across users, and one from before the turn is refused", async () => {
  const t = await underWay();
  await t.down();
  // Read user by user, in either order, these would end differently.
  await t.say("ana", "submit");
  await t.say("ana", "unsubmit");
  await t.say("bo", "submit");
  await t.say("bo", "Sting: patrol E16");
  await t.say("ana", "Alpha: patrol E4; submit");
  await t.say("bo", "submit");
  await t.say("ana", "Alpha: patrol E2");
  await (await t.up()).idle();
  expect(t.facts("ana")).toMatchObject({ "campaign.turn": 2, "Espan/Dart 1.order": "patrol E4" });
  expect(t.facts("bo")["Colos/Wasp 1.area"]).toBe("E16");
  expect(t.posted("ana", "You wrote that before turn 2 opened")).toHaveLength(1);
  expect(t.posted("bo", "⛔")).toEqual([]);
});

test("live input is acknowledged at once, but overtakes no missed DM; another campaign goes on", async () => {
  const t = await underWay(TWO_HOUSES + START + ANNEX);
  await t.play("ana dm: submit");
  await t.down();
  await t.say("ana", "Alpha: patrol E4");
  await t.say("cy", "submit");
  const mend = t.jam("ana");
  const bot = await t.up();
  await t.say("ana", "Alpha: patrol E2");
  const submit = await t.standIn.command(t.user("bo"), t.channel, "submit");
  await submit.acknowledged;
  await t.say("di", "submit");
  await until("the other reveal", () => t.posted(t.standIn.channel("home", "annex"), "Turn 1 gazette").length);
  expect(t.answerTo("bo", submit)).toBeUndefined();
  mend();
  await bot.idle();
  expect(t.facts("ana")).toMatchObject({
    "campaign.turn": 1,
    "Espan/Dart 1.order": "patrol E2",
    "Colos.submitted": "yes",
  });
  expect(t.posted("ana", "**Alpha**: patrol").map((text) => /patrol (E\d)/.exec(text)[1])).toEqual(["E4", "E2"]);
});

test("stopping in the middle of catching up loses no DM, and tells a held command that it does not count", async () => {
  const t = await underWay();
  await t.down();
  await t.say("ana", "Alpha: patrol E4");
  const mend = t.jam("ana");
  await t.up();
  await t.say("ana", "Bravo: patrol E2");
  const submit = await t.standIn.command(t.user("bo"), t.channel, "submit");
  await submit.acknowledged;
  await t.down();
  expect(t.answerTo("bo", submit)).toContain("I am restarting");
  mend();
  await (await t.up()).idle();
  expect(t.facts("ana")).toMatchObject({
    "Espan/Dart 1.order": "patrol E4",
    "Espan/Lance 1.order": "patrol E2",
    "Colos.submitted": "no",
  });
});

test("a first DM ever counts, from a user to whom the bot has never written, but none from before the campaign", async () => {
  const t = await underWay("");
  await t.down();
  await t.say("ana", "base E9");
  await t.up();
  await t.play('ref: /campaign new name:"The Belt" rules:asteroid\nana: /join house:Espan');
  t.sql("DELETE FROM users").run();
  await t.down();
  await t.say("ana", "", [FLEET]);
  // The link that the message first had is dead by now.
  t.pass(48 * HOUR);
  await (await t.up()).idle();
  expect(t.facts("ana")["Espan/Dart 1.squadron"]).toBe("Alpha");
  expect(t.facts("ana")["Espan.base"]).toBeUndefined();
});

test("a file whose link expires while its DM is held is fetched by a fresh link", async () => {
  const t = await underWay('ref: /campaign new name:"The Belt" rules:asteroid\nana: /join house:Espan');
  await t.down();
  const mend = t.jam("ana");
  const bot = await t.up();
  await t.say("ana", "", [FLEET]);
  await t.standIn.flush();
  t.pass(25 * HOUR);
  mend();
  await bot.idle();
  expect(t.facts("ana")["Espan/Dart 1.squadron"]).toBe("Alpha");
});

test("a backlog of several pages is read whole, and the flood limit goes by when each DM was written", async () => {
  const t = await underWay();
  await t.down();
  for (let i = 0; i < 120; i++) await t.say("ana", `Alpha: patrol ${i < 119 ? "E4" : "E2"}`);
  for (let i = 0; i < 32; i++) await t.standIn.say(t.user("bo"), "Sting: patrol E16");
  await (await t.up()).idle();
  expect(t.posted("ana", "Turn 1 orders")).toHaveLength(120);
  expect(t.facts("ana")["Espan/Dart 1.order"]).toBe("patrol E2");
  expect(t.posted("bo", "Turn 1 orders")).toHaveLength(30);
  expect(t.posted("bo", "more than 30 messages")).toHaveLength(2);
});

test.each([true, false])("a dropped gateway (resumable: %s) loses no DM to the deadline", async (resumable) => {
  const t = await underWay(WITH_DEADLINE);
  t.standIn.dropGateway({ resumable });
  await until("the bot to notice", () => !t.testBot.bot.isConnected);
  await t.say("ana", "Miners: mine A5");
  t.pass(30 * HOUR);
  await t.testBot.bot.tick();
  await until("the receipt", () => t.posted("ana", "Turn 1 orders").length);
  await until("the gateway", () => t.testBot.bot.isConnected);
  await t.testBot.bot.tick();
  expect(t.facts("ana")).toMatchObject({ "campaign.turn": 2, "Espan/Miner 1.area": "A5" });
  expect(t.posted("ana", "Turn 1 orders")).toHaveLength(1);
});

test("no deadline falls when the machine wakes from sleep, until Discord has been heard from", async () => {
  const t = await underWay(WITH_DEADLINE);
  t.pass(30 * HOUR);
  vi.setSystemTime(Date.now() + 30 * HOUR);
  onTestFinished(() => vi.useRealTimers());
  await t.testBot.bot.tick();
  expect(t.facts("ana")["campaign.turn"]).toBe(1);
  vi.useRealTimers();
  await t.testBot.bot.tick();
  expect(t.facts("ana")["campaign.turn"]).toBe(2);
});

test("a DM that met a full disk is said not to count, and does not count after a restart either", async () => {
  const t = await underWay();
  t.sql("CREATE TABLE ballast (bytes)").run();
  t.sql(
    "CREATE TEMP TRIGGER fill BEFORE INSERT ON journal BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END",
  ).run();
  t.sql("PRAGMA max_page_count = 1").get();
  const said = await t.play("! ana dm: Alpha: patrol E4\n! bo: /submit");
  expect(said.of("ana")).toHaveLength(1);
  expect(said.to("ana") + said.to("bo")).toMatch(/cannot write to my database.*cannot write to my database/s);
  await t.down();
  await t.say("ana", "Bravo: patrol E2");
  await (await t.up()).idle();
  expect(t.facts("ana")).toMatchObject({ "Espan/Lance 1.order": "patrol E2", "Colos.submitted": "no" });
  expect(t.facts("ana")["Espan/Dart 1.order"]).not.toBe("patrol E4");
});
