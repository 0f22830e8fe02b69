import { log } from "../../platform/log.ts";
import { OUTAGE_POSTS } from "../../render/outages.ts";
import { UNDELIVERED_POSTS } from "../../render/undelivered.ts";
import { campaignIdInChannel } from "../../store/campaigns.ts";
import { type ParkedRow, parkedAbout, unpark } from "../../store/outbox.ts";
import { campaignStamp, deskViewerOf, type LoadedCampaign, loadable, seatOf, tryLoading } from "../loaded-campaign.ts";
import type { Caller, Service } from "../service.ts";
import type { QueuedMail } from "./delivery.ts";
import { announce, channelLane, mailAnswer, mailReferees, refreshBoard, urgencyOf, userLane } from "./mail.ts";
import type { Undelivered } from "./notice.ts";
import { causeOf, DMS_STOPPED, MENDABLE, NO_DMS, SERVER_ERROR } from "./refusal-codes.ts";

function logRefusal({ id: noticeId, lane: name }: QueuedMail, code: number): void {
  if (code === DMS_STOPPED)
    log.error(
      { lane: name, notice: noticeId, code },
      "Discord has stopped the bot from sending DMs: appeal to Discord's support",
    );
  else log.warn({ lane: name, notice: noticeId, code }, "Discord did not take a message, which is set aside");
}

function tellReferees(loaded: LoadedCampaign, message: Undelivered): void {
  // Even that a house was written to can be its secret, so a referee who plays hears only of the channel.
  const referees = loaded.referees.filter(({ userId }) => message.house === null || !seatOf(loaded, userId));
  const post = UNDELIVERED_POSTS.forReferee(loaded.world.campaign.name, campaignStamp(loaded), message);
  mailReferees({ ...loaded, referees }, post);
}

function reportChannel(loaded: LoadedCampaign, { notice }: QueuedMail, code: number, isKnown: boolean): void {
  const { name } = loaded.world.campaign;
  const cause = causeOf(code);
  // News that will not go out by itself is worth a word each time.
  if (isKnown && (MENDABLE.includes(code) || notice.kind !== "news")) return;
  if (cause === "channel-gone") mailReferees(loaded, OUTAGE_POSTS.channelGone(name));
  else if (cause === "no-permission") mailReferees(loaded, OUTAGE_POSTS.cannotPost(name, loaded.record.channelId));
  else tellReferees(loaded, { house: null, cause });
}

function reportDm(service: Service, queued: QueuedMail, userId: string, code: number, isKnown: boolean): void {
  const { campaignId, house, notice } = queued;
  const loaded = campaignId === null ? undefined : tryLoading(service, campaignId);
  const cause = causeOf(code);
  if (MENDABLE.includes(code) && (isKnown || code !== SERVER_ERROR)) return;
  if (loaded && notice.kind === "post" && notice.otherwise && code !== SERVER_ERROR) announce(loaded, notice.otherwise);
  else if (NO_DMS.includes(code)) {
    // Only for the welcome: a note about any later DM would tell the channel that a secret had been sent.
    if (loaded && notice.kind === "welcome") announce(loaded, UNDELIVERED_POSTS.noDmsPing(userId, cause));
  } else {
    const post = UNDELIVERED_POSTS.forRecipient();
    if (notice.kind !== "post" || notice.post.text !== post.text) mailAnswer(service, userId, { kind: "post", post });
    if (loaded && house !== null) tellReferees(loaded, { house, cause });
  }
}

/** Tells whoever can put it right that a message is set aside. `isKnown`: an earlier one is parked likewise. */
export function reportUndelivered(service: Service, queued: QueuedMail, code: number, isKnown: boolean): void {
  const { campaignId, address, parked } = queued;
  if (parked === code) return;
  logRefusal(queued, code);
  if (address.to === "user") reportDm(service, queued, address.userId, code, isKnown);
  else
    for (const loaded of loadable(service, campaignId === null ? [] : [campaignId]))
      reportChannel(loaded, queued, code, isKnown);
}

/** The channel's, and for a referee who sees every house, also those for the players who now hold the seats. */
function parkedInSight(loaded: LoadedCampaign, caller: Caller): ParkedRow[] {
  const seats = deskViewerOf(loaded, caller).kind === "referee" ? loaded.seats : [];
  return parkedAbout(loaded.service.db, loaded.id).filter(
    ({ lane, house }) =>
      lane === channelLane(loaded.id) ||
      seats.some((seat) => seat.house === house && lane === userLane(seat.userId ?? "")),
  );
}

export const undeliveredFor = (loaded: LoadedCampaign, caller: Caller): Undelivered[] =>
  parkedInSight(loaded, caller).map(({ house, code }) => ({ house, cause: causeOf(code) }));

/** Gives how many messages are tried again. */
export function sendAgain(loaded: LoadedCampaign, caller: Caller): number {
  const rows = parkedInSight(loaded, caller);
  for (const { id, lane, rank, code } of rows) {
    // Waking its lane is enough for the others, and then a second refusal is not reported anew.
    if (![...MENDABLE, ...NO_DMS].includes(code)) unpark(loaded.service.db, id);
    loaded.service.noteMail(lane, urgencyOf(lane, rank));
  }
  return rows.length;
}

/** Sends a deleted channel its status message, so that the referee hears now, and not at the next reveal. */
export function probeChannel(service: Service, guildId: string, channelId: string): void {
  const id = campaignIdInChannel(service.db, guildId, channelId);
  const loaded = id === undefined ? undefined : tryLoading(service, id);
  if (loaded && loaded.world.campaign.phase !== "over") service.commit(() => refreshBoard(loaded));
}
