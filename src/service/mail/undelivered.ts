import { log } from "../../log.ts";
import { ANNOUNCEMENTS } from "../../render/announcements.ts";
import { OUTAGE_POSTS } from "../../render/outages.ts";
import { campaignIdInChannel } from "../../store/campaigns.ts";
import { openBinder } from "../binder.ts";
import type { Service } from "../service.ts";
import type { Letter } from "./delivery.ts";
import { announce, mailReferees, refreshBoard } from "./mail.ts";

const CODE = {
  channelGone: 10003,
  noAccess: 50001,
  noPermission: 50013,
  threadArchived: 50083,
  threadLocked: 160005,
  noSharedServer: 50278,
};

/** Refusals that an admin or a referee can put right, after which the message is still wanted. */
export const MENDABLE = Object.values(CODE);

/** Tells whoever can put it right that a message was refused for good. `isKnown`: an earlier one is parked likewise. */
export function reportUndelivered(service: Service, letter: Letter, code: number, isKnown: boolean): void {
  const { campaignId, address, notice } = letter;
  if (campaignId === null) return;
  if (address.to === "channel") {
    if (!isKnown) log.warn({ campaign: campaignId, letter: letter.id, code }, "a channel refused a message");
    if (isKnown || !MENDABLE.includes(code)) return;
    const binder = openBinder(service, campaignId);
    const post = code === CODE.channelGone ? OUTAGE_POSTS.channelGone : OUTAGE_POSTS.cannotPost;
    mailReferees(binder, post(binder.world.campaign.name, address.channelId));
  } else if (!MENDABLE.includes(code)) {
    const binder = openBinder(service, campaignId);
    if (notice.kind === "post" && notice.otherwise) announce(binder, notice.otherwise);
    // Only for the welcome: a note about any later DM would tell the channel that a secret had been sent.
    if (notice.kind === "welcome") announce(binder, ANNOUNCEMENTS.closedDms(address.userId));
  }
}

/** Sends a deleted channel its status message, so that the referee hears now, and not at the next reveal. */
export function probeChannel(service: Service, guildId: string, channelId: string): void {
  const id = campaignIdInChannel(service.db, guildId, channelId);
  const binder = id === undefined ? undefined : openBinder(service, id);
  if (binder && binder.world.campaign.phase !== "over") service.commit(() => refreshBoard(binder));
}
