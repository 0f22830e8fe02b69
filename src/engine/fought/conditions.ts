/** What a game's briefing means for a calculated battle. Whatever is left out has no effect. */
export interface Conditions {
  /** The share of all fire that the terrain lets through. More than 0. */
  cover?: number;
  sides: SideConditions[];
}

export interface SideConditions {
  house: string;
  /** The first round at whose end it may withdraw. */
  staysUntil?: number;
  /** In the first round, only the sides with the edge fire. */
  hasEdge?: boolean;
  ships?: {
    ship: string;
    /** What its strength is multiplied by. */
    skill?: number;
    /** The last round in which it lies dead in space. */
    stillUntil?: number | undefined;
  }[];
}

/** The `staysUntil` of a side that may not withdraw. */
export const TO_THE_END = Number.POSITIVE_INFINITY;

/** The `cover` of asteroids, nebulae and the like. */
export const THICK_COVER = 0.75;

export const USUAL_SKILL = 5;
const HIGHEST_SKILL = 15;
const PER_POINT = 0.025;

export const crewSkill = (piloting: number, gunnery: number): number =>
  1 + PER_POINT * (Math.min(piloting, HIGHEST_SKILL) + Math.min(gunnery, HIGHEST_SKILL) - 2 * USUAL_SKILL);
