import { createCanvas } from "@napi-rs/canvas";
import { sum } from "../../../engine/lists.ts";
import type { AsteroidView } from "../../../rules/asteroid/types.ts";
import { encodePng } from "../../canvas.ts";
import { INK } from "../../emblems.ts";
import { drawBoard } from "./board.ts";
import { WIDTH } from "./geometry.ts";
import { headingBlock } from "./heading.ts";
import { type Block, houseBlock, keyBlock } from "./legend.ts";
import { sceneOf } from "./scene.ts";

const ruler = createCanvas(1, 1).getContext("2d");

export async function drawMap(view: AsteroidView): Promise<Buffer> {
  const scene = sceneOf(view);
  const board: Block = {
    height: WIDTH,
    draw(pen): void {
      pen.translate(WIDTH / 2, WIDTH / 2);
      drawBoard(pen, view, scene);
    },
  };
  const blocks = [headingBlock(view), board, keyBlock(ruler, view, scene), houseBlock(view)];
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
  // Frees six megabytes now, and not at some later garbage collection.
  canvas.width = 1;
  return png;
}
