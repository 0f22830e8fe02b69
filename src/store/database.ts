import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { packageFile } from "../package-file.ts";
import { StartupError } from "../startup-error.ts";

export type Db = BetterSQLite3Database & { $client: Sqlite.Database };

export const IN_MEMORY = ":memory:";

function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return "";
  return "code" in error && typeof error.code === "string" ? error.code : codeOf(error.cause);
}

/** The disk, and not the bot, is at fault: it is full, read-only or failing. */
export const isStorageFault = (error: unknown): boolean =>
  /^SQLITE_(FULL|READONLY|IOERR|CANTOPEN|BUSY|PERM)/.test(codeOf(error));

function connect(path: string): Db {
  if (path !== IN_MEMORY) mkdirSync(dirname(path), { recursive: true });
  const sqlite = new Sqlite(path);
  try {
    sqlite.pragma("journal_mode = WAL");
    // A receipt is a promise, so every commit waits for the disk.
    sqlite.pragma("synchronous = FULL");
    sqlite.pragma("foreign_keys = ON");
    const db = drizzle(sqlite);
    migrate(db, { migrationsFolder: packageFile("migrations") });
    // A read-only file opens without complaint, and would fail only at the first order.
    sqlite.exec("BEGIN IMMEDIATE; PRAGMA user_version = 0; COMMIT");
    return db;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

export function openDatabase(path: string): Db {
  try {
    return connect(path);
  } catch (error) {
    const code = codeOf(error);
    if (/NOTADB|CORRUPT/.test(code)) {
      throw new StartupError(
        `${path} is not a sound Sealed Orders database: restore a backup, or set DATABASE_PATH to another file.`,
      );
    }
    if (!isStorageFault(error) && !/^E[A-Z]+$/.test(code)) throw error;
    throw new StartupError(
      `The database ${path} cannot be written (${code}): set DATABASE_PATH to a file in a folder that you can write to.`,
    );
  }
}

/** Builds a database's prepared statements once. */
export function prepared<T>(build: (db: Db) => T): (db: Db) => T {
  const built = new WeakMap<Db, T>();
  return (db) => {
    if (!built.has(db)) built.set(db, build(db));
    return built.get(db) as T;
  };
}

const plumbing = prepared(({ $client }) => ({
  transaction: $client.transaction((work: () => unknown) => work()),
  changes: $client.prepare("SELECT total_changes()").pluck(),
}));

/** All or nothing. Inside another transaction it is a savepoint. */
export const transaction = <T>(db: Db, work: () => T): T => plumbing(db).transaction(work) as T;

export const changeCount = (db: Db): number => Number(plumbing(db).changes.get());
