import { threadIn } from "../../platform/thread.ts";
import type { Picture } from "../post.ts";

/** Gives a subject's `draw` and `begin`. The default export of `dist/<script>` draws it, on another thread. */
export function painterIn<Subject>(script: string): (subject: Subject) => Pick<Picture, "draw" | "begin"> {
  // Its pixels are outside the heap, and only a collection frees them: a small nursery collects often.
  const paint = threadIn<Subject, Uint8Array>(script, { maxYoungGenerationSizeMb: 4 });
  let begun: { subject: string; png: Promise<Uint8Array | undefined> } | undefined;
  return (subject) => ({
    begin(): void {
      begun = { png: paint(subject).catch(() => undefined), subject: JSON.stringify(subject) };
    },
    async draw(): Promise<Buffer> {
      const ready = begun && begun.subject === JSON.stringify(subject) ? begun.png : undefined;
      if (ready) begun = undefined;
      const png = (await ready) ?? (await paint(subject));
      return Buffer.from(png.buffer, png.byteOffset, png.byteLength);
    },
  });
}
