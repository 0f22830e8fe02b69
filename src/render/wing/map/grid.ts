import { Path2D } from "@napi-rs/canvas";
import { type Hex, heightOf, hexAt, spotOf, ZONE_SIDE, zoneOf } from "../../../rules/wing/hex.ts";
import { INK, type Pen, type Point, write } from "../../emblems.ts";
import { type Frame, hexesIn, type MapScene } from "./scene.ts";

export const WIDTH = 1080;
export const MARGIN = 20;
const RISE = Math.sqrt(3);

export const FOG = { unknown: INK.night, old: "#171f38", live: "#26365f" };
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

  outlineOf(hexes: readonly Hex[], scale = 1): Path2D {
    return new Path2D(hexes.map((hex) => `${lineThrough(this.cornersOf(hex, scale))}Z`).join("") || "M0 0");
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

/** The hexes beyond a hex's three lower sides, from right to left. */
function below(hex: Hex): (Hex | undefined)[] {
  const { x, y } = spotOf(hex);
  const aside = y + (x % 2 === 0 ? 1 : 0);
  return [hexAt(x + 1, aside), hexAt(x, y + 1), hexAt(x - 1, aside)];
}

function drawZoneEdges(pen: Pen, grid: Grid, hexes: readonly Hex[]): void {
  const edges = { zone: "M0 0", quadrant: "M0 0" };
  for (const hex of hexes) {
    for (const [side, other] of below(hex).entries()) {
      if (!other || zoneOf(other) === zoneOf(hex)) continue;
      edges[other[0] === hex[0] ? "zone" : "quadrant"] += lineThrough(grid.cornersOf(hex).slice(side, side + 2));
    }
  }
  const width = Math.min(4, Math.max(1, grid.radius / 14));
  stroke(pen, new Path2D(edges.zone), grid.radius < 16 ? "#4a587f" : ZONE_EDGE, width);
  stroke(pen, new Path2D(edges.quadrant), INK.faint, width + 1.5);
}

function writeNames(pen: Pen, grid: Grid, hexes: readonly Hex[]): void {
  const { radius, detail } = grid;
  for (const hex of hexes) {
    const { x, y } = grid.middleOf(hex);
    const spot = spotOf(hex);
    if (detail !== "full" && spot.x % ZONE_SIDE === 3 && spot.y % ZONE_SIDE === 3) {
      write(
        pen,
        zoneOf(hex),
        { x, y },
        { size: Math.round(Math.max(25, 1.5 * radius)), colour: "#8a9ac466", align: "center" },
      );
    }
    if (detail === "zones") continue;
    const style = { size: detail === "full" ? 23 : 19, colour: INK.faint, align: "center", weight: "normal" } as const;
    write(pen, detail === "full" ? hex : hex.slice(-3), { x, y: y - 0.58 * radius }, style);
  }
}

/** The hexes, shaded by how lately they were scanned, with their zones and names. */
export function drawGrid(pen: Pen, grid: Grid, { scanned, turn }: MapScene): void {
  const hexes = hexesIn(grid.frame);
  for (const shade of ["old", "live"] as const) {
    pen.fillStyle = FOG[shade];
    pen.fill(
      grid.outlineOf(hexes.filter((_, at) => (scanned[at] ?? 0) > 0 && (scanned[at] === turn) === (shade === "live"))),
    );
  }
  // On the whole map a hex is too small for its own edge to help.
  if (grid.radius >= 16) stroke(pen, grid.outlineOf(hexes), INK.rule, 1);
  drawZoneEdges(pen, grid, hexes);
  writeNames(pen, grid, hexes);
}
