import { type Force, housesOf } from "../engine/battle.ts";
import type { Action } from "../engine/decide.ts";
import { fold, sameName } from "../engine/names.ts";
import { unwrap } from "../engine/refusal.ts";
import { refuse as refuseByRule } from "../engine/refusals.ts";
import type { Speaker } from "../engine/reports.ts";
import { isNone } from "../engine/values.ts";
import { type BattleView, REFEREE, seat, type Viewer } from "../engine/view.ts";
import { readLosses } from "../intake/losses/read.ts";
import type { KnownForce } from "../intake/losses/scene.ts";
import { act } from "./act.ts";
import { type Binder, deskViewerOf, refereeOf, seatOf, viewerOf, viewFor } from "./binder.ts";
import { reReport } from "./overrides/re-report.ts";
import { refuse } from "./refusals.ts";
import type { Caller } from "./service.ts";

/** The battle that a caller means: the one numbered, or else the only unfinished one that is theirs. */
export function battleMeant(binder: Binder, caller: Caller, number: number | undefined): number {
  const { battles } = binder.world.campaign;
  if (number !== undefined) return battles[number - 1]?.number ?? refuseByRule({ kind: "no-such-battle", number });
  const house = seatOf(binder, caller.userId)?.house;
  const unfinished = battles.filter((battle) => battle.status !== "done");
  const own = unfinished.filter((battle) => house !== undefined && housesOf(battle).includes(house));
  const mayPickAny = house === undefined || refereeOf(binder, caller.userId);
  const [first, ...others] = (own.length === 0 && mayPickAny ? unfinished : own).map((battle) => battle.number);
  if (first === undefined) refuseByRule({ kind: "no-battle" });
  return others.length === 0 ? first : refuseByRule({ kind: "which-battle", numbers: [first, ...others] });
}

/** A referee who plays is an ordinary player in that seat's own battles. */
export function speakerIn(binder: Binder, caller: Caller, number: number): Speaker {
  const battle = binder.world.campaign.battles[number - 1];
  const house = seatOf(binder, caller.userId)?.house;
  if (house !== undefined && battle && housesOf(battle).includes(house)) return house;
  return refereeOf(binder, caller.userId) ? null : refuseByRule({ kind: "not-in-battle", number });
}

export const battleViewer = (binder: Binder, caller: Caller): Viewer =>
  refereeOf(binder, caller.userId) ? deskViewerOf(binder, caller) : viewerOf(binder, caller.userId);

export const battleSeenBy = (binder: Binder, viewer: Viewer, number: number): BattleView =>
  viewFor(binder, viewer).battles[number - 1] ?? refuseByRule({ kind: "no-such-battle", number });

export function speak(binder: Binder, caller: Caller, action: Extract<Action, { battle: number }>): Binder {
  return act(binder, { userId: caller.userId, override: action.by === null }, action).binder;
}

/** A side may call itself "me", unless that is some house's name. */
function winnerMeant(text: string, by: Speaker, forces: readonly Force[]): string | null {
  if (isNone(text)) return null;
  const isSelf = /^(me|us|we|i|myself)$/.test(fold(text)) && !forces.some(({ house }) => sameName(house, text));
  return isSelf ? (by ?? text) : text;
}

/** A side may name its own squadrons, and a referee anybody's. */
function withSquadrons(binder: Binder, forces: readonly Force[], by: Speaker): KnownForce[] {
  return forces.map(({ house, ships }) => {
    if (by === null ? !binder.world.campaign.houses.includes(house) : house !== by) return { house, ships };
    const fleet = binder.game.vocabulary(viewFor(binder, seat(house)), []).ships;
    const squadrons = new Map(fleet.map(({ name, squadron }) => [name, squadron]));
    return { house, ships: ships.map((ship) => ({ ...ship, squadron: squadrons.get(ship.name) })) };
  });
}

export function reportBattle(binder: Binder, caller: Caller, battle: number, winner: string, losses: string): Binder {
  const by = speakerIn(binder, caller, battle);
  // A refusal about a ship would tell a referee who plays what is in a battle of others.
  if (by === null && losses.trim() !== "" && deskViewerOf(binder, caller).kind !== "referee")
    refuse({ kind: "must-peek" });
  const reportOf = ({ forces }: { forces: Force[] }): Extract<Action, { kind: "report" }> => {
    const read =
      losses.trim() === ""
        ? { losses: [], stakes: [] }
        : unwrap(readLosses(losses, withSquadrons(binder, forces, by), by, binder.game.stakes, binder.game.marks));
    return { kind: "report", battle, by, outcome: { winner: winnerMeant(winner, by, forces), ...read } };
  };
  const { inside } = battleSeenBy(binder, by === null ? REFEREE : seat(by), battle);
  if (inside) return speak(binder, caller, reportOf(inside));
  const settled = by === null && binder.world.campaign.battles[battle - 1];
  return settled ? reReport(binder, caller, settled, reportOf) : refuseByRule({ kind: "battle-over", number: battle });
}

/** For what only a side can do. */
export const sideIn = (binder: Binder, caller: Caller, number: number): string =>
  speakerIn(binder, caller, number) ?? refuseByRule({ kind: "not-in-battle", number });
