import { groupBy } from "../../../../engine/lists.ts";
import type { Point } from "../../../../render/pictures/emblems.ts";
import type { Edition } from "../../rules/edition.ts";

export type Shape = NonNullable<Edition["grid"]>["shape"];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const boxAt = ({ x, y }: Point, width: number, height = width): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export const grown = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

export const middleOf = (box: Box): Point => ({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });

export const holds = (box: Box, { x, y }: Point): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** From a box's nearest edge. */
export const gapTo = ({ left, top, right, bottom }: Box, { x, y }: Point): number =>
  Math.sqrt(Math.max(left - x, 0, x - right) ** 2 + Math.max(top - y, 0, y - bottom) ** 2);

export function boundsOf(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** Neighbouring cells are 1 apart, so columns of hexes are closer than that. */
export const columnWidth = (shape: Shape): number => (shape === "hex" ? Math.sqrt(3) / 2 : 1);

/** `A1` is at 0, 0. */
export function centreOf(shape: Shape, cell: string): Point {
  const letters = cell.replace(/\d/g, "").toUpperCase();
  const column = [...letters].reduce((total, letter) => 26 * total + letter.charCodeAt(0) - 64, 0) - 1;
  const row = Number(cell.slice(letters.length)) - 1;
  return { x: column * columnWidth(shape), y: row + (shape === "hex" ? (column % 2) / 2 : 0) };
}

/** How far a place typically is from its nearest. With `null`, no two are apart. */
export function pitchOf(places: readonly Point[]): number | null {
  const points = places.map(({ x, y }) => ({ x, y }));
  const every = Math.ceil(points.length / 100);
  const gaps = points
    .filter((_, index) => index % every === 0)
    .map((point) => points.reduce((least, other) => Math.min(least, distance(point, other) || Infinity), Infinity))
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  return gaps[Math.floor(gaps.length / 2)] ?? null;
}

/** A corner of a place's region. `beyond` is the index of the place across the edge that starts there. */
export interface Corner extends Point {
  beyond: number | null;
}

const ring = ({ x, y }: Point, radius: number, sides: number, turn = 0): Corner[] =>
  Array.from({ length: sides }, (_, side) => {
    const angle = (2 * Math.PI * (side + turn)) / sides;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle), beyond: null };
  });

export const edgesOf = (region: readonly Corner[]): [Corner, Corner][] =>
  region.map((corner, index) => [corner, region[(index + 1) % region.length] ?? corner]);

/** The cells round these centres, which are `pitch` apart. Corners go clockwise. */
export function gridRegions(shape: Shape, centres: readonly Point[], pitch: number): Corner[][] {
  const [origin = { x: 0, y: 0 }] = centres;
  const keyOf = ({ x, y }: Point): number =>
    10_000 * Math.round((x - origin.x) / pitch / columnWidth(shape)) + Math.round((2 * (y - origin.y)) / pitch);
  const indexes = new Map(centres.map((centre, index) => [keyOf(centre), index]));
  return centres.map((centre) => {
    const cell = shape === "hex" ? ring(centre, pitch / Math.sqrt(3), 6) : ring(centre, pitch / Math.SQRT2, 4, 0.5);
    for (const [from, to] of edgesOf(cell))
      from.beyond = indexes.get(keyOf({ x: from.x + to.x - centre.x, y: from.y + to.y - centre.y })) ?? null;
    return cell;
  });
}

/** The part of a region that is nearer to `own` than to `other`. */
function cut(region: readonly Corner[], own: Point, other: Point, beyond: number): Corner[] {
  const middle = between(own, other, 0.5);
  const past = ({ x, y }: Point): number => (x - middle.x) * (other.x - own.x) + (y - middle.y) * (other.y - own.y);
  const kept: Corner[] = [];
  for (const [from, to] of edgesOf(region)) {
    const [a, b] = [past(from), past(to)];
    if (a <= 0) kept.push(from);
    if (a <= 0 === b <= 0) continue;
    const { x, y } = between(from, to, a / (a - b));
    kept.push({ x, y, beyond: a <= 0 ? beyond : from.beyond });
  }
  return kept;
}

/** Off a grid, a place's region is the ground within `radius` that is nearer to it than to any other. */
export function nearestRegions(centres: readonly Point[], radius: number): Corner[][] {
  const sides = radius > 50 ? 32 : 8;
  const columnOf = ({ x }: Point): number => Math.floor(x / (2 * radius));
  const points = centres.map(({ x, y }, index) => ({ x, y, index }));
  const columns = new Map(groupBy(points, (point) => `${columnOf(point)}`).map((each) => [columnOf(each[0]), each]));
  return points.map((own) => {
    let region = ring(own, radius, sides);
    for (const by of [-1, 0, 1]) {
      for (const other of columns.get(columnOf(own) + by) ?? [])
        if (other !== own && distance(own, other) < 2 * radius) region = cut(region, own, other, other.index);
    }
    return region;
  });
}

export const within = (least: number, value: number, most: number): number =>
  Math.round(Math.min(most, Math.max(least, value)));
