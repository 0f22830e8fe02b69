import { arrivalOf } from "../../engine/arrivals.ts";
import { deletedPost, type Holding, seatForgottenPost } from "../../render/data/posts.ts";
import { mateForgottenPost } from "../../render/seats/teams.ts";
import { NOBODY } from "../../render/text.ts";
import { campaignIdsInServer } from "../../store/campaigns.ts";
import { dropCombatAt } from "../../store/combats.ts";
import { campaignIdsRefereedBy, dropSeat, saveSeat, seatsOfUser, userRecord } from "../../store/people.ts";
import { campaignIdsNaming, eraseCampaign, eraseCombatsIn, eraseUser } from "../../store/transfer/erase.ts";
import { act, recordAction } from "../act.ts";
import { venueOf } from "../combat/combats.ts";
import { type LoadedCampaign, loadCampaign, refereeOf, reload, requireReferee, seatOf } from "../loaded-campaign.ts";
import { announce, mailAnswer, refreshBoard, userLane } from "../mail/mail.ts";
import { dropFromTeam, teamOf } from "../seats/teams.ts";
import type { Caller, Service } from "../service.ts";
import { syncDeadlines } from "../time/deadlines.ts";

function erase({ service, id, seats, referees }: LoadedCampaign): void {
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
  for (const id of ids) erase(loadCampaign(service, id));
  return { campaigns: ids.length, combats };
}

export function deleteCampaign(loaded: LoadedCampaign, caller: Caller): void {
  requireReferee(loaded, caller);
  const { service, world, seats } = loaded;
  erase(loaded);
  // The channel's lane has gone with the campaign, and the referee may have deleted it from a DM.
  for (const { userId, takesDms } of world.campaign.phase === "over" ? [] : seats) {
    if (userId && takesDms && userId !== caller.userId)
      mailAnswer(service, userId, { kind: "post", post: deletedPost(world.campaign.name) });
  }
}

function loadedCampaignsOf(service: Service, userId: string): LoadedCampaign[] {
  const seated = seatsOfUser(service.db, userId).map(({ campaignId }) => campaignId);
  return [...new Set([...seated, ...campaignIdsRefereedBy(service.db, userId)])].map((id) => loadCampaign(service, id));
}

function holdingIn(loaded: LoadedCampaign, userId: string): Holding {
  const { name, phase } = loaded.world.campaign;
  const referee = refereeOf(loaded, userId) ? (loaded.referees.length === 1 ? "only" : "one") : null;
  return {
    campaign: name,
    channelId: loaded.record.channelId,
    isOver: phase === "over",
    house: seatOf(loaded, userId)?.house ?? null,
    referee,
  };
}

/** What a user would give up, on every server. */
export const holdingsOf = (service: Service, userId: string): Holding[] =>
  loadedCampaignsOf(service, userId).map((loaded) => holdingIn(loaded, userId));

/** One that has played stays, since the other players' campaign is made of it. */
const houseStays = ({ world: { campaign } }: LoadedCampaign, house: string): boolean =>
  campaign.phase === "over" || (campaign.turn > 0 && !arrivalOf(campaign, house));

export const isKnownUser = (service: Service, userId: string): boolean =>
  userRecord(service.db, userId) !== undefined || campaignIdsNaming(service.db, userId).length > 0;

export function forgetUser(service: Service, { userId }: Pick<Caller, "userId">): void {
  const { db } = service;
  const held = loadedCampaignsOf(service, userId).map((loaded) => ({ loaded, holding: holdingIn(loaded, userId) }));
  dropCombatAt(db, venueOf({ place: null, userId }));
  for (const { loaded } of held) {
    const seat = seatOf(loaded, userId);
    if (seat && teamOf(loaded, seat.house).length > 1) dropFromTeam(loaded, seat);
    else if (seat && !houseStays(loaded, seat.house)) {
      dropSeat(db, seat);
      act(reload(loaded), { userId }, { kind: "remove-house", house: seat.house });
    } else if (seat) saveSeat(db, { ...seat, userId: null, userName: null, takesDms: false });
    // It also puts the campaign among those that are scrubbed.
    recordAction(loaded, { userId }, { kind: "forget", house: seat?.house ?? null });
  }
  eraseUser(db, userId, userLane(userId), NOBODY);
  for (const { loaded: stale, holding } of held.filter(({ holding }) => !holding.isOver)) {
    const loaded = reload(stale);
    syncDeadlines(loaded);
    const house = holding.house ?? "";
    announce(
      loaded,
      teamOf(loaded, house).length > 0
        ? mateForgottenPost(house)
        : seatForgottenPost(holding, houseStays(stale, house)),
    );
    refreshBoard(loaded);
  }
}
