import { and, desc, eq, sql } from "drizzle-orm";
import type { Campaign, Draft } from "../engine/campaign.ts";
import { type Db, prepared } from "./database.ts";
import { campaigns, drafts, states } from "./schema.ts";

export type CampaignRecord = typeof campaigns.$inferSelect;

const id = sql.placeholder("id");
const house = sql.placeholder("house");

const queries = prepared((db) => ({
  record: db.select().from(campaigns).where(eq(campaigns.id, id)).prepare(),
  drafts: db
    .select({ draft: sql<string>`${drafts.draft}` })
    .from(drafts)
    .where(eq(drafts.campaignId, id))
    .prepare(),
  saveDraft: db
    .insert(drafts)
    .values({ campaignId: id, house, draft: sql.placeholder("draft") })
    .onConflictDoUpdate({ target: [drafts.campaignId, drafts.house], set: { draft: sql`excluded.draft` } })
    .prepare(),
  dropDraft: db
    .delete(drafts)
    .where(and(eq(drafts.campaignId, id), eq(drafts.house, house)))
    .prepare(),
}));

export function insertCampaign(db: Db, record: typeof campaigns.$inferInsert, state: Campaign): number {
  const row = db.insert(campaigns).values(record).returning({ id: campaigns.id }).get();
  db.insert(states).values({ campaignId: row.id, state }).run();
  return row.id;
}

export const campaignRecord = (db: Db, campaignId: number): CampaignRecord | undefined =>
  queries(db).record.get({ id: campaignId });

/** The newest: a channel keeps its ended campaigns. */
export const campaignIdInChannel = (db: Db, guildId: string, channelId: string): number | undefined =>
  db
    .select({ id: campaigns.id })
    .from(campaigns)
    .where(and(eq(campaigns.guildId, guildId), eq(campaigns.channelId, channelId)))
    .orderBy(desc(campaigns.id))
    .get()?.id;

export const campaignIdsInServer = (db: Db, guildId: string): number[] =>
  db
    .select({ id: campaigns.id })
    .from(campaigns)
    .where(eq(campaigns.guildId, guildId))
    .orderBy(campaigns.id)
    .all()
    .map((row) => row.id);

export function updateCampaign(db: Db, campaignId: number, change: Partial<CampaignRecord>): void {
  db.update(campaigns).set(change).where(eq(campaigns.id, campaignId)).run();
}

export const storedState = (db: Db, campaignId: number): unknown =>
  db.select({ state: states.state }).from(states).where(eq(states.campaignId, campaignId)).get()?.state;

export function saveState(db: Db, campaignId: number, state: Campaign): void {
  db.update(states).set({ state }).where(eq(states.campaignId, campaignId)).run();
}

/** As JSON text, by which a draft that has been checked before is known again. */
export const storedDrafts = (db: Db, campaignId: number): string[] =>
  queries(db)
    .drafts.all({ id: campaignId })
    .map((row) => row.draft);

/** Writes only the drafts that changed: orders are far more frequent than anything else. */
export function saveDrafts(db: Db, campaignId: number, before: readonly Draft[], after: readonly Draft[]): void {
  for (const draft of after) {
    if (!before.includes(draft)) queries(db).saveDraft.run({ id: campaignId, house: draft.house, draft });
  }
  for (const old of before) {
    if (!after.some((draft) => draft.house === old.house))
      queries(db).dropDraft.run({ id: campaignId, house: old.house });
  }
}
