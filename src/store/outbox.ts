import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import { type Db, prepared } from "./database.ts";
import { outbox } from "./schema.ts";

export type OutboxRow = typeof outbox.$inferSelect;

const { placeholder } = sql;

const queries = prepared((db) => ({
  add: db
    .insert(outbox)
    .values({
      campaignId: placeholder("campaignId"),
      lane: placeholder("lane"),
      house: placeholder("house"),
      rank: placeholder("rank"),
      format: placeholder("format"),
      notice: placeholder("notice"),
      createdAt: placeholder("createdAt"),
    })
    .prepare(),
  waiting: db
    .select({ id: outbox.id })
    .from(outbox)
    .where(and(eq(outbox.lane, placeholder("lane")), isNull(outbox.parked)))
    .orderBy(outbox.rank, outbox.id)
    .prepare(),
  row: db
    .select()
    .from(outbox)
    .where(eq(outbox.id, placeholder("id")))
    .prepare(),
}));

export function addToOutbox(db: Db, row: Omit<OutboxRow, "id" | "parked" | "pagesSent">): void {
  queries(db).add.run(row);
}

export const waitingLanes = (db: Db): string[] =>
  db
    .selectDistinct({ lane: outbox.lane })
    .from(outbox)
    .where(isNull(outbox.parked))
    .all()
    .map((row) => row.lane);

/** In the order in which they are to be sent. */
export const waitingIds = (db: Db, lane: string): number[] =>
  queries(db)
    .waiting.all({ lane })
    .map((row) => row.id);

export const outboxRow = (db: Db, id: number): OutboxRow | undefined => queries(db).row.get({ id });

export function dropFromOutbox(db: Db, ids: number[]): void {
  db.delete(outbox).where(inArray(outbox.id, ids)).run();
}

export function park(db: Db, id: number, code: number): void {
  db.update(outbox).set({ parked: code }).where(eq(outbox.id, id)).run();
}
