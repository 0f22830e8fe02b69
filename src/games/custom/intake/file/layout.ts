import { forceCollide, forceLink, forceManyBody, forceSimulation } from "d3-force";
import { required, sum } from "../../../../engine/lists.ts";
import type { Edition, Place } from "../../rules/edition.ts";
import { distancesFrom, islandsOf, type Links } from "../../rules/links.ts";

/** Pixels between linked places. */
const LINK = 120;
/** Up to this many places, several layouts are tried and every pair of places is held at its distance. */
const SMALL = 80;
const TRIES = 8;

interface Point {
  x: number;
  y: number;
}

const pairsOf = (links: Links): [number, number][] =>
  links.flatMap((others, a) => others.filter((b) => b > a).map((b): [number, number] => [a, b]));

/** Islands hang on unseen links, each from an earlier one, so that they neither drift off nor form one long line. */
function joined(links: Links): Links {
  const all = links.map((others) => [...others]);
  const islands = islandsOf(links);
  for (const [index, [first = 0]] of [...islands.entries()].slice(1)) {
    const other = islands[Math.floor((index - 1) / 3)]?.at(-1) ?? 0;
    all[first]?.push(other);
    all[other]?.push(first);
  }
  return all;
}

const highest = (values: readonly number[]): number => values.indexOf(Math.max(...values));

/** A start that is already unfolded: across by the distance to two far ends, and down by that to two more. */
function sketch(links: Links, seed: number): Point[] {
  const west = distancesFrom(links, highest(distancesFrom(links, seed)));
  const east = distancesFrom(links, highest(west));
  const midway = west.map((far, at) => Math.min(far, east[at] ?? 0));
  const north = distancesFrom(links, highest(midway));
  const south = distancesFrom(links, highest(north.map((far, at) => far + (midway[at] ?? 0))));
  const between = (a: number[], b: number[], at: number): number => (((a[at] ?? 0) - (b[at] ?? 0)) * LINK) / 2;
  return links.map((_, at) => ({
    x: between(west, east, at) + 30 * Math.cos(at * (seed + 1)),
    y: between(north, south, at) + 30 * Math.sin(at * (seed + 1)),
  }));
}

function settle(links: Links, points: Point[]): Point[] {
  const isSmall = links.length <= SMALL;
  const springs = isSmall
    ? links.flatMap((_, source) =>
        distancesFrom(links, source).flatMap((steps, target) => (target > source ? [{ source, target, steps }] : [])),
      )
    : pairsOf(links).map(([source, target]) => ({ source, target, steps: 1 }));
  const ticks = links.length <= 500 ? 200 : 60;
  const pull = forceLink<Point, (typeof springs)[number]>(springs).distance(({ steps }) => steps * LINK);
  const simulation = forceSimulation(points)
    .stop()
    .alphaDecay(1 - 0.01 ** (1 / ticks))
    .force("links", isSmall ? pull.strength(({ steps }) => 0.4 / steps ** 2) : pull)
    .force("room", forceCollide(LINK * 0.4));
  if (!isSmall) simulation.force("spread", forceManyBody().strength(-150).theta(1.2));
  simulation.tick(ticks);
  return points;
}

function crossings(links: Links, points: readonly Point[]): number {
  const lines = pairsOf(links).map((ends) => ends.map((end) => required(points[end], "point")) as [Point, Point]);
  const side = ([a, b]: [Point, Point], c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const parts = (line: [Point, Point], [c, d]: [Point, Point]): boolean => side(line, c) * side(line, d) < -1;
  return sum(lines.map((a) => lines.filter((b) => parts(a, b) && parts(b, a)).length));
}

/** Turns the map to lie along its longer side, with its corner near 0, 0. */
function framed(points: readonly Point[]): Place["at"][] {
  const mean = (of: (point: Point) => number): number => sum(points.map(of)) / points.length;
  const [midX, midY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const angle =
    Math.atan2(
      2 * mean(({ x, y }) => (x - midX) * (y - midY)),
      mean(({ x, y }) => (x - midX) ** 2 - (y - midY) ** 2),
    ) / 2;
  const xs = points.map(({ x, y }) => x * Math.cos(angle) + y * Math.sin(angle));
  const ys = points.map(({ x, y }) => y * Math.cos(angle) - x * Math.sin(angle));
  const [left, top] = [Math.min(...xs) - LINK / 2, Math.min(...ys) - LINK / 2];
  return xs.map((x, at) => [Math.round(x - left), Math.round((ys[at] ?? 0) - top)]);
}

function positions(links: Links): Place["at"][] {
  const whole = joined(links);
  const isWorthTries = links.length <= SMALL && pairsOf(links).length <= 4 * SMALL;
  if (!isWorthTries) return framed(settle(whole, sketch(whole, 0)));
  const tries = Array.from({ length: TRIES }, (_, at) => {
    const points = settle(whole, sketch(whole, Math.floor((at * links.length) / TRIES)));
    return { points, crossings: crossings(links, points) };
  });
  return framed(required(tries.sort((a, b) => a.crossings - b.crossings)[0], "layout").points);
}

/** The old positions, if the same places are linked as before: in any order, or in the same order under new names. */
function keptPositions(places: readonly Place[], old: readonly Place[]): Place["at"][] | undefined {
  if (places.length !== old.length) return undefined;
  const oldIndexes = new Map(old.map(({ name }, index) => [name, index]));
  const wasAt = places.map(({ name }, index) => oldIndexes.get(name) ?? index);
  const before = wasAt.map((index) => required(old[index], "place"));
  const isLinkedAlike = places.every(
    ({ links }, index) =>
      `${links.map((other) => wasAt[other] ?? 0).sort((a, b) => a - b)}` === `${before[index]?.links}`,
  );
  return isLinkedAlike && new Set(wasAt).size === old.length ? before.map(({ at }) => at) : undefined;
}

/** Gives positions to linked places that have none. The same links always give the same map. */
export function laidOut(edition: Edition, current: Edition | null): Edition {
  const { grid, places } = edition;
  if (grid || places.some(({ at }) => at)) return edition;
  const found = (current?.isLaidOut && keptPositions(places, current.places)) || positions(places.map((p) => p.links));
  return {
    ...edition,
    isLaidOut: true,
    places: places.map((place, index) => ({ ...place, at: found[index] ?? null })),
  };
}
