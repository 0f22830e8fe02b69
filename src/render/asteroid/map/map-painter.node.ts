import { parentPort } from "node:worker_threads";
import type { AsteroidView } from "../../../rules/asteroid/types.ts";
import { drawMap } from "./draw.ts";

parentPort?.on("message", (view: AsteroidView) => {
  drawMap(view).then(
    (png) => parentPort?.postMessage(png),
    // Thrown outside the promise, it ends this thread and reaches the caller however Node treats rejections.
    (error: unknown) =>
      setImmediate(() => {
        throw error;
      }),
  );
});
