import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, readSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { StartupError } from "../../platform/startup-error.ts";

const HEADER = "SQLite format 3\0";
/** In a database's header, this byte is 2 for one with a write-ahead log, as a bot's is, and 1 for a backup. */
const WRITE_VERSION = 18;

function withFile<T>(path: string, flags: string, work: (file: number) => T): T {
  const file = openSync(path, flags, 0o600);
  try {
    return work(file);
  } finally {
    closeSync(file);
  }
}

/** Only an empty file or an earlier backup is replaced: never a database that a bot has run on. */
function mayReplace(path: string): boolean {
  if (!statSync(path).isFile()) return false;
  const head = Buffer.alloc(WRITE_VERSION + 1);
  const length = withFile(path, "r", (file) => readSync(file, head));
  return length === 0 || (head.toString("latin1").startsWith(HEADER) && head[WRITE_VERSION] === 1);
}

/** Copies the database as of one moment, while a bot goes on writing to it. The copy appears whole or not at all. */
export function backUp(from: string, to: string): void {
  if (!existsSync(from))
    throw new StartupError(`There is no database at ${from}: set DATABASE_PATH to the bot's file.`);
  const partial = `${to}.${process.pid}.partial`;
  let source: Sqlite.Database | undefined;
  try {
    if (existsSync(to) && !mayReplace(to))
      throw new StartupError(`${to} exists and is not an earlier backup: give another file name.`);
    mkdirSync(dirname(to), { recursive: true });
    // Made first, so that nobody else can read it at any moment.
    withFile(partial, "w", () => {});
    source = new Sqlite(from, { readonly: true });
    source.prepare("VACUUM INTO ?").run(partial);
    withFile(partial, "r+", fsyncSync);
    renameSync(partial, to);
  } catch (error) {
    const { code } = error as { code?: unknown };
    if (typeof code !== "string") throw error;
    throw new StartupError(
      /NOTADB|CORRUPT/.test(code)
        ? `${from} is not a sound database, so no backup was made: check DATABASE_PATH.`
        : `${from} could not be copied to ${to} (${code}): give a folder that you can write to, with room for it.`,
    );
  } finally {
    source?.close();
    if (existsSync(partial)) rmSync(partial);
  }
}
