import { type Force, housesOf, isUnsettled, type Outcome } from "../engine/battle.ts";
import type { Action } from "../engine/decide.ts";
import { findName, fold } from "../engine/names.ts";
import { unwrap } from "../engine/refusal.ts";
import { refuse as refuseByRule } from "../engine/refusals.ts";
import type { Speaker } from "../engine/reports.ts";
import { isNone } from "../engine/values.ts";
import { type BattleView, REFEREE, seat, type Viewer } from "../engine/view.ts";
import { readLosses } from "../intake/losses/read.ts";
import type { KnownForce } from "../intake/losses/report-context.ts";
import { act } from "./act.ts";
import { questionRepairs } from "./confirmations.ts";
import { deskViewerOf, type LoadedCampaign, refereeOf, seatOf, viewerOf, viewFor } from "./loaded-campaign.ts";
import { reReport } from "./overrides/re-report.ts";
import { refuse } from "./refusals.ts";
import type { Caller } from "./service.ts";

/** The battle that a caller means: the one numbered, or else the only unfinished one that is theirs. */
export function battleMeant(loaded: LoadedCampaign, caller: Caller, number: number | undefined): number {
  const { battles } = loaded.world.campaign;
  if (number !== undefined) return battles[number - 1]?.number ?? refuseByRule({ kind: "no-such-battle", number });
  const house = seatOf(loaded, caller.userId)?.house;
  const unfinished = battles.filter(isUnsettled);
  const own = unfinished.filter((battle) => house !== undefined && housesOf(battle).includes(house));
  const mayPickAny = house === undefined || refereeOf(loaded, caller.userId);
  const [first, ...others] = (own.length === 0 && mayPickAny ? unfinished : own).map((battle) => battle.number);
  if (first === undefined) refuseByRule({ kind: "no-battle" });
  return others.length === 0 ? first : refuseByRule({ kind: "which-battle", numbers: [first, ...others] });
}

/** A referee who plays is an ordinary player in that seat's own battles. */
export function speakerIn(loaded: LoadedCampaign, caller: Caller, number: number): Speaker {
  const battle = loaded.world.campaign.battles[number - 1];
  const house = seatOf(loaded, caller.userId)?.house;
  if (house !== undefined && battle && housesOf(battle).includes(house)) return house;
  return refereeOf(loaded, caller.userId) ? null : refuseByRule({ kind: "not-in-battle", number });
}

export const battleViewer = (loaded: LoadedCampaign, caller: Caller): Viewer =>
  refereeOf(loaded, caller.userId) ? deskViewerOf(loaded, caller) : viewerOf(loaded, caller.userId);

export const battleSeenBy = (loaded: LoadedCampaign, viewer: Viewer, number: number): BattleView =>
  viewFor(loaded, viewer).battles[number - 1] ?? refuseByRule({ kind: "no-such-battle", number });

export function speak(
  loaded: LoadedCampaign,
  caller: Caller,
  action: Extract<Action, { battle: number }>,
): LoadedCampaign {
  return act(loaded, { userId: caller.userId, override: action.by === null }, action).loaded;
}

/** A side may call itself "me", unless that is some house's name. */
function winnerMeant(text: string, by: Speaker, forces: readonly Force[]): string | null {
  if (isNone(text)) return null;
  const houses = forces.map(({ house }) => house);
  return findName(houses, text) ?? (/^(me|us|we|i|myself)$/.test(fold(text)) ? (by ?? text) : text);
}

/** A side may name its own squadrons, and a referee anybody's. */
function withSquadrons(loaded: LoadedCampaign, forces: readonly Force[], by: Speaker): KnownForce[] {
  return forces.map(({ house, ships }) => {
    if (by === null ? !loaded.world.campaign.houses.includes(house) : house !== by) return { house, ships };
    const fleet = loaded.game.vocabulary(viewFor(loaded, seat(house)), []).ships;
    const squadrons = new Map(fleet.map(({ name, squadron }) => [name, squadron]));
    return { house, ships: ships.map((ship) => ({ ...ship, squadron: squadrons.get(ship.name) })) };
  });
}

export interface Reported {
  loaded: LoadedCampaign;
  battle: number;
  /** Absent for the correction of a settled battle. */
  outcome?: Outcome;
}

export function reportBattle(
  loaded: LoadedCampaign,
  caller: Caller,
  battle: number,
  winner: string,
  losses: string,
  isSure: boolean,
): Reported {
  const by = speakerIn(loaded, caller, battle);
  // A refusal about a ship would tell a referee who plays what is in a battle of others.
  if (by === null && losses.trim() !== "" && deskViewerOf(loaded, caller).kind !== "referee")
    refuse({ kind: "must-peek" });
  const reportOf = ({ forces }: { forces: Force[] }): Extract<Action, { kind: "report" }> => {
    const read =
      losses.trim() === ""
        ? { losses: [], stakes: [] }
        : unwrap(readLosses(losses, withSquadrons(loaded, forces, by), by, loaded.game.stakes, loaded.game.marks));
    if (!isSure) questionRepairs(battle, forces, read.losses);
    return { kind: "report", battle, by, outcome: { winner: winnerMeant(winner, by, forces), ...read } };
  };
  const { inside } = battleSeenBy(loaded, by === null ? REFEREE : seat(by), battle);
  if (inside) {
    const action = reportOf(inside);
    return { loaded: speak(loaded, caller, action), battle, outcome: action.outcome };
  }
  const settled = by === null && loaded.world.campaign.battles[battle - 1];
  if (!settled) refuseByRule({ kind: "battle-over", number: battle });
  return { loaded: reReport(loaded, caller, settled, reportOf), battle };
}

/** For what only a side can do. */
export const sideIn = (loaded: LoadedCampaign, caller: Caller, number: number): string =>
  speakerIn(loaded, caller, number) ?? refuseByRule({ kind: "not-in-battle", number });
