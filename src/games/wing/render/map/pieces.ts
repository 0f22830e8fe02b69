import { Path2D } from "@napi-rs/canvas";
import { groupBy } from "../../../../engine/lists.ts";
import {
  drawEmblem,
  emblemColour,
  INK,
  type Pen,
  type Point,
  widthOf,
  write,
} from "../../../../render/pictures/emblems.ts";
import { distance, type Hex } from "../../rules/hex.ts";
import { type Grid, lineThrough, SMALL, stroke } from "./grid.ts";
import { hexesIn, type MapScene, type Route, type Stack } from "./scene.ts";
import { drawSymbol, type SymbolName } from "./symbols.ts";

export const AGE = "#ffcf5c";

export const symbolOf = ({ kind, capital }: MapScene["sites"][number]): SymbolName =>
  capital && kind === "system" ? "capital" : kind;

function drawHoldings(pen: Pen, grid: Grid, { sites }: MapScene): void {
  const held = sites.flatMap(({ hex, owner }) => (owner === null ? [] : [{ hex, owner }]));
  for (const { hex, owner } of held) {
    const colour = emblemColour(owner);
    const outline = grid.outlineOf(hex, grid.detail === "zones" ? 1 : 0.95);
    pen.fillStyle = `${colour}${grid.radius < SMALL ? "88" : "26"}`;
    pen.fill(outline);
    stroke(pen, outline, colour, Math.max(1.5, grid.radius / 16));
  }
}

function drawSites(pen: Pen, grid: Grid, scene: MapScene): void {
  const { radius: r, detail } = grid;
  const seen = new Map(hexesIn(grid.frame).map((hex, at) => [hex, scene.scanned[at] ?? 0]));
  const manned = new Set(scene.stacks.map(({ hex }) => hex));
  for (const site of scene.sites) {
    const { x, y } = grid.middleOf(site.hex);
    const at = { x, y: y + (detail === "zones" ? 0 : manned.has(site.hex) ? -0.06 * r : 0.1 * r) };
    const size = detail === "zones" ? 1.25 * r : (manned.has(site.hex) ? 0.5 : 0.66) * r;
    drawSymbol(pen, symbolOf(site), at, size);
    if (r < SMALL) continue;
    if (site.depot) drawSymbol(pen, "depot", { x: x + 0.6 * r, y: at.y }, Math.max(16, 0.4 * r));
    if (detail === "zones") continue;
    if (site.owner !== null) drawEmblem(pen, site.owner, { x: x - 0.6 * r, y: at.y }, 0.32 * r);
    const turn = seen.get(site.hex) ?? 0;
    if (turn === scene.turn || manned.has(site.hex)) continue;
    write(
      pen,
      `T${turn}`,
      { x, y: y + 0.62 * r },
      { size: detail === "full" ? 24 : 17, colour: AGE, align: "center", weight: "normal" },
    );
  }
}

function drawArrowhead(pen: Pen, from: Point, to: Point, size: number): void {
  pen.save();
  pen.translate(to.x, to.y);
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  pen.fill(new Path2D(`M${size / 2} 0L${-size} ${0.7 * size}V${-0.7 * size}Z`));
  pen.restore();
}

export function drawLine(pen: Pen, points: Point[], kind: Route["kind"], colour: string, width: number): void {
  pen.lineJoin = "round";
  const [from, to] = points.slice(-2);
  if (kind === "flown") stroke(pen, new Path2D(lineThrough(points)), `${colour}88`, width, [width, 1.5 * width]);
  else stroke(pen, new Path2D(lineThrough(points)), colour, width);
  pen.fillStyle = colour;
  if (from && to && kind === "planned") drawArrowhead(pen, from, to, 3 * width);
}

/** A jump through a wormhole breaks the line. */
function drawRoute(pen: Pen, grid: Grid, { trail, kind, house, goal }: Route): void {
  const [colour, width] = [emblemColour(house), Math.min(6, Math.max(2, grid.radius / 9))];
  const runs: Hex[][] = [];
  for (const hex of trail) {
    const last = runs.at(-1)?.at(-1);
    if (last && distance(last, hex) === 1) runs.at(-1)?.push(hex);
    else runs.push([hex]);
  }
  for (const run of runs)
    drawLine(
      pen,
      run.map((hex) => grid.middleOf(hex)),
      kind,
      colour,
      width,
    );
  const end = trail.at(-1);
  if (!goal || !end) return;
  stroke(pen, new Path2D(lineThrough([grid.middleOf(end), grid.middleOf(goal)])), colour, width / 2, [
    3 * width,
    2 * width,
  ]);
}

/** A badge: the house's emblem, how many ships, and the turn of an old sighting. Gives its width. */
export function drawStack(
  pen: Pen,
  stack: Omit<Stack, "hex">,
  { x, y }: Point,
  size: number,
  hasWords: boolean,
): number {
  const style = { size: Math.round(0.9 * size) };
  const number = hasWords && stack.ships > 0 ? `${stack.ships}` : "";
  const age = stack.seen !== null ? ` T${stack.seen}` : "";
  const post = stack.posts > 0 && (hasWords || stack.ships === 0) ? size : 0;
  const emblem = hasWords || stack.ships > 0 ? 1.1 * size : 0;
  const small = { size: Math.round(0.75 * size), colour: AGE, weight: "normal" } as const;
  const [numberWidth, ageWidth] = [widthOf(pen, number, style), widthOf(pen, age, small)];
  const width = emblem + post + numberWidth + ageWidth;
  const left = x - width / 2;
  const pill = new Path2D();
  pill.roundRect(left - 4, y - 0.62 * size, width + 8, 1.24 * size, 0.3 * size);
  pen.fillStyle = INK.night;
  pen.fill(pill);
  stroke(pen, pill, emblemColour(stack.house), 2, stack.seen === null ? [] : [5, 4]);
  if (emblem) drawEmblem(pen, stack.house, { x: left + emblem / 2, y }, 0.9 * size);
  write(pen, number, { x: left + emblem, y }, style);
  if (post)
    drawSymbol(pen, "post", { x: left + emblem + numberWidth + size / 2, y }, 0.8 * size, emblemColour(stack.house));
  write(pen, age, { x: left + width - ageWidth, y }, small);
  return width + 8;
}

/** Gives the width of the widest badge in each hex. */
function drawStacks(pen: Pen, grid: Grid, { stacks, owner }: MapScene): Map<Hex, number> {
  const widths = new Map<Hex, number>();
  const { radius: r, detail } = grid;
  const size = detail === "full" ? 30 : detail === "short" ? 24 : r >= SMALL ? 21 : 15;
  // What is there now lies on top of what once was, and the viewer's own ships on top of all.
  const height = ({ house, seen }: Stack): number => seen ?? (house === owner ? 2e6 : 1e6);
  for (const here of groupBy(
    stacks.toSorted((a, b) => height(a) - height(b)),
    ({ hex }) => hex,
  )) {
    const { x, y } = grid.middleOf(here[0].hex);
    const bottom = y + (r >= SMALL ? 0.52 * r : 0);
    for (const [at, stack] of here.entries()) {
      const width = drawStack(pen, stack, { x, y: bottom - (here.length - 1 - at) * 1.25 * size }, size, r >= SMALL);
      widths.set(stack.hex, Math.max(width, widths.get(stack.hex) ?? 0));
    }
  }
  return widths;
}

function drawFlags(pen: Pen, grid: Grid, { flags, sites, stacks }: MapScene, badges?: ReadonlyMap<Hex, number>): void {
  const { radius: r } = grid;
  const size = Math.max(17, 0.42 * r);
  for (const here of groupBy(flags, ({ hex }) => hex)) {
    const { x, y } = grid.middleOf(here[0].hex);
    const aside = Math.max(0.8 * r, 14, (badges?.get(here[0].hex) ?? 0) / 2 + 0.45 * size);
    // On its hex's edge a flag could be taken for the neighbour's, so it stands aside only for something else.
    const isAlone = here.length === 1 && ![...sites, ...stacks].some(({ hex }) => hex === here[0].hex);
    for (const [at, { kind }] of here.entries()) {
      const spot = { x: isAlone ? x : x + (at % 2 ? -1 : 1) * aside, y: y + 0.1 * r + Math.floor(at / 2) * size };
      pen.fillStyle = INK.night;
      pen.beginPath();
      pen.arc(spot.x, spot.y, 0.6 * size, 0, 2 * Math.PI);
      pen.fill();
      drawSymbol(pen, kind, spot, size);
    }
  }
}

export function drawPieces(pen: Pen, grid: Grid, scene: MapScene): void {
  drawHoldings(pen, grid, scene);
  for (const { from, to } of scene.links) {
    stroke(pen, new Path2D(lineThrough([grid.middleOf(from), grid.middleOf(to)])), "#d5a6ff55", 2);
  }
  for (const route of scene.routes) drawRoute(pen, grid, route);
  drawSites(pen, grid, scene);
  // Where there is no room for both, ships matter more.
  if (grid.radius < SMALL) drawFlags(pen, grid, scene);
  const badges = drawStacks(pen, grid, scene);
  if (grid.radius >= SMALL) drawFlags(pen, grid, scene, badges);
}
