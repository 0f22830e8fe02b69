import { createRequire } from "node:module";
import { type Canvas, GlobalFonts } from "@napi-rs/canvas";

const FAMILY = "Sealed Orders Sans";

// The font ships with the bot, so that a picture is the same on every host.
for (const file of ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"]) {
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}`), FAMILY, {
    weight: file.includes("Bold") ? "bold" : "normal",
  });
}

export const font = (pixels: number, weight: "normal" | "bold" = "normal"): string =>
  `${weight} ${pixels}px "${FAMILY}"`;

/** Runs off the main thread. */
export const encodePng = (canvas: Canvas): Promise<Buffer> => canvas.encode("png", { filters: 8, compressionLevel: 3 });
