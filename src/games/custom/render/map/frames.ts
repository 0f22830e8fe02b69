import { required } from "../../../../engine/lists.ts";
import type { Point } from "../../../../render/pictures/emblems.ts";
import type { Board } from "../../rules/board.ts";
import type { Place } from "../../rules/edition.ts";
import { type Box, boundsOf, boxAt, centreOf, grown, holds, middleOf } from "./geometry.ts";

const positions = new WeakMap<Board, Point[]>();

/** A labelled square's middle is counted in squares from the picture's corner. */
function pointAt(at: Place["at"]): Point {
  if (typeof at !== "string") return { x: at?.[0] ?? 0, y: at?.[1] ?? 0 };
  const { x, y } = centreOf("square", at);
  return { x: x + 0.5, y: y + 0.5 };
}

/** The labelled squares over the club's picture. */
export const SQUARES = { columns: 26, rows: 99 };

function placed({ edition: { grid, isLaidOut }, places }: Board): Point[] {
  const points = places.map(({ cell, at }) => (grid && cell ? centreOf(grid.shape, cell) : pointAt(at)));
  const { left, top, right, bottom } = boundsOf(points);
  // A phone is held upright.
  return isLaidOut && !grid && right - left > bottom - top ? points.map(({ x, y }) => ({ x: y, y: x })) : points;
}

/** Where each place is, in the map's own units: cells on a grid, and otherwise those of `at`. */
export function positionsOf(board: Board): Point[] {
  const known = positions.get(board) ?? placed(board);
  positions.set(board, known);
  return known;
}

/** A zoom shows nine cells each way, or about this many places. */
const ZOOM = { cells: 9, places: 18 };

/** Moves one side of a frame onto the map, where the map is long enough. */
function slid(low: number, high: number, least: number, most: number): [number, number] {
  const start = Math.max(least, Math.min(low, most - (high - low)));
  return [start, Math.min(most, start + high - low)];
}

/** The part of the map to show so that these places can be read. With `null`, that is all of it. */
export function frameRound(board: Board, indexes: readonly number[]): Box | null {
  const points = positionsOf(board);
  const wanted = boundsOf(indexes.map((index) => required(points[index], "position")));
  const middle = middleOf(wanted);
  const { grid } = board.edition;
  const away = points.map(({ x, y }) => Math.max(Math.abs(x - middle.x), Math.abs(y - middle.y)));
  const least = grid ? ZOOM.cells - 0.9 : 2.02 * (away.sort((a, b) => a - b)[ZOOM.places] ?? Infinity);
  if (least === Infinity || least === 0) return null;
  const side = (length: number): number => Math.max(least, length + least / 4);
  const box = boxAt(middle, side(wanted.right - wanted.left), side(wanted.bottom - wanted.top));
  const whole = grown(boundsOf(points), 0.01);
  const [left, right] = slid(box.left, box.right, whole.left, whole.right);
  const [top, bottom] = slid(box.top, box.bottom, whole.top, whole.bottom);
  const frame = { left, top, right, bottom };
  return points.every((point) => holds(frame, point)) ? null : frame;
}

/** Whether the whole map leaves out names and figures. */
export const isLarge = ({ edition: { grid }, places }: Board): boolean =>
  grid ? Math.max(grid.columns, grid.rows) > 15 : places.length > 50;
