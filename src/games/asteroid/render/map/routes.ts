import type { Point } from "../../../../render/pictures/emblems.ts";
import type { Area } from "../../rules/map.ts";
import { type Box, covers, encloses, RADII, sectorOf, WIDTH } from "./geometry.ts";

/** What an arrow starts from or points at. */
export interface Berth extends Box {
  area: Area;
}

const CELL = 10;
const CELLS = WIDTH / CELL;
const STRIDE = 7;
/** How many of a course's points its head lies on. */
const HEAD_POINTS = 5;
const BOWS = [0.14, -0.14, 0.3, -0.3, 0.5, -0.5, 0.75, -0.75];
const COST = { mark: 6, arrow: 2, offMap: 30, astray: 14, bow: 45 };
/** An arrow shorter than this is all head. */
const SHORTEST = 56;

export const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function curve(from: Point, to: Point, bow: number): Point[] {
  const length = gap(from, to);
  // Neighbours need a higher arch than their distance would give them.
  const lift = (bow * (150 + 0.6 * length)) / length;
  const pull = { x: (from.x + to.x) / 2 + lift * (to.y - from.y), y: (from.y + to.y) / 2 - lift * (to.x - from.x) };
  const steps = Math.ceil((gap(from, pull) + gap(pull, to)) / STRIDE);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const t = step / steps;
    const [a, b, c] = [(1 - t) ** 2, 2 * t * (1 - t), t * t];
    return { x: a * from.x + b * pull.x + c * to.x, y: a * from.y + b * pull.y + c * to.y };
  });
}

/** Drops points until `length` in a row are clear of `boxes`, but never so many that the end would leave `area`. */
function clearOf(area: Area, boxes: Box[], length: number, points: Point[]): Point[] {
  const isInside = encloses(sectorOf(area), 7);
  const isClear = (point: Point): boolean => !boxes.some((box) => covers(box, point));
  const first = points.findIndex(
    (point, i) => !isInside(points[i + 1] ?? point) || points.slice(i, i + length).every(isClear),
  );
  return points.slice(Math.max(first, 0));
}

const cellOf = (along: number): number => Math.min(CELLS - 1, Math.max(0, Math.floor((along + WIDTH / 2) / CELL)));

/** Gives each arrow in turn the curve that crosses least of `obstacles` and of the arrows before it. */
export function router(obstacles: Box[]): (from: Berth, to: Berth) => Point[] {
  const costs = new Uint8Array(CELLS * CELLS);
  const block = ({ x, y, width, height }: Box, cost: number): void => {
    for (let row = cellOf(y - height / 2); row <= cellOf(y + height / 2); row++) {
      for (let cell = row * CELLS + cellOf(x - width / 2); cell <= row * CELLS + cellOf(x + width / 2); cell++) {
        costs[cell] = Math.max(costs[cell] ?? 0, cost);
      }
    }
  };
  const costAt = ({ x, y }: Point): number =>
    x * x + y * y > RADII.E[1] ** 2 ? COST.offMap : (costs[cellOf(y) * CELLS + cellOf(x)] ?? 0);
  for (const box of obstacles) block(box, COST.mark);

  return (from, to) => {
    const hasArrived = encloses(sectorOf(to.area), 6);
    const nearby = obstacles.filter(hasArrived);
    let best = { course: [] as Point[], cost: Number.POSITIVE_INFINITY };
    for (const bow of BOWS) {
      if (COST.bow * Math.abs(bow) >= best.cost) break;
      const away = clearOf(from.area, [from], 1, curve(from, to, bow));
      const course = clearOf(to.area, nearby, HEAD_POINTS, away.reverse()).reverse();
      // A head that lands on something hides it, or is hidden.
      const crossing = course.reduce(
        (cost, point, i) => cost + costAt(point) * (i >= course.length - HEAD_POINTS ? 3 : 1),
        0,
      );
      const astray = course.slice(-HEAD_POINTS).filter((point) => !hasArrived(point)).length;
      const cost =
        crossing + COST.astray * astray + COST.bow * Math.abs(bow) + 3 * Math.max(0, SHORTEST - STRIDE * course.length);
      if (cost < best.cost) best = { course, cost };
    }
    for (const point of best.course) block({ ...point, width: 16, height: 16 }, COST.arrow);
    for (const tip of best.course.slice(-3)) block({ ...tip, width: 20, height: 20 }, COST.mark);
    return best.course;
  };
}
