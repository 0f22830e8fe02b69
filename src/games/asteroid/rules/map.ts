import { z } from "zod";
import { required } from "../../../engine/lists.ts";
import { plainSigns } from "../../../engine/names.ts";
import { refuse } from "./refusals.ts";

/** Inner zone, asteroid field and exterior, with the number of areas in each. */
export const RINGS = { I: 4, A: 12, E: 24 } as const;
export type Ring = keyof typeof RINGS;
export type Area = `${Ring}${number}`;

/** Numbers wrap round the ring. */
const areaAt = (ring: Ring, number: number): Area => `${ring}${((number - 1 + RINGS[ring]) % RINGS[ring]) + 1}`;

export const areasOf = (ring: Ring): Area[] => Array.from({ length: RINGS[ring] }, (_, i) => areaAt(ring, i + 1));
export const AREAS: readonly Area[] = [...areasOf("I"), ...areasOf("A"), ...areasOf("E")];
export const areaSchema = z.enum(AREAS as [Area, ...Area[]]);

export const ringOf = (area: Area): Ring => area[0] as Ring;
export const numberOf = (area: Area): number => Number(area.slice(1));
export const byArea = (a: Area, b: Area): number => AREAS.indexOf(a) - AREAS.indexOf(b);

/** The rings are staggered, so the areas at each end of this list are shared with a neighbour. */
function outwardOf(area: Area): Area[] {
  const k = numberOf(area);
  if (ringOf(area) === "I") return [-2, -1, 0, 1].map((step) => areaAt("A", 3 * k + step));
  return ringOf(area) === "A" ? [-1, 0, 1].map((step) => areaAt("E", 2 * k + step)) : [];
}

export function neighboursOf(area: Area): Area[] {
  const beside = [-1, 1].map((step) => areaAt(ringOf(area), numberOf(area) + step));
  return [...AREAS.filter((other) => outwardOf(other).includes(area)), ...beside, ...outwardOf(area)];
}

const NEIGHBOURS = new Map(AREAS.map((area) => [area, neighboursOf(area)]));

function distancesFrom(origin: Area): Map<Area, number> {
  const distances = new Map([[origin, 0]]);
  for (const [area, steps] of distances) {
    for (const next of NEIGHBOURS.get(area) ?? []) if (!distances.has(next)) distances.set(next, steps + 1);
  }
  return distances;
}

const DISTANCES = new Map(AREAS.map((area) => [area, distancesFrom(area)]));

export const distance = (from: Area, to: Area): number => required(DISTANCES.get(from)?.get(to), "distance");

/** How many areas a ship moves in a turn: its current drive over four, to the nearest whole number. */
export const reachOf = (ship: { ftl: boolean; drive: number }): number =>
  ship.ftl ? Number.POSITIVE_INFINITY : Math.floor((ship.drive + 2) / 4);

export function parseArea(text: string): Area {
  const [, letter, digits] = /^([IAE])[\s-]?(\d{1,4})$/.exec(plainSigns(text).trim().toUpperCase()) ?? [];
  const ring = (letter ?? null) as Ring | null;
  const number = Number(digits);
  if (ring === null || number < 1 || number > RINGS[ring]) refuse({ kind: "no-such-area", text, ring });
  return areaAt(ring, number);
}
