import type { Archive } from "./archive.ts";
import { bundled } from "./bundles.ts";
import { type ExportBytes, MOST_UPLOAD_BYTES, pack } from "./envelope.ts";

/** Read only while it is written out, so that a long history is never in memory all at once. */
const whenWritten = (json: string): object => ({ toJSON: () => JSON.parse(json) });

const packed = ({ journal, events, snapshots, ...rest }: Archive, stem: string): ExportBytes =>
  pack(
    {
      ...rest,
      journal: journal.map((entry) => ({ ...entry, rolls: whenWritten(entry.rolls) })),
      events: events.map((row) => whenWritten(row.events)),
      snapshots: bundled(snapshots),
    },
    stem,
  );

export interface WrittenArchive extends ExportBytes {
  /** How many of the archive's pictures it holds. */
  pictures: number;
}

/** Base64 compresses back to three quarters of its length, and this leaves a margin. */
const PACKED_SHARE = 0.77;

/** Pictures take what room the campaign itself leaves. */
export function writeArchive({ pictures = [], ...archive }: Archive, stem: string): WrittenArchive {
  const bare = packed(archive, stem);
  let room = MOST_UPLOAD_BYTES - bare.content.length;
  const fitting = pictures.filter((picture) => {
    room -= PACKED_SHARE * JSON.stringify(picture).length;
    return room >= 0;
  });
  return { ...(fitting.length > 0 ? packed({ ...archive, pictures: fitting }, stem) : bare), pictures: fitting.length };
}
