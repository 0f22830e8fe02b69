import { createCanvas } from "@napi-rs/canvas";
import { sum } from "../../engine/lists.ts";
import { encodePng } from "./canvas.ts";
import { INK, type Pen, widthOf, write, writeName } from "./emblems.ts";

/** A part of a picture that knows its height before it is drawn. */
export interface Block {
  height: number;
  draw(pen: Pen): void;
}

/** For measuring words before there is a picture to write them on. */
export const ruler: Pen = createCanvas(1, 1).getContext("2d");

/** One under another, each from its own top left corner. JPEG suits a picture with a photo in it. */
export async function drawBlocks(
  width: number,
  blocks: readonly Block[],
  format: "png" | "jpeg" = "png",
): Promise<Buffer> {
  const canvas = createCanvas(width, sum(blocks.map(({ height }) => height)));
  const pen = canvas.getContext("2d");
  pen.fillStyle = INK.night;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const block of blocks) {
    pen.save();
    block.draw(pen);
    pen.restore();
    pen.translate(0, block.height);
  }
  const bytes = await (format === "png" ? encodePng(canvas) : canvas.encode("jpeg", 88));
  // Frees megabytes of pixels now, and not at some later garbage collection.
  canvas.width = 1;
  return bytes;
}

const SECRET = "#ffcf5c";

export interface MapHeading {
  width: number;
  margin: number;
  title: string;
  stage: string;
  /** Whose secret the map is, or else what to say of a public one. */
  audience: { owner: string } | { note: string };
  /** The referee's map, which is no secret here. */
  isDisclosed: boolean;
}

export function drawMapHeading(pen: Pen, { width, margin, title, stage, ...heading }: MapHeading): void {
  const audience = heading.isDisclosed ? { note: "The whole map, with nothing hidden" } : heading.audience;
  const room = width - 2 * margin;
  writeName(pen, title, { x: margin, y: 44 }, room - widthOf(pen, stage, { size: 44 }) - 30, { size: 44 });
  write(pen, stage, { x: width - margin, y: 44 }, { size: 44, align: "right" });
  if ("note" in audience) {
    writeName(pen, audience.note, { x: margin, y: 98 }, room, { size: 29, colour: INK.faint, weight: "normal" });
    return;
  }
  pen.fillStyle = SECRET;
  pen.beginPath();
  pen.roundRect(margin, 77, 152, 42, 8);
  pen.fill();
  write(pen, "SECRET", { x: margin + 76, y: 98 }, { size: 29, colour: INK.night, align: "center" });
  writeName(pen, `Only for ${audience.owner}`, { x: margin + 168, y: 98 }, room - 168, { size: 29, colour: SECRET });
}
