import { and, desc, eq, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Campaign, Draft } from "../engine/campaign.ts";
import { sum } from "../engine/lists.ts";
import { type Db, memoryOf, prepared, remembered } from "./database.ts";
import type { Kept } from "./memory.ts";
import { campaigns, drafts, states } from "./schema.ts";

export type CampaignRecord = typeof campaigns.$inferSelect;

const id = sql.placeholder("id");
const house = sql.placeholder("house");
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
  saveState: db.update(states).set({ state: json }).where(eq(states.campaignId, id)).prepare(),
  drafts: db
    .select({ json: sql<string>`${drafts.draft}` })
    .from(drafts)
    .where(eq(drafts.campaignId, id))
    .prepare(),
  saveDraft: db
    .insert(drafts)
    .values({ campaignId: id, house, draft: json })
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
  queries(db).saveState.run({ id, json });
  memoryOf(db).keep("state", id, { value: state, size: json.length });
}

const sizes = new WeakMap<Draft, number>();

/** Sorted, so that it makes no difference whether they come from the disk or from memory. */
const keptDrafts = (all: readonly Draft[]): Kept<Draft[]> => ({
  value: all.toSorted((a, b) => (a.house < b.house ? -1 : 1)),
  size: sum(all.map((draft) => sizes.get(draft) ?? 0)),
});

export const draftsOf = (db: Db, id: number, schema: z.ZodType<Draft>): Draft[] =>
  memoryOf(db).recall("drafts", id, () =>
    keptDrafts(
      queries(db)
        .drafts.all({ id })
        .map(({ json }) => {
          const draft = schema.parse(JSON.parse(json));
          sizes.set(draft, json.length);
          return draft;
        }),
    ),
  );

/** Writes only the drafts that changed: orders are far more frequent than anything else. */
export function saveDrafts(db: Db, id: number, before: readonly Draft[], after: readonly Draft[]): void {
  const stored = memoryOf(db).peek<Draft[]>("drafts", id)?.value;
  for (const draft of after.filter((each) => !before.includes(each))) {
    const json = JSON.stringify(draft);
    queries(db).saveDraft.run({ id, house: draft.house, json });
    sizes.set(draft, json.length);
  }
  for (const { house } of before)
    if (!after.some((draft) => draft.house === house)) queries(db).dropDraft.run({ id, house });
  // `after` is all that is stored only if `before` was.
  if (stored === before) memoryOf(db).keep("drafts", id, keptDrafts(after));
}
