import type { Richness } from "./state.ts";

/** By the face of a D6. */
export const RICHNESS_BY_FACE: readonly Richness[] = ["poor", "average", "average", "good", "good", "rich"];

/** The die that each mining ship rolls. */
export const ORE_DIE: Record<Richness, number> = { poor: 4, average: 6, good: 8, rich: 10 };

/** A replacement's budget as a percentage of the lost ship's points, by the face of a D6. */
export const BUDGET_BY_FACE: readonly number[] = [75, 100, 100, 100, 100, 150];

/** The first two rows are house defaults: the text begins at four players. */
export const BASES_TO_WIN = [
  { fromHouses: 2, bases: 1 },
  { fromHouses: 3, bases: 2 },
  { fromHouses: 4, bases: 2 },
  { fromHouses: 7, bases: 3 },
  { fromHouses: 11, bases: 4 },
] as const;

export const SCOUTING = { die: 12, searchPenalty: 2 } as const;

/** Turns after the one in which it began, at whose end it is done. */
export const DELAY = { trip: 2, tripByTransport: 4, baseChange: 2, newBase: 2, replacement: 2 } as const;

export const ATTRITION = { limit: 15, orePerPoint: 10, rest: 4, restsAllowed: 2, skillLoss: 2 } as const;

/** Turns of a table battle. */
export const SCENARIO = { withdrawAfter: 6, withdrawAfterAttack: 10, miningStill: 2, repairStill: 6 } as const;

export const MERCHANT_PRICE = 2;

/** The least and the most that a ship's figures can be, as on a fleet sheet. */
export const FIGURES = { points: [1, 100_000], drive: [0, 100], hull: [1, 10_000] } as const;

/** Each skill of a killed pilot's successor. */
export const NEW_PILOT = { die: 4, bonus: 2 } as const;
