import { createRequire } from "node:module";
import { isMainThread } from "node:worker_threads";
import { type Canvas, GlobalFonts, type Image, loadImage } from "@napi-rs/canvas";
import type { StoredPicture } from "../post.ts";

const FAMILY = "Sealed Orders Sans";

// The font ships with the bot, so that a picture is the same on every host.
for (const file of ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"]) {
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}`), FAMILY, {
    weight: file.includes("Bold") ? "bold" : "normal",
  });
}

export const font = (pixels: number, weight: "normal" | "bold" = "normal"): string =>
  `${weight} ${pixels}px "${FAMILY}"`;

const PNG = { filters: 8, compressionLevel: 3 };

/** Never on the main thread. The canvas is spent: its megabytes are freed now, and not at some later collection. */
export async function encodePng(canvas: Canvas): Promise<Buffer> {
  // Each further thread that has encoded a picture keeps the memory that this took.
  const png = isMainThread ? await canvas.encode("png", PNG) : canvas.encodeSync("png", PNG);
  canvas.width = 1;
  return png;
}

let last: { jpeg: Uint8Array; image: Promise<Image | undefined> } | undefined;

/** A reveal draws one picture for every house, so the last is kept. One that will not decode counts as missing. */
export async function decoded(picture: StoredPicture | undefined): Promise<Image | undefined> {
  if (!picture) return undefined;
  const { jpeg } = picture;
  if (!last || Buffer.compare(last.jpeg, jpeg) !== 0) last = { jpeg, image: loadImage(jpeg).catch(() => undefined) };
  return last.image;
}
