import { and, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Db } from "../database.ts";
import {
  campaigns,
  combats,
  events,
  invitations,
  journal,
  keptCalls,
  outbox,
  overrides,
  referees,
  reportDrafts,
  standIns,
  stories,
  users,
} from "../schema.ts";

const RETRY_MS = 5000;

/** With `seats` and `journal`, every table that has a `user_id`. */
export const OWN_ROWS = [invitations, standIns, keptCalls, referees, reportDrafts, stories];

/**
 * Freed pages are zeroed as they go, but the write-ahead log still holds their old contents. It can be emptied only
 * after the commit, and not while a backup is reading.
 */
function emptyLog(db: Db): void {
  const sqlite = db.$client;
  if (!sqlite.open) return;
  const patience = sqlite.pragma("busy_timeout", { simple: true });
  let isBusy = true;
  try {
    sqlite.pragma("busy_timeout = 0");
    isBusy = sqlite.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) === 1;
  } catch {
    // A full disk, which the next write reports.
  } finally {
    sqlite.pragma(`busy_timeout = ${patience}`);
  }
  if (isBusy) setTimeout(() => emptyLog(db), RETRY_MS).unref();
}

/** The file shrinks as the log is emptied. */
function freeSpace(db: Db): void {
  db.$client.exec("PRAGMA incremental_vacuum");
  queueMicrotask(() => emptyLog(db));
}

/** Its other rows go with it. Answers to DMs belong to no campaign, and name one only in a stamp. */
export function eraseCampaign(db: Db, id: number, members: readonly string[]): void {
  db.delete(outbox)
    .where(sql`${id} IN (${outbox.notice} ->> '$.stamp.campaign', ${outbox.notice} ->> '$.scene.stamp.campaign')`)
    .run();
  db.delete(keptCalls).where(inArray(keptCalls.userId, members)).run();
  db.delete(campaigns).where(eq(campaigns.id, id)).run();
  freeSpace(db);
}

export function eraseCombatsIn(db: Db, guildId: string): number {
  const { changes } = db.delete(combats).where(eq(combats.guildId, guildId)).run();
  freeSpace(db);
  return changes;
}

const holds = (column: SQLiteColumn, text: string): SQL => sql`instr(${column}, ${text}) > 0`;

/** Every campaign in whose journal the user acts or is named. */
export const campaignIdsNaming = (db: Db, userId: string): number[] =>
  db
    .selectDistinct({ id: journal.campaignId })
    .from(journal)
    .where(or(eq(journal.userId, userId), holds(journal.action, userId)))
    .all()
    .map(({ id }) => id);

/** Drops the user's own rows, and puts `nobody` for the id in those that others still need. Seats are the caller's job. */
export function eraseUser(db: Db, userId: string, lane: string, nobody: string, memberOf: readonly number[]): void {
  const named = [...memberOf, ...campaignIdsNaming(db, userId)];
  const scrub = (table: SQLiteTable, column: SQLiteColumn, among?: SQL): void => {
    const replaced = sql`replace(${column}, ${userId}, ${nobody})`;
    db.run(
      sql`UPDATE ${table} SET ${sql.identifier(column.name)} = ${replaced} WHERE ${and(among, holds(column, userId))}`,
    );
  };
  db.delete(outbox).where(eq(outbox.lane, lane)).run();
  for (const table of OWN_ROWS) db.delete(table).where(eq(table.userId, userId)).run();
  db.delete(users).where(eq(users.id, userId)).run();
  for (const column of [journal.userId, journal.action]) scrub(journal, column, inArray(journal.campaignId, named));
  scrub(events, events.events, inArray(events.campaignId, named));
  scrub(overrides, overrides.traces, inArray(overrides.campaignId, named));
  scrub(outbox, outbox.notice);
  scrub(keptCalls, keptCalls.call);
  freeSpace(db);
}
