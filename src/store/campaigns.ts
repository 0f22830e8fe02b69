import { and, desc, eq, getTableColumns, sql } from "drizzle-orm";
import { z } from "zod";
import type { Campaign } from "../engine/campaign.ts";
import { pastSecretSchema } from "../engine/dice.ts";
import { type Db, memoryOf, prepared, remembered } from "./database.ts";
import { campaigns, states } from "./schema.ts";
import { preparedWrite } from "./statements.ts";

type CampaignRow = typeof campaigns.$inferSelect;

/** Even a damaged row must be read, to tell its channel. Its `pastSecrets` are then empty, and `fault` says why. */
export type CampaignRecord = CampaignRow & { fault?: unknown };

const pastSecretsSchema = z.array(pastSecretSchema);

const id = sql.placeholder("id");
/** Already text, as its length is the measure of what it takes in memory. */
const json = sql`${sql.placeholder("json")}`;

const queries = prepared((db) => ({
  record: db
    .select({ ...getTableColumns(campaigns), pastSecrets: sql<string>`${campaigns.pastSecrets}` })
    .from(campaigns)
    .where(eq(campaigns.id, id))
    .prepare(),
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

export const campaignRecord = remembered("record", (db, id: number): CampaignRecord | undefined => {
  const row = queries(db).record.get({ id });
  try {
    return row && { ...row, pastSecrets: pastSecretsSchema.parse(JSON.parse(row.pastSecrets)) };
  } catch (fault) {
    return row && { ...row, pastSecrets: [], fault };
  }
});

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

const changeRecord = preparedWrite((db, { id, ...change }: Partial<CampaignRow> & { id: number }) =>
  db.update(campaigns).set(change).where(eq(campaigns.id, id)),
);

export const updateCampaign = (db: Db, id: number, change: Partial<CampaignRow>): void =>
  changeRecord(db, { ...change, id });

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
