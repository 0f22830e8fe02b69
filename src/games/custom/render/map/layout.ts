import { required } from "../../../../engine/lists.ts";
import type { Point } from "../../../../render/pictures/emblems.ts";
import type { StoredPicture } from "../../../../render/post.ts";
import {
  type Box,
  boundsOf,
  type Corner,
  gridRegions,
  grown,
  holds,
  middleOf,
  nearestRegions,
  pitchOf,
} from "./geometry.ts";
import type { MapScene, Spot } from "./scene.ts";

/** A phone shows it at about a third of this, so no lettering is much under 24 pixels. */
export const WIDTH = 1080;
export const MARGIN = 28;
const TALLEST = 1300;
const SHORTEST = 360;
/** The room for a grid's letters and numbers. */
const RULER = { left: 58, top: 40, rest: 14 };

/** Under this pitch a map is an overview, which shows owners, terrain, homes, forces and battles alone. */
export const OVERVIEW = 45;

/** A place on the picture. */
export interface Shown extends Spot {
  index: number;
  region: Corner[];
}

/** Where everything is, in pixels from the top left of the map's part of the picture. */
export interface Layout {
  height: number;
  /** How far apart neighbours typically are. How much is drawn follows from it. */
  pitch: number;
  /** A region's `beyond` is an index into these. */
  shown: Shown[];
  /** Of any place, shown or not. */
  pointOf(spot: number): Point;
  /** Where the whole of the club's picture would lie. */
  backdrop: Box | null;
}

type Size = Pick<StoredPicture, "width" | "height">;

/** In the map's own units. */
function backdropBox({ backdrop, grid }: MapScene, whole: Box, picture: Size | undefined): Box | null {
  if (!picture || backdrop === null) return null;
  if (backdrop !== "map") {
    const right = backdrop === "pixels" ? picture.width : backdrop;
    return { left: 0, top: 0, right, bottom: (right * picture.height) / picture.width };
  }
  return grid ? whole : null;
}

function cellsBox({ grid }: MapScene, spots: readonly Point[]): Box {
  const { left, right, ...rest } = grown(boundsOf(spots), 0.5);
  const tip = grid?.shape === "hex" ? 1 / Math.sqrt(3) - 0.5 : 0;
  return { ...rest, left: left - tip, right: right + tip };
}

const union = (a: Box, b: Box): Box =>
  boundsOf(
    [a, b].flatMap(({ left, top, right, bottom }) => [
      { x: left, y: top },
      { x: right, y: bottom },
    ]),
  );

/** A picture that is only scenery fills the map, and keeps its shape. */
function covering({ width, height }: Size, room: number): Box {
  const scale = Math.max(WIDTH / width, room / height);
  const [left, top] = [(WIDTH - scale * width) / 2, (room - scale * height) / 2];
  return { left, top, right: WIDTH - left, bottom: room - top };
}

export function layOut(scene: MapScene, picture?: Size): Layout {
  const { grid, frame, spots } = scene;
  const framed = spots.flatMap((spot, index) => (!frame || holds(frame, spot) ? [{ ...spot, index }] : []));
  const under = backdropBox(scene, cellsBox(scene, spots), picture);
  const isWholePicture = under && !grid && !frame;
  const box = grid ? cellsBox(scene, framed) : isWholePicture ? union(under, boundsOf(spots)) : boundsOf(framed);
  const edge = isWholePicture ? 0 : framed.length > 150 ? 36 : 96;
  const pad = grid ? RULER : { left: edge, top: edge, rest: edge };

  const gap = grid ? 1 : (pitchOf(framed) ?? 1);
  const [across, down] = [box.right - box.left, box.bottom - box.top];
  const most = isWholePicture ? Infinity : (grid ? 190 : 300) / gap;
  const fitX = Math.min(most, (WIDTH - pad.left - pad.rest) / across);
  const fitY = Math.min(most, (TALLEST - pad.top - pad.rest) / down);
  // Nothing depends on the proportions of a map that the bot laid out, so it may be stretched to fill the picture.
  const stretch = scene.isLaidOut && !grid && !frame ? 1.4 : 1;
  const [scaleX, scaleY] = [Math.min(fitX, stretch * fitY), Math.min(fitY, Math.min(stretch, 1.15) * fitX)];
  const height = Math.round(Math.max(grid ? 0 : SHORTEST, down * scaleY + pad.top + pad.rest));
  const middle = middleOf(box);
  const pixelOf = ({ x, y }: Point): Point => ({
    x: (WIDTH + pad.left - pad.rest) / 2 + (x - middle.x) * scaleX,
    y: (height + pad.top - pad.rest) / 2 + (y - middle.y) * scaleY,
  });

  const board = { left: 0, top: 0, right: WIDTH, bottom: height };
  const placed = (grid ? framed : spots.map((spot, index) => ({ ...spot, index })))
    .map((spot) => Object.assign(spot, pixelOf(spot)))
    .filter((spot) => holds(grown(board, 1), spot));
  const pitch = grid ? scaleX : (pitchOf(placed) ?? 300);
  const reach = picture ? Math.min(110, 0.62 * pitch) : Math.min(190, 1.15 * pitch);
  const regions = grid ? gridRegions(grid.shape, placed, pitch) : nearestRegions(placed, reach);
  const corners = under && [pixelOf({ x: under.left, y: under.top }), pixelOf({ x: under.right, y: under.bottom })];
  return {
    height,
    pitch,
    shown: placed.map((spot, at) => Object.assign(spot, { region: required(regions[at], "region") })),
    pointOf: (spot) => pixelOf(required(spots[spot], "spot")),
    backdrop: corners ? boundsOf(corners) : picture && scene.backdrop !== null ? covering(picture, height) : null,
  };
}
