import { Path2D } from "@napi-rs/canvas";
import { emblemColour, INK, type Pen, type Point } from "../../emblems.ts";
import { type Box, covers } from "./geometry.ts";
import type { Arrow } from "./scene.ts";

const STEPS = 48;
const HEAD = 26;

/** Each kind bows by its own amount, so that two between the same areas stay apart. */
const STYLES: Record<Arrow["kind"], { bow: number; dash: number[]; width: number }> = {
  moved: { bow: 0.12, dash: [], width: 6 },
  planned: { bow: 0.26, dash: [16, 11], width: 6 },
  base: { bow: 0.4, dash: [5, 7], width: 5 },
};

const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** A curve from one box to another, which stops short of both. */
export function courseOf(kind: Arrow["kind"], from: Box, to: Box): Point[] {
  const length = gap(from, to);
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const side = { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  const outward = side.x * middle.x + side.y * middle.y >= 0 ? 1 : -1;
  // A long course bends round the star. A short one needs a high arch to be seen at all, and inward is clear of labels.
  const bow = length > 190 ? outward * length * STYLES[kind].bow : -outward * (60 + 170 * STYLES[kind].bow);
  const pull = { x: middle.x + side.x * bow, y: middle.y + side.y * bow };
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const t = step / STEPS;
    const [a, b, c] = [(1 - t) ** 2, 2 * t * (1 - t), t * t];
    return { x: a * from.x + b * pull.x + c * to.x, y: a * from.y + b * pull.y + c * to.y };
  }).filter((point) => !covers(from, point, -4) && !covers(to, point, 0));
}

export function drawArrow(pen: Pen, { kind, house }: Pick<Arrow, "kind" | "house">, course: Point[]): void {
  const [start, tip] = [course[0], course.at(-1)];
  if (!start || !tip) return;
  const shaft = course.filter((point) => gap(point, tip) >= HEAD);
  const neck = shaft.at(-1) ?? start;
  const angle = Math.atan2(tip.y - neck.y, tip.x - neck.x);
  const back = (by: number, turn: number): string =>
    `${tip.x - by * Math.cos(angle + turn)} ${tip.y - by * Math.sin(angle + turn)}`;
  const line = new Path2D(`M${[...shaft.map(({ x, y }) => `${x} ${y}`), back(0.8 * HEAD, 0)].join("L")}`);
  const head = new Path2D(`M${tip.x} ${tip.y}L${back(1.1 * HEAD, 0.48)}L${back(1.1 * HEAD, -0.48)}Z`);
  const { dash, width } = STYLES[kind];
  pen.save();
  pen.lineJoin = "round";
  pen.strokeStyle = INK.night;
  pen.lineWidth = 4;
  pen.stroke(head);
  pen.strokeStyle = kind === "planned" ? INK.bright : emblemColour(house);
  pen.fillStyle = emblemColour(house);
  pen.lineWidth = width;
  pen.setLineDash(dash);
  pen.stroke(line);
  pen.fill(head);
  if (kind === "planned") {
    pen.setLineDash([]);
    pen.lineWidth = 3.5;
    pen.stroke(head);
  }
  pen.restore();
}
