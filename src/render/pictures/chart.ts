import type { Colour } from "../../engine/styles.ts";
import type { Picture } from "../post.ts";
import { clip, figure } from "../text.ts";
import { type Block, drawBlocks } from "./blocks.ts";
import {
  drawEmblem,
  drawHouse,
  emblemColour,
  INK,
  inColours,
  type Lettering,
  legible,
  type Pen,
  type Point,
  widthOf,
  write,
  writeName,
} from "./emblems.ts";
import { painterIn } from "./painter.ts";

export interface Panel {
  title: string;
  goal?: { value: number; label: string };
  /** By house, then by turn. `null` leaves a gap. */
  series: (number | null)[][];
}

export interface Chart {
  title: string;
  houses: string[];
  /** Left out while no house has picked one. */
  colours?: Colour[];
  turns: number[];
  panels: Panel[];
}

const WIDTH = 1080;
const MARGIN = 28;
const HEADING = 84;
const PLOT = { top: 76, height: 380, foot: 64 };
const PANEL = PLOT.top + PLOT.height + PLOT.foot;
const ROW = 48;
const EMBLEM = 32;
const AXIS: Lettering = { size: 27, colour: INK.faint, weight: "normal" };

/** The smallest of 1, 2, 5, 10, 20… that crosses `range` in at most `most` steps. */
function stepFor(range: number, most: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(range / most, 1)));
  return power * ([1, 2, 5].find((times) => range / (power * times) <= most) ?? 10);
}

const multiples = (step: number, from: number, to: number): number[] =>
  Array.from(
    { length: Math.floor(to / step) - Math.ceil(from / step) + 1 },
    (_, i) => (Math.ceil(from / step) + i) * step,
  );

/** Round figures that take in zero and all of `values`. */
export function ticksFor(values: number[]): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const step = stepFor(high - low, 6);
  return multiples(step, Math.floor(low / step) * step, Math.ceil(high / step) * step);
}

/** Moves ascending positions until they are `pitch` apart, between `first` and `last`. */
export function spread(wanted: number[], pitch: number, first: number, last: number): number[] {
  const pushed = (positions: number[], limit: number): number[] => {
    let floor = limit - pitch;
    return positions.map((position) => {
      floor = Math.max(position, floor + pitch);
      return floor;
    });
  };
  const mirrored = (positions: number[]): number[] => positions.map((position) => -position).reverse();
  const down = (positions: number[]): number[] => pushed(positions, first);
  const up = (positions: number[]): number[] => mirrored(pushed(mirrored(positions), -last));
  // Each way leans to one side; halfway between them a knot is centred on where it wanted to be.
  const other = down(up(wanted));
  return up(down(wanted)).map((position, i) => (position + (other[i] ?? position)) / 2);
}

function trace(pen: Pen, points: (Point | null)[], colour: string, width: number, dash: number[] = []): void {
  pen.beginPath();
  points.forEach((point, i) => {
    if (point && !points[i - 1]) pen.moveTo(point.x - 0.01, point.y);
    if (point) pen.lineTo(point.x, point.y);
  });
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = pen.lineCap = "round";
  pen.setLineDash(dash);
  pen.stroke();
  pen.setLineDash([]);
}

/** Each line ends in its house's emblem, in a gutter where ties are set apart. */
function drawEnds(pen: Pen, lines: (Point | null)[][], right: number, files: number): void {
  const ends = lines
    .flatMap((points, house) =>
      points
        .filter((point) => point !== null)
        .slice(-1)
        .map((end) => ({ house, ...end })),
    )
    .sort((a, b) => a.y - b.y);
  const ys = spread(
    ends.map(({ y }) => y),
    (EMBLEM + 2) / files,
    PLOT.top - 10,
    PLOT.top + PLOT.height + 10,
  );
  const seats = ends.map((end, i) => ({ end, at: { x: right + 48 + 36 * (i % files), y: ys[i] ?? end.y } }));
  for (const { end, at } of seats)
    trace(pen, [end, { x: right, y: end.y }, { x: right + 28, y: at.y }, at], emblemColour(end.house), 2, [1, 5]);
  for (const { end, at } of seats) drawEmblem(pen, end.house, at, EMBLEM);
}

const axisOf = ({ series, goal }: Panel): number[] =>
  ticksFor([...series.flat().filter((value) => value !== null), goal?.value ?? 0]);

function drawPanel(pen: Pen, { houses, turns, panels }: Chart, panel: Panel): void {
  const { title, goal, series } = panel;
  const ticks = axisOf(panel);
  const [low = 0, high = 1, first = 0, last = 0] = [ticks[0], ticks.at(-1), turns[0], turns.at(-1)];
  const files = houses.length > 12 ? 2 : 1;
  // The same in every panel, so that their turns line up.
  const left = MARGIN + 16 + Math.max(...panels.flatMap(axisOf).map((tick) => widthOf(pen, figure(tick), AXIS)));
  const right = WIDTH - MARGIN - 28 - 36 * files;
  const xOf = (turn: number): number =>
    last > first ? left + ((turn - first) / (last - first)) * (right - left) : right;
  const yOf = (value: number): number => PLOT.top + ((high - value) / (high - low)) * PLOT.height;
  const level = (value: number): Point[] => [left, right].map((x) => ({ x, y: yOf(value) }));

  writeName(pen, title, { x: MARGIN, y: 30 }, WIDTH / 2, { size: 34 });
  pen.fillStyle = INK.panel;
  pen.fillRect(left, PLOT.top, right - left, PLOT.height);
  for (const tick of ticks) {
    trace(pen, level(tick), INK.rule, 2);
    write(pen, figure(tick), { x: left - 16, y: yOf(tick) }, { ...AXIS, align: "right" });
  }
  if (goal) {
    const start = WIDTH - MARGIN - Math.min(widthOf(pen, goal.label, AXIS), 400);
    trace(pen, level(goal.value), INK.bright, 3, [14, 12]);
    trace(
      pen,
      [start - 82, start - 14].map((x) => ({ x, y: 30 })),
      INK.bright,
      3,
      [14, 12],
    );
    writeName(pen, goal.label, { x: start, y: 30 }, 400, { ...AXIS, colour: INK.bright });
  }
  if (turns.length === 0) {
    write(
      pen,
      "No turn has ended yet",
      { x: WIDTH / 2, y: PLOT.top + PLOT.height / 2 },
      { ...AXIS, size: 34, align: "center", halo: INK.panel },
    );
    return;
  }
  multiples(stepFor(last - first, 8), first, last).forEach((turn, i) => {
    write(
      pen,
      i ? `${turn}` : `turn ${turn}`,
      { x: xOf(turn), y: PLOT.top + PLOT.height + 32 },
      { ...AXIS, align: "center" },
    );
  });

  const lines = houses.map((_, house) =>
    turns.map((turn, i) => {
      const value = series[house]?.[i] ?? null;
      return value === null ? null : { x: xOf(turn), y: yOf(value) };
    }),
  );
  lines.forEach((points, house) => {
    trace(pen, points, emblemColour(house), houses.length > 8 ? 3.5 : 6);
  });
  // Houses take turns to be marked along the way, so that lines which run together all show.
  const every = Math.max(houses.length, Math.ceil(turns.length / 4));
  lines.forEach((points, house) => {
    points.forEach((point, i) => {
      const isAlone = !points[i - 1] && !points[i + 1];
      const isDue = i > 0 && (i - 1) % every === Math.floor((house * every) / houses.length);
      if (point && (isAlone || isDue)) drawEmblem(pen, house, point, 27);
    });
  });
  drawEnds(pen, lines, right, files);
}

export function drawChart(chart: Chart): Promise<Buffer> {
  const { houses, panels } = chart;
  const longest = Math.max(0, ...houses.map((name) => name.length));
  const columns = longest <= 12 && houses.length !== 4 ? 3 : longest > 22 && houses.length <= 6 ? 1 : 2;
  const rows = Math.ceil(houses.length / columns);
  const pitch = (WIDTH - MARGIN) / columns;
  const title: Block = {
    height: HEADING,
    draw: (pen) =>
      writeName(pen, legible(pen, chart.title, "Standings"), { x: MARGIN, y: 44 }, WIDTH - 2 * MARGIN, { size: 44 }),
  };
  const key: Block = {
    height: rows * ROW + 32,
    draw(pen): void {
      pen.fillStyle = INK.panel;
      pen.fillRect(0, 0, WIDTH, key.height);
      for (const [house, name] of houses.entries()) {
        const at = { x: MARGIN + Math.floor(house / rows) * pitch, y: 40 + (house % rows) * ROW };
        drawHouse(pen, house, name, at, pitch - MARGIN);
      }
    },
  };
  const plots = panels.map((panel): Block => ({ height: PANEL, draw: (pen) => drawPanel(pen, chart, panel) }));
  return inColours(chart.colours, () => drawBlocks(WIDTH, [title, ...plots, key]));
}

/** The latest figures, highest first. Each panel has an equal share of Discord's 1,024 characters. */
function altText({ title, houses, turns, panels }: Chart): string {
  const opening = `${clip(title, 150)}: line charts`;
  if (turns.length === 0) return `${opening}, empty until a turn has ended.`;
  const sentences = panels.map((panel) => {
    const latest = houses
      .flatMap((name, house) =>
        (panel.series[house] ?? [])
          .filter((value) => value !== null)
          .slice(-1)
          .map((value) => ({ name, value })),
      )
      .sort((a, b) => b.value - a.value)
      .map(({ name, value }) => `${name} ${value}`);
    const sentence = (shown: number): string =>
      `${panel.title}${panel.goal ? ` (${panel.goal.label})` : ""}: ${latest.slice(0, shown).join(", ")}${shown < latest.length ? ` and ${latest.length - shown} more` : ""}.`;
    let shown = latest.length;
    while (shown > 1 && sentence(shown).length > 800 / panels.length) shown--;
    return sentence(shown);
  });
  return clip([`${opening} up to turn ${turns.at(-1)}.`, ...sentences].join(" "), 1024);
}

const painted = painterIn<Chart>("chart-painter.js");

/** Line charts one above another, with a line for each house. A house's emblem goes by its place in `houses`. */
export function standingsChart(chart: Chart): Picture {
  return { name: "standings.png", alt: altText(chart), ...painted(chart) };
}
