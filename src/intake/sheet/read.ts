import { foldTyped } from "../../engine/names.ts";
import { attempt, type Result } from "../../engine/refusal.ts";
import type { Table } from "../table/table.ts";
import type { SheetAccount, SheetNote } from "./account.ts";
import { chooseGrid } from "./choose.ts";
import { readName } from "./columns.ts";
import { firstNumbers, takeCounts } from "./counts.ts";
import { cellOf, type Entries, type ShipEntry } from "./entry.ts";
import { listEntries } from "./list.ts";
import { dividesEvenly, priceOf, settlePrices } from "./prices.ts";
import { refuse } from "./refusals.ts";
import { tableEntries } from "./rows.ts";
import { MAX_SHIPS, type Sheet } from "./sheet.ts";
import { checkTotals, type RowCost, totalsOf } from "./totals.ts";

export type { SheetAccount } from "./account.ts";
export type { SheetRefusal } from "./refusals.ts";

const FORMULA_ERROR = /^(#(N\/A|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR|FORMULA)!|NAME\?)|Err:\d{3})$/;

function readValue(entry: ShipEntry, key: string, sheet: Sheet<unknown>): unknown {
  const column = sheet.columns.get(key);
  const own = cellOf(entry, key);
  // A ship with no class takes its name for one. A name with nothing beside it is refused at its first empty cell.
  const isAlone =
    own.letter !== null && [...entry.cells.values()].filter((cell) => cell.letter && cell.value).length < 2;
  const at = key === "class" && own.value === "" && !column?.empty && !isAlone ? cellOf(entry, "name") : own;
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
  const firsts = firstNumbers(entries);
  for (const entry of entries) {
    const count = Number(readValue(entry, "count", sheet) ?? 1);
    if (count === 0) {
      costs.push({ row: entry.row, count, each: 0, price: 0 });
      continue;
    }
    if (ships.length + count > MAX_SHIPS) {
      refuse({ kind: "too-many-ships", at: cellOf(entry, count > 1 ? "count" : "name"), most: MAX_SHIPS });
    }
    const values = readValues(entry, sheet, groups);
    const written = cellOf(entry, "name");
    const first = firsts.get(entry) ?? 0;
    for (let number = 1; number <= count; number++) {
      const at = first === 0 ? written : { ...written, value: `${written.value} ${first + number - 1}` };
      const firstRow = rowOfName.get(foldTyped(at.value));
      if (firstRow !== undefined) refuse({ kind: "duplicate-name", at, firstRow });
      rowOfName.set(foldTyped(at.value), entry.row);
      const ship = sheet.ship(values, readName(at, sheet));
      ships.push(ship);
      if (number === 1) costs.push({ row: entry.row, count, each: sheet.points(ship), price: priceOf(entry, sheet) });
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
  isTable: boolean,
): { ships: Ship[]; points: number | null; notes: SheetNote[] } {
  const written = takeCounts(read.entries.filter((entry) => entry.kind === "ships"));
  const totals = totalsOf(read.entries);
  const isSlip = isTable && !dividesEvenly(written, sheet);
  const { rows, notes: priceNotes } = settlePrices(written, isSlip ? [] : totals, sheet);
  const { ships, costs } = buildShips(rows, sheet);
  if (ships.length === 0) refuse({ kind: "no-ships" });
  const notes = [...checkTotals(totals, costs), ...priceNotes, ...read.notes];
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
      header !== undefined,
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
