import { CALCULATION, figureRule, type HouseRule, LAST_TURN } from "../../../engine/house-rules.ts";
import { parseChoice } from "../../../engine/values.ts";
import { refuse } from "./refusals.ts";

/** `empty` starts with nothing but capitals and what the referee has drawn. */
export const GALAXY: HouseRule<string> = {
  name: "galaxy",
  fallback: "generated",
  parse: (text, { turn }) => (turn > 0 ? refuse({ kind: "galaxy-made" }) : parseChoice(text, ["generated", "empty"])),
};

export const BROOD_PERCENT = figureRule("brood", 5, 0, 100);

/** Whether the Night Brood are rolled for in each hex that a force enters, or only where it stops. */
export const BROOD_ROLL: HouseRule<string> = {
  name: "brood_roll",
  fallback: "each",
  parse: (text) => parseChoice(text, ["each", "stop"]),
};

export const ECHELON_PERCENT = figureRule("echelon", 10, 0, 100);

/** House defaults both. 0 turns either off. */
export const VICTORY_POINTS = figureRule("victory_points", 300, 0, 100_000);

export const HOUSE_RULES: readonly HouseRule[] = [
  GALAXY,
  BROOD_PERCENT,
  BROOD_ROLL,
  ECHELON_PERCENT,
  VICTORY_POINTS,
  { ...LAST_TURN, fallback: 60 },
  { ...CALCULATION, fallback: "quick" },
];
