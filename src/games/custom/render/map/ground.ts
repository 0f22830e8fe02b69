import { type Image, Path2D } from "@napi-rs/canvas";
import { groupBy } from "../../../../engine/lists.ts";
import { emblemColour, INK, type Pen, type Point, write } from "../../../../render/pictures/emblems.ts";
import { type Box, boundsOf, columnWidth, distance, edgesOf } from "./geometry.ts";
import { type Layout, OVERVIEW, type Shown, WIDTH } from "./layout.ts";
import type { MapScene } from "./scene.ts";
import type { Icon } from "./symbols.ts";

export const PLAIN = "#27324f";
export const VEIL = { unseen: "#05070eb0", remembered: "#05070e60" };
const LINK = "#8393bd";

function pathOf(places: readonly Shown[]): Path2D {
  const outlines = places.map(
    ({ region }) => `M${region.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`,
  );
  return new Path2D(outlines.join("") || "M0 0");
}

function fill(pen: Pen, places: readonly Shown[], colour: string): void {
  pen.fillStyle = colour;
  pen.fill(pathOf(places));
}

export function stroke(
  pen: Pen,
  lines: readonly (readonly Point[])[],
  colour: string,
  width: number,
  dash: number[] = [],
): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.setLineDash(dash);
  // Many short paths are drawn much sooner than one long one.
  for (const line of lines) {
    pen.beginPath();
    for (const { x, y } of line) pen.lineTo(x, y);
    pen.stroke();
  }
  pen.setLineDash([]);
}

/** The stripes of ground that is only remembered. */
export function hatch(pen: Pen, within: Path2D, { left, top, right, bottom }: Box): void {
  const rise = bottom - top;
  const stripes = Array.from({ length: Math.ceil((right - left + rise) / 18) }, (_, at) => [
    { x: left + 18 * at, y: top },
    { x: left + 18 * at - rise, y: bottom },
  ]);
  pen.save();
  pen.clip(within);
  stroke(pen, stripes, "#a3b0cf38", 3);
  pen.restore();
}

function drawTerrain(pen: Pen, { grid }: MapScene, { shown, backdrop }: Layout, icons: readonly Icon[]): void {
  const groundOf = ({ features, owner }: Shown): string =>
    // Off a grid, terrain under a house's tint would pass for another house's.
    (grid || owner === null ? features.map((at) => icons[at]?.ground).find(Boolean) : undefined) ?? PLAIN;
  if (!backdrop) {
    pen.globalAlpha = grid ? 1 : 0.62;
    for (const places of groupBy(shown, groundOf)) fill(pen, places, groundOf(places[0]));
    pen.globalAlpha = 1;
  }
}

function drawCellEdges(pen: Pen, { shown, backdrop, pitch }: Layout): void {
  const edges = shown.flatMap(({ region }, at) => edgesOf(region).filter(([{ beyond }]) => (beyond ?? Infinity) > at));
  stroke(pen, edges, backdrop ? "#0a0e1c90" : "#8393bd40", pitch < OVERVIEW ? 1 : 2);
}

/** A tint, and a line just inside each house's frontier. */
function drawTerritories(pen: Pen, { grid }: MapScene, { shown, pitch, backdrop }: Layout): void {
  const width = Math.min(6, Math.max(2.5, pitch / 16));
  for (const places of groupBy(shown, ({ owner }) => `${owner}`)) {
    const [{ owner }] = places;
    if (owner === null) continue;
    fill(pen, places, `${emblemColour(owner)}${pitch < OVERVIEW ? "68" : "40"}`);
    // The club's picture has frontiers of its own.
    if (backdrop && !grid) continue;
    const frontier = places
      .flatMap(({ region }) => edgesOf(region))
      .filter(([from, to]) => (from.beyond === null || shown[from.beyond]?.owner !== owner) && distance(from, to) > 0)
      .map(([from, to]) => {
        const inward = width / 2 / distance(from, to);
        return [from, to].map(({ x, y }) => ({ x: x - (to.y - from.y) * inward, y: y + (to.x - from.x) * inward }));
      });
    stroke(pen, frontier, emblemColour(owner), grid ? width : 0.6 * width);
  }
}

function drawFog(pen: Pen, { grid }: MapScene, { shown, backdrop, height }: Layout): void {
  const inState = (sight: Shown["sight"]): Shown[] => shown.filter((place) => place.sight === sight);
  const [unseen, remembered] = [inState("unseen"), inState("remembered")];
  if (unseen.length + remembered.length === 0) return;
  const isOnPicture = backdrop && !grid;
  const dark = pathOf(isOnPicture ? [...remembered, ...inState("in-sight")] : unseen);
  if (isOnPicture) dark.rect(0, 0, WIDTH, height);
  // Where nothing at all is in sight, the terrain is what there is to show.
  pen.fillStyle = unseen.length === shown.length ? VEIL.remembered : isOnPicture ? "#05070e98" : VEIL.unseen;
  pen.fill(dark, isOnPicture ? "evenodd" : "nonzero");
  if (remembered.length === 0) return;
  fill(pen, remembered, VEIL.remembered);
  hatch(pen, pathOf(remembered), boundsOf(remembered.flatMap(({ region }) => region)));
}

function drawLinks(pen: Pen, { links, grid }: MapScene, { pointOf, pitch, backdrop, shown }: Layout): void {
  const isShown = new Set(shown.map(({ index }) => index));
  const lines = links.filter((ends) => ends.some((end) => isShown.has(end))).map((ends) => ends.map(pointOf));
  const width = Math.min(4, Math.max(1, pitch / 30));
  if (backdrop) stroke(pen, lines, "#0a0e1cb0", width + 4);
  stroke(
    pen,
    lines,
    backdrop ? INK.bright : pitch < OVERVIEW && !grid ? `${LINK}70` : LINK,
    grid ? 3 : width,
    grid ? [2, 9] : [],
  );
}

export function drawGround(pen: Pen, scene: MapScene, layout: Layout, icons: readonly Icon[], image?: Image): void {
  const { backdrop, height } = layout;
  if (image && backdrop) {
    pen.imageSmoothingQuality = "medium";
    pen.drawImage(image, backdrop.left, backdrop.top, backdrop.right - backdrop.left, backdrop.bottom - backdrop.top);
    // Light marks must show on a light picture too.
    pen.fillStyle = "#0a0e1c48";
    pen.fillRect(0, 0, WIDTH, height);
    if (scene.grid) {
      const outside = pathOf(layout.shown);
      outside.rect(0, 0, WIDTH, height);
      pen.fillStyle = INK.night;
      pen.fill(outside, "evenodd");
    }
  }
  drawTerrain(pen, scene, layout, icons);
  drawTerritories(pen, scene, layout);
  drawFog(pen, scene, layout);
  if (scene.grid && layout.pitch > 32) drawCellEdges(pen, layout);
  drawLinks(pen, scene, layout);
}

/** A grid's letters along the top and numbers down the left, as many as fit. */
export function drawRulers(pen: Pen, { grid }: MapScene, { shown, pitch }: Layout): void {
  if (!grid) return;
  const style = { size: 26, colour: INK.faint, align: "center" } as const;
  const { left } = boundsOf(shown);
  const marked = (places: readonly Shown[], part: RegExp, gap: number, need: number): [string, Shown][] =>
    groupBy(places, ({ cell }) => cell?.match(part)?.[0] ?? "")
      .filter((_, at) => at % Math.ceil(need / gap) === 0)
      .map(([place]) => [place.cell?.match(part)?.[0] ?? "", place]);
  const columns = shown.toSorted((a, b) => a.x - b.x);
  for (const [text, { x }] of marked(columns, /\D+/, pitch * columnWidth(grid.shape), grid.columns > 26 ? 50 : 32))
    write(pen, text, { x, y: 18 }, style);
  const first = shown.filter(({ x }) => x < left + 1).sort((a, b) => a.y - b.y);
  for (const [text, { y }] of marked(first, /\d+/, pitch, 32))
    write(pen, text, { x: left - 0.58 * pitch - 28, y }, style);
}
