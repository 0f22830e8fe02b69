import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { Table } from "../../bench/faults/table.ts";
import { host, until } from "../../bench/host.ts";
import { pauseBeforeLogin } from "../../src/discord/gateway.ts";
import { BOT, StandIn } from "../../src/practice/standin/standin.ts";
import { Service } from "../../src/service/service.ts";
import { scratchFolder } from "../support/table.ts";

async function machine() {
  const folder = scratchFolder();
  const standIn = await StandIn.start();
  const bots = [];
  onTestFinished(async () => {
    await Promise.all(bots.map((bot) => bot.kill()));
    await standIn.close();
  });
  const start = (settings) => bots[bots.push(host(standIn, folder, settings)) - 1];
  const files = () =>
    readdirSync(folder)
      .filter((name) => name !== "bot.db.backups")
      .map((name) => [name, readFileSync(join(folder, name)).toString("base64")]);
  return {
    folder,
    standIn,
    start,
    path: join(folder, "bot.db"),
    /** Gives the one sentence with which it must fail, having changed no file and registered nothing. */
    async refusal(settings) {
      const [before, asked] = [files(), standIn.requests.length];
      const bot = start(settings);
      expect(await bot.exited).toBe(1);
      expect(bot.stdout).toBe("");
      expect(bot.stderr).toMatch(/^[^\n]+\.\n$/);
      // SQLite's index of its log is shared memory, in which even a reader leaves a mark.
      const lasting = (all) => all.filter(([name]) => !name.endsWith("-shm"));
      expect(lasting(files())).toEqual(lasting(before));
      expect(standIn.requests.slice(asked).map(({ path }) => path)).toEqual(["/gateway/bot"]);
      return bot.stderr;
    },
  };
}

function edit(path, sql) {
  const db = new Sqlite(path);
  db.exec(sql);
  db.close();
}

test("a wrong token", async () => {
  const said = await (await machine()).refusal({ DISCORD_TOKEN: "not.the.token" });
  expect(said).toMatch(/^Discord refused the token: .*DISCORD_TOKEN/);
  expect(said).not.toContain("not.the.token");
});

test("a database that cannot be written", async () => {
  const { folder, refusal } = await machine();
  writeFileSync(join(folder, "file"), "");
  expect(await refusal({ DATABASE_PATH: join(folder, "file", "bot.db") })).toMatch(/cannot be written.*DATABASE_PATH/);
});

test("a database from a newer version", async () => {
  const { path, refusal } = await machine();
  new Service({ databasePath: path }).close();
  edit(path, "INSERT INTO __drizzle_migrations (hash, created_at) VALUES ('later', 9e12)");
  expect(await refusal()).toMatch(/newer version of Sealed Orders: upgrade/);
});

test("another program's database", async () => {
  const { path, refusal } = await machine();
  edit(path, "CREATE TABLE recipes (name)");
  expect(await refusal()).toMatch(/not a sound Sealed Orders database/);
});

test("it prints the invite link, keeps out a second bot but no reader, and its lock ends with a kill -9", async () => {
  const { path, start, refusal } = await machine();
  const first = await start().up();
  expect(first.stdout).toContain(`https://discord.com/oauth2/authorize?client_id=${BOT.id}&scope=bot`);
  expect(await refusal()).toMatch(/^Another Sealed Orders process is using .*bot\.db: stop that one first/);
  const reader = new Sqlite(path, { readonly: true });
  expect(reader.prepare("SELECT count(*) FROM campaigns").pluck().get()).toBe(0);
  reader.close();
  await expect
    .poll(() => readdirSync(`${path}.backups`), { timeout: 30_000 })
    .toEqual([expect.stringMatching(/^daily-.*db$/)]);
  await first.kill("SIGKILL");
  expect(await (await start().up()).kill("SIGTERM")).toBe(0);
});

test("SIGTERM finishes a reveal that is in hand, and gives up on a channel that fails, with no secret in the log", async () => {
  const { standIn, start } = await machine();
  const bot = await start().up();
  const table = new Table(standIn, "Belt", 2);
  await table.open();
  const [ana, bo] = table.players.map(({ user }) => user);
  standIn.injectFaults(({ path }) => (path.startsWith(`/channels/${standIn.dm(ana).id}/`) ? "500" : undefined));
  await standIn.say(ana, "Alpha: patrol E4; submit");
  await until("a warning", () => bot.stderr.includes("a message must wait"));
  await standIn.say(bo, "submit");
  await standIn.flush();
  expect(await bot.kill("SIGTERM")).toBe(0);
  expect(table.posts(bo, table.channel).join()).toContain("Turn 1 gazette");
  expect(table.players.map((player) => table.turnSeenBy(player))).toEqual([1, 2]);
  expect(bot.stderr).not.toMatch(/Alpha|patrol|Espan/);
  expect(bot.stderr).not.toContain(standIn.token);

  standIn.injectFaults(undefined);
  await start().up();
  await until("the report that was left", () => table.turnSeenBy(table.players[0]) === 2);
});

test("SIGTERM ends it even while Discord answers nothing but 429", async () => {
  const { standIn, start } = await machine();
  const bot = await start().up();
  standIn.injectFaults(() => "429");
  await standIn.say(standIn.user("ana"), "hello");
  await until("a 429", () => standIn.requests.some(({ status }) => status === 429));
  expect(await bot.kill("SIGTERM")).toBe(0);
});

test("a token that is reset while it runs", async () => {
  const { standIn, start } = await machine();
  const bot = await start().up();
  standIn.closeGateway(4004);
  expect(await bot.exited).toBe(1);
  expect(bot.stderr).toMatch(/^Discord refused the token: [^\n]+\.\n$/);
});

test("in a crash loop it waits before logging in, and SIGTERM ends the wait", async () => {
  const { standIn, start } = await machine();
  standIn.setLoginsLeft(10, 3_600_000);
  const bot = start();
  await until("word of the pause", () => bot.stderr.includes('"pauseMs":360000'));
  expect(standIn.connected).toBe(false);
  expect(await bot.kill("SIGTERM")).toBe(0);
});

test.each([1, 16])("a day's crash loop with %i shards never uses up the logins", (shards) => {
  let remaining = 1000;
  let free = 0;
  for (let left = 86_400_000; left > 0; left -= 1000) {
    const pause = pauseBeforeLogin({ total: 1000, remaining, reset_after: left, max_concurrency: 1 }, shards);
    left -= pause;
    if (left > 0) remaining -= shards;
    if (pause === 0) free += shards;
  }
  expect(remaining).toBeGreaterThan(0);
  expect(free).toBe(shards === 1 ? 100 : 112);
});
