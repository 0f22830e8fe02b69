import { ANNOUNCEMENTS } from "../render/announcements.ts";
import { openBinder } from "./binder.ts";
import type { Letter } from "./delivery.ts";
import { announce, mailReferees } from "./mail.ts";
import type { Service } from "./service.ts";

const NO_PERMISSION = [50001, 50013];

/** Tells whoever can put it right that a message was refused for good. */
export function reportUndelivered(service: Service, { campaignId, address, notice }: Letter, code: number): void {
  if (campaignId === null) return;
  const binder = openBinder(service, campaignId);
  if (notice.kind === "post" && notice.otherwise) announce(binder, notice.otherwise);
  // Only for the welcome: a note about any later DM would tell the channel that a secret had been sent.
  if (address.to === "user" && notice.kind === "welcome") announce(binder, ANNOUNCEMENTS.closedDms(address.userId));
  if (address.to === "channel" && notice.kind === "news" && NO_PERMISSION.includes(code)) {
    mailReferees(binder, ANNOUNCEMENTS.cannotPost(binder.world.campaign.name, address.channelId));
  }
}
