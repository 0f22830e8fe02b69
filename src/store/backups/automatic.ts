import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { backUp } from "./copy.ts";

const DAY_MS = 24 * 60 * 60_000;

/** By the word that a file's name begins with. The answers to `/forget` and `/campaign delete` promise the longest. */
const DAYS_KEPT = { daily: 7, upgrade: 30 };

const folderOf = (path: string): string => `${path}.backups`;

function backUpAs(path: string, kind: keyof typeof DAYS_KEPT, label: string): void {
  mkdirSync(folderOf(path), { recursive: true, mode: 0o700 });
  backUp(path, join(folderOf(path), `${kind}-${label}.db`));
}

/** Named for the migration that is to come, so that a start that fails again and again keeps only one. */
export const backUpBeforeMigration = (path: string, number: number): void =>
  backUpAs(path, "upgrade", `before-migration-${number}`);

/** Also what a stop in the middle of a copy has left. Files of other names are the host's own. */
function dropExpired(path: string, now: number, newest: string): void {
  for (const name of readdirSync(folderOf(path)).filter((each) => each !== newest)) {
    const [, kind, partial] = /^(daily|upgrade)-[\w-]+\.db(\.\d+\.partial(?:-journal)?)?$/.exec(name) ?? [];
    if (kind !== "daily" && kind !== "upgrade") continue;
    const file = join(folderOf(path), name);
    if (partial || now - statSync(file).mtimeMs >= DAYS_KEPT[kind] * DAY_MS) rmSync(file);
  }
}

/** Makes today's backup unless it is there. Old ones go only after that, so that the last sound ones are never lost. */
export function keepDailyBackups({ path, now }: { path: string; now: number }): void {
  const today = new Date(now).toISOString().slice(0, 10);
  const name = `daily-${today}.db`;
  if (!existsSync(join(folderOf(path), name))) backUpAs(path, "daily", today);
  dropExpired(path, now, name);
}
