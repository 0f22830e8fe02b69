import { Path2D } from "@napi-rs/canvas";
import type { Point } from "../../../../render/pictures/emblems.ts";
import { type Area, numberOf, RINGS, type Ring, ringOf } from "../../rules/map.ts";

/** Three times a phone's width. Points on the map are measured from the star. */
export const WIDTH = 1080;
export const MARGIN = 28;

export const RADII: Record<Ring, [inner: number, outer: number]> = { I: [40, 158], A: [158, 346], E: [346, 530] };

/** In degrees clockwise from the top. These stagger the rings so that areas touch as the rules say. */
const FIRST_BEARING: Record<Ring, number> = { I: 60, A: 15, E: 0 };

export const LABEL_SIZE = 30;
/** The depth of the strip along an asteroid area's outer edge that shows its richness. */
export const GAUGE_DEPTH = 22;

export interface Sector {
  inner: number;
  outer: number;
  from: number;
  to: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

const radians = (degrees: number): number => (degrees * Math.PI) / 180;
const spanOf = (ring: Ring): number => 360 / RINGS[ring];
const bearingOf = (area: Area): number => FIRST_BEARING[ringOf(area)] + (numberOf(area) - 1) * spanOf(ringOf(area));

export const pointAt = (radius: number, bearing: number): Point => ({
  x: radius * Math.sin(radians(bearing)),
  y: -radius * Math.cos(radians(bearing)),
});

export function sectorOf(area: Area): Sector {
  const [inner, outer] = RADII[ringOf(area)];
  const half = spanOf(ringOf(area)) / 2;
  return { inner, outer, from: bearingOf(area) - half, to: bearingOf(area) + half };
}

export function pathOf({ inner, outer, from, to }: Sector): Path2D {
  const path = new Path2D();
  path.arc(0, 0, outer, radians(from - 90), radians(to - 90));
  path.arc(0, 0, inner, radians(to - 90), radians(from - 90), true);
  path.closePath();
  return path;
}

/** Whether a point lies in a sector, at least `margin` from its edges. */
export function encloses({ inner, outer, from, to }: Sector, margin: number): (point: Point) => boolean {
  const [first, last] = [pointAt(1, from + 90), pointAt(1, to - 90)];
  return ({ x, y }) =>
    x * x + y * y >= (inner + margin) ** 2 &&
    x * x + y * y <= (outer - margin) ** 2 &&
    x * first.x + y * first.y >= margin &&
    x * last.x + y * last.y >= margin;
}

export const covers = (box: Box, { x, y }: Point, margin = 0): boolean =>
  Math.abs(x - box.x) <= box.width / 2 + margin && Math.abs(y - box.y) <= box.height / 2 + margin;

/** Labels stand upright, as near the outer edge as they fit. */
export function labelOf(area: Area): Box {
  const ring = ringOf(area);
  const [width, height] = [area.length * 0.7 * LABEL_SIZE, 0.75 * LABEL_SIZE];
  const outward = pointAt(1, bearingOf(area));
  const depth = Math.hypot(outward.x * width, outward.y * height) / 2;
  const edge = RADII[ring][1] - (ring === "A" ? GAUGE_DEPTH + 7 : 12);
  return { ...pointAt(edge - depth, bearingOf(area)), width, height };
}

/** The middle of the room that an area's label leaves. */
export const heartOf = (area: Area): Point => pointAt({ I: 82, A: 226, E: 412 }[ringOf(area)], bearingOf(area));
