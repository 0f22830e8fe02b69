import { Path2D } from "@napi-rs/canvas";
import { groupBy } from "../../../../engine/lists.ts";
import { INK, type Pen, type Point, write } from "../../../../render/pictures/emblems.ts";
import { type Hex, heightOf, hexAt, middleOf, nearest, spotOf, ZONE_SIDE, zoneOf } from "../../rules/hex.ts";
import { type Frame, hexesIn, isIn, type MapScene } from "./scene.ts";

export const WIDTH = 1080;
export const MARGIN = 20;
const RISE = Math.sqrt(3);

export const FOG = { unknown: INK.night, old: "#171f38", live: "#26365f" };
/** Below this radius there is room only for symbols. */
export const SMALL = 16;
const HEX_EDGE = "#485680";
const ZONE_EDGE = "#7f8fb8";

/** Where a frame's hexes fall on the picture. */
export class Grid {
  readonly frame: Frame;
  /** From a hex's middle to its corner. */
  readonly radius: number;
  readonly height: number;

  constructor(frame: Frame) {
    this.frame = frame;
    this.radius = (WIDTH - 2 * MARGIN) / (1.5 * frame.columns + 0.5);
    this.height = Math.ceil(RISE * this.radius * (frame.rows + 0.5));
  }

  /** How much there is room to write: every hex's whole name, its short one, or only zones'. */
  get detail(): "full" | "short" | "zones" {
    return this.radius >= 60 ? "full" : this.radius >= 36 ? "short" : "zones";
  }

  middleOf(hex: Hex): Point {
    const spot = spotOf(hex);
    return {
      x: MARGIN + this.radius * (1 + 1.5 * (spot.x - this.frame.left)),
      y: RISE * this.radius * (0.5 + heightOf(spot) - this.frame.top),
    };
  }

  /** Clockwise from the right-hand one. */
  cornersOf(hex: Hex, scale = 1): Point[] {
    const { x, y } = this.middleOf(hex);
    const [r, h] = [scale * this.radius, (scale * RISE * this.radius) / 2];
    const offsets = [
      [r, 0],
      [r / 2, h],
      [-r / 2, h],
      [-r, 0],
      [-r / 2, -h],
      [r / 2, -h],
    ] as const;
    return offsets.map(([dx, dy]) => ({ x: x + dx, y: y + dy }));
  }

  outlineOf(hex: Hex, scale: number): Path2D {
    return new Path2D(`${lineThrough(this.cornersOf(hex, scale))}Z`);
  }
}

export const lineThrough = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

export function stroke(pen: Pen, path: Path2D, colour: string, width: number, dash: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dash);
  pen.stroke(path);
  pen.setLineDash([]);
}

/** The hexes beyond a hex's sides, clockwise from the lower right. */
function around(hex: Hex): (Hex | undefined)[] {
  const { x, y } = spotOf(hex);
  const low = y + (x % 2 === 0 ? 1 : 0);
  return [
    hexAt(x + 1, low),
    hexAt(x, y + 1),
    hexAt(x - 1, low),
    hexAt(x - 1, low - 1),
    hexAt(x, y - 1),
    hexAt(x + 1, low - 1),
  ];
}

/** Each edge is stroked by itself: one path of thousands takes many times as long to draw. */
function drawEdges(pen: Pen, grid: Grid, hexes: readonly Hex[]): void {
  const width = Math.min(4, Math.max(1, grid.radius / 14));
  const edges: Record<"hex" | "zone" | "quadrant", Point[][]> = { hex: [], zone: [], quadrant: [] };
  for (const hex of hexes) {
    const corners = grid.cornersOf(hex);
    for (const [side, other] of around(hex).entries()) {
      // An edge that two hexes of the frame share is the upper one's.
      if (side > 2 && other && isIn(grid.frame, other)) continue;
      const kind = other?.[0] !== hex[0] ? "quadrant" : other && zoneOf(other) === zoneOf(hex) ? "hex" : "zone";
      // On the whole map a hex is too small for its own edge to help.
      if (kind !== "hex" || grid.radius >= SMALL) edges[kind].push([...corners, ...corners].slice(side, side + 2));
    }
  }
  const strokeAll = (lines: Point[][], colour: string, lineWidth: number): void => {
    Object.assign(pen, { strokeStyle: colour, lineWidth, lineCap: lineWidth > 1 ? "round" : "butt" });
    for (const [from, to] of lines) {
      if (!from || !to) continue;
      pen.beginPath();
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
      pen.stroke();
    }
  };
  strokeAll(edges.hex, HEX_EDGE, 1);
  strokeAll(edges.zone, grid.radius < SMALL ? HEX_EDGE : ZONE_EDGE, width);
  strokeAll(edges.quadrant, INK.faint, width + 1.5);
  pen.lineCap = "butt";
}

/** A run of hexes down one column is one shape, a little oversize so that no seam shows. */
function fillHexes(pen: Pen, grid: Grid, hexes: readonly Hex[]): void {
  const runs: Hex[][] = [];
  for (const column of groupBy(hexes, (hex) => `${spotOf(hex).x}`)) {
    for (const [at, hex] of column.entries()) {
      const above = column[at - 1];
      if (above && spotOf(above).y + 1 === spotOf(hex).y) runs.at(-1)?.push(hex);
      else runs.push([hex]);
    }
  }
  for (const run of runs) {
    const corners = run.map((hex) => grid.cornersOf(hex, 1 + 0.7 / grid.radius));
    const right = corners.flatMap((each) => [each[5], each[0], each[1]]);
    const left = corners.toReversed().flatMap((each) => each.slice(2, 5));
    pen.fill(new Path2D(`${lineThrough([...right, ...left].flatMap((point) => point ?? []))}Z`));
  }
}

/** A zone that the frame cuts is named as near its middle as the frame allows, unless only a sliver shows. */
function writeZones(pen: Pen, grid: Grid, hexes: readonly Hex[]): void {
  const size = Math.round(Math.min(46, Math.max(25, 1.5 * grid.radius)));
  for (const shown of groupBy(hexes, zoneOf).filter(({ length }) => length > ZONE_SIDE)) {
    const zone = zoneOf(shown[0]);
    const hex = nearest(middleOf(zone), shown, (each) => each) ?? shown[0];
    const { x, y } = grid.middleOf(hex);
    const at = { x: Math.max(1.2 * size, Math.min(WIDTH - 1.2 * size, x)), y };
    write(pen, zone, at, { size, colour: "#8a9ac488", align: "center" });
  }
}

function writeNames(pen: Pen, grid: Grid, hexes: readonly Hex[]): void {
  const { radius, detail } = grid;
  for (const hex of hexes) {
    const { x, y } = grid.middleOf(hex);
    // Narrowed, so that taller letters fit across the hex.
    pen.save();
    pen.translate(x, y - 0.52 * radius);
    pen.scale(0.8, 1);
    const style = { size: detail === "full" ? 28 : 22, colour: "#c3cde6", align: "center", weight: "normal" } as const;
    write(pen, detail === "full" ? hex : hex.slice(-3), { x: 0, y: 0 }, style);
    pen.restore();
  }
}

/** The hexes, shaded by how lately they were scanned, with their zones and names. */
export function drawGrid(pen: Pen, grid: Grid, { scanned, turn }: MapScene): void {
  const hexes = hexesIn(grid.frame);
  for (const shade of ["old", "live"] as const) {
    pen.fillStyle = FOG[shade];
    fillHexes(
      pen,
      grid,
      hexes.filter((_, at) => (scanned[at] ?? 0) > 0 && (scanned[at] === turn) === (shade === "live")),
    );
  }
  drawEdges(pen, grid, hexes);
  if (grid.detail !== "full") writeZones(pen, grid, hexes);
  if (grid.detail !== "zones") writeNames(pen, grid, hexes);
}
