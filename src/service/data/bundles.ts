import { packText, unpackBytes } from "../../store/packing.ts";
import type { Snapshot } from "../snapshots.ts";
import { refuse } from "./refusals.ts";

// One turn's world is much like the last, so an export compresses them together: a bundle is some snapshots, each a
// line of JSON, packed into one string.

const MB = 2 ** 20;
/** Below this, in all, snapshots stay readable. */
const PLAIN_BYTES = MB / 2;
/** A bundle is closed once it has this much, so that neither side holds more at a time. */
const BUNDLE_BYTES = 12 * MB;
const MOST_BUNDLE_BYTES = 64 * MB;

/** The rows of an export's `snapshots`. */
export function bundled(snapshots: readonly Snapshot[]): unknown[] {
  const bundles: string[] = [];
  let lines: Buffer[] = [];
  let length = 0;
  for (const { turn, entry, world } of snapshots) {
    if (length >= BUNDLE_BYTES) {
      bundles.push(packText(Buffer.concat(lines)));
      lines = [];
      length = 0;
    }
    const json = unpackBytes(world);
    lines.push(Buffer.from(`{"turn":${turn},"entry":${entry},"world":`), json, Buffer.from("}\n"));
    length += json.length;
  }
  const last = Buffer.concat(lines);
  return bundles.length === 0 && length < PLAIN_BYTES ? [...rowsIn(last)] : [...bundles, packText(last)];
}

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    return refuse({ kind: "bad-part", part: "snapshots" });
  }
}

function* rowsIn(lines: Buffer): Generator<unknown> {
  for (let from = 0, to = 0; from < lines.length; from = to + 1) {
    to = lines.indexOf("\n", from);
    if (to < 0) to = lines.length;
    if (to > from) yield orDamaged(() => JSON.parse(lines.toString("utf8", from, to)));
  }
}

/** Each snapshot in those rows, not yet checked. */
export function* snapshotsIn(rows: readonly unknown[]): Generator<unknown> {
  for (const row of rows) {
    if (typeof row === "string") yield* rowsIn(orDamaged(() => unpackBytes(row, MOST_BUNDLE_BYTES)));
    else yield row;
  }
}
