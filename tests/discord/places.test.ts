import { Status } from "discord.js";
import { expect, test } from "vitest";
import { PERMISSION, USUAL_PERMISSIONS } from "../../src/practice/standin/standin.ts";
import { HOUR, underWay, until } from "../outages/support.ts";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";

const WITH_DEADLINE = TWO_HOUSES.replace("rules:asteroid", "rules:asteroid deadline:1d") + START;

async function settled(t, change) {
  change();
  await t.standIn.flush();
  await t.testBot.bot.idle();
}

async function inThread() {
  const t = await underWay();
  const thread = t.standIn.thread(t.channel, "turns");
  await t.act("ref", (standIn, ref) => standIn.command(ref, thread, "campaign move"));
  return { ...t, thread };
}

async function turnAfter(t, hours) {
  t.pass(hours * HOUR);
  await t.testBot.bot.tick();
  return t.facts("ana")["campaign.turn"];
}

test("a thread that was archived between two orders is woken by its status message, and nobody is alarmed", async () => {
  const t = await inThread();
  await settled(t, () => t.standIn.setThread(t.thread, { archived: true }));
  await t.play("ana dm: submit");
  expect(t.posted(t.thread, "Turn 1: orders")).toEqual([expect.stringContaining("Waiting for Colos.")]);
  expect(t.posted("ref", "I cannot post")).toEqual([]);
});

test("a locked thread's news goes out as it is unlocked, also if the bot has not seen it since it started", async () => {
  const t = await inThread();
  await t.testBot.restart(async () => t.standIn.setThread(t.thread, { archived: true, locked: true }));
  await t.play("ana dm: submit\nbo dm: submit");
  expect(t.posted("ref", "a thread must be unlocked")).toHaveLength(1);
  expect(t.posted(t.thread, "Turn 1 gazette")).toEqual([]);
  await settled(t, () => t.standIn.setThread(t.thread, { archived: false, locked: false }));
  expect(t.posted(t.thread, "Turn 1 gazette")).toHaveLength(1);
});

test("the referee hears at once that an archived thread has been deleted", async () => {
  const t = await inThread();
  await t.testBot.restart(async () => t.standIn.setThread(t.thread, { archived: true }));
  await settled(t, () => t.standIn.deleteChannel(t.thread));
  expect(t.posted("ref", "has been deleted")).toHaveLength(1);
});

test("a private thread takes a campaign only once the bot is in it; a thread needs no Send Messages", async () => {
  const { standIn, channel, act } = await startBot();
  standIn.setPermissions(channel, USUAL_PERMISSIONS & ~PERMISSION.sendMessages);
  const thread = standIn.thread(channel, "war room", { closedToBot: true });
  const open = () =>
    act("ref", (_, ref) => standIn.command(ref, thread, "campaign new", { name: "Belt", rules: "asteroid" }));
  expect((await open()).to("ref")).toMatch(/^⛔ .*mention me once/);
  standIn.setThread(thread, { closedToBot: false });
  expect((await open()).to("public")).toContain("Belt");
});

test("no deadline falls while Discord has the server down", async () => {
  const t = await underWay(WITH_DEADLINE);
  await settled(t, () => t.standIn.setServerDown("home", true));
  expect(await turnAfter(t, 30)).toBe(1);
  await settled(t, () => t.standIn.setServerDown("home", false));
  expect(await turnAfter(t, 0)).toBe(2);
});

test("a removal from the server between two sessions stops its deadlines, until the bot is invited back", async () => {
  const t = await underWay(WITH_DEADLINE);
  t.standIn.dropGateway({ resumable: false });
  t.standIn.removeFromServer("home");
  await until("the bot to notice", () => !t.testBot.bot.isConnected);
  await until("the gateway", () => t.testBot.bot.isConnected);
  await t.play("ana dm: submit");
  expect(await turnAfter(t, 30)).toBe(1);
  await settled(t, () => t.standIn.addToServer("home"));
  expect(t.posted(t.channel, "Waiting for Colos.")).toHaveLength(1);
  expect(await turnAfter(t, 0)).toBe(2);
});

test("on several shards, DMs and commands meet in one campaign, whose deadline waits for its server's shard", async () => {
  const t = await underWay(WITH_DEADLINE);
  const shardAmong = (count) => Number((BigInt(t.channel.guildId) >> 22n) % BigInt(count));
  const count = [2, 3, 5].find((each) => shardAmong(each) !== 0);
  await t.testBot.restart(async () => t.standIn.setShards(count));
  await t.play('ana dm: Alpha: patrol E4\nana: /orders text:"Miners: mine A5"');
  expect(t.facts("ana")).toMatchObject({ "Espan/Dart 1.order": "patrol E4", "Espan/Miner 1.order": "mine A5" });

  t.standIn.dropGateway({ resumable: true, shard: shardAmong(count) });
  const shard = t.testBot.bot.client.ws.shards.get(shardAmong(count));
  await until("the bot to notice", () => shard.status !== Status.Ready);
  expect(t.testBot.bot.isConnected).toBe(true);
  expect(await turnAfter(t, 30)).toBe(1);
  await expect.poll(() => turnAfter(t, 0), { timeout: 20_000 }).toBe(2);
});
