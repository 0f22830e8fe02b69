import type { NameFault } from "../../engine/names.ts";
import { type Refuse, refuser } from "../../engine/refusal.ts";
import type { TableRefusal } from "../table/refusals.ts";

/** Where a value stands. `column` is the header as written; a list has no `letter`. */
export interface CellAddress {
  row: number;
  column: string;
  letter: string | null;
}

export interface Cell extends CellAddress {
  value: string;
}

export type SheetRefusal =
  | TableRefusal
  | { kind: "empty" }
  | { kind: "no-header"; required: string[]; listLine?: string }
  | { kind: "no-ships" }
  | { kind: "fleet-summary" }
  | { kind: "several-worksheets"; worksheets: string[] }
  | { kind: "too-many-cells"; row: number; rows: number; columns: number; ships: number }
  | { kind: "open-quote"; row: number }
  | { kind: "missing-columns"; row: number; missing: string[]; unknown: string[] }
  | { kind: "column-twice"; key: string; first: CellAddress; second: CellAddress }
  | { kind: "unclear-column"; at: CellAddress }
  | { kind: "unclear-price"; at: Cell; key: string }
  | { kind: "uneven-price"; at: Cell; count: number }
  | { kind: "wrong-product"; at: CellAddress; count: number; each: number; stated: number }
  | { kind: "uneven-row"; row: number; cells: number; headers: number; spaces: boolean }
  | { kind: "unread-line"; row: number; text: string; listLine?: string }
  | { kind: "given-twice"; at: Cell }
  | { kind: "empty-cell"; at: CellAddress; listLine?: string }
  | { kind: "broken-formula"; at: Cell }
  | { kind: "not-a-number"; at: Cell; whole: boolean; least: number; most: number }
  | { kind: "two-readings"; at: Cell; readings: string[] }
  | { kind: "not-a-choice"; at: Cell; choices: string[] }
  | { kind: "too-long"; at: Cell; most: number }
  | { kind: "bad-name"; at: Cell; fault: Exclude<NameFault, "empty" | "too-long"> }
  | { kind: "duplicate-name"; at: Cell; firstRow: number }
  | { kind: "too-many-ships"; at: Cell; most: number };

export const refuse: Refuse<SheetRefusal> = refuser("sheet");
