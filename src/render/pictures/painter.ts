import { onMailThread } from "../../platform/thread.ts";
import type { Picture, StoredPicture } from "../post.ts";

/** What a painter gets for a subject that uses a stored picture. */
export type WithPicture<Subject> = Subject & { picture?: StoredPicture | undefined };

/**
 * Gives a subject's `draw` and `begin`. The default export of `dist/<script>` draws it, on another thread. With a
 * `hash`, it gets that stored picture too.
 */
export function painterIn<Subject>(
  script: string,
): (subject: Subject, hash?: string | null) => Pick<Picture, "draw" | "begin"> {
  const paint = onMailThread<Subject, Uint8Array>(script);
  let begun: { subject: string; png: Promise<Uint8Array | undefined> } | undefined;
  return (subject, hash) => ({
    begin(): void {
      if (!hash) begun = { png: paint(subject).catch(() => undefined), subject: JSON.stringify(subject) };
    },
    async draw(stored): Promise<Buffer> {
      const ready = begun && begun.subject === JSON.stringify(subject) ? begun.png : undefined;
      if (ready) begun = undefined;
      const png = (ready && (await ready)) ?? (await paint(hash ? { ...subject, picture: stored?.(hash) } : subject));
      return Buffer.from(png.buffer, png.byteOffset, png.byteLength);
    },
  });
}
