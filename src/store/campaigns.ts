import { and, desc, eq, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Campaign } from "../engine/campaign.ts";
import { type Db, memoryOf, prepared, remembered } from "./database.ts";
import { campaigns, states } from "./schema.ts";

export type CampaignRecord = typeof campaigns.$inferSelect;

const id = sql.placeholder("id");
/** Already text, as its length is the measure of what it takes in memory. */
const json = sql`${sql.placeholder("json")}`;

const queries = prepared((db) => ({
  record: db.select().from(campaigns).where(eq(campaigns.id, id)).prepare(),
  inChannel: db
    .select({ id: campaigns.id })
    .from(campaigns)
    .where(
      and(eq(campaigns.guildId, sql.placeholder("guildId")), eq(campaigns.channelId, sql.placeholder("channelId"))),
    )
    .orderBy(desc(campaigns.id))
    .prepare(),
  state: db
    .select({ json: sql<string>`${states.state}` })
    .from(states)
    .where(eq(states.campaignId, id))
    .prepare(),
  saveState: db
    .update(states)
    .set({ state: json, phase: sql`${sql.placeholder("phase")}` })
    .where(eq(states.campaignId, id))
    .prepare(),
}));

export function insertCampaign(db: Db, record: typeof campaigns.$inferInsert, state: Campaign): number {
  const row = db.insert(campaigns).values(record).returning({ id: campaigns.id }).get();
  db.insert(states).values({ campaignId: row.id, state: {} }).run();
  saveState(db, row.id, state);
  return row.id;
}

export const campaignRecord = remembered("record", (db, id: number): CampaignRecord | undefined =>
  queries(db).record.get({ id }),
);

/** The newest: a channel keeps its ended campaigns. */
export const campaignIdInChannel = (db: Db, guildId: string, channelId: string): number | undefined =>
  queries(db).inChannel.get({ guildId, channelId })?.id;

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

export const stateOf = (db: Db, id: number, schema: z.ZodType<Campaign>): Campaign =>
  memoryOf(db).recall("state", id, () => {
    const json = queries(db).state.get({ id })?.json ?? "null";
    return { value: schema.parse(JSON.parse(json)), size: json.length };
  });

export function saveState(db: Db, id: number, state: Campaign): void {
  const json = JSON.stringify(state);
  queries(db).saveState.run({ id, json, phase: state.phase });
  memoryOf(db).keep("state", id, { value: state, size: json.length });
}
