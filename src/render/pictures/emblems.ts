import { AsyncLocalStorage } from "node:async_hooks";
import { Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import { required } from "../../engine/lists.ts";
import { COLOURS, type Colour } from "../../engine/styles.ts";
import { font } from "./canvas.ts";

export type Pen = SKRSContext2D;

export interface Point {
  x: number;
  y: number;
}

/** What every picture is drawn in. The houses' colours are chosen to stand out from `night`. */
export const INK = { night: "#0a0e1c", panel: "#141b31", rule: "#34405f", faint: "#a3b0cf", bright: "#f4f7ff" };

/** After Okabe and Ito's colour-blind safe set, lightened for a dark ground. */
export const PAINTS: Record<Colour, string> = {
  blue: "#56b4e9",
  amber: "#f5a623",
  teal: "#1fc79a",
  pink: "#ee8fc4",
  yellow: "#f0e442",
  white: "#f2f2f2",
  orange: "#f4703a",
  violet: "#8c8cff",
  red: "#ff3860",
  green: "#6fdc3c",
  magenta: "#e24bf5",
};

const houseColours = new AsyncLocalStorage<readonly Colour[]>();

/** Draws a picture in which each house has its own colour. `colours` is what `coloursOf` gives. */
export const inColours = <T>(colours: readonly Colour[] | undefined, draw: () => T): T =>
  houseColours.run(colours ?? [], draw);

function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, i) => {
    const [radius, angle] = [i % 2 ? inner : outer, (Math.PI * i) / points];
    return `${radius * Math.sin(angle)} ${0.7 - radius * Math.cos(angle)}`;
  });
  return `M${corners.join("L")}Z`;
}

const circle = (r: number, x = 0, y = 0): string =>
  `M${x - r} ${y}a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0Z`;
const petal = (i: number): string => circle(3.7, 6.2 * Math.sin(0.4 * Math.PI * i), -6.2 * Math.cos(0.4 * Math.PI * i));
const FRAME = "M-6.8-6.8H6.8V6.8H-6.8Z";

/** Paths in a box from −10 to 10: what is filled, then what is outlined. */
const SHAPES: [glyph: string, solid: string, outline?: string][] = [
  ["●", circle(8.8)],
  ["▲", "M0-9.5L10 8H-10Z"],
  ["■", "M-7.8-7.8H7.8V7.8H-7.8Z"],
  ["◆", "M0-10L9.5 0L0 10L-9.5 0Z"],
  ["★", star(5, 11, 4.8)],
  ["✚", "M-3-9.5H3V-3H9.5V3H3V9.5H-3V3H-9.5V-3H-3Z"],
  ["▼", "M0 9.5L10-8H-10Z"],
  ["✕", "M0-3.4L5.5-8.9L8.9-5.5L3.4 0L8.9 5.5L5.5 8.9L0 3.4L-5.5 8.9L-8.9 5.5L-3.4 0L-8.9-5.5L-5.5-8.9Z"],
  ["◐", "M0-8A8 8 0 0 0 0 8Z", circle(7.8)],
  ["✦", star(4, 10.5, 3.8)],
  ["◢", "M8-9V8H-9Z"],
  ["✿", [0, 1, 2, 3, 4].map(petal).join("")],
  ["○", "", circle(7.6)],
  ["△", "", "M0-8L8.4 7H-8.4Z"],
  ["□", "", FRAME],
  ["◇", "", "M0-8.6L8.2 0L0 8.6L-8.2 0Z"],
  ["☆", "", star(5, 9.4, 4.8)],
  ["⊕", "", `${circle(8)}M0-8V8M-8 0H8`],
  ["▽", "", "M0 8L8.4-7H-8.4Z"],
  ["⊠", "", `${FRAME}M-6.8-6.8L6.8 6.8M6.8-6.8L-6.8 6.8`],
  ["◧", "M-6.8-6.8H0V6.8H-6.8Z", FRAME],
  ["◉", circle(4), circle(8.2)],
  ["⋈", "", "M-8-7L8 7V-7L-8 7Z"],
  ["▷", "", "M8 0L-7 8.4V-8.4Z"],
];

const EMBLEMS = SHAPES.map(([glyph, solid, outline = ""]) => ({
  glyph,
  solid: new Path2D(solid || "M0 0"),
  outline: new Path2D(outline || "M0 0"),
}));

const emblemOf = (index: number): (typeof EMBLEMS)[number] => required(EMBLEMS[index % EMBLEMS.length], "emblem");

/** `index` is the house's place in `view.houses`. */
export const emblemGlyph = (index: number): string => emblemOf(index).glyph;

export const emblemColour = (index: number): string =>
  PAINTS[houseColours.getStore()?.[index] ?? required(COLOURS[index % 8], "colour")];

/** `isDark` is for a ground of the house's own colour. */
export function drawEmblem(pen: Pen, index: number, { x, y }: Point, size: number, isDark = false): void {
  const [ink, edge] = isDark ? [INK.night, emblemColour(index)] : [emblemColour(index), INK.night];
  const { solid, outline } = emblemOf(index);
  const stroke = (path: Path2D, colour: string, width: number): void => {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(path);
  };
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 20, size / 20);
  pen.lineJoin = "round";
  // A dark edge parts it from whatever lies beneath.
  stroke(solid, edge, 2.6);
  stroke(outline, edge, 5.2);
  pen.fillStyle = edge;
  pen.fill(outline);
  pen.fillStyle = ink;
  pen.fill(solid);
  stroke(outline, ink, 2.7);
  pen.restore();
}

export interface Lettering {
  size: number;
  colour?: string;
  align?: "left" | "center" | "right";
  weight?: "normal" | "bold";
  /** The colour of an edge round the letters. */
  halo?: string;
}

export function widthOf(pen: Pen, text: string, { size, weight = "bold" }: Lettering): number {
  pen.font = font(size, weight);
  return pen.measureText(text).width;
}

/** `y` is the middle of the capitals. */
export function write(pen: Pen, text: string, { x, y }: Point, style: Lettering): void {
  const baseline = y + 0.365 * style.size;
  pen.font = font(style.size, style.weight ?? "bold");
  pen.textAlign = style.align ?? "left";
  if (style.halo) {
    pen.strokeStyle = style.halo;
    pen.lineWidth = style.size / 4;
    pen.lineJoin = "round";
    pen.strokeText(text, x, baseline);
  }
  pen.fillStyle = style.colour ?? INK.bright;
  pen.fillText(text, x, baseline);
}

const segmenter = new Intl.Segmenter("en");
const lettersOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** A name without the letters that no font has, which would be drawn as empty boxes. */
export function legible(pen: Pen, name: string, fallback: string): string {
  if (/^[ -~]+$/.test(name)) return name;
  pen.font = font(100, "bold");
  const outlineOf = (text: string): string => {
    const { width, actualBoundingBoxAscent, actualBoundingBoxDescent } = pen.measureText(text);
    return `${width} ${actualBoundingBoxAscent} ${actualBoundingBoxDescent}`;
  };
  const box = outlineOf("\u{10ffff}");
  const kept = lettersOf(name.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " "))
    // A heap of accents would spill over the lines above and below.
    .map((letter) => letter.replace(/(\p{M}{2})\p{M}+/gu, "$1"))
    .map((letter) => (outlineOf([...letter][0] ?? "") === box ? "…" : letter))
    .join("")
    .replace(/…( ?…)+/g, "…");
  return /\p{L}/u.test(kept) ? kept : fallback;
}

/** Writes a name within `room`: a little smaller if that will do, and otherwise without its middle. */
export function writeName(pen: Pen, name: string, at: Point, room: number, style: Lettering): void {
  const fitting = Math.floor((style.size * room) / widthOf(pen, name, style));
  const smaller = { ...style, size: Math.min(style.size, Math.max(fitting, Math.round(0.85 * style.size))) };
  let text = name;
  let width = widthOf(pen, text, smaller);
  const letters = width > room ? lettersOf(name) : [];
  for (let kept = letters.length; width > room && kept > 0; width = widthOf(pen, text, smaller)) {
    kept = Math.min(kept - 1, Math.floor((kept * room) / width));
    const tail = Math.floor(kept / 3);
    text = `${letters
      .slice(0, kept - tail)
      .join("")
      .trimEnd()}…${letters
      .slice(letters.length - tail)
      .join("")
      .trimStart()}`;
  }
  write(pen, text, at, smaller);
}

/** A house's line in a legend, `room` wide from `at`. */
export function drawHouse(pen: Pen, index: number, name: string, at: Point, room: number): void {
  drawEmblem(pen, index, { x: at.x + 18, y: at.y }, 34);
  writeName(pen, legible(pen, name, `House ${index + 1}`), { x: at.x + 50, y: at.y }, room - 50, { size: 31 });
}
