import { existsSync, realpathSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { StartupError } from "../platform/startup-error.ts";

/**
 * Keeps a second bot off a database, and gives the way to let go. The lock is the operating system's, so it ends with
 * the process however that ends. It is on an empty file of its own, so that a backup can read the database itself.
 */
export function lockDatabase(path: string): () => void {
  const lock = new Sqlite(`${existsSync(path) ? realpathSync(path) : path}.lock`, { timeout: 0 });
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return () => lock.close();
  } catch (error) {
    lock.close();
    if ((error as { code?: unknown }).code !== "SQLITE_BUSY") throw error;
    throw new StartupError(
      `Another Sealed Orders process is using ${path}: stop that one first, or set DATABASE_PATH to another file.`,
    );
  }
}
