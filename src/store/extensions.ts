import { and, eq, gt, sql } from "drizzle-orm";
import type { Db } from "./database.ts";
import { journal, snapshots } from "./schema.ts";

/** Whether the referee has given this battle more time: by its number, or with everything else since its turn's reveal. */
export function wasExtended(db: Db, campaignId: number, { number, turn }: { number: number; turn: number }): boolean {
  const reveal = db
    .select({ entry: snapshots.entry })
    .from(snapshots)
    .where(and(eq(snapshots.campaignId, campaignId), eq(snapshots.turn, turn)))
    .get();
  const extension = and(
    eq(journal.campaignId, campaignId),
    gt(journal.id, reveal?.entry ?? 0),
    eq(journal.turn, turn),
    sql`${journal.action} ->> 'kind' = 'extend' and coalesce(${journal.action} ->> 'battle', ${number}) = ${number}`,
  );
  return db.select({ id: journal.id }).from(journal).where(extension).get() !== undefined;
}
