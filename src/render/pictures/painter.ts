import { threadIn, workAsThread } from "../../platform/thread.ts";
import type { Picture } from "../post.ts";

type Draw<Subject> = (subject: Subject) => Promise<Buffer>;

/** Draws on another thread, which runs `dist/<script>`. */
export function drawIn<Subject>(script: string): Draw<Subject> {
  // Its pixels are outside the heap, and only a collection frees them: a small nursery collects often.
  const paint = threadIn<Subject, Uint8Array>(script, { maxYoungGenerationSizeMb: 4 });
  return (subject) => paint(subject).then((png) => Buffer.from(png.buffer, png.byteOffset, png.byteLength));
}

/** Gives a subject's `draw` and `begin`. That script must run `draw` through `workAsPainter`. */
export function painterIn<Subject>(
  script: string,
  draw: Draw<Subject>,
): (subject: Subject) => Pick<Picture, "draw" | "begin"> {
  const there = drawIn<Subject>(script);
  let begun: { subject: string; png: Promise<Buffer | undefined> } | undefined;
  const tryThere = (subject: Subject): Promise<Buffer | undefined> => there(subject).catch(() => undefined);
  return (subject) => ({
    begin(): void {
      begun = { png: tryThere(subject), subject: JSON.stringify(subject) };
    },
    // Without its thread a picture is late, not lost; and a fault in the drawing is thrown again here, with its stack.
    async draw(): Promise<Buffer> {
      const ready = begun && begun.subject === JSON.stringify(subject) ? begun.png : undefined;
      if (ready) begun = undefined;
      return (await (ready ?? tryThere(subject))) ?? draw(subject);
    },
  });
}

/** The other end: all that such a script does. */
export const workAsPainter = <Subject>(draw: Draw<Subject>): void => workAsThread(draw);
