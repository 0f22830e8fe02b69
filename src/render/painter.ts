import { once } from "node:events";
import { parentPort, Worker } from "node:worker_threads";
import { packageFile } from "../package-file.ts";

type Draw<Subject> = (subject: Subject) => Promise<Buffer>;

/**
 * Draws on another thread, which runs `dist/<script>`. Only one picture is there at a time, so an answer cannot reach
 * the wrong viewer.
 */
export function painterIn<Subject>(script: string): Draw<Subject> {
  let painter: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function hire(): Worker {
    const worker = new Worker(packageFile("dist", script), { execArgv: [] });
    worker.on("error", () => {
      painter = undefined;
    });
    return worker;
  }

  async function paintNow(subject: Subject): Promise<Buffer> {
    painter ??= hire();
    const worker = painter;
    // It keeps the process alive only while it has work.
    worker.ref();
    try {
      worker.postMessage(subject);
      const [png] = (await once(worker, "message")) as [Uint8Array];
      return Buffer.from(png.buffer, png.byteOffset, png.byteLength);
    } finally {
      worker.unref();
    }
  }

  return (subject) => {
    const png = queue.then(() => paintNow(subject));
    queue = png.catch(() => undefined);
    return png;
  };
}

/** The other end: all that such a script does. */
export function workAsPainter<Subject>(draw: Draw<Subject>): void {
  parentPort?.on("message", (subject: Subject) => {
    draw(subject).then(
      (png) => parentPort?.postMessage(png),
      // Thrown outside the promise, it ends this thread and reaches the caller however Node treats rejections.
      (error: unknown) =>
        setImmediate(() => {
          throw error;
        }),
    );
  });
}
