import { createCanvas, type Image, loadImage } from "@napi-rs/canvas";
import { escapeHtml } from "./html.ts";

/** A picture of the book. `bytes` gives nothing where it is missing or cannot be drawn. */
export interface Plate {
  alt: string;
  bytes(): Promise<Uint8Array | undefined>;
}

/** With less than this of the file, a map could not be read. */
const LEAST_BYTES = 36_000;
/** From the best to the smallest. */
const STEPS = [
  { width: 1080, quality: 72 },
  { width: 900, quality: 60 },
  { width: 760, quality: 50 },
  { width: 620, quality: 40 },
  { width: 480, quality: 35 },
  { width: 320, quality: 30 },
];

/** So many of them, evenly spread, with the last. */
const spread = <T>(items: readonly T[], most: number): T[] =>
  items.filter((_, at) => Math.floor(((at + 1) * most) / items.length) > Math.floor((at * most) / items.length));

/** Where there is no room for all, maps and photos each have half, and what one leaves goes to the other. */
export function thinned(maps: readonly Plate[], photos: readonly Plate[], room: number): Plate[] {
  const most = Math.max(0, Math.floor(room / LEAST_BYTES));
  const keptMaps = spread(maps, Math.max(Math.ceil(most / 2), most - photos.length));
  return [...keptMaps, ...spread(photos, most - keptMaps.length)];
}

async function imageTag(image: Image, alt: string, { width, quality }: (typeof STEPS)[number]): Promise<string> {
  const scale = Math.min(1, width / image.width, (2 * width) / image.height);
  const [x, y] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = createCanvas(x, y);
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, x, y);
  const webp = await canvas.encode("webp", quality);
  // Frees its pixels now.
  canvas.width = 1;
  return `<img width="${x}" height="${y}" alt="${escapeHtml(alt)}" src="data:image/webp;base64,${webp.toString("base64")}">`;
}

/** Each plate as a tag that holds its picture, all within `room` bytes. One that needs less than its share leaves more for the rest. */
export async function imageTags(plates: readonly Plate[], room: number): Promise<Map<Plate, string>> {
  const tags = new Map<Plate, string>();
  let left = room;
  let lastStep = 0;
  for (const [at, plate] of plates.entries()) {
    const bytes = await plate.bytes();
    const image = bytes && (await loadImage(bytes).catch(() => undefined));
    if (!image) continue;
    // Neighbours are much alike, so the search starts just above what last fitted.
    for (const [step, size] of [...STEPS.entries()].slice(Math.max(0, lastStep - 1))) {
      const tag = await imageTag(image, plate.alt, size);
      if (Buffer.byteLength(tag) > left / (plates.length - at)) continue;
      tags.set(plate, tag);
      left -= Buffer.byteLength(tag);
      lastStep = step;
      break;
    }
  }
  return tags;
}
