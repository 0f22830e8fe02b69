import { and, eq, type SQL } from "drizzle-orm";
import type { Db } from "./database.ts";
import { reportDrafts } from "./schema.ts";

export interface ReportKey {
  campaignId: number;
  userId: string;
  battle: number;
}

const isAt = ({ campaignId, userId, battle }: ReportKey): SQL | undefined =>
  and(eq(reportDrafts.campaignId, campaignId), eq(reportDrafts.userId, userId), eq(reportDrafts.battle, battle));

export const storedReportDraft = (db: Db, key: ReportKey): unknown =>
  db.select().from(reportDrafts).where(isAt(key)).get()?.draft;

export function saveReportDraft(db: Db, key: ReportKey, draft: unknown): void {
  const target = [reportDrafts.campaignId, reportDrafts.userId, reportDrafts.battle];
  db.insert(reportDrafts)
    .values({ ...key, draft })
    .onConflictDoUpdate({ target, set: { draft } })
    .run();
}

export function dropReportDraft(db: Db, key: ReportKey): void {
  db.delete(reportDrafts).where(isAt(key)).run();
}
