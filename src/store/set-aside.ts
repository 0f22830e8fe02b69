import { and, eq, gte, sql } from "drizzle-orm";
import type { Db } from "./database.ts";
import { clocks, drafts, journal, outbox, overrides, snapshots, states } from "./schema.ts";

/** What can be told of a campaign without loading it. Failing the state's name, the one that it was opened under. */
export function outlineOf(db: Db, id: number): { name: string; isOver: boolean } {
  const nameIn = (json: typeof states.state | typeof journal.action) =>
    sql<unknown>`iif(json_valid(${json}), ${json} ->> 'name', NULL)`;
  const state = db
    .select({ name: nameIn(states.state), phase: states.phase })
    .from(states)
    .where(eq(states.campaignId, id))
    .get();
  const name =
    state?.name ??
    db
      .select({ name: nameIn(journal.action) })
      .from(journal)
      .where(eq(journal.campaignId, id))
      .orderBy(journal.id)
      .get()?.name;
  return { name: typeof name === "string" ? name : `Campaign ${id}`, isOver: state?.phase === "over" };
}

/** What a campaign loads from, as the text that is stored, whatever it holds. */
export const rawWorldOf = (db: Db, id: number): Record<string, string[]> => ({
  state: db.values<[string]>(sql`SELECT CAST(state AS TEXT) FROM states WHERE campaign_id = ${id}`).flat(),
  drafts: db.values<[string]>(sql`SELECT CAST(draft AS TEXT) FROM drafts WHERE campaign_id = ${id}`).flat(),
  pastSecrets: db.values<[string]>(sql`SELECT CAST(past_secrets AS TEXT) FROM campaigns WHERE id = ${id}`).flat(),
  schedule: db
    .values<[string]>(sql`SELECT CAST(schedule AS TEXT) FROM clocks WHERE campaign_id = ${id} AND schedule NOT NULL`)
    .flat(),
});

/** Drops the state, the orders, the undo steps and the later snapshots unread, and leaves a blank state to save over. */
export function dropWorld(db: Db, id: number, fromTurn: number): void {
  db.delete(snapshots)
    .where(and(eq(snapshots.campaignId, id), gte(snapshots.turn, fromTurn)))
    .run();
  for (const table of [states, drafts, overrides]) db.delete(table).where(eq(table.campaignId, id)).run();
  db.insert(states).values({ campaignId: id, state: {} }).run();
}

export function dropSchedule(db: Db, id: number): void {
  db.update(clocks).set({ schedule: null }).where(eq(clocks.campaignId, id)).run();
}

/** Gives how many. One such row would fail every query that looks into the notices, whatever its campaign. */
export const dropUnreadableMail = (db: Db): number =>
  db.delete(outbox).where(sql`NOT json_valid(${outbox.notice})`).run().changes;

/** Pauses a campaign as of that moment, unless it is paused, and reads nothing of it. */
export function pauseUnread(db: Db, id: number, at: number): void {
  db.run(sql`INSERT INTO clocks (campaign_id, paused_at) VALUES (${id}, ${at})
    ON CONFLICT DO UPDATE SET paused_at = coalesce(paused_at, excluded.paused_at)`);
  db.run(sql`UPDATE deadlines SET wake_at = NULL WHERE campaign_id = ${id}`);
}
