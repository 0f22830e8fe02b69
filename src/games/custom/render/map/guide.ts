import { drawBlocks } from "../../../../render/pictures/blocks.ts";
import { decoded } from "../../../../render/pictures/canvas.ts";
import { INK, write } from "../../../../render/pictures/emblems.ts";
import type { WithPicture } from "../../../../render/pictures/painter.ts";
import { SQUARES } from "./frames.ts";
import { stroke } from "./ground.ts";

export interface Guide {
  isGuide: true;
}

const SIDE = 64;
const WIDTH = SQUARES.columns * SIDE;

/** The club's picture under the labelled squares that `at` takes. */
export async function drawGuide({ picture }: WithPicture<Guide>): Promise<Buffer> {
  const image = await decoded(picture);
  const tall = image ? (WIDTH * image.height) / image.width : WIDTH;
  const height = Math.ceil(Math.min(Math.max(tall, SIDE), SQUARES.rows * SIDE));
  const upTo = (length: number): number[] => Array.from({ length: Math.ceil(length / SIDE) }, (_, at) => at);
  const lines = [
    ...upTo(WIDTH).map((at) => [0, height].map((y) => ({ x: at * SIDE, y }))),
    ...upTo(height).map((at) => [0, WIDTH].map((x) => ({ x, y: at * SIDE }))),
  ];
  return drawBlocks(
    WIDTH,
    [
      {
        height,
        draw(pen): void {
          pen.imageSmoothingQuality = "medium";
          if (image) pen.drawImage(image, 0, 0, WIDTH, tall);
          stroke(pen, lines, "#0a0e1c90", 3);
          stroke(pen, lines, "#ffffffb0", 1);
          for (const row of upTo(height)) {
            for (const column of upTo(WIDTH)) {
              const at = { x: column * SIDE + 5, y: row * SIDE + 14 };
              write(pen, `${String.fromCharCode(65 + column)}${row + 1}`, at, { size: 19, halo: INK.night });
            }
          }
        },
      },
    ],
    "jpeg",
  );
}
