import { randomBytes } from "node:crypto";
import { createCanvas, ImageData, loadImage } from "@napi-rs/canvas";

/** One colour on the left and blue on the right. */
export function halves(width, height, format = "png", left = "#ff0000") {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#0000ff";
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = left;
  pen.fillRect(0, 0, width / 2, height);
  return canvas.encode(format);
}

/** It hardly compresses. */
export function noise(side) {
  const canvas = createCanvas(side, side);
  const bytes = new Uint8ClampedArray(randomBytes(4 * side * side));
  canvas.getContext("2d").putImageData(new ImageData(bytes, side, side), 0, 0);
  return canvas.encode("jpeg", 90);
}

/** Which of red, green and blue is strongest at a point, given as shares of the width and height. */
export async function hueAt(bytes, x, y) {
  const image = await loadImage(bytes);
  const pen = createCanvas(1, 1).getContext("2d");
  pen.drawImage(image, -Math.floor(x * image.width), -Math.floor(y * image.height));
  const rgb = [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return ["red", "green", "blue"][rgb.indexOf(Math.max(...rgb))];
}
