import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { PERMISSION, USUAL_PERMISSIONS } from "../../src/practice/standin/standin.ts";
import { checkDatabase } from "../../src/store/checkup.ts";
import { watchLog } from "../outages/support.ts";
import { scratchFolder, startBot } from "../support/table.ts";
import { filesIn, openStandIn, run } from "./support.ts";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

test.each([
  ["UTF-16", utf16],
  ["UTF-8 with a byte-order mark", (text) => `\ufeff${text}`],
])("with a .env in %s all is well, and nothing is made", async (_, encode) => {
  const [standIn, folder] = [await openStandIn(), scratchFolder()];
  writeFileSync(join(folder, ".env"), encode(`DISCORD_TOKEN=${standIn.token}\r\n`));
  const before = filesIn(folder);
  const { status, said } = await run(standIn, folder, "doctor");
  expect(said.match(/^\w+ +\w+/gm)).toEqual(["ok    Token", "ok    Application", "ok    Clock", "ok    Database"]);
  expect([status, filesIn(folder)]).toEqual([0, before]);
});

test("a token that Notepad saved as .env.txt, and a file that is no database, are both named", async () => {
  const [standIn, folder] = [await openStandIn(), scratchFolder()];
  writeFileSync(join(folder, ".env.txt"), `DISCORD_TOKEN=${standIn.token}\n`);
  const { status, said } = await run(standIn, folder, "doctor", { env: { DATABASE_PATH: ".env.txt" } });
  expect(status).toBe(1);
  expect(said).toContain("FAIL  Token: .env.txt is not read: rename it to .env.");
  expect(said).toContain("FAIL  Database: .env.txt is not a sound Sealed Orders database");
});

test("beside a running bot it names each campaign's trouble, a wrong clock and stopped DMs, and only reads", async () => {
  watchLog();
  const { standIn, testBot, runner, databasePath, play, act } = await startBot({ onDisk: true });
  const rooms = ["fine", "mute", "hidden", "gone"].map((name) => standIn.channel("home", name));
  const [fine, mute, hidden, gone] = rooms;
  const [open, locked] = ["open", "locked"].map((name) => standIn.thread(fine, name));
  for (const room of [...rooms, open, locked, standIn.channel("away", "left")])
    await act("ref", (_, ref) => standIn.command(ref, room, "campaign new", { name: room.name, rules: "asteroid" }));
  standIn.restrict({ dmsStopped: true });
  await play("ana in home/fine: /join house:Espan");
  standIn.setPermissions(mute, USUAL_PERMISSIONS & ~PERMISSION.embedLinks & ~PERMISSION.attachFiles);
  standIn.setPermissions(hidden, 0n);
  standIn.deleteChannel(gone);
  standIn.setThread(locked, { locked: true });
  standIn.removeFromServer("away");
  await standIn.flush();
  await testBot.bot.idle();
  runner.clock.now = Date.now() + 60 * 60_000;
  standIn.requests.length = 0;

  const env = { DISCORD_TOKEN: standIn.token, DATABASE_PATH: databasePath };
  const { status, said } = await run(standIn, dirname(databasePath), "doctor", { env });
  expect(said.trim().split("\n").slice(2)).toEqual(
    [
      /^FAIL {2}Clock: it is 3,[56]\d\d seconds behind Discord's/,
      /^ok {4}Database: .* is sound, with 7 running campaigns/,
      /^FAIL {2}DMs: Discord has stopped the bot/,
      /^ok {4}Campaign fine:/,
      /^FAIL {2}Campaign mute: the bot lacks Embed Links and Attach Files in #mute/,
      /^FAIL {2}Campaign hidden: .*View Channel/,
      /^FAIL {2}Campaign gone: its channel has been deleted/,
      /^ok {4}Campaign open:/,
      /^FAIL {2}Campaign locked: its thread is locked/,
      /^FAIL {2}Campaign left: the bot is not in its server/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(status).toBe(1);
  expect(standIn.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});

test.each(["0.1.0", "0.2.0"])("a database of version %s is read, and not migrated", (version) => {
  const folder = scratchFolder();
  const path = join(folder, "bot.db");
  writeFileSync(path, gunzipSync(readFileSync(join(import.meta.dirname, "../stored", version, "campaigns.db.gz"))));
  const before = filesIn(folder);
  expect(checkDatabase(path).running.map(({ name }) => name)).toEqual(["Belt", "Rim", "Marches"]);
  expect(filesIn(folder)).toEqual(before);
  expect(() => checkDatabase(join(path, "data", "bot.db"))).toThrow(/cannot be written \(ENOTDIR\)/);
});
