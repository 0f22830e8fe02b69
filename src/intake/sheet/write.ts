import Papa from "papaparse";
import { yesNo } from "../../engine/values.ts";
import { FORMULA_START } from "../table/table.ts";
import { looksCounted } from "./counts.ts";
import type { Cells, Sheet } from "./sheet.ts";

/** A cell that a spreadsheet would take for a formula gets an apostrophe, which the reader takes off again. */
export function writeCsv(rows: (string | number | null)[][]): string {
  const csv = Papa.unparse(rows, {
    escapeFormulae: FORMULA_START,
    // Some spreadsheets cut at these too, and what follows could start a formula.
    quotes: (value: unknown) => typeof value === "string" && /[;\t]/.test(value),
  });
  // Excel reads a file as UTF-8 only if it has the mark.
  return `${/\P{ASCII}/u.test(csv) ? "\ufeff" : ""}${csv}\r\n`;
}

function writeRows(sheet: Sheet<unknown>, keys: string[], rows: readonly Cells[]): string {
  const written = (value: Cells[string] = null): string | number | null =>
    typeof value === "boolean" ? yesNo(value) : value;
  return writeCsv([
    keys.map((key) => sheet.columns.get(key)?.header ?? key),
    ...rows.map((cells) => keys.map((key) => written(cells[key]))),
  ]);
}

/** One row a ship, so that each keeps its name whatever is added or removed. */
export function writeFleet<Ship>(ships: Ship[], sheet: Sheet<Ship>): string {
  const rows = ships.map((ship): Cells => ({ ...sheet.cells(ship), count: 1 }));
  const needsCount = rows.some((row) => looksCounted(String(row.name)) || looksCounted(String(row.class)));
  return writeRows(
    sheet,
    [...sheet.columns.keys()].filter((key) => needsCount || key !== "count"),
    rows,
  );
}

export function template(sheet: Sheet<unknown>): string {
  return writeRows(sheet, [...sheet.columns.keys()], sheet.examples);
}
