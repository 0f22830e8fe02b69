import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { packageFile } from "../../../package-file.ts";
import type { AsteroidView } from "../../../rules/asteroid/types.ts";

let painter: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function hire(): Worker {
  const worker = new Worker(packageFile("dist", "map-painter.js"), { execArgv: [] });
  worker.on("error", () => {
    painter = undefined;
  });
  return worker;
}

async function paintNow(view: AsteroidView): Promise<Buffer> {
  painter ??= hire();
  const worker = painter;
  // It keeps the process alive only while it has work.
  worker.ref();
  try {
    worker.postMessage(view);
    const [png] = (await once(worker, "message")) as [Uint8Array];
    return Buffer.from(png.buffer, png.byteOffset, png.byteLength);
  } finally {
    worker.unref();
  }
}

/** Draws a map on another thread. Only one is there at a time, so an answer cannot reach the wrong viewer. */
export function paint(view: AsteroidView): Promise<Buffer> {
  const png = queue.then(() => paintNow(view));
  queue = png.catch(() => undefined);
  return png;
}
