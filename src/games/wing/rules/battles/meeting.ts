import { stayingOut } from "../../../../engine/alliances.ts";
import { only } from "../../../../engine/events.ts";
import { groupBy, type NonEmpty } from "../../../../engine/lists.ts";
import { byName, sortedNames } from "../../../../engine/names.ts";
import type { Meeting } from "../../../../engine/outcome.ts";
import { grubId, grubsIn, hatch, isInfested, rouse } from "../brood.ts";
import { BROOD } from "../figures.ts";
import { byHex, type Hex } from "../hex.ts";
import { areHostile, collide, isPost, type Mover, slipsBy } from "../movement/mover.ts";
import { refugeOf, tryRetreats } from "../movement/retreat.ts";
import type { Stance } from "../order.ts";
import type { Ship } from "../state.ts";
import type { WingGame, WingPlay } from "../types.ts";
import { isInjured, namesOf, strengthOf } from "../wing.ts";
import { detailOf } from "./sides.ts";

/** The Brood's answer to a purged clutchworld falls on the house's strongest force that can fight. */
export function huntPurgers(play: WingPlay, movers: readonly Mover[]): void {
  for (const wing of play.campaign.game.wings.filter((each) => each.hunted)) {
    const [prey] = movers
      .filter((mover) => mover.wing === wing && !mover.spent && !isPost(mover) && mover.halt !== "lost")
      .sort((a, b) => strengthOf(b.ships) - strengthOf(a.ships));
    if (!prey) continue;
    wing.hunted = false;
    hatch(play, prey.at);
    play.tell(only(wing.house), { kind: "brood-met", force: prey.name, hex: prey.at, die: null });
  }
}

/** An injured crew sits a battle out, unless its side has nobody else. */
function fighters(forces: readonly Mover[], turn: number): Ship[] {
  const ships = forces.flatMap((mover) => mover.ships);
  const fit = ships.filter((ship) => !isInjured(ship.crew, turn));
  return fit.length > 0 ? fit : ships;
}

const namesIn = (sides: readonly { house: string }[]): string =>
  sortedNames(sides.map(({ house }) => house)).join(", ");

const isAll = (forces: readonly Mover[], stance: Stance): boolean =>
  forces.some((mover) => !isPost(mover)) && forces.every((mover) => isPost(mover) || mover.duty.stance === stance);

function meetingOf(play: WingPlay, hex: Hex, engaged: NonEmpty<Mover>[], all: readonly Mover[]): Meeting<WingGame> {
  const { game, turn } = play.campaign;
  const sides = engaged.map((forces) => {
    const { wing } = forces[0];
    return { house: wing.house, ships: fighters(forces, turn) };
  });
  const grubs = grubsIn(game, hex).map(grubId);
  const isDuel = engaged.length === 2 && grubs.length === 0;
  const caught = isDuel ? engaged.filter((forces) => isAll(forces, "retreat") && !forces.some(isPost)) : [];
  const quarry = caught.length === 1 ? caught[0]?.[0] : undefined;
  return {
    place: hex,
    placeIsPublic: false,
    sides: [
      ...sides.map((side) => ({ ...side, ships: namesOf(side.ships) })),
      ...(grubs.length > 0 ? [{ house: BROOD, ships: grubs }] : []),
    ],
    autoAskedBy: engaged.filter((forces) => isAll(forces, "auto")).map(([mover]) => mover.wing.house),
    detail: {
      ...detailOf(sides),
      fleeing: quarry ? { house: quarry.wing.house, to: refugeOf(play, quarry, all) } : null,
    },
  };
}

/** Lets those retreat that can, and gives the battles that are left: one a hex, with any number of sides. */
export function meet(play: WingPlay, movers: readonly Mover[]): Meeting<WingGame>[] {
  const all = movers.filter((mover) => mover.halt !== "lost");
  const ready = all.filter((mover) => !mover.spent).sort((a, b) => byHex(a.at, b.at));
  const meetings = groupBy(ready, (mover) => mover.at).flatMap((present) => {
    const hex = present[0].at;
    const isBeset = isInfested(play, hex);
    const found = present.filter(
      (a) => present.filter((b) => collide(play, a, b, hex)).length > 0 || (isBeset && !slipsBy(play, a, hex)),
    );
    if (found.length === 0) return [];
    rouse(play, hex);
    const stayed = tryRetreats(play, found, all);
    const torn = stayingOut(play.campaign, sortedNames(stayed.map(({ wing }) => wing.house)));
    for (const house of torn)
      play.announce(only(house), { kind: "diplomacy", event: { kind: "stayed-out", house, place: hex } });
    const willing = stayed.filter(({ wing }) => !torn.includes(wing.house));
    const engaged = willing.filter((a) => isBeset || willing.some((b) => areHostile(a, b)));
    const sides = groupBy(engaged, (mover) => mover.wing.house);
    return sides.length > 0 ? [meetingOf(play, hex, sides, all)] : [];
  });
  // Battles' numbers are public, and in the map's order they would tell which lies beyond which.
  return meetings.sort((a, b) => byName(namesIn(a.sides), namesIn(b.sides)));
}
