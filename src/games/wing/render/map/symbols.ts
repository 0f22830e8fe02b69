import { Path2D } from "@napi-rs/canvas";
import { INK, type Pen, type Point } from "../../../../render/pictures/emblems.ts";

const disc = (r: number, x = 0, y = 0): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0Z`;

/** In a box from −10 to 10. Each differs in shape as well as colour. */
const SHAPES = {
  system: {
    words: "system",
    colour: "#ffe9a8",
    solid: disc(4.6),
    line: "M0-9.5V-7M0 9.5V7M-9.5 0H-7M9.5 0H7M-6.7-6.7L-5-5M6.7 6.7L5 5M-6.7 6.7L-5 5M6.7-6.7L5-5",
  },
  capital: { words: "capital", colour: "#ffcf5c", solid: "M-9 7L-10-6L-4.5-1L0-9L4.5-1L10-6L9 7Z", line: "" },
  belt: {
    words: "asteroid belt",
    colour: "#c9b79c",
    solid: disc(3.4, -5, 3) + disc(2.8, 3, -5) + disc(2.6, 5, 4) + disc(1.7, -5, -5),
    line: "",
  },
  terrain: { words: "terrain", colour: "#8fd0d8", solid: "", line: "M-9-3Q-4.5-9 0-3T9-3M-9 5Q-4.5-1 0 5T9 5" },
  wormhole: {
    words: "wormhole",
    colour: "#d5a6ff",
    solid: "",
    line: "M0 0a2 2 0 0 1 3 0a4 4 0 0 1-8 1a6.5 6.5 0 0 1 13-1a8.5 8.5 0 0 1-11 8.5",
  },
  clutchworld: {
    words: "clutchworld",
    colour: "#ff6b6b",
    solid: disc(4.8),
    line: "M-3-3L-8-8M3-3L8-8M-4 0H-10M4 0H10M-3 3L-8 8M3 3L8 8",
  },
  depot: { words: "depot", colour: "#9dffb0", solid: "", line: "M5-5Q0-9-4.5-5T0 0T4.5 5T-5 5M0-10V10" },
  post: {
    words: "satellite, outpost or mines",
    colour: INK.bright,
    solid: disc(3, 0, 3),
    line: "M0 3V10M-5-1A7 7 0 0 1 5-1M-8.5-5A12 12 0 0 1 8.5-5",
  },
  battle: {
    words: "battle",
    colour: "#ff8a5c",
    solid: "M0-10L2.5-4L9-6L5-0.5L10 4L3.5 4L2 10L-1.5 4.5L-8 8L-5 1.5L-10-2.5L-3.5-3.5Z",
    line: "",
  },
  mission: { words: "echelon mission", colour: "#7df0ff", solid: "M-6-9L9-4L-6 1Z", line: "M-6-9V10" },
  rumour: { words: "rumour", colour: "#ffb3e6", solid: disc(1.7, 0, 8), line: "M-5-4A5 5 0 1 1 2 0Q0 1 0 3.5" },
  goods: { words: "goods waiting", colour: "#e8c48a", solid: "", line: "M-8-7H8V8H-8ZM-8-2H8M0-7V-2" },
};

export type SymbolName = keyof typeof SHAPES;

const PATHS = new Map(
  Object.entries(SHAPES).map(([name, { solid, line }]) => [
    name,
    { solid: new Path2D(solid || "M0 0"), line: new Path2D(line || "M0 0") },
  ]),
);

export const wordsFor = (name: SymbolName): string => SHAPES[name].words;

export function drawSymbol(
  pen: Pen,
  name: SymbolName,
  { x, y }: Point,
  size: number,
  colour = SHAPES[name].colour,
): void {
  const paths = PATHS.get(name);
  if (!paths) return;
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 20, size / 20);
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = 2.2;
  pen.lineCap = "round";
  pen.fill(paths.solid);
  pen.stroke(paths.line);
  pen.restore();
}
