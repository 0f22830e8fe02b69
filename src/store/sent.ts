import { and, desc, eq, max } from "drizzle-orm";
import type { CampaignRecord } from "./campaigns.ts";
import type { Db } from "./database.ts";
import { campaigns, handled, journal } from "./schema.ts";

/** When a request from Discord last changed anything, or 0 if that is no longer kept. */
export const lastRequestAt = (db: Db): number =>
  db
    .select({ at: max(handled.at) })
    .from(handled)
    .get()?.at ?? 0;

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
