import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { startDailyBackups } from "../../src/cli/daily-backups.ts";
import { log } from "../../src/platform/log.ts";
import { Service } from "../../src/service/service.ts";
import { keepDailyBackups } from "../../src/store/backups/automatic.ts";
import { explainingFaults } from "../../src/store/database.ts";
import { underWay } from "../outages/support.ts";
import { scratchFolder, startBot } from "../support/table.ts";

const DAY = 24 * 60 * 60_000;
const NOON = Date.parse("2030-03-20T12:00Z");

function released() {
  const path = join(scratchFolder(), "bot.db");
  writeFileSync(path, gunzipSync(readFileSync(join(import.meta.dirname, "../stored/0.2.0/campaigns.db.gz"))));
  return path;
}

function countIn(path, table) {
  const sqlite = new Sqlite(path);
  const rows = sqlite.prepare(`SELECT count(*) FROM ${table}`).pluck().get();
  sqlite.close();
  return rows;
}

const backupsOf = (path) => readdirSync(`${path}.backups`).sort();

test("a database is copied as it was before a migration, for its owner alone, and only then", () => {
  const path = released();
  const applied = countIn(path, "__drizzle_migrations");
  for (const _ of [1, 2]) new Service({ databasePath: path, backsUp: true }).close();
  expect(backupsOf(path)).toEqual([`upgrade-before-migration-${applied}.db`]);
  const copy = join(`${path}.backups`, backupsOf(path)[0]);
  expect([countIn(copy, "__drizzle_migrations"), countIn(copy, "campaigns")]).toEqual([applied, 3]);
  if (process.platform !== "win32")
    expect([copy, `${path}.backups`].map((each) => statSync(each).mode & 0o777)).toEqual([0o600, 0o700]);
});

test("a database that cannot be copied is not migrated", () => {
  const path = released();
  const applied = countIn(path, "__drizzle_migrations");
  mkdirSync(join(`${path}.backups`, `upgrade-before-migration-${applied}.db`), { recursive: true });
  expect(() => new Service({ databasePath: path, backsUp: true })).toThrow("is not an earlier backup");
  expect(countIn(path, "__drizzle_migrations")).toBe(applied);
});

function withOldBackups(path, ages) {
  mkdirSync(`${path}.backups`);
  for (const [name, days] of Object.entries(ages)) {
    const file = join(`${path}.backups`, name);
    writeFileSync(file, "");
    utimesSync(file, new Date(NOON - days * DAY), new Date(NOON - days * DAY));
  }
}

test("daily backups last 7 days and those of an upgrade 30, and the host's own files stay", () => {
  const path = released();
  withOldBackups(path, {
    "daily-2030-03-13.db": 7,
    "daily-2030-03-14.db": 6,
    "daily-2030-03-19.db.77.partial": 1,
    "mine.db": 99,
    "upgrade-before-migration-3.db": 30,
    "upgrade-before-migration-4.db": 29,
  });
  keepDailyBackups({ path, now: NOON });
  expect(backupsOf(path)).toEqual([
    "daily-2030-03-14.db",
    "daily-2030-03-20.db",
    "mine.db",
    "upgrade-before-migration-4.db",
  ]);
});

test("a damaged database makes no backup, and costs no old one", () => {
  const path = released();
  withOldBackups(path, { "daily-2030-03-01.db": 19 });
  writeFileSync(path, readFileSync(path).fill(7, 8192, 65_536));
  expect(() => keepDailyBackups({ path, now: NOON })).toThrow("not a sound database");
  expect(backupsOf(path)).toEqual(["daily-2030-03-01.db"]);
});

test("a running bot's daily backup is made on a thread, and a test bot makes none", async () => {
  const { databasePath, play } = await underWay();
  expect(existsSync(`${databasePath}.backups`)).toBe(false);
  startDailyBackups(databasePath);
  await play("ana dm: submit");
  await expect
    .poll(() => backupsOf(databasePath), { timeout: 30_000 })
    .toEqual([expect.stringMatching(/^daily-.*db$/)]);
  expect(countIn(join(`${databasePath}.backups`, backupsOf(databasePath)[0]), "seats")).toBe(2);
});

test.for([
  ["a new database", () => join(scratchFolder(), "bot.db"), "ref: /campaign new name:Big rules:asteroid"],
  ["one of an earlier release", released, ""],
])("deleting a campaign from %s gives the disk back", async ([, made, opening]) => {
  const databasePath = made();
  const { play, testBot } = await startBot({ databasePath });
  await play(opening);
  const sqlite = testBot.service.db.$client;
  const onDisk = () => statSync(databasePath).size + statSync(`${databasePath}-wal`).size;
  sqlite.exec("INSERT INTO entered_faces (campaign_id, id, roll, face) VALUES (1, 999, hex(zeroblob(2e6)), 1)");
  expect(onDisk()).toBeGreaterThan(4e6);
  await play("ref: /campaign delete\nref presses: Confirm");
  expect(onDisk()).toBeLessThan(1e6);
});

test("a full disk is named to the player and in the log, and that DM does not count later", async () => {
  const t = await underWay();
  const errors = vi.spyOn(log, "error").mockImplementation(() => {});
  onTestFinished(() => errors.mockRestore());
  const sqlite = t.testBot.service.db.$client;
  sqlite.exec(`CREATE TABLE ballast (bytes);
    CREATE TEMP TRIGGER fill AFTER INSERT ON handled BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END`);
  sqlite.pragma(`max_page_count = ${sqlite.pragma("page_count", { simple: true })}`);
  for (const line of ["! ana dm: Alpha: patrol E4", "! ana: /submit"])
    expect((await t.play(line)).to("ana")).toContain("the disk is full");
  expect(errors.mock.calls.map(([{ cause }]) => cause)).toEqual(["the disk is full", "the disk is full"]);
  await t.testBot.restart();
  await t.play("ana sees Espan/Dart 1.order = hold");
});

test.for(["SQLITE_FULL", "SQLITE_IOERR_SHMSIZE", "ENOSPC", "EDQUOT"])(
  "a start that meets %s names the disk",
  (code) => {
    const fail = () => {
      throw new Error("wrapped", { cause: Object.assign(new Error(), { code }) });
    };
    expect(() => explainingFaults("bot.db", fail)).toThrow(`The disk that holds bot.db is full (${code}): make room`);
  },
);

test.skipIf(process.platform === "win32")("so does a start at which no file can grow", () => {
  const program = join(import.meta.dirname, "../../dist/cli.js");
  const start = () =>
    execFileSync(
      "sh",
      ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, program, "forget", "user", "1".repeat(18)],
      {
        env: { DATABASE_PATH: released(), BACKUPS: "off" },
        stdio: "pipe",
      },
    );
  expect(start).toThrow(/The disk that holds .* is full.*make room/);
});
