import { Path2D } from "@napi-rs/canvas";
import { isUnsettled } from "../../../../engine/battle.ts";
import { groupBy } from "../../../../engine/lists.ts";
import {
  drawEmblem,
  emblemColour,
  INK,
  legible,
  type Pen,
  type Point,
  write,
  writeName,
} from "../../../../render/pictures/emblems.ts";
import { BOXES, type Box, distance, facesOf, PLANET, SIZE } from "../../rules/map.ts";
import { ENEMY } from "../../rules/ships.ts";
import type { MissionsView } from "../../rules/types.ts";
import { HOSTILE, stacked, type Token, tokensOf } from "./tokens.ts";

const CELL = 172;
export const GRID = SIZE * CELL;
const TOKEN_WIDTH = CELL - 22;
/** The top of a box is its name's. */
const LABEL = 34;
const MOST_TOKENS = 4;

/** By distance from the planet: itself, close orbit, high orbit. */
export const ORBITS = ["#4a5570", "#39435c", "#262e45"] as const;

/** 6-6 is at the top left and the planet at the bottom right, as on the campaign's own map. */
function centreOf(box: Box): Point {
  const [column, row] = facesOf(box);
  return { x: (SIZE - column + 0.5) * CELL, y: (SIZE - row + 0.5) * CELL };
}

export function drawPlanet(pen: Pen, { x, y }: Point, radius: number): void {
  const light = pen.createRadialGradient(x - radius / 3, y - radius / 3, radius / 8, x, y, radius);
  light.addColorStop(0, "#8fe3d0");
  light.addColorStop(1, "#1b5fa8");
  pen.fillStyle = light;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function drawBoxes(pen: Pen, isOccupied: boolean): void {
  for (const box of BOXES) {
    const { x, y } = centreOf(box);
    pen.fillStyle = ORBITS[distance(box, PLANET)] ?? "#0e1428";
    pen.fillRect(x - CELL / 2, y - CELL / 2, CELL, CELL);
    pen.strokeStyle = "#566388";
    pen.lineWidth = 2;
    pen.strokeRect(x - CELL / 2, y - CELL / 2, CELL, CELL);
    // Ships cover the middle of a box, so there the planet moves up beside its name.
    if (box === PLANET && isOccupied) drawPlanet(pen, { x: x + 48, y: y - 58 }, 26);
    else if (box === PLANET) drawPlanet(pen, { x, y: y + 14 }, 58);
  }
}

function drawToken(pen: Pen, token: Token, { x, y }: Point, height: number): void {
  const { shape, colour } = token;
  pen.save();
  pen.beginPath();
  pen.roundRect(
    x - TOKEN_WIDTH / 2,
    y - height / 2,
    TOKEN_WIDTH,
    height,
    shape === "enemy" ? 0 : Math.min(18, height / 2),
  );
  pen.fillStyle = shape === "pef" ? INK.night : colour;
  pen.fill();
  if (shape === "pef") pen.setLineDash([9, 6]);
  pen.strokeStyle = shape === "pef" ? colour : token.active ? INK.bright : INK.night;
  pen.lineWidth = token.active ? 6 : 3;
  pen.stroke();
  pen.restore();

  const ink = { colour: shape === "pef" ? colour : INK.night, align: "center" } as const;
  const isTall = height > 55 && token.detail !== "";
  const indent = token.house === undefined ? 0 : 26;
  const top = isTall ? y - 13 : y;
  if (token.house !== undefined) drawEmblem(pen, token.house, { x: x - TOKEN_WIDTH / 2 + 20, y: top }, 20);
  const size = Math.min(28, Math.round(height * 0.75));
  writeName(pen, legible(pen, token.name, "Force"), { x: x + indent / 2, y: top }, TOKEN_WIDTH - 10 - indent, {
    ...ink,
    size,
  });
  if (isTall) writeName(pen, token.detail, { x, y: y + 16 }, TOKEN_WIDTH - 14, { ...ink, size: 23, weight: "normal" });
}

function drawTokens(pen: Pen, all: readonly Token[], box: Box): void {
  const tokens = all.length > MOST_TOKENS ? stacked(all) : all;
  const { x, y } = centreOf(box);
  const shown = tokens.slice(0, MOST_TOKENS);
  const pitch = Math.min(68, (CELL - LABEL - 4) / shown.length);
  const middle = shown.length === 1 ? y + 4 : y + LABEL / 2 - 2;
  for (const [at, token] of shown.entries()) {
    drawToken(pen, token, { x, y: middle + (at - (shown.length - 1) / 2) * pitch }, pitch - 4);
  }
  if (tokens.length > shown.length) {
    write(
      pen,
      `+${tokens.length - shown.length}`,
      { x: x + CELL / 2 - 8, y: y - CELL / 2 + 19 },
      { size: 24, align: "right" },
    );
  }
}

const ARROW = new Path2D("M-34-4H4V-13L28 0L4 13V4H-34Z");

/** A short arrow over the line between two boxes, a little to its own right so that opposite ones both show. */
function drawStep(pen: Pen, from: Box, to: Box, colour: string): void {
  const [a, b] = [centreOf(from), centreOf(to)];
  pen.save();
  pen.translate((a.x + b.x) / 2, (a.y + b.y) / 2);
  pen.rotate(Math.atan2(b.y - a.y, b.x - a.x));
  pen.translate(-14, 10);
  pen.strokeStyle = INK.night;
  pen.lineWidth = 4;
  pen.stroke(ARROW);
  pen.fillStyle = colour;
  pen.fill(ARROW);
  pen.restore();
}

export function drawGrid(pen: Pen, view: MissionsView): void {
  const all = tokensOf(view);
  drawBoxes(
    pen,
    all.some(({ box }) => box === PLANET),
  );
  for (const { house, from, to } of view.game.trails) {
    drawStep(
      pen,
      from,
      to,
      house === ENEMY ? HOSTILE : emblemColour(view.houses.findIndex(({ name }) => name === house)),
    );
  }
  for (const box of BOXES) {
    const { x, y } = centreOf(box);
    write(pen, box, { x: x - CELL / 2 + 26, y: y - CELL / 2 + 19 }, { size: 25, colour: INK.faint, halo: INK.night });
  }
  for (const tokens of groupBy(all, (token) => token.box)) drawTokens(pen, tokens, tokens[0].box);
  for (const { place } of view.battles.filter(isUnsettled)) {
    const box = BOXES.find((each) => each === place);
    if (!box) continue;
    const { x, y } = centreOf(box);
    pen.strokeStyle = HOSTILE;
    pen.lineWidth = 7;
    pen.strokeRect(x - CELL / 2, y - CELL / 2, CELL, CELL);
  }
}
