import { distinct, groupBy } from "../../../../engine/lists.ts";
import { drawEmblem, emblemColour, INK, type Pen, type Point } from "../../../../render/pictures/emblems.ts";
import { type Box, between, boxAt, distance } from "./geometry.ts";
import { stroke } from "./ground.ts";
import type { Layout } from "./layout.ts";
import type { MapScene, Route } from "./scene.ts";

/** One link of a route, in pixels. */
export interface Arrow extends Pick<Route, "kind" | "house"> {
  from: Point;
  to: Point;
  width: number;
  /** How far along it the head is. */
  head: number;
}

/** In line widths. */
const DASHES = { move: [], attack: [], retreat: [0.1, 2], planned: [1.6, 2], later: [0.1, 2] };

/** Arrows that share a link lie side by side, and one house's alike ones are drawn once. */
export function arrowsOf({ routes, grid }: MapScene, { pointOf, pitch, shown }: Layout): Arrow[] {
  const width = Math.min(8, Math.max(3.5, pitch / 14));
  const isShown = new Set(shown.map(({ index }) => index));
  const steps = routes
    .flatMap(({ kind, house, path }) => path.slice(1).map((to, at) => ({ kind, house, from: path[at] ?? to, to })))
    .filter(({ from, to }) => isShown.has(from) || isShown.has(to));
  return groupBy(distinct(steps), ({ from, to }) => `${Math.min(from, to)} ${Math.max(from, to)}`).flatMap((sharing) =>
    sharing.flatMap(({ kind, house, from, to }, lane) => {
      const [a, b] = [pointOf(from), pointOf(to)];
      if (distance(a, b) === 0) return [];
      const aside = ((lane - (sharing.length - 1) / 2) * 2.6 * width * Math.sign(to - from)) / distance(a, b);
      const moved = ({ x, y }: Point): Point => ({ x: x + (b.y - a.y) * aside, y: y - (b.x - a.x) * aside });
      // On a grid a force fills its cell, and stands at the start of a plan but at the end of a move.
      const head = grid ? (kind === "planned" ? 0.64 : 0.36) : 0.5;
      return { kind, house, width, head, from: moved(a), to: moved(b) };
    }),
  );
}

export const headOf = ({ from, to, width, head }: Arrow): Box => boxAt(between(from, to, head), 3 * width);

export function drawArrow(pen: Pen, { kind, house, from, to, width, head }: Arrow, withEmblem = false): void {
  const colour = kind === "planned" || kind === "later" ? INK.bright : emblemColour(house);
  const thick = kind === "later" ? 0.75 * width : width;
  const dash = DASHES[kind].map((length) => length * thick);
  stroke(pen, [[from, to]], INK.night, thick + 4, dash);
  stroke(pen, [[from, to]], colour, thick, dash);
  const middle = between(from, to, head);
  pen.save();
  pen.translate(middle.x, middle.y);
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  pen.beginPath();
  for (const [x, y] of [
    [2.2, 0],
    [-1.7, 1.9],
    [-1, 0],
    [-1.7, -1.9],
  ] as const)
    pen.lineTo(x * thick, y * thick);
  pen.closePath();
  pen.strokeStyle = INK.night;
  pen.lineWidth = 4;
  pen.stroke();
  pen.fillStyle = colour;
  pen.fill();
  pen.restore();
  // Colour alone would not tell everyone whose it is.
  if (withEmblem && colour !== INK.bright && distance(from, to) > 20 * width)
    drawEmblem(pen, house, between(middle, from, (7.6 * width) / distance(from, to)), 3 * width);
}
