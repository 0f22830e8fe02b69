import { and, eq, lte, sql } from "drizzle-orm";
import { type Db, prepared, remembered } from "./database.ts";
import { clocks, deadlines } from "./schema.ts";
import { preparedWrite } from "./statements.ts";

export type Clock = typeof clocks.$inferSelect;
export type Deadline = typeof deadlines.$inferSelect;

const id = sql.placeholder("id");

const queries = prepared((db) => ({
  clock: db.select().from(clocks).where(eq(clocks.campaignId, id)).prepare(),
  deadlines: db.select().from(deadlines).where(eq(deadlines.campaignId, id)).orderBy(deadlines.key).prepare(),
  // Grouped by the caller, so that the query reads only the due end of the index.
  due: db
    .select({ id: deadlines.campaignId })
    .from(deadlines)
    .where(lte(deadlines.wakeAt, sql.placeholder("now")))
    .orderBy(deadlines.wakeAt)
    .prepare(),
}));

export const clockOf = remembered(
  "clock",
  (db, id: number): Clock => queries(db).clock.get({ id }) ?? { campaignId: id, schedule: null, pausedAt: null },
);

export const saveClock = preparedWrite((db, clock: Clock) =>
  db.insert(clocks).values(clock).onConflictDoUpdate({ target: clocks.campaignId, set: clock }),
);

export const deadlinesOf = remembered("deadlines", (db, id: number): readonly Deadline[] =>
  queries(db).deadlines.all({ id }),
);

export const saveDeadline = preparedWrite((db, deadline: Deadline) =>
  db
    .insert(deadlines)
    .values(deadline)
    .onConflictDoUpdate({ target: [deadlines.campaignId, deadlines.key], set: deadline }),
);

export const dropDeadline = preparedWrite((db, { campaignId, key }: Deadline) =>
  db.delete(deadlines).where(and(eq(deadlines.campaignId, campaignId), eq(deadlines.key, key))),
);

/** Longest overdue first. */
export const dueCampaignIds = (db: Db, now: number): number[] => [
  ...new Set(
    queries(db)
      .due.all({ now })
      .map((row) => row.id),
  ),
];

export function putOffDue(db: Db, campaignId: number, now: number, until: number): void {
  db.update(deadlines)
    .set({ wakeAt: until })
    .where(and(eq(deadlines.campaignId, campaignId), lte(deadlines.wakeAt, now)))
    .run();
}
