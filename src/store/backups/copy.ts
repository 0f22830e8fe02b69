import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { codeOf, isDiskFull } from "../../platform/disk.ts";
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

/** Whether it is a backup that no bot has run on. Every release's `backup` has made them so. */
export function isBackup(path: string): boolean {
  const head = Buffer.alloc(WRITE_VERSION + 1);
  withFile(path, "r", (file) => readSync(file, head));
  return head.toString("latin1").startsWith(HEADER) && head[WRITE_VERSION] === 1;
}

/** Only an empty file or an earlier backup is replaced: never a database that a bot has run on. */
const mayReplace = (path: string): boolean => statSync(path).isFile() && (statSync(path).size === 0 || isBackup(path));

function isSound(path: string): boolean {
  const copy = new Sqlite(path, { readonly: true });
  try {
    return copy.pragma("integrity_check", { simple: true }) === "ok";
  } finally {
    copy.close();
  }
}

/** For the copy and as much again: a backup that took the last of the disk would stop the bot. */
function hasRoom(source: Sqlite.Database, folder: string): boolean {
  const used =
    "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize >= 2 * Number(source.prepare(used).pluck().get());
}

const noRoom = (to: string): StartupError =>
  new StartupError(`The disk is too full for the backup ${to}: make room for twice the database's size.`);

const unsound = (from: string): StartupError =>
  new StartupError(`${from} is not a sound database, so no backup was made: check DATABASE_PATH.`);

/** Copies the database as of one moment, while a bot goes on writing to it. The copy appears checked, or not at all. */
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
    if (!hasRoom(source, dirname(to))) throw noRoom(to);
    source.prepare("VACUUM INTO ?").run(partial);
    if (!isSound(partial)) throw unsound(from);
    withFile(partial, "r+", fsyncSync);
    renameSync(partial, to);
  } catch (error) {
    const code = codeOf(error);
    if (code === "") throw error;
    if (isDiskFull(error)) throw noRoom(to);
    if (/NOTADB|CORRUPT/.test(code)) throw unsound(from);
    throw new StartupError(
      `${from} could not be copied to ${to} (${code}): give a folder that you can write to, with room for it.`,
    );
  } finally {
    source?.close();
    if (existsSync(partial)) rmSync(partial);
  }
}
