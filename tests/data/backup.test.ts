import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backUp } from "../../src/store/backups/copy.ts";
import { scratchFolder, startBot } from "../support/table.ts";
import { cli, MID_CAMPAIGN } from "./support.ts";

test("a backup made while the bot runs has the latest orders, and can be played on", async () => {
  const { play, databasePath } = await startBot({ onDisk: true });
  const folder = scratchFolder();
  const [copy, script] = [join(folder, "nightly", "copy.db"), join(folder, "go-on.txt")];
  await play(MID_CAMPAIGN);
  expect((await cli(["backup", copy], { DATABASE_PATH: databasePath })).status).toBe(0);
  if (process.platform !== "win32") expect(statSync(copy).mode & 0o777).toBe(0o600);
  await play("bo: /submit\npublic sees campaign.turn = 3");
  writeFileSync(script, "public sees campaign.turn = 2\nbo: /submit\nana sees Espan/Miner 1.area = A6");
  expect((await cli(["play", script, "--db", copy])).status).toBe(0);
});

test("a backup replaces an earlier one, and nothing else", async () => {
  const { play, databasePath } = await startBot({ onDisk: true });
  const folder = scratchFolder();
  const [copy, notes, missing] = ["copy.db", "notes.txt", "missing.db"].map((name) => join(folder, name));
  backUp(databasePath, copy);
  await play("ref: /campaign new name:Latecomer rules:asteroid");
  backUp(databasePath, copy);
  expect(readFileSync(copy).includes("Latecomer")).toBe(true);

  writeFileSync(notes, "my notes");
  for (const to of [notes, databasePath, folder])
    expect(() => backUp(databasePath, to)).toThrow("not an earlier backup");
  expect(() => backUp(notes, copy)).toThrow("not a sound database");
  expect(() => backUp(missing, copy)).toThrow("There is no database");
  expect(() => backUp(databasePath, join(notes, "copy.db"))).toThrow("could not be copied");
  expect([existsSync(missing), readFileSync(copy).includes("Latecomer")]).toEqual([false, true]);
});
