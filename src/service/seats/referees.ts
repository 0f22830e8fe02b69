import { PUBLIC } from "../../engine/view.ts";
import { type RefereeChange, refereePost } from "../../render/seats/posts.ts";
import { dropReferee, saveReferee } from "../../store/people.ts";
import { recordDeed } from "../act.ts";
import { type Binder, refereeOf, reopen, requireReferee, sceneFor } from "../binder.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import type { Caller } from "../service.ts";
import { type Member, refuse } from "./seats.ts";

function publish(stale: Binder, { userId }: Caller, change: RefereeChange): void {
  const binder = reopen(stale);
  recordDeed(binder, { userId, override: true }, change);
  announce(binder, refereePost(sceneFor(binder, PUBLIC), change, userId));
  refreshBoard(binder);
}

/** A member with Manage Server may name themselves, so that a campaign outlives a referee who vanishes. */
export function addReferee(binder: Binder, caller: Caller, { id: userId, isBot }: Member): void {
  const managesIt = caller.managesServer && caller.place?.guildId === binder.record.guildId;
  if (!(managesIt && userId === caller.userId)) requireReferee(binder, caller);
  if (isBot) refuse({ kind: "bot" });
  if (refereeOf(binder, userId)) refuse({ kind: "already-referee", userId });
  saveReferee(binder.service.db, { campaignId: binder.id, userId, peekTurn: null });
  publish(binder, caller, { kind: "referee-added", userId });
}

export function removeReferee(binder: Binder, caller: Caller, userId: string): void {
  requireReferee(binder, caller);
  const referee = refereeOf(binder, userId) ?? refuse({ kind: "no-referee", userId });
  if (binder.referees.length === 1) refuse({ kind: "last-referee" });
  dropReferee(binder.service.db, referee);
  publish(binder, caller, { kind: "referee-removed", userId });
}
