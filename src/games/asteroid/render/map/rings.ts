import { type Canvas, createCanvas } from "@napi-rs/canvas";
import { INK, type Pen, type Point, write } from "../../../../render/pictures/emblems.ts";
import { AREAS, type Area, numberOf, type Ring, ringOf } from "../../rules/map.ts";
import { RICHNESSES, type Richness } from "../../rules/state.ts";
import { GAUGE_DEPTH, LABEL_SIZE, labelOf, pathOf, pointAt, RADII, sectorOf, WIDTH } from "./geometry.ts";

export const TINTS: Record<Ring, { fills: [string, string]; edge: string; label: string }> = {
  I: { fills: ["#33295c", "#2d2453"], edge: "#6d5fae", label: "#d9cfff" },
  A: { fills: ["#27272f", "#222229"], edge: "#6b6659", label: "#f0e2c0" },
  E: { fills: ["#15203f", "#111a35"], edge: "#3d5188", label: "#b9c9f2" },
};

export const ORE_GOLD = "#ffcf5c";
export const ORE_SPENT = "#55503f";
const ORE_FILLS: Record<Richness, string> = { poor: "#2f2c29", average: "#3a3326", good: "#473b23", rich: "#57451e" };

/** How many of the gauge's four bars are lit. */
export const barsOf = (richness: Richness): number => RICHNESSES.indexOf(richness) + 1;

function disc(pen: Pen, { x, y }: Point, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

export function outlineArea(pen: Pen, area: Area, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = "round";
  pen.stroke(pathOf(sectorOf(area)));
}

export function fillArea(pen: Pen, area: Area, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(pathOf(sectorOf(area)));
}

/** From 0 to 1 with no pattern to the eye, and the same every time. */
const scatter = (n: number, salt: number): number => ((n * n * salt + n * 7919) % 1009) / 1009;

function drawSky(pen: Pen): void {
  for (let n = 0; n < 420; n++) {
    const at = { x: (scatter(n, 211) - 0.5) * WIDTH, y: (scatter(n, 587) - 0.5) * WIDTH };
    if (Math.hypot(at.x, at.y) > RADII.E[1] + 8) disc(pen, at, 1 + 1.4 * scatter(n, 97), n % 4 ? "#46527a" : "#9aa8d0");
  }
}

function drawBelt(pen: Pen): void {
  const [inner, outer] = RADII.A;
  for (let n = 0; n < 300; n++) {
    const depth = (scatter(n, 211) + scatter(n, 389)) / 2;
    disc(pen, pointAt(inner + 6 + depth * (outer - inner - 12), n * 137.5), 1.6 + 3 * scatter(n, 97) ** 3, "#3d3c44");
  }
}

/** The glow is in bands, because a gradient is dithered and swells the file. */
function drawStar(pen: Pen): void {
  const centre = { x: 0, y: 0 };
  for (const radius of [92, 72, 58, 48]) disc(pen, centre, radius, "#b4bcff14");
  disc(pen, centre, RADII.I[0], "#aab4f5");
  disc(pen, centre, 34, "#ffffff");
}

let backdrop: Canvas | undefined;

function paintBackdrop(): Canvas {
  const canvas = createCanvas(WIDTH, WIDTH);
  const pen = canvas.getContext("2d");
  pen.fillStyle = INK.night;
  pen.fillRect(0, 0, WIDTH, WIDTH);
  pen.translate(WIDTH / 2, WIDTH / 2);
  drawSky(pen);
  for (const area of AREAS) fillArea(pen, area, TINTS[ringOf(area)].fills[numberOf(area) % 2 ? 0 : 1]);
  drawBelt(pen);
  for (const area of AREAS.toReversed()) outlineArea(pen, area, TINTS[ringOf(area)].edge, 3);
  drawStar(pen);
  // A canvas keeps its strokes and would paint them anew into every map; pixels are only copied.
  const flat = createCanvas(WIDTH, WIDTH);
  flat.getContext("2d").putImageData(pen.getImageData(0, 0, WIDTH, WIDTH), 0, 0);
  canvas.width = 1;
  return flat;
}

export function drawRings(pen: Pen): void {
  backdrop ??= paintBackdrop();
  pen.drawImage(backdrop, -WIDTH / 2, -WIDTH / 2);
}

export function tintRichness(pen: Pen, area: Area, richness: Richness): void {
  fillArea(pen, area, ORE_FILLS[richness]);
  outlineArea(pen, area, TINTS.A.edge, 3);
}

export function drawGauge(pen: Pen, area: Area, richness: Richness): void {
  const { outer, from, to } = sectorOf(area);
  const pitch = (to - from - 3) / RICHNESSES.length;
  for (let bar = 0; bar < RICHNESSES.length; bar++) {
    const start = from + 1.5 + bar * pitch;
    pen.fillStyle = bar < barsOf(richness) ? ORE_GOLD : ORE_SPENT;
    pen.fill(pathOf({ inner: outer - GAUGE_DEPTH, outer: outer - 7, from: start + 0.6, to: start + pitch - 0.6 }));
  }
}

export function drawLabel(pen: Pen, area: Area, isCrossed: boolean): void {
  const { label, fills } = TINTS[ringOf(area)];
  write(pen, area, labelOf(area), {
    size: LABEL_SIZE,
    colour: label,
    align: "center",
    halo: isCrossed ? fills[1] : undefined,
  });
}
