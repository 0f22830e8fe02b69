import { and, count, desc, eq, isNull, like, sql } from "drizzle-orm";
import type { CampaignRecord } from "./campaigns.ts";
import type { Db } from "./database.ts";
import { campaigns, handled, journal, outbox } from "./schema.ts";

/** The last request that changed anything, while that is kept: when it was handled, and the highest id of any. */
export const lastRequest = (db: Db): { at: number | null; id: string | null } =>
  db.get(sql`SELECT max(${handled.at}) AS at, CAST(max(CAST(${handled.id} AS INTEGER)) AS TEXT) AS id FROM ${handled}`);

/** How many DMs wait that Discord has not refused. After a kill, they may have arrived. */
export const dmsOnTheirWay = (db: Db): number =>
  db
    .select({ n: count() })
    .from(outbox)
    .where(and(like(outbox.lane, "user:%"), isNull(outbox.parked)))
    .get()?.n ?? 0;

export const lastEntryAt = (db: Db): number =>
  db.select({ at: journal.at }).from(journal).orderBy(desc(journal.id)).limit(1).get()?.at ?? 0;

/** Of every campaign in that channel, as one that has ended may still post there. */
export const marksInChannel = (
  db: Db,
  { guildId, channelId }: CampaignRecord,
): Pick<CampaignRecord, "id" | "lastSentId" | "boardMessageId">[] =>
  db
    .select({ id: campaigns.id, lastSentId: campaigns.lastSentId, boardMessageId: campaigns.boardMessageId })
    .from(campaigns)
    .where(and(eq(campaigns.guildId, guildId), eq(campaigns.channelId, channelId)))
    .all();
