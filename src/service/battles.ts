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
import type { Scene } from "../render/scene.ts";
import { act } from "./act.ts";
import { questionRepairs } from "./confirmations.ts";
import {
  deskViewerOf,
  type LoadedCampaign,
  refereeOf,
  sceneFor,
  seatOf,
  viewerOf,
  viewFor,
} from "./loaded-campaign.ts";
import { reReport } from "./overrides/re-report.ts";
import { refuse } from "./refusals.ts";
import { tellOwnSide } from "./seats/battle-news.ts";
import { refuse as refuseSeat } from "./seats/refusals.ts";
import { pingStandIns, standsInFor } from "./seats/stand-ins.ts";
import type { Caller } from "./service.ts";

/** The battle that a caller means: the one numbered, or else the only unfinished one that is theirs. */
export function battleMeant(loaded: LoadedCampaign, caller: Caller, number: number | undefined): number {
  const { battles } = loaded.world.campaign;
  if (number !== undefined) return battles[number - 1]?.number ?? refuseByRule({ kind: "no-such-battle", number });
  const house = seatOf(loaded, caller.userId)?.house;
  const unfinished = battles.filter(isUnsettled);
  const own = unfinished.filter(
    (battle) => housesOf(battle).includes(house ?? "") || standsInFor(loaded, caller.userId, battle.number),
  );
  const mayPickAny = house === undefined || refereeOf(loaded, caller.userId);
  const [first, ...others] = (own.length === 0 && mayPickAny ? unfinished : own).map((battle) => battle.number);
  if (first === undefined) refuseByRule({ kind: "no-battle" });
  return others.length === 0 ? first : refuseByRule({ kind: "which-battle", numbers: [first, ...others] });
}

/** A referee who plays is an ordinary player in that seat's own battles. */
export function speakerIn(loaded: LoadedCampaign, caller: Caller, number: number): Speaker {
  const battle = loaded.world.campaign.battles[number - 1];
  const house = standsInFor(loaded, caller.userId, number) ?? seatOf(loaded, caller.userId)?.house;
  if (house !== undefined && battle && housesOf(battle).includes(house)) return house;
  return refereeOf(loaded, caller.userId) ? null : refuseByRule({ kind: "not-in-battle", number });
}

const battleSeenBy = (loaded: LoadedCampaign, viewer: Viewer, number: number): BattleView =>
  viewFor(loaded, viewer).battles[number - 1] ?? refuseByRule({ kind: "no-such-battle", number });

/** A battle as the caller may see it. A stand-in sees that battle as its house does, and all else as before. */
export function battleFor(
  loaded: LoadedCampaign,
  caller: Caller,
  number: number,
): { scene: Scene; battle: BattleView } {
  const viewer = refereeOf(loaded, caller.userId) ? deskViewerOf(loaded, caller) : viewerOf(loaded, caller.userId);
  const standsIn = standsInFor(loaded, caller.userId, number);
  const scene = sceneFor(loaded, viewer);
  if (standsIn) return { scene: { ...scene, standsIn }, battle: battleSeenBy(loaded, seat(standsIn), number) };
  return { scene, battle: scene.view.battles[number - 1] ?? refuseByRule({ kind: "no-such-battle", number }) };
}

const STAND_INS_MAY: readonly Action["kind"][] = ["report", "confirm", "dispute"];

export function speak(
  loaded: LoadedCampaign,
  caller: Caller,
  action: Extract<Action, { battle: number }>,
): LoadedCampaign {
  const house = standsInFor(loaded, caller.userId, action.battle);
  if (house && !STAND_INS_MAY.includes(action.kind)) refuseSeat({ kind: "only-standing-in", house });
  const { loaded: after, events } = act(loaded, { userId: caller.userId, override: action.by === null }, action);
  for (const { event } of events)
    if (event.kind === "proposed") pingStandIns(after, action.battle, event.battle.inside?.waitingFor ?? []);
  tellOwnSide(after, caller.userId, action);
  return after;
}

/** A side may call itself "me", unless that is some house's name. Allies may be named together. */
function winnerMeant(text: string, by: Speaker, forces: readonly Force[]): string | null {
  if (isNone(text)) return null;
  const houses = forces.map(({ house }) => house);
  const [first, ...others] = text
    .split(/,|&|\+|\band\b/i)
    .map((name) => forces.find(({ house }) => house === findName(houses, name.trim())));
  const ofTeam = first?.team && others.every((force) => force?.team === first.team) ? first.house : undefined;
  return findName(houses, text) ?? ofTeam ?? (/^(me|us|we|i|myself)$/.test(fold(text)) ? (by ?? text) : text);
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
  grade?: string,
): Reported {
  const by = speakerIn(loaded, caller, battle);
  // A refusal about a ship would tell a referee who plays what is in a battle of others.
  if (by === null && losses.trim() !== "" && deskViewerOf(loaded, caller).kind !== "referee")
    refuse({ kind: "must-peek" });
  const isStandIn = standsInFor(loaded, caller.userId, battle) !== undefined;
  const reportOf = ({ forces }: { forces: Force[] }): Extract<Action, { kind: "report" }> => {
    const read =
      losses.trim() === ""
        ? { losses: [], stakes: [] }
        : unwrap(
            readLosses(
              losses,
              isStandIn ? forces : withSquadrons(loaded, forces, by),
              by,
              loaded.game.stakes,
              loaded.game.marks,
            ),
          );
    if (!isSure) questionRepairs(battle, forces, read.losses);
    return {
      kind: "report",
      battle,
      by,
      outcome: { winner: winnerMeant(winner, by, forces), ...read, ...(grade && { grade }) },
    };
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
