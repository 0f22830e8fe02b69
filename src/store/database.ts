import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { type MigrationConfig, readMigrationFiles } from "drizzle-orm/migrator";
import { oncePer } from "../engine/memo.ts";
import { packageFile } from "../platform/package-file.ts";
import { StartupError } from "../platform/startup-error.ts";
import { lockDatabase } from "./lock.ts";
import { packText } from "./packing.ts";
import { type CachedQuery, RowCache } from "./row-cache.ts";

export type Db = BetterSQLite3Database & { $client: Sqlite.Database };

export const IN_MEMORY = ":memory:";

const MIGRATIONS_TABLE = "__drizzle_migrations";

const migrations = (): MigrationConfig => ({ migrationsFolder: packageFile("migrations") });

function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return "";
  return "code" in error && typeof error.code === "string" ? error.code : codeOf(error.cause);
}

/** The disk, and not the bot, is at fault: it is full, read-only or failing. */
export const isStorageFault = (error: unknown): boolean =>
  /^SQLITE_(FULL|READONLY|IOERR|CANTOPEN|BUSY|PERM)/.test(codeOf(error));

export const notOurs = (path: string): StartupError =>
  new StartupError(
    `${path} is not a sound Sealed Orders database: restore a backup, or set DATABASE_PATH to another file.`,
  );

/** Refuses a file that this version must not write to, and leaves it as it is. */
export function inspect(path: string): void {
  // On closing, a writer would fold a leftover log into the file, and a reader would leave a new one behind.
  const sqlite = new Sqlite(path, { readonly: existsSync(`${path}-wal`) });
  try {
    const tables = sqlite.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    if (tables.length === 0) return;
    if (!tables.includes(MIGRATIONS_TABLE)) throw notOurs(path);
    const applied = Number(sqlite.prepare(`SELECT max(created_at) FROM ${MIGRATIONS_TABLE}`).pluck().get());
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

function connect(path: string): Db {
  const unlock = reserve(path);
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = new Sqlite(path);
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
    migrate(db, migrations());
    memoryOf(db);
    // A read-only file opens without complaint, and would fail only at the first order.
    sqlite.exec("BEGIN IMMEDIATE; PRAGMA user_version = 0; COMMIT");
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
    if (!isStorageFault(error) && !/^E[A-Z]+$/.test(code)) throw error;
    throw new StartupError(
      `The database ${path} cannot be written (${code}): set DATABASE_PATH to a file in a folder that you can write to.`,
    );
  }
}

export const openDatabase = (path: string): Db => explainingFaults(path, () => connect(path));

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
