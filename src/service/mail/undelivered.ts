import { log } from "../../platform/log.ts";
import { ANNOUNCEMENTS } from "../../render/announcements.ts";
import { OUTAGE_POSTS } from "../../render/outages.ts";
import { campaignIdInChannel } from "../../store/campaigns.ts";
import { loadCampaign } from "../loaded-campaign.ts";
import type { Service } from "../service.ts";
import type { QueuedMail } from "./delivery.ts";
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
export function reportUndelivered(service: Service, queued: QueuedMail, code: number, isKnown: boolean): void {
  const { campaignId, address, notice } = queued;
  if (campaignId === null) return;
  if (address.to === "channel") {
    if (!isKnown) log.warn({ campaign: campaignId, notice: queued.id, code }, "a channel refused a message");
    if (isKnown || !MENDABLE.includes(code)) return;
    const loaded = loadCampaign(service, campaignId);
    const post = code === CODE.channelGone ? OUTAGE_POSTS.channelGone : OUTAGE_POSTS.cannotPost;
    mailReferees(loaded, post(loaded.world.campaign.name, address.channelId));
  } else if (!MENDABLE.includes(code)) {
    const loaded = loadCampaign(service, campaignId);
    if (notice.kind === "post" && notice.otherwise) announce(loaded, notice.otherwise);
    // Only for the welcome: a note about any later DM would tell the channel that a secret had been sent.
    if (notice.kind === "welcome") announce(loaded, ANNOUNCEMENTS.closedDms(address.userId));
  }
}

/** Sends a deleted channel its status message, so that the referee hears now, and not at the next reveal. */
export function probeChannel(service: Service, guildId: string, channelId: string): void {
  const id = campaignIdInChannel(service.db, guildId, channelId);
  const loaded = id === undefined ? undefined : loadCampaign(service, id);
  if (loaded && loaded.world.campaign.phase !== "over") service.commit(() => refreshBoard(loaded));
}
