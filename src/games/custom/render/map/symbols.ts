import { Path2D } from "@napi-rs/canvas";
import { required } from "../../../../engine/lists.ts";
import { bareName } from "../../../../engine/names.ts";
import { ruler } from "../../../../render/pictures/blocks.ts";
import { INK, legible, type Pen, type Point, write } from "../../../../render/pictures/emblems.ts";
import type { Feature } from "../../rules/edition.ts";

/** Paths in a box from −10 to 10. */
export interface Icon {
  colour: string;
  solid?: Path2D;
  lines?: Path2D;
  letters?: string;
  /** The colour of the ground, for terrain. */
  ground?: string;
}

const icon = (colour: string, solid: string, lines = "", ground?: string): Icon => ({
  colour,
  ...(solid && { solid: new Path2D(solid) }),
  ...(lines && { lines: new Path2D(lines) }),
  ...(ground && { ground }),
});

const dot = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0Z`;
const wave = (y: number): string => `M-9 ${y}q2.25-3.5 4.5 0t4.5 0t4.5 0t4.5 0`;

/** A club names its own features, so a picture is found by a word of the name, or a long word's beginning. */
const ICONS: [words: string, icon: Icon][] = [
  [
    "yard shipyard dock drydock port harbo starport spaceport",
    icon("#cfe3ff", "", `${dot(0, -7, 2)}M0-5V9M-4-2H4M-8 3Q-7 9 0 9T8 3`),
  ],
  [
    "fort fortress castle keep tower watchtower citadel bastion bunker hideout stronghold starbase",
    icon("#e3dccb", "M-8-9h4v3h2v-3h4v3h2v-3h4v7l-2 2v9h-3.5v-5h-5v5H-6V0l-2-2Z"),
  ],
  ["mine mining quarry ore", icon("#f0cf8a", "M-6-8Q7-10 8 6Q3-3-6-8Z", "M-8 8L4-5")],
  ["factory foundry forge refinery works manufactor industr", icon("#d8c7b0", "M-9 8V-2l6 3V-2l6 3V-9h5V8Z")],
  [
    "city town village capital hive colony settlement",
    icon("#f3e3b8", "M-10 8V-1h5V8ZM-3.5 8V-5l3.5-5l3.5 5V8ZM5 8V1h5V8Z"),
  ],
  [
    "temple shrine abbey church ruin relic monaster",
    icon("#e6dcf5", "M-10-4L0-10L10-4ZM-9 6.5H9V9H-9Z", "M-6-2V5M0-2V5M6-2V5"),
  ],
  [
    "wall palisade barricade stockade trench",
    icon("#dcc9a5", "M-9 9V-5l2.5-4L-4-5V9ZM-2.5 9V-5L0-9l2.5 4V9ZM4 9V-5l2.5-4L9-5V9Z"),
  ],
  ["market trade bazaar casino gaming bank", icon("#f0cf8a", "M0-4L4 0L0 4L-4 0Z", dot(0, 0, 8))],
  ["vein gem crystal treasure spice", icon("#9fe8f5", "M-5-7H5L10-1L0 10L-10-1Z")],
  ["farm field granary mill agri", icon("#e8d477", "", "M0 9V-9M0-3l-5-5M0-3l5-5M0 3l-6-5M0 3l6-5")],
  [
    "gate wormhole portal jump rift warp",
    icon("#d9b3ff", "", "M0 0a2 2 0 0 1 4 0a4.5 4.5 0 0 1-9 0a7 7 0 0 1 14 0a9 9 0 0 1-6 8"),
  ],
  ["relay beacon sensor radar station outpost", icon("#b8f0ee", dot(0, -3, 2.5), "M0-2V9M-5-8q-4 5 0 10M5-8q4 5 0 10")],
  ["bridge road ford pass", icon("#dcc9a5", "M-10-4H10V7H6Q6-1 0-1T-6 7H-10Z")],
  [
    "forest wood woodland jungle tree",
    icon("#7fcf8a", "M0-10L6-2H3.5L8.5 5H1.5V10H-1.5V5H-8.5L-3.5-2H-6Z", "", "#24503a"),
  ],
  ["mountain peak crag volcan cliff", icon("#d3c6b8", "M-10.5 8L-3-9L2 1L5-3L10.5 8Z", "", "#474a58")],
  ["hill highland ridge down", icon("#d2bd8a", "", "M-10 5Q-4-10 3 5M1 0Q6-7 10 5", "#38432f")],
  ["marsh swamp bog fen mire", icon("#9cc9ae", "", "M-9 7H9M0 7V-7M-3 7L-7-3M3 7L7-3", "#2e4a48")],
  ["sea lake river water ocean coast reef", icon("#8cc4f5", "", wave(-3) + wave(4), "#1c4372")],
  ["desert waste dune sand ash", icon("#ecd29a", dot(-6, 4, 2) + dot(0, -4, 2) + dot(6, 4, 2), "", "#57552f")],
  ["ice snow glacier tundra", icon("#e2f3ff", "", "M0-9V9M-8-4.5L8 4.5M-8 4.5L8-4.5", "#4b6178")],
  [
    "nebula cloud fog mist gas dust",
    icon("#d3aef2", "M-6 6a4 4 0 0 1 0-8a6 6 0 0 1 11.5-1a4.5 4.5 0 0 1 0 9Z", "", "#46336a"),
  ],
  [
    "asteroid belt debris rock rubble wreck",
    icon(
      "#c9bfb2",
      "M-9-2l3-5l6 1l1 5l-5 3ZM3 3l4-2l3 4l-3 4l-4-1ZM4-8l4-1l1 4l-4 1ZM-6 5l3 0l1 4l-4 0Z",
      "",
      "#48434a",
    ),
  ],
  ["storm ion pulsar", icon("#ffe680", "M3-10L-7 2H-1L-3 10L7-3H1Z", "", "#4d4668")],
];

const SPARE_GROUNDS = ["#3d4a63", "#54404f", "#35524f", "#45493a", "#413c66"];
const BLOCKED = "#06080f";

export const GUARD = icon("#c3cbdc", "M0-9.5L8-6.5V0Q8 7 0 10Q-8 7-8 0V-6.5Z");
export const RAZED = icon("#ff8a5c", "M1-10Q9-2 7 4Q6 10 0 10T-7 4Q-8-1-4-5Q-4-1-2 0Q-2-6 1-10Z");
/** A compass rose. */
export const UNEXPLORED = icon("#9fe8f5", "M0-10L2.5-2.5L10 0L2.5 2.5L0 10L-2.5 2.5L-10 0L-2.5-2.5Z");
export const SWORDS = icon(INK.bright, "", "M-8-8L8 8M8-8L-8 8M-8 2.5L-2.5 8M8 2.5L2.5 8");

/** One for each feature, and no two alike: a name that suggests no unused picture gets its first letters. */
export function iconsOf(features: readonly Feature[]): Icon[] {
  const taken = new Set<Icon | string>();
  return features.map(({ name, cost, halt, blocked, hides }, index) => {
    const words = name.split(/[\s_-]+/).map(bareName);
    const fits = (stems: string): boolean =>
      stems
        .split(" ")
        .some((stem) =>
          words.some((each) =>
            stem.length > 4 ? each.startsWith(stem) : each.replace(/s$/, "") === stem.replace(/s$/, ""),
          ),
        );
    const [first = "", ...rest] = legible(ruler, name, "").replace(/[^\p{L}\p{N}]/gu, "");
    const spellings = first ? ["", ...rest].map((second) => first.toUpperCase() + second) : [];
    const found =
      ICONS.find(([stems, each]) => !taken.has(each) && fits(stems))?.[1] ??
      spellings.find((each) => !taken.has(each)) ??
      `${index + 1}`;
    taken.add(found);
    const chosen: Icon = typeof found === "string" ? { colour: "#d9e1f5", letters: found } : found;
    const spare = blocked ? BLOCKED : required(SPARE_GROUNDS[index % SPARE_GROUNDS.length], "ground");
    return blocked || cost > 1 || halt > 0 || hides ? { ground: spare, ...chosen } : chosen;
  });
}

export function drawIcon(
  pen: Pen,
  { colour, solid, lines, letters }: Icon,
  at: Point,
  size: number,
  edge = true,
): void {
  if (letters) {
    pen.beginPath();
    pen.roundRect(at.x - size / 2 + 1, at.y - size / 2 + 1, size - 2, size - 2, size / 5);
    pen.fillStyle = INK.panel;
    pen.fill();
    pen.strokeStyle = INK.faint;
    pen.lineWidth = 1.5;
    pen.stroke();
    write(pen, letters, at, { size: Math.round(size * (letters.length > 1 ? 0.54 : 0.72)), colour, align: "center" });
    return;
  }
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(size / 20, size / 20);
  pen.lineJoin = pen.lineCap = "round";
  if (edge) {
    pen.strokeStyle = INK.night;
    pen.lineWidth = 3;
    if (solid) pen.stroke(solid);
    pen.lineWidth = 5.4;
    if (lines) pen.stroke(lines);
  }
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = 2.4;
  if (solid) pen.fill(solid);
  if (lines) pen.stroke(lines);
  pen.restore();
}
