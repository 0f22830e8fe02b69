import type { Archive } from "./archive.ts";
import { bundled } from "./bundles.ts";
import { type ExportBytes, pack } from "./envelope.ts";

/** Read only while it is written out, so that a long history is never in memory all at once. */
const whenWritten = (json: string): object => ({ toJSON: () => JSON.parse(json) });

export const writeArchive = ({ journal, events, snapshots, ...rest }: Archive, stem: string): ExportBytes =>
  pack(
    {
      ...rest,
      journal: journal.map((entry) => ({ ...entry, rolls: whenWritten(entry.rolls) })),
      events: events.map((row) => whenWritten(row.events)),
      snapshots: bundled(snapshots),
    },
    stem,
  );
