import { ANNOUNCEMENTS } from "../../render/announcements.ts";
import { entriesAfter } from "../../store/overrides.ts";
import { recordAction } from "../act.ts";
import { type LoadedCampaign, refereeOf } from "../loaded-campaign.ts";
import { announce } from "../mail/mail.ts";
import { journalActionOf } from "../overrides/journal.ts";

/** Whether this user is or was a referee of a campaign that has had a house. It reads nothing that is secret. */
export function hadSecretsOpen(loaded: LoadedCampaign, userId: string): boolean {
  const actions = entriesAfter(loaded.service.db, loaded.id).map(journalActionOf);
  const steppedDown = actions.findLastIndex((action) => action.kind === "referee-removed" && action.userId === userId);
  const asReferee = refereeOf(loaded, userId) ? actions : actions.slice(0, steppedDown + 1);
  return asReferee.some(({ kind }) => kind === "add-house");
}

/** As with a peek, the channel is told and the log keeps it. */
export function declareFormerSight(loaded: LoadedCampaign, userId: string, house: string): void {
  recordAction(loaded, { userId, override: true }, { kind: "seated-after-secrets", house });
  announce(loaded, ANNOUNCEMENTS.seatedAfterSecrets(userId, house, refereeOf(loaded, userId) !== undefined));
}
