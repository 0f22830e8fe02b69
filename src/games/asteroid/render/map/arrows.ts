import { Path2D } from "@napi-rs/canvas";
import { emblemColour, INK, type Pen, type Point } from "../../../../render/pictures/emblems.ts";
import type { Arrow } from "./contents.ts";
import { gap } from "./routes.ts";

type Style = Pick<Arrow, "kind" | "house">;

const HEAD = 25;
const DASHES: Record<Arrow["kind"], number[]> = { moved: [], planned: [16, 10], base: [6, 6] };

/** The way that the last stretch of a course runs, as points behind its tip. */
function behindTip(course: Point[]): (by: number, turn?: number) => string {
  const tip = course.at(-1) ?? { x: 0, y: 0 };
  const neck = course.findLast((point) => gap(point, tip) >= HEAD) ?? course[0] ?? tip;
  const angle = Math.atan2(tip.y - neck.y, tip.x - neck.x);
  return (by, turn = 0) => `${tip.x - by * Math.cos(angle + turn)} ${tip.y - by * Math.sin(angle + turn)}`;
}

export function drawShaft(pen: Pen, { kind, house }: Style, course: Point[]): void {
  const [start, tip] = [course[0], course.at(-1)];
  if (!start || !tip) return;
  const shaft = course.filter((point, i) => i % 2 === 0 && gap(point, tip) >= HEAD).map(({ x, y }) => `${x} ${y}`);
  pen.save();
  pen.fillStyle = pen.strokeStyle = kind === "planned" ? INK.bright : emblemColour(house);
  pen.lineWidth = 6;
  pen.setLineDash(DASHES[kind]);
  pen.stroke(new Path2D(`M${[...shaft, behindTip(course)(0.8 * HEAD)].join("L")}`));
  pen.beginPath();
  pen.arc(start.x, start.y, 7, 0, 2 * Math.PI);
  pen.fill();
  pen.restore();
}

export function drawHead(pen: Pen, { kind, house }: Style, course: Point[]): void {
  const back = behindTip(course);
  const head = new Path2D(`M${back(0)}L${back(1.1 * HEAD, 0.48)}L${back(1.1 * HEAD, -0.48)}Z`);
  pen.lineJoin = "round";
  pen.lineWidth = kind === "planned" ? 7 : 4;
  pen.strokeStyle = kind === "planned" ? INK.bright : INK.night;
  pen.stroke(head);
  pen.fillStyle = emblemColour(house);
  pen.fill(head);
}
