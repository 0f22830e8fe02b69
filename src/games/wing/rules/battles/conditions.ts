import { type Conditions, crewSkill, type SideConditions, THICK_COVER } from "../../../../engine/fought/conditions.ts";
import type { Briefing, SideBriefing } from "../types.ts";

/** What each crit, a lack of ammunition and a lack of maintenance takes from a ship's strength. */
const PER_FAULT = 0.1;
const MOST_FAULTS = 5;

const OPEN_SPACE = /^(empty|clutchworld|system|\S+ wormhole)( with .*)?$/;

function shipsOf({ crews, unreliable, short, crits }: SideBriefing): SideConditions["ships"] {
  const skills = new Map(crews.map(({ ship, piloting, gunnery }) => [ship, crewSkill(piloting, gunnery)]));
  const faults = new Map(crits.map((each) => [each.ship, each.crits]));
  for (const ship of [...unreliable, ...short.map((each) => each.ship)]) faults.set(ship, (faults.get(ship) ?? 0) + 1);
  return [...new Set([...skills.keys(), ...faults.keys()])].map((ship) => ({
    ship,
    skill: (skills.get(ship) ?? 1) * (1 - PER_FAULT * Math.min(faults.get(ship) ?? 0, MOST_FAULTS)),
  }));
}

/** Those who catch a side in retreat have the edge. */
export const conditions = ({ terrain, sides, fleeing }: Briefing): Conditions => ({
  cover: OPEN_SPACE.test(terrain) ? 1 : THICK_COVER,
  sides: sides.map((side) => ({
    house: side.house,
    hasEdge: fleeing !== null && side.house !== fleeing,
    ships: shipsOf(side),
  })),
});
