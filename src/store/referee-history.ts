import { and, eq, max, min, sql } from "drizzle-orm";
import type { Db } from "./database.ts";
import { journal } from "./schema.ts";

const ofKind = (campaignId: number, kind: string) =>
  and(eq(journal.campaignId, campaignId), sql`${journal.action} ->> 'kind' = ${kind}`);

/** The id of the journal entry that added the campaign's first house. */
export const firstHouseEntry = (db: Db, campaignId: number): number | undefined =>
  db
    .select({ id: min(journal.id) })
    .from(journal)
    .where(ofKind(campaignId, "add-house"))
    .get()?.id ?? undefined;

/** The id of the entry in which this user last ceased to be a referee, or 0. */
export const lastStepDownEntry = (db: Db, campaignId: number, userId: string): number =>
  db
    .select({ id: max(journal.id) })
    .from(journal)
    .where(and(ofKind(campaignId, "referee-removed"), sql`${journal.action} ->> 'userId' = ${userId}`))
    .get()?.id ?? 0;
