import { type Block, drawBlocks, ruler } from "../../../../render/pictures/blocks.ts";
import { inColours } from "../../../../render/pictures/emblems.ts";
import { drawGrid, Grid, WIDTH } from "./grid.ts";
import { headingBlock, houseBlock, keyBlock } from "./margins.ts";
import { drawPieces } from "./pieces.ts";
import type { MapScene } from "./scene.ts";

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

export const drawMap = (scene: MapScene): Promise<Buffer> =>
  inColours(scene.colours, () => drawBlocks(WIDTH, [headingBlock(scene), ...boardBlocks(scene), houseBlock(scene)]));
