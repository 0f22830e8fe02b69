import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { type MigrationConfig, readMigrationFiles } from "drizzle-orm/migrator";
import { oncePer } from "../engine/memo.ts";
import { codeOf, isDiskFull } from "../platform/disk.ts";
import { log, traceOf } from "../platform/log.ts";
import { packageFile } from "../platform/package-file.ts";
import { StartupError } from "../platform/startup-error.ts";
import { backUpBeforeMigration } from "./backups/automatic.ts";
import { isBackup } from "./backups/copy.ts";
import { lockDatabase } from "./lock.ts";
import { packText } from "./packing.ts";
import { type CachedQuery, RowCache } from "./row-cache.ts";

export type Db = BetterSQLite3Database & { $client: Sqlite.Database };

export const IN_MEMORY = ":memory:";

const MIGRATIONS_TABLE = "__drizzle_migrations";

const migrations = (): MigrationConfig => ({ migrationsFolder: packageFile("migrations") });

/** The disk, and not the bot, is at fault: it is full, read-only or failing. */
export const isStorageFault = (error: unknown): boolean =>
  /^SQLITE_(FULL|READONLY|IOERR|CANTOPEN|BUSY|PERM)/.test(codeOf(error));

export const notOurs = (path: string): StartupError =>
  new StartupError(
    `${path} is not a sound Sealed Orders database: restore a backup, or set DATABASE_PATH to another file.`,
  );

const tablesOf = (sqlite: Sqlite.Database): unknown[] =>
  sqlite.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();

const lastMigrated = (sqlite: Sqlite.Database): number =>
  Number(sqlite.prepare(`SELECT max(created_at) FROM ${MIGRATIONS_TABLE}`).pluck().get());

/** Refuses a file that this version must not write to, and leaves it as it is. */
export function inspect(path: string): void {
  // SQLite would write the replaced database's last changes over the backup.
  if (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size && isBackup(path)) {
    throw new StartupError(
      `${path} is a backup, and ${path}-wal is left from the database that it replaced: stop the bot, remove that file and ${path}-shm, and start again.`,
    );
  }
  // On closing, a writer would fold a leftover log into the file, and a reader would leave a new one behind.
  const sqlite = new Sqlite(path, { readonly: existsSync(`${path}-wal`) });
  try {
    const tables = tablesOf(sqlite);
    if (tables.length === 0) return;
    if (!tables.includes(MIGRATIONS_TABLE)) throw notOurs(path);
    const applied = lastMigrated(sqlite);
    if (readMigrationFiles(migrations()).every(({ folderMillis }) => folderMillis < applied)) {
      throw new StartupError(
        `${path} was written by a newer version of Sealed Orders: upgrade, or restore a backup made with this version.`,
      );
    }
  } finally {
    sqlite.close();
  }
}

/** Gives the way to let go of it. */
function reserve(path: string): () => void {
  if (path === IN_MEMORY) return () => {};
  mkdirSync(dirname(path), { recursive: true });
  if (existsSync(path)) {
    accessSync(path, constants.W_OK);
    inspect(path);
  }
  return lockDatabase(path);
}

const unlocks = new WeakMap<Db, () => void>();

/**
 * Opening a backup turns it into a bot's database, so this first notes in its header the minute of its last change.
 * The note stays, whatever else opens the file, until a bot has told the players.
 */
function markRestored(sqlite: Sqlite.Database): void {
  const last = sqlite.prepare("SELECT max(at) FROM (SELECT at FROM journal UNION ALL SELECT at FROM handled)");
  sqlite.pragma(`user_version = ${Math.max(1, Math.floor(Number(last.pluck().get()) / 60_000))}`);
}

function backUpIfOutdated(sqlite: Sqlite.Database, path: string): void {
  const applied = lastMigrated(sqlite);
  const next = readMigrationFiles(migrations()).findIndex(({ folderMillis }) => folderMillis > applied);
  if (next >= 0) backUpBeforeMigration(path, next);
}

const INCREMENTAL = 2;

/** Gives free pages back to the disk. A file from before it could do that is rewritten, once. */
function shrink(sqlite: Sqlite.Database): void {
  try {
    const canShrink = sqlite.pragma("auto_vacuum", { simple: true }) === INCREMENTAL;
    sqlite.exec(canShrink ? "PRAGMA incremental_vacuum" : "PRAGMA auto_vacuum = INCREMENTAL; VACUUM");
    sqlite.pragma("wal_checkpoint(TRUNCATE)");
  } catch (error) {
    if (!isStorageFault(error)) throw error;
    log.warn(traceOf(error), "the database could not be made smaller; the next start tries again");
  }
}

/** A migrated and empty database, which is far quicker to copy than to make again. */
let blank: Buffer | undefined;

function connect(path: string, backsUp: boolean): Db {
  const unlock = reserve(path);
  let sqlite: Sqlite.Database | undefined;
  try {
    const copied = path === IN_MEMORY ? blank : undefined;
    sqlite = new Sqlite(copied ?? path);
    if (!copied && tablesOf(sqlite).includes("journal")) {
      if (sqlite.pragma("journal_mode", { simple: true }) !== "wal") markRestored(sqlite);
      if (backsUp) backUpIfOutdated(sqlite, path);
    } else sqlite.pragma("auto_vacuum = INCREMENTAL");
    sqlite.pragma("journal_mode = WAL");
    // A receipt is a promise, so every commit waits for the disk.
    sqlite.pragma("synchronous = FULL");
    sqlite.pragma("foreign_keys = ON");
    // Always, since every change frees the space of an older copy of what may one day be deleted.
    sqlite.pragma("secure_delete = ON");
    // Savepoints copy pages aside, and those hold secrets.
    sqlite.pragma("temp_store = MEMORY");
    // What is read often is in `Memory`, and the operating system caches the rest.
    sqlite.pragma("cache_size = -4000");
    // For migrations.
    sqlite.function("pack", packText);
    const db = drizzle(sqlite);
    if (!copied) {
      migrate(db, migrations());
      shrink(sqlite);
    }
    if (path === IN_MEMORY) blank ??= sqlite.serialize();
    memoryOf(db);
    // A read-only file opens without complaint, and would fail only at the first order.
    sqlite.exec("BEGIN IMMEDIATE; PRAGMA application_id = 0; COMMIT");
    unlocks.set(db, unlock);
    return db;
  } catch (error) {
    sqlite?.close();
    unlock();
    throw error;
  }
}

export function closeDatabase(db: Db): void {
  db.$client.close();
  unlocks.get(db)?.();
}

/** Turns a fault of the file or the disk into a sentence with the fix. */
export function explainingFaults<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const code = codeOf(error);
    if (/NOTADB|CORRUPT/.test(code)) throw notOurs(path);
    if (isDiskFull(error))
      throw new StartupError(`The disk that holds ${path} is full (${code}): make room on it, and start again.`);
    // Also what SQLite makes of a quota or a limit on a file's size.
    if (code.startsWith("SQLITE_IOERR"))
      throw new StartupError(
        `The disk that holds ${path} is full, over its quota or failing (${code}): make room on it or mend it, and start again.`,
      );
    if (!isStorageFault(error) && !/^E[A-Z]+$/.test(code)) throw error;
    throw new StartupError(
      `The database ${path} cannot be written (${code}): set DATABASE_PATH to a file in a folder that you can write to.`,
    );
  }
}

/** With `backsUp`, it is copied before any migration, and is not migrated if that fails. */
export const openDatabase = (path: string, backsUp = false): Db => explainingFaults(path, () => connect(path, backsUp));

/** Builds a database's prepared statements once. */
export const prepared = <T>(build: (db: Db) => T): ((db: Db) => T) => oncePer(build);

export const memoryOf = prepared((db) => new RowCache(db.$client));

/** A query whose answer is kept until its rows change. */
export const remembered =
  <Key extends number | string, T>(query: CachedQuery, read: (db: Db, key: Key) => T) =>
  (db: Db, key: Key): T =>
    memoryOf(db).recall(query, key, () => ({ value: read(db, key) }));

const plumbing = prepared(({ $client }) => ({
  transaction: $client.transaction((work: () => unknown) => work()),
  changes: $client.prepare("SELECT total_changes()").pluck(),
}));

/** All or nothing. Inside another transaction it is a savepoint. */
export function transaction<T>(db: Db, work: () => T): T {
  let isRolledBack = true;
  try {
    const result = plumbing(db).transaction(work) as T;
    isRolledBack = false;
    return result;
  } finally {
    memoryOf(db).settle(isRolledBack);
  }
}

export const changeCount = (db: Db): number => Number(plumbing(db).changes.get());
