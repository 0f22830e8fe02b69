import { and, eq, inArray, isNotNull, isNull, lt, or, sql } from "drizzle-orm";
import { type Db, prepared } from "./database.ts";
import { campaigns, outbox, users } from "./schema.ts";

export type OutboxRow = typeof outbox.$inferSelect;

const { placeholder } = sql;
const inLane = eq(outbox.lane, placeholder("lane"));
const byId = eq(outbox.id, placeholder("id"));
const lastSent = { lastSentId: sql`${placeholder("message")}` };

const queries = prepared((db) => ({
  add: db
    .insert(outbox)
    .values({
      campaignId: placeholder("campaignId"),
      lane: placeholder("lane"),
      house: placeholder("house"),
      rank: placeholder("rank"),
      notice: placeholder("notice"),
      createdAt: placeholder("createdAt"),
    })
    .prepare(),
  lane: db
    .select({ id: outbox.id, parked: outbox.parked })
    .from(outbox)
    .where(inLane)
    .orderBy(outbox.rank, outbox.id)
    .prepare(),
  boards: db
    .select({ id: outbox.id })
    .from(outbox)
    .where(and(inLane, sql`${outbox.notice} ->> 'kind' = 'board'`))
    .orderBy(outbox.id)
    .prepare(),
  row: db.select().from(outbox).where(byId).prepare(),
  drop: db.delete(outbox).where(byId).prepare(),
  user: db
    .update(users)
    .set(lastSent)
    .where(eq(users.id, placeholder("id")))
    .prepare(),
  channel: db
    .update(campaigns)
    .set(lastSent)
    .where(eq(campaigns.id, placeholder("id")))
    .prepare(),
}));

export function addToOutbox(db: Db, row: Omit<OutboxRow, "id" | "parked" | "pagesSent">): void {
  queries(db).add.run(row);
}

/** The lanes with a row that waits, or that is parked with one of these codes: all, or those of one server. `rank` is the lowest that is not parked. */
export const lanesWithMail = (db: Db, codes: number[], guildId?: string): { lane: string; rank: number | null }[] =>
  db
    .select({
      lane: outbox.lane,
      rank: sql<number | null>`min(${outbox.rank}) FILTER (WHERE ${isNull(outbox.parked)})`,
    })
    .from(outbox)
    .leftJoin(campaigns, eq(campaigns.id, outbox.campaignId))
    .where(
      and(
        or(isNull(outbox.parked), inArray(outbox.parked, codes)),
        guildId ? eq(campaigns.guildId, guildId) : undefined,
      ),
    )
    .groupBy(outbox.lane)
    .all();

/** In the order in which they are to be sent. */
export const rowsInLane = (db: Db, lane: string): Pick<OutboxRow, "id" | "parked">[] => queries(db).lane.all({ lane });

/** The rows that set the status message, oldest first. */
export const boardsInLane = (db: Db, lane: string): number[] =>
  queries(db)
    .boards.all({ lane })
    .map((row) => row.id);

export const outboxRow = (db: Db, id: number): OutboxRow | undefined => queries(db).row.get({ id });

export function dropFromOutbox(db: Db, id: number): void {
  queries(db).drop.run({ id });
}

export function replaceNotice(db: Db, id: number, notice: unknown): void {
  db.update(outbox).set({ notice }).where(eq(outbox.id, id)).run();
}

export function saveLastSent(db: Db, to: "user" | "channel", id: string, message: string): void {
  queries(db)[to].run({ id, message });
}

export function park(db: Db, id: number, code: number, pagesSent: number): void {
  db.update(outbox).set({ parked: code, pagesSent }).where(eq(outbox.id, id)).run();
}

export type ParkedRow = Pick<OutboxRow, "id" | "lane" | "house" | "rank"> & { code: number };

/** Leaves out a reminder that has gone to the channel instead. */
export const parkedAbout = (db: Db, campaignId: number): ParkedRow[] =>
  db
    .select({
      id: outbox.id,
      lane: outbox.lane,
      house: outbox.house,
      rank: outbox.rank,
      code: sql<number>`${outbox.parked}`,
    })
    .from(outbox)
    .where(
      and(eq(outbox.campaignId, campaignId), isNotNull(outbox.parked), sql`${outbox.notice} -> 'otherwise' IS NULL`),
    )
    .orderBy(outbox.id)
    .all();

export function unpark(db: Db, id: number): void {
  db.update(outbox).set({ parked: null }).where(eq(outbox.id, id)).run();
}

/** For a lane that leads somewhere new, where nothing has been refused or begun. */
export function unparkLane(db: Db, lane: string): void {
  db.update(outbox).set({ parked: null, pagesSent: 0 }).where(eq(outbox.lane, lane)).run();
}

export function dropParkedBefore(db: Db, time: number): void {
  db.delete(outbox)
    .where(and(isNotNull(outbox.parked), lt(outbox.createdAt, time)))
    .run();
}
