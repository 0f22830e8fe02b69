import { createCanvas } from "@napi-rs/canvas";
import { sum } from "../../../engine/lists.ts";
import { encodePng } from "../../canvas.ts";
import { INK } from "../../emblems.ts";
import { drawGrid, Grid, WIDTH } from "./grid.ts";
import { type Block, headingBlock, houseBlock, keyBlock } from "./margins.ts";
import { drawPieces } from "./pieces.ts";
import type { MapScene } from "./scene.ts";

const ruler = createCanvas(1, 1).getContext("2d");

function boardBlocks(scene: MapScene): Block[] {
  if (scene.frame.rows === 0) return [];
  const grid = new Grid(scene.frame);
  const board: Block = {
    height: grid.height,
    draw(pen): void {
      // A route may lead out of the frame.
      pen.beginPath();
      pen.rect(0, -8, WIDTH, grid.height + 16);
      pen.clip();
      drawGrid(pen, grid, scene);
      drawPieces(pen, grid, scene);
    },
  };
  return [board, keyBlock(ruler, scene, grid)];
}

export async function drawMap(scene: MapScene): Promise<Buffer> {
  const blocks = [headingBlock(scene), ...boardBlocks(scene), houseBlock(scene)];
  const canvas = createCanvas(WIDTH, sum(blocks.map(({ height }) => height)));
  const pen = canvas.getContext("2d");
  pen.fillStyle = INK.night;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const block of blocks) {
    pen.save();
    block.draw(pen);
    pen.restore();
    pen.translate(0, block.height);
  }
  const png = await encodePng(canvas);
  // Frees its pixels now, and not at some later garbage collection.
  canvas.width = 1;
  return png;
}
