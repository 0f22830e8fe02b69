import { createCanvas, loadImage } from "@napi-rs/canvas";
import type { StoredPicture } from "../../render/post.ts";

export interface PictureJob {
  bytes: Uint8Array;
  longestSide: number;
}

const QUALITY = 85;

/** Only the pixels are copied, so a photo's location stays behind. Decoding turns a photo upright by its EXIF data. */
export default async function shrink({ bytes, longestSide }: PictureJob): Promise<StoredPicture | null> {
  const image = await loadImage(bytes).catch(() => null);
  if (!image) return null;
  const { width, height } = image;
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const shrunk = (side: number): number => Math.max(1, Math.round(side * scale));
  const canvas = createCanvas(shrunk(width), shrunk(height));
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { width, height, jpeg: await canvas.encode("jpeg", QUALITY) };
}
