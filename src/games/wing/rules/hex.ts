import { z } from "zod";
import { required } from "../../../engine/lists.ts";
import { plainSigns } from "../../../engine/names.ts";
import { refuse } from "./refusals.ts";

export const COLUMNS = 70;
export const ROWS = 50;
export const ZONE_SIDE = 5;
const ZONES_ACROSS = 7;
const ZONES_DOWN = 5;
const QUADRANTS = ["A", "B", "C", "D"] as const;

/** `A14-2.3`: quadrant, zone, then column and row within the zone. */
export type Hex = string & { readonly brand: "Hex" };
/** `A14`. */
export type Zone = string & { readonly brand: "Zone" };

/** Counted from (1, 1) at the top left. */
export interface Spot {
  x: number;
  y: number;
}

function spell({ x, y }: Spot): Hex {
  const [across, down] = [Math.floor((x - 1) / ZONE_SIDE), Math.floor((y - 1) / ZONE_SIDE)];
  const quadrant = QUADRANTS[2 * Math.floor(down / ZONES_DOWN) + Math.floor(across / ZONES_ACROSS)];
  const zone = (down % ZONES_DOWN) * ZONES_ACROSS + (across % ZONES_ACROSS) + 1;
  return `${quadrant}${zone}-${((x - 1) % ZONE_SIDE) + 1}.${((y - 1) % ZONE_SIDE) + 1}` as Hex;
}

const SPOTS: Spot[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
  x: (index % COLUMNS) + 1,
  y: Math.floor(index / COLUMNS) + 1,
}));

/** Row by row. */
export const HEXES: readonly Hex[] = SPOTS.map(spell);
const INDEXES = new Map<string, number>(HEXES.map((hex, index) => [hex, index]));

export const indexOf = (hex: Hex): number => required(INDEXES.get(hex), "hex");
export const spotOf = (hex: Hex): Spot => required(SPOTS[indexOf(hex)], "spot");
export const byHex = (a: Hex, b: Hex): number => indexOf(a) - indexOf(b);

export const hexAt = (x: number, y: number): Hex | undefined =>
  x >= 1 && x <= COLUMNS && y >= 1 && y <= ROWS ? HEXES[(y - 1) * COLUMNS + x - 1] : undefined;

export const hexSchema = z.custom<Hex>((value) => typeof value === "string" && INDEXES.has(value));

export const zoneOf = (hex: Hex): Zone => hex.slice(0, hex.indexOf("-")) as Zone;
export const hexIn = (zone: Zone, column: number, row: number): Hex => `${zone}-${column}.${row}` as Hex;

export const middleOf = (zone: Zone): Hex => hexIn(zone, 3, 3);

export const ZONES: readonly Zone[] = QUADRANTS.flatMap((quadrant) =>
  Array.from({ length: ZONES_ACROSS * ZONES_DOWN }, (_, index) => `${quadrant}${index + 1}` as Zone),
);

export function parseHex(text: string): Hex {
  const match = /^([A-Z])[ -]?0?(\d{1,2}) ?[-–—/ ] ?(\d) ?[.,-] ?(\d)$/.exec(plainSigns(text).trim().toUpperCase());
  const hex = match ? `${match[1]}${match[2]}-${match[3]}.${match[4]}` : "";
  return INDEXES.has(hex) ? (hex as Hex) : refuse({ kind: "no-such-hex", text });
}

export function findZone(text: string): Zone | undefined {
  const match = /^([A-D])[ -]?0?(\d{1,2})$/.exec(plainSigns(text).trim().toUpperCase());
  return ZONES.find((zone) => zone === `${match?.[1]}${match?.[2]}`);
}

/** Even columns sit half a hex lower. */
export const heightOf = ({ x, y }: Spot): number => y + (x % 2 === 0 ? 0.5 : 0);

function between(a: Spot, b: Spot): number {
  const across = Math.abs(a.x - b.x);
  // Each step sideways also gains half a row.
  return across + Math.max(0, Math.abs(heightOf(a) - heightOf(b)) - across / 2);
}

export const distance = (a: Hex, b: Hex): number => between(spotOf(a), spotOf(b));

/** Every hex of the map no further than `range`, row by row. */
export function within(centre: Hex, range: number): Hex[] {
  const middle = spotOf(centre);
  const found: Hex[] = [];
  for (let y = middle.y - range; y <= middle.y + range; y++) {
    for (let x = middle.x - range; x <= middle.x + range; x++) {
      const hex = hexAt(x, y);
      if (hex && between(middle, { x, y }) <= range) found.push(hex);
    }
  }
  return found;
}

export const neighbours = (hex: Hex): Hex[] => within(hex, 1).filter((other) => other !== hex);

/** The next hex of a shortest path. It hangs on the two hexes alone, so a journey of many turns keeps its line. */
export function stepToward(from: Hex, to: Hex): Hex {
  const goal = spotOf(to);
  const cost = (hex: Hex): number => {
    const spot = spotOf(hex);
    const asTheCrowFlies = 0.75 * (spot.x - goal.x) ** 2 + (heightOf(spot) - heightOf(goal)) ** 2;
    return between(spot, goal) * 10_000 + asTheCrowFlies;
  };
  return neighbours(from).reduce((best, hex) => (cost(hex) < cost(best) ? hex : best), from);
}

export function nearest<T>(from: Hex, items: readonly T[], hexOf: (item: T) => Hex): T | undefined {
  let best: { item: T; steps: number } | undefined;
  for (const item of items) {
    const steps = distance(from, hexOf(item));
    if (!best || steps < best.steps) best = { item, steps };
  }
  return best?.item;
}
