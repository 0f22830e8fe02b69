import { PUBLIC } from "../../engine/view.ts";
import { refereePost } from "../../render/seats/posts.ts";
import { dropReferee, saveReferee } from "../../store/people.ts";
import { recordAction } from "../act.ts";
import type { RefereeChange } from "../journal-actions.ts";
import { type LoadedCampaign, refereeOf, reload, requireReferee, sceneFor, seatOf } from "../loaded-campaign.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import type { Caller } from "../service.ts";
import { type Member, refuse } from "./refusals.ts";

function publish(stale: LoadedCampaign, { userId }: Caller, change: RefereeChange): void {
  const loaded = reload(stale);
  recordAction(loaded, { userId, override: true }, change);
  announce(loaded, refereePost(sceneFor(loaded, PUBLIC), change, userId));
  refreshBoard(loaded);
}

/** A member with Manage Server may name themselves, so that a campaign outlives a referee who vanishes. */
export function addReferee(loaded: LoadedCampaign, caller: Caller, { id: userId, isBot }: Member): void {
  const managesIt = caller.managesServer && caller.place?.guildId === loaded.record.guildId;
  if (!(managesIt && userId === caller.userId)) requireReferee(loaded, caller);
  if (isBot) refuse({ kind: "bot" });
  if (refereeOf(loaded, userId)) refuse({ kind: "already-referee", userId });
  const takesDms = userId === caller.userId || seatOf(loaded, userId)?.takesDms === true;
  saveReferee(loaded.service.db, { campaignId: loaded.id, userId, peekTurn: null, takesDms });
  publish(loaded, caller, { kind: "referee-added", userId });
}

export function removeReferee(loaded: LoadedCampaign, caller: Caller, userId: string): void {
  requireReferee(loaded, caller);
  const referee = refereeOf(loaded, userId) ?? refuse({ kind: "no-referee", userId });
  if (loaded.referees.length === 1) refuse({ kind: "last-referee" });
  dropReferee(loaded.service.db, referee);
  publish(loaded, caller, { kind: "referee-removed", userId });
}
