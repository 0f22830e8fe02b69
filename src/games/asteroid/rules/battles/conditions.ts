import {
  type Conditions,
  crewSkill,
  type SideConditions,
  THICK_COVER,
  TO_THE_END,
  USUAL_SKILL,
} from "../../../../engine/fought/conditions.ts";
import { ATTRITION } from "../tables.ts";
import type { Briefing, SideBriefing } from "../types.ts";

/** Near the star, missiles and torpedoes are weaker. */
const COVER: Record<Briefing["ring"], number> = { I: 0.9, A: THICK_COVER, E: 1 };

function sideConditions(side: SideBriefing): SideConditions {
  // The briefing has already worn down the skills that a sheet gives.
  const usual = USUAL_SKILL - (side.exhausted ? ATTRITION.skillLoss : 0);
  const still = new Map(side.deadInSpace.flatMap(({ ships, turns }) => ships.map((ship) => [ship, turns])));
  return {
    house: side.house,
    staysUntil: side.guardsBase ? TO_THE_END : side.staysUntil,
    hasEdge: side.setsUpAfter.length > 0,
    ships: side.crews.map(({ ship, piloting, gunnery }) => ({
      ship,
      skill: crewSkill(piloting ?? usual, gunnery ?? usual),
      stillUntil: still.get(ship),
    })),
  };
}

export const conditions = ({ ring, sides }: Briefing): Conditions => ({
  cover: COVER[ring],
  sides: sides.map(sideConditions),
});
