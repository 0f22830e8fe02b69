import { foldTyped } from "../../engine/names.ts";
import { attempt, type Result } from "../../engine/refusal.ts";
import type { Table } from "../table/table.ts";
import type { SheetAccount, SheetNote } from "./account.ts";
import { chooseGrid } from "./choose.ts";
import { readName } from "./columns.ts";
import type { Entries, ShipEntry } from "./entry.ts";
import { listEntries } from "./list.ts";
import { type Cell, refuse } from "./refusals.ts";
import { tableEntries } from "./rows.ts";
import { MAX_SHIPS, type Sheet } from "./sheet.ts";
import { checkTotals, type RowCost } from "./totals.ts";

export type { SheetAccount } from "./account.ts";
export type { SheetRefusal } from "./refusals.ts";

const FORMULA_ERROR = /^(#(N\/A|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR|FORMULA)!|NAME\?)|Err:\d{3})$/;

const cellOf = (entry: ShipEntry, column: string): Cell =>
  entry.cells.get(column) ?? { row: entry.row, column, letter: null, value: "" };

function readValue(entry: ShipEntry, key: string, sheet: Sheet<unknown>): unknown {
  const column = sheet.columns.get(key);
  const at = cellOf(entry, key);
  if (FORMULA_ERROR.test(at.value)) refuse({ kind: "broken-formula", at });
  if (!column || at.value !== "") return column?.read(at, sheet);
  return column.empty ? column.empty.value : refuse({ kind: "empty-cell", at });
}

/** `alpha` joins `Alpha`: a name that groups ships keeps its first spelling. */
function readValues(entry: ShipEntry, sheet: Sheet<unknown>, groups: Map<string, string>): Record<string, unknown> {
  const values = [...sheet.columns].map(([key, column]): [string, unknown] => {
    const value = readValue(entry, key, sheet);
    if (column.type !== "name" || key === "name" || typeof value !== "string") return [key, value];
    const group = `${key} ${foldTyped(value)}`;
    if (!groups.has(group)) groups.set(group, value);
    return [key, groups.get(group)];
  });
  return Object.fromEntries(values);
}

function buildShips<Ship>(entries: ShipEntry[], sheet: Sheet<Ship>): { ships: Ship[]; costs: RowCost[] } {
  const ships: Ship[] = [];
  const costs: RowCost[] = [];
  const rowOfName = new Map<string, number>();
  const groups = new Map<string, string>();
  for (const entry of entries) {
    const count = Number(readValue(entry, "count", sheet) ?? 1);
    if (count === 0) {
      costs.push({ row: entry.row, count, each: 0 });
      continue;
    }
    if (ships.length + count > MAX_SHIPS) {
      refuse({ kind: "too-many-ships", at: cellOf(entry, count > 1 ? "count" : "name"), most: MAX_SHIPS });
    }
    const values = readValues(entry, sheet, groups);
    const written = cellOf(entry, "name");
    for (let number = 1; number <= count; number++) {
      const at = count === 1 ? written : { ...written, value: `${written.value} ${number}` };
      const firstRow = rowOfName.get(foldTyped(at.value));
      if (firstRow !== undefined) refuse({ kind: "duplicate-name", at, firstRow });
      rowOfName.set(foldTyped(at.value), entry.row);
      const ship = sheet.ship(values, readName(at, sheet));
      ships.push(ship);
      if (number === 1) costs.push({ row: entry.row, count, each: sheet.points(ship) });
    }
  }
  return { ships, costs };
}

function emptyNotes(entries: ShipEntry[], sheet: Sheet<unknown>): SheetNote[] {
  return [...sheet.columns].flatMap(([column, { empty }]): SheetNote[] => {
    const rows = entries.filter((entry) => cellOf(entry, column).value === "").map((entry) => entry.row);
    if (!empty?.means || rows.length === 0) return [];
    return [{ kind: "left-empty", column, means: empty.means, rows: rows.length === entries.length ? "all" : rows }];
  });
}

function readEntries<Ship>(
  read: Entries,
  sheet: Sheet<Ship>,
): { ships: Ship[]; points: number | null; notes: SheetNote[] } {
  const rows = read.entries.filter((entry) => entry.kind === "ships");
  const { ships, costs } = buildShips(rows, sheet);
  if (ships.length === 0) refuse({ kind: "no-ships" });
  const totals = read.entries.filter((entry) => entry.kind === "total");
  const notes = [...checkTotals(totals, costs), ...read.notes];
  if (read.ignored.length > 0) notes.push({ kind: "ignored-text", texts: read.ignored });
  const none = costs.filter((cost) => cost.count === 0).map((cost) => cost.row);
  if (none.length > 0) notes.push({ kind: "none-of", rows: none });
  notes.push(
    ...emptyNotes(
      rows.filter((_, index) => costs[index]?.count !== 0),
      sheet,
    ),
  );
  const isPriced = costs.every((cost) => cost.each !== null);
  const points = isPriced ? costs.reduce((sum, cost) => sum + cost.count * (cost.each ?? 0), 0) : null;
  return { ships, points, notes };
}

/** The ships of a table, one for each of a row's count, and an account of how it was read. */
export function readFleet<Ship>(table: Table, sheet: Sheet<Ship>): Result<{ ships: Ship[]; account: SheetAccount }> {
  const result = attempt(() => {
    const { grid, header } = chooseGrid(table, sheet);
    const { ships, points, notes } = readEntries(
      header ? tableEntries(header, sheet) : listEntries(grid, sheet),
      sheet,
    );
    const { format, worksheet } = grid;
    const others = new Set(table.grids.flatMap((each) => (each.worksheet === worksheet ? [] : (each.worksheet ?? []))));
    if (others.size > 0) notes.push({ kind: "other-worksheets", worksheets: [...others] });
    return { ships, account: { format, encoding: table.encoding, worksheet, ships: ships.length, points, notes } };
  });
  // A refusal that shows how to write a ship must show one of this game's.
  const { listLine } = sheet;
  return result.ok || !listLine ? result : { ok: false, refusal: Object.assign({ listLine }, result.refusal) };
}
