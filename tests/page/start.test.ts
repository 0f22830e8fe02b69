import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { packageFile } from "../../src/platform/package-file.ts";
import { startPractice } from "../../src/practice/server.ts";
import { skipPicture } from "../../src/practice/test-bot.ts";
import { IS_BULK } from "../support/runs.ts";
import { scratchFolder } from "../support/table.ts";

const WEEK_MS = 7 * 24 * 3_600_000;

/** What a page would be sent on opening, and a way to act from it. */
async function visit(url) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/news`);
  const { scene, messages, now } = JSON.parse((await once(socket, "message"))[0]);
  socket.close();
  const ask = async (action) => {
    const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(action) };
    return (await fetch(`${url}/act?user=${scene.me.id}`, request)).json();
  };
  const start = (kit = {}) => ask({ kind: "quick-start", game: "asteroid", withFriend: false, replace: false, ...kit });
  return { scene, now, ask, start, text: JSON.stringify(messages) };
}

function npmStart(folder, PORT = "0") {
  const env = { PATH: process.env.PATH, DATABASE_PATH: "bot.db", PORT };
  const child = spawn(process.execPath, [packageFile("dist", "cli.js")], { cwd: folder, env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const said = { out: "", error: "" };
  child.stdout.on("data", (data) => (said.out += data));
  child.stderr.on("data", (data) => (said.error += data));
  const exited = once(child, "close").then(([status]) => status);
  const url = async () => {
    await expect.poll(() => said.out, { timeout: 30_000 }).toMatch(/http:\S+\n/);
    return /http:\S+/.exec(said.out)[0];
  };
  return { child, said, exited, url };
}

test("the game, its messages and the clock outlive a kill, in a file that is not the bot's", async () => {
  const folder = scratchFolder();
  const first = npmStart(folder);
  const page = await visit(await first.url());
  expect(await page.start()).toEqual({});
  await page.ask({ kind: "advance", span: "week" });
  await page.ask({ kind: "advance", span: "hour" });
  await new Promise((resolve) => setTimeout(resolve, 2000));
  first.child.kill("SIGKILL");
  await first.exited;

  const second = npmStart(folder);
  const again = await visit(await second.url());
  // The deadline fell while the house "you" had given no order.
  expect(again.text).toMatch(/Turn 2: orders|Turn 1: battles/);
  expect(again.now).toBeGreaterThan(Date.now() + WEEK_MS);
  expect((await again.start()).question).toContain("A campaign is running");
  second.child.kill("SIGTERM");
  expect([await second.exited, second.said.error]).toEqual([0, ""]);
  expect(["bot.db", "bot.practice.db"].map((name) => existsSync(join(folder, name)))).toEqual([false, true]);
}, 90_000);

test("a PORT that is taken is one sentence", async () => {
  const squatter = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void squatter.close());
  await once(squatter, "listening");
  const { port } = squatter.address();
  const { exited, said } = npmStart(scratchFolder(), String(port));
  expect([await exited, said.error]).toEqual([1, `Port ${port} is in use: set PORT to another, or unset it.\n`]);
}, 60_000);

test("with no PORT, a taken 3000 gives way to a free one", async () => {
  const squatter = createServer().listen(3000, "127.0.0.1");
  onTestFinished(() => void squatter.close());
  // If something else has it already, so much the better.
  await once(squatter, "listening").catch(() => {});
  const practice = await startPractice({ databasePath: ":memory:" });
  onTestFinished(() => practice.close());
  expect(new URL(practice.url).port).not.toBe("3000");
});

test("one press starts each game, in place of the one before", async () => {
  const practice = await startPractice({ databasePath: ":memory:", port: 0, ...(!IS_BULK && { skipPicture }) });
  onTestFinished(() => practice.close());
  const { scene, start } = await visit(practice.url);
  expect(scene.games.map(({ id }) => id)).toEqual([
    "asteroid",
    "missions",
    "wing",
    "ember-reach",
    "saltmarch",
    "lanternside",
    "combat",
  ]);
  for (const { id } of scene.games) expect(await start({ game: id, withFriend: true, replace: true }), id).toEqual({});
  const { text } = await visit(practice.url);
  expect(text).not.toContain("Send me your fleet sheet");
  for (const name of ["The Belt", "The Reach"]) expect(text).toContain(`${name} · Turn 1`);
  expect(text).toContain("Border Watch · Espan · Mission 1: Patrol");
}, 90_000);
