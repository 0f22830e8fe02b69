import type { Format } from "../table/table.ts";

/** Something that was ignored, guessed or checked. */
export type SheetNote =
  | { kind: "other-worksheets"; worksheets: string[] }
  | { kind: "ignored-columns"; columns: string[] }
  | { kind: "ignored-text"; texts: { row: number; text: string }[] }
  | { kind: "headings"; squadrons: string[] }
  | { kind: "shared-prices"; rows: { row: number; count: number; each: number }[] }
  | { kind: "none-of"; rows: number[] }
  | { kind: "left-empty"; column: string; means: string; rows: number[] | "all" }
  | { kind: "total-agrees"; row: number }
  | { kind: "total-unchecked"; row: number }
  | { kind: "total-ignores-counts"; row: number; stated: number; points: number }
  | { kind: "total-differs"; row: number; stated: number; points: number };

export interface SheetAccount {
  format: Format;
  encoding: string | null;
  worksheet: string | null;
  ships: number;
  /** `null` where the game's ships have no cost. */
  points: number | null;
  notes: SheetNote[];
}
