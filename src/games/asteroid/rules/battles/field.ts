import { copyOf } from "../../../../engine/copy.ts";
import { rollMany } from "../../../../engine/dice.ts";
import { openBattle } from "../../../../engine/outcome.ts";
import { scorch } from "../damage.ts";
import { houseNamed, isActive, namesOf } from "../house.ts";
import { isFoggy } from "../house-rules.ts";
import { ringOf } from "../map.ts";
import type { BattleDetail, Ship } from "../state.ts";
import type { AsteroidPlay } from "../types.ts";

export interface Link {
  attacker: string;
  defender: string;
}

/** Parts links into the sets that share no house. Each set is one battle. */
export function linked<L extends Link>(links: readonly L[]): L[][] {
  const groups: L[][] = [];
  const left = new Set(links);
  for (const first of left) {
    const houses = new Set([first.attacker]);
    for (const house of houses) {
      for (const { attacker, defender } of left) {
        if (attacker === house || defender === house) houses.add(attacker).add(defender);
      }
    }
    const group = [...left].filter((link) => houses.has(link.attacker));
    for (const link of group) left.delete(link);
    groups.push(group);
  }
  return groups;
}

export interface Contingent {
  house: string;
  ships: Ship[];
}

/** One side for each house that has a ship in it, with its ships in the sheet's order. */
export function sidesOf({ campaign }: AsteroidPlay, contingents: readonly Contingent[]): Contingent[] {
  return campaign.game.houses.flatMap(({ name, ships: fleet }) => {
    const present = new Set(contingents.filter(({ house }) => house === name).flatMap(({ ships }) => ships));
    return present.size > 0 ? [{ house: name, ships: fleet.filter((ship) => present.has(ship)) }] : [];
  });
}

type Cause = Pick<BattleDetail, "stage" | "area"> &
  Partial<Pick<BattleDetail, "assaults" | "patrols" | "interceptors">>;

/** Rolls the zone's effects and opens the battle. */
export function takeTheField(play: AsteroidPlay, sides: readonly Contingent[], cause: Cause): void {
  const { area } = cause;
  const asteroids = rollMany(play.dice, `asteroids ${area}`, ringOf(area) === "A" ? 4 : 0, 6);
  const flares = (ringOf(area) === "I" ? sides : []).flatMap(({ house, ships }) =>
    scorch(play, houseNamed(play.campaign, house), ships, "flare").map(({ ship, die }) => ({
      house,
      ship: ship.name,
      die,
    })),
  );
  openBattle(play, {
    place: area,
    placeIsPublic: !isFoggy(play.campaign),
    sides: sides.map(({ house, ships }) => ({ house, ships: namesOf(ships.filter(isActive)) })),
    detail: { assaults: [], patrols: [], interceptors: [], ...copyOf(cause), asteroids, flares },
  });
}
