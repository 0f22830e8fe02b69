import { threadIn, workAsThread } from "../thread.ts";

type Draw<Subject> = (subject: Subject) => Promise<Buffer>;

/** Draws on another thread, which runs `dist/<script>`. */
export function painterIn<Subject>(script: string): Draw<Subject> {
  // Its pixels are outside the heap, and only a collection frees them: a small nursery collects often.
  const paint = threadIn<Subject, Uint8Array>(script, { maxYoungGenerationSizeMb: 4 });
  return (subject) => paint(subject).then((png) => Buffer.from(png.buffer, png.byteOffset, png.byteLength));
}

/** The other end: all that such a script does. */
export const workAsPainter = <Subject>(draw: Draw<Subject>): void => workAsThread(draw);
