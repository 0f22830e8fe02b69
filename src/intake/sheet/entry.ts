import type { SheetNote } from "./account.ts";
import type { Cell } from "./refusals.ts";

/** A row of ships, not yet checked. A column that it lacks has no cell. */
export interface ShipEntry {
  kind: "ships";
  row: number;
  cells: Map<string, Cell>;
}

export interface TotalEntry {
  kind: "total";
  row: number;
  /** What may be the points, the likeliest first. */
  figures: number[];
}

/** What a table and a list both come to. */
export interface Entries {
  entries: (ShipEntry | TotalEntry)[];
  ignored: { row: number; text: string }[];
  notes: SheetNote[];
}

/** A label such as `Total`, `Grand total:` or `Total points 1,120`, with nothing of a ship's name in it. */
export const TOTAL =
  /^\W*(?:(?:grand|fleet|sub)[ -]?)?(?:totals?|sum|summe|gesamt)(?: (?:points|pts|cost|fleet))?(?!\p{L})/iu;
