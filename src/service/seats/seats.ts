import { arrivalOf } from "../../engine/arrivals.ts";
import { draftOf } from "../../engine/campaign.ts";
import { findName } from "../../engine/names.ts";
import { refuse as refuseByRule } from "../../engine/refusals.ts";
import { takesSeals } from "../../engine/turn.ts";
import { parseHouse } from "../../engine/values.ts";
import { PUBLIC } from "../../engine/view.ts";
import type { LeavingCost } from "../../render/confirmations.ts";
import { seatedPost, vacatedPost } from "../../render/seats/posts.ts";
import { dropSeat, saveSeat } from "../../store/people.ts";
import { type Actor, act, recordAction } from "../act.ts";
import { everyHouse, houseToBe } from "../campaigns.ts";
import type { SeatChange } from "../journal-actions.ts";
import {
  type LoadedCampaign,
  refereeOf,
  reload,
  requireHouse,
  requireReferee,
  sceneFor,
  seatOf,
} from "../loaded-campaign.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import { contenderOf } from "../overrides/hindsight.ts";
import type { Caller } from "../service.ts";
import { syncDeadlines } from "../time/deadlines.ts";
import { isVacant } from "../time/waits.ts";
import { declareFormerSight, hadSecretsOpen } from "./former-sight.ts";
import { type Member, refuse } from "./refusals.ts";
import { disband, leaveTeam, teamOf } from "./teams.ts";

function requireLive({ world }: LoadedCampaign): void {
  if (world.campaign.phase === "over") refuseByRule({ kind: "wrong-phase", phase: "over" });
}

const playerOf = ({ seats }: LoadedCampaign, house: string): string | null =>
  seats.find((seat) => seat.house === house)?.userId ?? null;

/** Secrets follow the seat's row, also those waiting in the outbox, so changing it is all that it takes. */
function publish(stale: LoadedCampaign, actor: Actor, change: SeatChange): SeatChange {
  const loaded = reload(stale);
  syncDeadlines(loaded);
  recordAction(loaded, actor, change);
  const scene = sceneFor(loaded, PUBLIC);
  announce(
    loaded,
    change.to ? seatedPost(scene, change, change.to) : vacatedPost(scene, change, loaded.game.presenter),
  );
  refreshBoard(loaded);
  return change;
}

const isUnplayed = ({ world: { campaign } }: LoadedCampaign, house: string): boolean =>
  campaign.turn === 0 || arrivalOf(campaign, house) !== undefined;

/** A house that has not yet played goes with its player. Any other stays, with its orders as they are. */
function vacate(loaded: LoadedCampaign, actor: Actor, house: string): SeatChange {
  requireLive(loaded);
  const { service, id } = loaded;
  disband(loaded, house);
  const withHouse = isUnplayed(loaded, house);
  const empty = { campaignId: id, house, userId: null, userName: null, computer: false, takesDms: false };
  if (withHouse) {
    dropSeat(service.db, empty);
    act(reload(loaded), actor, { kind: "remove-house", house });
  } else if (isVacant(loaded, house)) refuse({ kind: "already-vacant", house });
  else saveSeat(service.db, empty);
  return publish(loaded, actor, { kind: "seat", house, from: playerOf(loaded, house), to: null, withHouse });
}

/** What seating the caller again would not put right. */
export function costsOfLeaving(loaded: LoadedCampaign, caller: Caller): LeavingCost[] {
  const house = requireHouse(loaded, caller);
  requireLive(loaded);
  const costs: LeavingCost[] = isUnplayed(loaded, house) && teamOf(loaded, house).length === 1 ? ["house"] : [];
  return refereeOf(loaded, caller.userId) && contenderOf(loaded, caller) ? [...costs, "secrets"] : costs;
}

/** Gives the house. Its team-mates play on. */
export function leaveSeat(loaded: LoadedCampaign, caller: Caller): string {
  const house = requireHouse(loaded, caller);
  requireLive(loaded);
  if (!leaveTeam(loaded, caller, caller.userId)) vacate(loaded, caller, house);
  return house;
}

export function emptySeat(loaded: LoadedCampaign, caller: Caller, name: string): SeatChange {
  requireReferee(loaded, caller);
  return vacate(
    loaded,
    { userId: caller.userId, override: true },
    parseHouse({ houses: everyHouse(loaded.world) }, name),
  );
}

/** Seats a substitute, or under a new name enters a new house. A referee may move from their own seat to another. */
export function fillSeat(loaded: LoadedCampaign, caller: Caller, name: string, player: Member): SeatChange {
  requireReferee(loaded, caller);
  requireLive(loaded);
  if (player.isBot) refuse({ kind: "bot" });
  const actor = { userId: caller.userId, override: true };
  const isSelf = player.id === caller.userId;
  const known = findName(everyHouse(loaded.world), name);
  const held = seatOf(loaded, player.id)?.house;
  if (held !== undefined) {
    if (held === known) refuse({ kind: "same-seat", userId: player.id, house: held });
    if (!isSelf || loaded.world.campaign.turn === 0) refuse({ kind: "two-seats", userId: player.id, house: held });
    if (!leaveTeam(loaded, actor, player.id)) vacate(loaded, actor, held);
  }
  const hadSight = hadSecretsOpen(loaded, player.id);
  const house = known ?? houseToBe(reload(loaded), name);
  disband(loaded, house);
  const seat = { house, userId: player.id, userName: player.name, computer: false, takesDms: isSelf };
  saveSeat(loaded.service.db, { campaignId: loaded.id, ...seat });
  if (!known) act(reload(loaded), actor, { kind: "add-house", house });
  // The computer sealed as the turn opened, and the turn must now wait for the person.
  const wasComputer = loaded.seats.some((each) => each.house === house && each.computer);
  if (wasComputer && takesSeals(loaded.world) && draftOf(loaded.world, house).submitted)
    act(reload(loaded), { userId: null }, { kind: "unsubmit", house });
  const change = publish(loaded, actor, {
    kind: "seat",
    house,
    from: playerOf(loaded, house),
    to: player.id,
    withHouse: !known,
  });
  if (hadSight) declareFormerSight(reload(loaded), player.id, house);
  return change;
}
