import type { SheetNote } from "./account.ts";
import type { Cell } from "./refusals.ts";

/** A row of ships, not yet checked. A column that it lacks has no cell. */
export interface ShipEntry {
  kind: "ships";
  row: number;
  cells: Map<string, Cell>;
  /** What the row itself says that its price is for. A column headed `Total` could be for either. */
  priceOf?: "ship" | "row" | "either";
  /** It names a design and not a ship, so other rows may have the same name. */
  isDesign?: boolean;
}

/** A sum under its ships, or a heading or title over them. */
export interface TotalEntry {
  kind: "total";
  row: number;
  /** What may be the points, the likeliest first. */
  figures: number[];
  /** Headings of one rank have the same marks, such as `##`. */
  heading?: string;
  /** Its figure may be a budget, so it need not agree. */
  isTitle?: boolean;
  /** It adds up every column, drives and all, so it says nothing of what the prices are for. */
  isBlind?: boolean;
}

/** What a table and a list both come to. */
export interface Entries {
  entries: (ShipEntry | TotalEntry)[];
  ignored: { row: number; text: string }[];
  notes: SheetNote[];
}

/** A label such as `Total`, `Grand total:` or `Total points 1,120`, with nothing of a ship's name in it. */
export const TOTAL =
  /^\W*(?:(?:grand|fleet|sub|army|list|squadron)[ -]?)?(?:totals?|sum|summe|gesamt)(?: (?:army|fleet))?(?: (?:points|pts|cost))?(?!\p{L})/iu;

export const cellOf = (entry: ShipEntry, column: string): Cell =>
  entry.cells.get(column) ?? { row: entry.row, column, letter: null, value: "" };

export const withValue = (entry: ShipEntry, column: string, value: string | number): ShipEntry => ({
  ...entry,
  cells: new Map(entry.cells).set(column, { ...cellOf(entry, column), value: String(value) }),
});
