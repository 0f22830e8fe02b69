import { type Block, drawBlocks } from "../../../../render/pictures/blocks.ts";
import { decoded } from "../../../../render/pictures/canvas.ts";
import { inColours } from "../../../../render/pictures/emblems.ts";
import type { WithPicture } from "../../../../render/pictures/painter.ts";
import { cellPieces } from "./cell-pieces.ts";
import { drawGround, drawRulers } from "./ground.ts";
import { layOut, WIDTH } from "./layout.ts";
import { headingBlock, houseBlock, keyBlock, keysOf } from "./legend.ts";
import { nodePieces } from "./node-pieces.ts";
import { drawPieces, drawRings } from "./pieces.ts";
import { arrowsOf, drawArrow, headOf } from "./routes.ts";
import type { MapScene } from "./scene.ts";
import { iconsOf } from "./symbols.ts";

async function draw(scene: WithPicture<MapScene>): Promise<Buffer> {
  const image = await decoded(scene.picture);
  const layout = layOut(scene, image && scene.picture);
  const icons = iconsOf(scene.features);
  const arrows = arrowsOf(scene, layout);
  const pieces = scene.grid ? cellPieces(scene, layout, icons) : nodePieces(scene, layout, icons, arrows.map(headOf));
  const map: Block = {
    height: layout.height,
    draw(pen): void {
      pen.beginPath();
      pen.rect(0, 0, WIDTH, layout.height);
      pen.clip();
      drawGround(pen, scene, layout, icons, image);
      drawRings(pen, scene, layout);
      for (const arrow of arrows) drawArrow(pen, arrow, !scene.grid);
      drawPieces(pen, pieces);
      drawRulers(pen, scene, layout);
    },
  };
  const blocks = [headingBlock(scene), map, keyBlock(keysOf(scene, layout, icons, arrows)), houseBlock(scene)];
  return drawBlocks(WIDTH, blocks, scene.backdrop === null ? "png" : "jpeg");
}

export const drawMap = (scene: WithPicture<MapScene>): Promise<Buffer> => inColours(scene.colours, () => draw(scene));
