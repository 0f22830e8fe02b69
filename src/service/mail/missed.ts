import { groupBy } from "../../engine/lists.ts";
import type { Stamp } from "../../render/post.ts";
import { lastRestoreAt } from "../../store/backups/restored.ts";
import { campaignIdInChannel, campaignRecord } from "../../store/campaigns.ts";
import { membersOfRunningCampaigns } from "../../store/inbox.ts";
import { campaignIdsRefereedBy, refereesOf, seatsOf, seatsOfUser } from "../../store/people.ts";
import type { Caller, Service } from "../service.ts";

/** A DM from before the turn cannot count. One from this close to it is still read, to say so. */
const NEAR_MISS_MS = 24 * 60 * 60_000;

/** Where to go on reading a user's DMs: after `lastDmId`, and no earlier than `since`. */
export interface Bookmark {
  userId: string;
  channelId: string | null;
  lastDmId: string | null;
  since: number;
}

/** For everyone who can have sent a running campaign a DM, campaign by campaign. */
export function bookmarks({ db }: Service): Bookmark[] {
  const writers = membersOfRunningCampaigns(db).flatMap(({ userId, ...member }) =>
    userId && (member.takesDms || member.dmChannelId) ? [{ ...member, userId }] : [],
  );
  const restoredAt = lastRestoreAt(db);
  return groupBy(writers, ({ userId }) => userId).map((own) => {
    const { userId, dmChannelId, lastDmId } = own[0];
    const opened = Math.min(...own.map(({ turnOpenedAt }) => turnOpenedAt));
    // With no DM on record, what is older than the turn may have been meant for another database.
    const since = Math.max(restoredAt, lastDmId ? opened - NEAR_MISS_MS : opened);
    return { userId, channelId: dmChannelId, lastDmId, since };
  });
}

export const serverOf = ({ db }: Service, campaignId: number): string => campaignRecord(db, campaignId)?.guildId ?? "";

/** Only from a seat that its user has taken up, since an imported one may name anybody anything. */
export const seatedName = ({ db }: Service, userId: string): string | undefined =>
  seatsOfUser(db, userId).findLast(({ takesDms }) => takesDms)?.userName ?? undefined;

export const membersOf = ({ db }: Service, campaignId: number): string[] =>
  [...seatsOf(db, campaignId), ...refereesOf(db, campaignId)].flatMap(({ userId }) => userId ?? []);

/** The caller, and the members of every campaign that the request can be for. */
export function fellowsOf(
  service: Service,
  { userId, place }: Pick<Caller, "userId" | "place">,
  stamp?: Stamp,
): string[] {
  const { db } = service;
  const here = stamp?.campaign ?? (place ? campaignIdInChannel(db, place.guildId, place.channelId) : undefined);
  const ids =
    here === undefined
      ? [...seatsOfUser(db, userId).map(({ campaignId }) => campaignId), ...campaignIdsRefereedBy(db, userId)]
      : [here];
  return [...new Set([userId, ...ids.flatMap((id) => membersOf(service, id))])];
}
