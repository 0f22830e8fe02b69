import type { Point } from "../../../../render/pictures/emblems.ts";
import { type Box, boxAt, overlap } from "./geometry.ts";

const BUCKET = 128;

/** Keeps account of what is drawn where, so that no label covers another. */
export class Room {
  readonly #within: Box;
  readonly #buckets = new Map<number, Box[]>();

  constructor(within: Box) {
    this.#within = within;
  }

  #keysOf({ left, top, right, bottom }: Box): number[] {
    const keys: number[] = [];
    for (let x = Math.floor(left / BUCKET); x <= right / BUCKET; x++)
      for (let y = Math.floor(top / BUCKET); y <= bottom / BUCKET; y++) keys.push(1000 * x + y);
    return keys;
  }

  take(box: Box): void {
    for (const key of this.#keysOf(box)) this.#buckets.set(key, [...(this.#buckets.get(key) ?? []), box]);
  }

  isFree(box: Box): boolean {
    return !this.#keysOf(box).some((key) => this.#buckets.get(key)?.some((other) => overlap(box, other)));
  }

  /** Takes the first of these middles that is free and will do, after moving it onto the picture. */
  find(middles: Iterable<Point>, width: number, height: number, willDo = (_box: Box) => true): Point | null {
    const { left, top, right, bottom } = this.#within;
    for (const { x, y } of middles) {
      const at = {
        x: Math.max(left + width / 2, Math.min(x, right - width / 2)),
        y: Math.max(top + height / 2, Math.min(y, bottom - height / 2)),
      };
      const box = boxAt(at, width, height);
      if (!this.isFree(box) || !willDo(box)) continue;
      this.take(box);
      return at;
    }
    return null;
  }
}

const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** The middles of a box that just clears a disc: below it first, or with `way` −1, above. */
export const beside = ({ x, y }: Point, radius: number, width: number, height: number, way = 1): Point[] =>
  SIDES.map(([across, down]) => ({
    x: x + across * (radius + width / 2 + 1),
    y: y + way * down * (across ? height / 2 + radius / 3 : radius + height / 2 + 1),
  }));

/** Ever further from a point. */
export function* spiral({ x, y }: Point, furthest: number): Generator<Point> {
  for (let step = 0; 6 * Math.sqrt(step) < furthest; step++)
    yield { x: x + 6 * Math.sqrt(step) * Math.cos(2.4 * step), y: y + 6 * Math.sqrt(step) * Math.sin(2.4 * step) };
}
