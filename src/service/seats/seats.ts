import { arrivalOf } from "../../engine/arrivals.ts";
import { draftOf } from "../../engine/campaign.ts";
import { sameName } from "../../engine/names.ts";
import { type Refuse, refuser } from "../../engine/refusal.ts";
import { refuse as refuseByRule } from "../../engine/refusals.ts";
import { takesSeals } from "../../engine/turn.ts";
import { parseHouse } from "../../engine/values.ts";
import { PUBLIC } from "../../engine/view.ts";
import { type SeatChange, seatedPost, vacatedPost } from "../../render/seats/posts.ts";
import type { SeatRefusal } from "../../render/seats/refusals.ts";
import { dropSeat, saveSeat } from "../../store/people.ts";
import { type Actor, act, recordDeed } from "../act.ts";
import { type Binder, reopen, requireHouse, requireReferee, sceneFor, seatOf } from "../binder.ts";
import { everyHouse, houseToBe } from "../campaigns.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import type { Caller } from "../service.ts";
import { keepTime } from "../time/deadlines.ts";
import { isVacant } from "../time/waits.ts";

export const refuse: Refuse<SeatRefusal> = refuser("seats");

/** A member of the server whom a command names. */
export interface Member {
  id: string;
  name: string;
  isBot: boolean;
}

function requireLive({ world }: Binder): void {
  if (world.campaign.phase === "over") refuseByRule({ kind: "wrong-phase", phase: "over" });
}

const playerOf = ({ seats }: Binder, house: string): string | null =>
  seats.find((seat) => seat.house === house)?.userId ?? null;

/** Secrets follow the seat's row, also those waiting in the outbox, so changing it is all that it takes. */
function publish(stale: Binder, actor: Actor, change: SeatChange): SeatChange {
  const binder = reopen(stale);
  keepTime(binder);
  recordDeed(binder, actor, change);
  const scene = sceneFor(binder, PUBLIC);
  announce(binder, change.to ? seatedPost(scene, change, change.to) : vacatedPost(scene, change, binder.game.voice));
  refreshBoard(binder);
  return change;
}

/** A house that has not yet played goes with its player. Any other stays, with its orders as they are. */
function vacate(binder: Binder, actor: Actor, house: string): SeatChange {
  requireLive(binder);
  const { service, id, world } = binder;
  const withHouse = world.campaign.turn === 0 || arrivalOf(world.campaign, house) !== undefined;
  const empty = { campaignId: id, house, userId: null, userName: null, computer: false, takesDms: false };
  if (withHouse) {
    dropSeat(service.db, empty);
    act(reopen(binder), actor, { kind: "remove-house", house });
  } else if (isVacant(binder, house)) refuse({ kind: "already-vacant", house });
  else saveSeat(service.db, empty);
  return publish(binder, actor, { kind: "seat", house, from: playerOf(binder, house), to: null, withHouse });
}

export const leaveSeat = (binder: Binder, caller: Caller): SeatChange =>
  vacate(binder, caller, requireHouse(binder, caller));

export function emptySeat(binder: Binder, caller: Caller, name: string): SeatChange {
  requireReferee(binder, caller);
  return vacate(
    binder,
    { userId: caller.userId, override: true },
    parseHouse({ houses: everyHouse(binder.world) }, name),
  );
}

/** Seats a substitute, or under a new name enters a new house. A referee may move from their own seat to another. */
export function fillSeat(binder: Binder, caller: Caller, name: string, player: Member): SeatChange {
  requireReferee(binder, caller);
  requireLive(binder);
  if (player.isBot) refuse({ kind: "bot" });
  const actor = { userId: caller.userId, override: true };
  const isSelf = player.id === caller.userId;
  const known = everyHouse(binder.world).find((house) => sameName(house, name));
  const held = seatOf(binder, player.id)?.house;
  if (held !== undefined) {
    if (held === known) refuse({ kind: "same-seat", userId: player.id, house: held });
    if (!isSelf || binder.world.campaign.turn === 0) refuse({ kind: "two-seats", userId: player.id, house: held });
    vacate(binder, actor, held);
  }
  const house = known ?? houseToBe(reopen(binder), name);
  const seat = { house, userId: player.id, userName: player.name, computer: false, takesDms: isSelf };
  saveSeat(binder.service.db, { campaignId: binder.id, ...seat });
  if (!known) act(reopen(binder), actor, { kind: "add-house", house });
  // The computer sealed as the turn opened, and the turn must now wait for the person.
  const wasComputer = binder.seats.some((each) => each.house === house && each.computer);
  if (wasComputer && takesSeals(binder.world) && draftOf(binder.world, house).submitted)
    act(reopen(binder), { userId: null }, { kind: "unsubmit", house });
  return publish(binder, actor, {
    kind: "seat",
    house,
    from: playerOf(binder, house),
    to: player.id,
    withHouse: !known,
  });
}
