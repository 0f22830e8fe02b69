import { required } from "../../../engine/lists.ts";
import { plainSigns } from "../../../engine/names.ts";
import { refuse } from "./refusals.ts";

export const SIZE = 6;
type Face = 1 | 2 | 3 | 4 | 5 | 6;
/** Named by two dice: the first is its column, the second its row. */
export type Box = `${Face}-${Face}`;

const FACES = [1, 2, 3, 4, 5, 6] as const;
/** Lowest number first. */
export const BOXES: readonly Box[] = FACES.flatMap((first) => FACES.map((second): Box => `${first}-${second}`));
export const PLANET: Box = "1-1";
export const DEEP_SPACE: Box = "6-6";

export const facesOf = (box: Box): [number, number] => [Number(box[0]), Number(box[2])];

export function boxAt(first: number, second: number): Box | undefined {
  return Math.min(first, second) >= 1 && Math.max(first, second) <= SIZE ? (`${first}-${second}` as Box) : undefined;
}

export function parseBox(text: string): Box {
  const [, first, second] = /^\(?(\d)\s*[-–—,./x ]?\s*(\d)\)?$/.exec(plainSigns(text).trim()) ?? [];
  return (first && boxAt(Number(first), Number(second))) || refuse({ kind: "no-such-box", text });
}

/** In a king's moves. */
export function distance(a: Box, b: Box): number {
  const [[ax, ay], [bx, by]] = [facesOf(a), facesOf(b)];
  return Math.max(Math.abs(ax - bx), Math.abs(ay - by));
}

export const neighboursOf = (box: Box): Box[] => BOXES.filter((other) => distance(box, other) === 1);

/** The planet, its close orbit and its high orbit. */
export const isGrey = (box: Box): boolean => distance(box, PLANET) <= 2;

export const isOnEdge = (box: Box): boolean => facesOf(box).some((face) => face === 1 || face === SIZE);

export function towards(from: Box, to: Box): Box {
  const [[x, y], [toX, toY]] = [facesOf(from), facesOf(to)];
  return required(boxAt(x + Math.sign(toX - x), y + Math.sign(toY - y)), "box");
}

/** The neighbour farthest from the threat; in a tie, the lowest. */
export const awayFrom = (from: Box, threat: Box): Box =>
  neighboursOf(from).reduce((best, box) => (distance(box, threat) > distance(best, threat) ? box : best));

/** The first of the nearest, so the caller's order settles ties. */
export function nearest<T extends { box: Box }>(from: Box, places: readonly T[]): T | undefined {
  return places.toSorted((a, b) => distance(from, a.box) - distance(from, b.box))[0];
}

/** As the map is drawn, with 6-6 at the top left and the planet at the bottom right. */
export const DIRECTIONS = {
  nw: [1, 1],
  n: [0, 1],
  ne: [-1, 1],
  w: [1, 0],
  e: [-1, 0],
  sw: [1, -1],
  s: [0, -1],
  se: [-1, -1],
} as const;
export type Direction = keyof typeof DIRECTIONS;

export function beside(box: Box, direction: Direction): Box | undefined {
  const [[x, y], [dx, dy]] = [facesOf(box), DIRECTIONS[direction]];
  return boxAt(x + dx, y + dy);
}
