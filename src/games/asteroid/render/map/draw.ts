import { coloursOf } from "../../../../engine/styles.ts";
import { type Block, drawBlocks, ruler } from "../../../../render/pictures/blocks.ts";
import { inColours } from "../../../../render/pictures/emblems.ts";
import type { AsteroidView } from "../../rules/types.ts";
import { drawBoard } from "./board.ts";
import { sceneOf } from "./contents.ts";
import { WIDTH } from "./geometry.ts";
import { headingBlock } from "./heading.ts";
import { houseBlock, keyBlock } from "./legend.ts";

function draw(view: AsteroidView): Promise<Buffer> {
  const scene = sceneOf(view);
  const board: Block = {
    height: WIDTH,
    draw(pen): void {
      pen.translate(WIDTH / 2, WIDTH / 2);
      drawBoard(pen, view, scene);
    },
  };
  const blocks = [headingBlock(view), board, keyBlock(ruler, view, scene), houseBlock(view)];
  return drawBlocks(WIDTH, blocks);
}

export const drawMap = (view: AsteroidView): Promise<Buffer> => inColours(coloursOf(view), () => draw(view));
