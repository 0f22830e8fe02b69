import { Path2D } from "@napi-rs/canvas";
import { drawEmblem, emblemColour, INK, type Pen, write } from "../../../../render/pictures/emblems.ts";
import type { Mark } from "./contents.ts";
import type { Box } from "./geometry.ts";

export const BATTLE_RED = "#ff5252";

// Marks are drawn 50 high, from their left edge.
const HEIGHT = 50;
const TEXT = 30;
const LETTER = 21;
/** Plus and minus are wider than a digit. */
const SIGN = 5;

const FORT = new Path2D("M3-23H13V-16H20V-23H30V-16H37V-23H47V22H3Z");
const SWORDS = new Path2D("M37-13L13 12M14 3L22 11M13-13L37 12M36 3L28 11");
const EYE = new Path2D("M-14 0Q0-17 14 0Q0 17-14 0ZM-4.5 0a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0-9 0Z");
const SLASH = new Path2D("M1 23L49-23");

function captionOf(mark: Mark): string {
  switch (mark.kind) {
    case "base":
      if (mark.state === "site") return `T${mark.standsOn}`;
      return mark.state === "merchant" ? "$" : "";
    case "ships":
    case "seen":
      return `${mark.count}`;
    case "leaving":
      return `−${mark.count}`;
    case "arriving":
      return `+${mark.count}`;
    case "patrol":
      return `T${mark.turn}`;
    default:
      return "";
  }
}

/** Where the caption starts. */
const indentOf = (mark: Mark): number =>
  mark.kind === "base" ? 51 : mark.kind === "patrol" && mark.house !== null ? 70 : 40;

/** A mark's width over its height. */
export function aspectOf(mark: Mark): number {
  const caption = captionOf(mark);
  const padding = mark.kind === "base" ? 3 : 10 + (/^[+−]/.test(caption) ? SIGN : 0);
  return caption ? (indentOf(mark) + LETTER * caption.length + padding) / HEIGHT : 1;
}

function outline(pen: Pen, path: Path2D, fill: string | null, edge: string, dash: number[] = []): void {
  pen.save();
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(path);
  }
  pen.strokeStyle = edge;
  pen.lineWidth = 3.5;
  pen.lineJoin = "round";
  pen.setLineDash(dash);
  pen.stroke(path);
  pen.restore();
}

function tab(width: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(2, -21, width - 4, 42, radius);
  return path;
}

function drawBody(pen: Pen, mark: Mark, width: number): void {
  switch (mark.kind) {
    case "move":
      drawEmblem(pen, mark.house, { x: 25, y: 0 }, 46);
      break;
    case "battle":
      outline(pen, tab(width, 21), "#c81e2e", BATTLE_RED);
      outline(pen, SWORDS, null, INK.bright);
      break;
    case "base": {
      const isDown = mark.state === "lifted" || mark.state === "site";
      if (mark.state === "gone") pen.globalAlpha = 0.5;
      outline(pen, FORT, INK.night, INK.bright, isDown ? [6, 4] : []);
      drawEmblem(pen, mark.house, { x: 25, y: 3 }, 29);
      if (mark.state === "gone") outline(pen, SLASH, null, INK.bright);
      break;
    }
    case "patrol":
      outline(pen, tab(width, 6), INK.rule, INK.rule);
      pen.save();
      pen.translate(indentOf(mark) - 17, 0);
      pen.fillStyle = INK.bright;
      pen.fill(EYE, "evenodd");
      pen.restore();
      if (mark.house !== null) drawEmblem(pen, mark.house, { x: 21, y: 0 }, 28);
      break;
    case "seen":
      outline(pen, tab(width, 6), INK.rule, INK.rule);
      drawEmblem(pen, mark.house, { x: 22, y: 0 }, 29);
      break;
    default:
      outline(pen, tab(width, 21), INK.night, emblemColour(mark.house), mark.kind === "ships" ? [] : [7, 5]);
      drawEmblem(pen, mark.house, { x: 24, y: 0 }, 26);
  }
}

export function drawMark(pen: Pen, mark: Mark, box: Box): void {
  const caption = captionOf(mark);
  pen.save();
  pen.translate(box.x - box.width / 2, box.y);
  pen.scale(box.height / HEIGHT, box.height / HEIGHT);
  drawBody(pen, mark, HEIGHT * aspectOf(mark));
  if (caption)
    write(
      pen,
      caption,
      { x: indentOf(mark), y: 0 },
      { size: TEXT, halo: mark.kind === "base" ? INK.night : undefined },
    );
  pen.restore();
}
