import { randomUUID } from "node:crypto";
import { arrivalOf } from "../../engine/arrivals.ts";
import { deletedPost, type Holding, seatForgottenPost } from "../../render/data/posts.ts";
import { mateForgottenPost } from "../../render/seats/teams.ts";
import { NOBODY } from "../../render/text.ts";
import { campaignIdsInServer } from "../../store/campaigns.ts";
import { dropCombatAt } from "../../store/combats.ts";
import { markHandled } from "../../store/history.ts";
import { campaignIdsRefereedBy, dropSeat, saveSeat, seatsOfUser, userRecord } from "../../store/people.ts";
import { dmsOnTheirWay } from "../../store/sent.ts";
import { outlineOf } from "../../store/set-aside.ts";
import { campaignIdsNaming, eraseCampaign, eraseCombatsIn, eraseUser } from "../../store/transfer/erase.ts";
import { act, recordAction } from "../act.ts";
import { venueOf } from "../combat/combats.ts";
import {
  type LoadedCampaign,
  refereeOf,
  reload,
  requireReferee,
  type StoredCampaign,
  seatOf,
  storedCampaign,
  tryLoading,
} from "../loaded-campaign.ts";
import { announce, mailAnswer, refreshBoard, userLane } from "../mail/mail.ts";
import { dropFromTeam, teamOf } from "../seats/teams.ts";
import type { Caller, Service } from "../service.ts";
import { takeDownAllBy } from "../stories/takedown.ts";
import { syncDeadlines } from "../time/deadlines.ts";

function erase({ service, id, seats, referees }: StoredCampaign): void {
  eraseCampaign(
    service.db,
    id,
    [...seats, ...referees].flatMap(({ userId }) => userId ?? []),
  );
}

/** Tells nobody, as it is for a server that the bot has left. Gives how many of each have gone. */
export function forgetServer(service: Service, guildId: string): { campaigns: number; combats: number } {
  const ids = campaignIdsInServer(service.db, guildId);
  const combats = eraseCombatsIn(service.db, guildId);
  const dms = dmsOnTheirWay(service.db);
  for (const id of ids) erase(storedCampaign(service, id));
  // As a request would be, or a DM that had arrived before a kill would make the database look like a copy.
  if (dmsOnTheirWay(service.db) < dms) markHandled(service.db, `forget ${randomUUID()}`, service.now());
  return { campaigns: ids.length, combats };
}

/** Gives the name that it had. */
export function eraseAndTell(stored: StoredCampaign, caller: Caller): string {
  const { service, id, seats } = stored;
  const { name, isOver } = outlineOf(service.db, id);
  erase(stored);
  // The channel's lane has gone with the campaign, and the referee may have deleted it from a DM.
  for (const { userId, takesDms } of isOver ? [] : seats) {
    if (userId && takesDms && userId !== caller.userId)
      mailAnswer(service, userId, { kind: "post", post: deletedPost(name) });
  }
  return name;
}

export function deleteCampaign(loaded: LoadedCampaign, caller: Caller): void {
  requireReferee(loaded, caller);
  eraseAndTell(loaded, caller);
}

function storedCampaignsOf(service: Service, userId: string): StoredCampaign[] {
  const seated = seatsOfUser(service.db, userId).map(({ campaignId }) => campaignId);
  const ids = new Set([...seated, ...campaignIdsRefereedBy(service.db, userId)]);
  return [...ids].map((id) => storedCampaign(service, id));
}

function holdingIn(loaded: StoredCampaign, userId: string): Holding {
  const { name, isOver } = outlineOf(loaded.service.db, loaded.id);
  const referee = refereeOf(loaded, userId) ? (loaded.referees.length === 1 ? "only" : "one") : null;
  return {
    campaign: name,
    channelId: loaded.record.channelId,
    isOver,
    house: seatOf(loaded, userId)?.house ?? null,
    referee,
  };
}

/** What a user would give up, on every server. */
export const holdingsOf = (service: Service, userId: string): Holding[] =>
  storedCampaignsOf(service, userId).map((loaded) => holdingIn(loaded, userId));

/** One that has played stays, since the other players' campaign is made of it. */
const houseStays = ({ world: { campaign } }: LoadedCampaign, house: string): boolean =>
  campaign.phase === "over" || (campaign.turn > 0 && !arrivalOf(campaign, house));

export const isKnownUser = (service: Service, userId: string): boolean =>
  userRecord(service.db, userId) !== undefined || campaignIdsNaming(service.db, userId).length > 0;

export function forgetUser(service: Service, { userId }: Pick<Caller, "userId">): void {
  const { db } = service;
  const held = storedCampaignsOf(service, userId).map((stored) => ({
    stored,
    loaded: tryLoading(service, stored.id),
    holding: holdingIn(stored, userId),
  }));
  takeDownAllBy(service, userId);
  dropCombatAt(db, venueOf({ place: null, userId }));
  for (const { stored, loaded } of held) {
    const seat = seatOf(stored, userId);
    if (seat && teamOf(stored, seat.house).length > 1) dropFromTeam(stored, seat);
    else if (seat && loaded && !houseStays(loaded, seat.house)) {
      dropSeat(db, seat);
      act(reload(loaded), { userId }, { kind: "remove-house", house: seat.house });
    } else if (seat) saveSeat(db, { ...seat, userId: null, userName: null, takesDms: false });
    if (loaded) recordAction(loaded, { userId }, { kind: "forget", house: seat?.house ?? null });
  }
  eraseUser(
    db,
    userId,
    userLane(userId),
    NOBODY,
    held.map(({ stored }) => stored.id),
  );
  for (const { stored, loaded: stale, holding } of held.filter(({ holding }) => !holding.isOver)) {
    const house = holding.house ?? "";
    const hasMates = teamOf(stored, house).length > 1;
    announce(
      stored,
      hasMates ? mateForgottenPost(house) : seatForgottenPost(holding, !stale || houseStays(stale, house)),
    );
    if (!stale) continue;
    const loaded = reload(stale);
    syncDeadlines(loaded);
    refreshBoard(loaded);
  }
}
