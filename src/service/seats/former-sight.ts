import { ANNOUNCEMENTS } from "../../render/announcements.ts";
import { firstHouseEntry, lastStepDownEntry } from "../../store/referee-history.ts";
import { recordAction } from "../act.ts";
import { type LoadedCampaign, refereeOf } from "../loaded-campaign.ts";
import { announce } from "../mail/mail.ts";

/** Whether this user is or was a referee of a campaign that has had a house. It reads nothing that is secret. */
export function hadSecretsOpen(loaded: LoadedCampaign, userId: string): boolean {
  const { service, id } = loaded;
  const first = firstHouseEntry(service.db, id);
  return first !== undefined && (!!refereeOf(loaded, userId) || first < lastStepDownEntry(service.db, id, userId));
}

/** As with a peek, the channel is told and the log keeps it. */
export function declareFormerSight(loaded: LoadedCampaign, userId: string, house: string): void {
  recordAction(loaded, { userId, override: true }, { kind: "seated-after-secrets", house });
  announce(loaded, ANNOUNCEMENTS.seatedAfterSecrets(userId, house, refereeOf(loaded, userId) !== undefined));
}
