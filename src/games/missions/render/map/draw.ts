import { createCanvas } from "@napi-rs/canvas";
import { coloursOf } from "../../../../engine/styles.ts";
import { encodePng } from "../../../../render/pictures/canvas.ts";
import { drawHouse, INK, inColours, type Pen, write } from "../../../../render/pictures/emblems.ts";
import type { MissionsView } from "../../rules/types.ts";
import { missionTitle } from "../words.ts";
import { drawGrid, drawPlanet, GRID, ORBITS } from "./grid.ts";
import { HOSTILE } from "./tokens.ts";

const MARGIN = 16;
const WIDTH = GRID + 2 * MARGIN;
const HEADING = 128;
const LINE = 52;

export function stageOf({ game, phase }: MissionsView): string {
  if (phase === "over") return "Campaign over";
  return game.mission ? `Round ${Math.max(1, game.mission.round)}` : "Deployment";
}

function drawHeading(pen: Pen, view: MissionsView): void {
  const { factions, morale } = view.game;
  write(pen, missionTitle(view.game), { x: 0, y: 40 }, { size: 44 });
  write(pen, stageOf(view), { x: GRID, y: 40 }, { size: 34, align: "right", colour: INK.faint });
  write(pen, `${factions.player} morale ${morale.player}`, { x: 0, y: 96 }, { size: 32, colour: "#8fd0f5" });
  const enemy = `${factions.enemy ?? "Enemy"} morale ${morale.enemy ?? "?"}`;
  write(pen, enemy, { x: GRID, y: 96 }, { size: 32, align: "right", colour: HOSTILE });
}

function drawKey(pen: Pen, { houses }: MissionsView): void {
  const y = LINE / 2 + 6;
  const label = (text: string, x: number): void =>
    write(pen, text, { x, y }, { size: 26, colour: INK.faint, weight: "normal" });
  drawPlanet(pen, { x: 16, y }, 16);
  label("Planet", 42);
  for (const [x, colour, name] of [
    [160, ORBITS[1], "Close orbit"],
    [380, ORBITS[2], "High orbit"],
  ] as const) {
    pen.fillStyle = colour;
    pen.fillRect(x, y - 16, 32, 32);
    label(name, x + 42);
  }
  label("Q: crew quality", 590);
  label("→ Last moves", 830);
  for (const [index, { name }] of (houses.length > 1 ? houses : []).entries()) {
    drawHouse(
      pen,
      index,
      name,
      { x: ((index % 3) * GRID) / 3, y: y + LINE * (1 + Math.floor(index / 3)) },
      GRID / 3 - 12,
    );
  }
}

function draw(view: MissionsView): Promise<Buffer> {
  const lines = 1 + (view.houses.length > 1 ? Math.ceil(view.houses.length / 3) : 0);
  const canvas = createCanvas(WIDTH, HEADING + GRID + lines * LINE + MARGIN);
  const pen = canvas.getContext("2d");
  pen.fillStyle = INK.night;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.translate(MARGIN, 0);
  drawHeading(pen, view);
  pen.translate(0, HEADING);
  drawGrid(pen, view);
  pen.translate(0, GRID);
  drawKey(pen, view);
  return encodePng(canvas);
}

export const drawMap = (view: MissionsView): Promise<Buffer> => inColours(coloursOf(view), () => draw(view));
