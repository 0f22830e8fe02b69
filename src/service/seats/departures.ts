import { departedPost } from "../../render/seats/posts.ts";
import { isFirstTime } from "../confirmations.ts";
import { loadIfStillThere, seatOf } from "../loaded-campaign.ts";
import { mailReferees } from "../mail/mail.ts";
import type { Service } from "../service.ts";

/** Tells the referees that a player has left the server, and again a month later. The seat is theirs to empty. */
export function reportDeparture(service: Service, campaignId: number, userId: string): void {
  const loaded = loadIfStillThere(service, campaignId);
  const house = loaded && seatOf(loaded, userId)?.house;
  if (!loaded || !house || loaded.world.campaign.phase === "over") return;
  service.commit(() => {
    if (isFirstTime(service, ["departed", campaignId, userId]))
      mailReferees(loaded, departedPost(loaded.world.campaign.name, userId, house));
  });
}
