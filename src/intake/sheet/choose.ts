import { sameName } from "../../engine/names.ts";
import { type Grid, MAX_COLUMNS, MAX_ROWS, type Table } from "../table/table.ts";
import { firstItems } from "./detect.ts";
import { findHeader, type Header, isBetter } from "./header.ts";
import { figureOf, hasFigures } from "./list-blocks.ts";
import type { Item } from "./list-line.ts";
import { refuse } from "./refusals.ts";
import { figureKeys, MAX_SHIPS, requiredKeys, type Sheet } from "./sheet.ts";

/** Trying a worksheet as a list is slow, so only the first few of one column are tried. */
const MOST_LISTS = 3;

export function checkFlaw({ flaw }: Grid): void {
  if (flaw?.kind === "open-quote") refuse({ kind: flaw.kind, row: flaw.row });
  if (flaw) refuse({ kind: "too-many-cells", row: flaw.row, rows: MAX_ROWS, columns: MAX_COLUMNS, ships: MAX_SHIPS });
}

function bestHeader(table: Table, sheet: Sheet<unknown>): Header | undefined {
  const headers = table.grids.flatMap((grid) => (grid.format === "list" ? [] : (findHeader(grid, sheet) ?? [])));
  const filled = headers.filter((header) => header.missing.length === 0 && header.grid.rows.at(-1) !== header.row);
  // Beside a worksheet with names and classes, one with only either is a table of designs to look up.
  const isFleet = ({ found, grid }: Header): boolean =>
    (found.has("name") && found.has("class")) || sameName(grid.worksheet ?? "", "fleet");
  const fleets = filled.some(isFleet) ? filled.filter(isFleet) : filled;
  const worksheets = [...new Set(fleets.map((header) => header.grid.worksheet ?? ""))];
  const meant = worksheets.length > 1 ? fleets.filter(({ grid }) => sameName(grid.worksheet ?? "", "fleet")) : fleets;
  if (worksheets.length > 1 && meant.length === 0) refuse({ kind: "several-worksheets", worksheets });
  const [first, ...others] = meant.length > 0 ? meant : headers;
  return first && others.reduce((best, header) => (isBetter(header, best) ? header : best), first);
}

/** The grid that holds the fleet, with its header unless it is a list. */
export function chooseGrid(table: Table, sheet: Sheet<unknown>): { grid: Grid; header?: Header } {
  const header = bestHeader(table, sheet);
  // Where a price list gives every figure, `2x Frigate` says enough.
  const isShip = (item: Item): boolean =>
    hasFigures(item) || (figureKeys(sheet).length === 0 && figureOf(item, "count") !== undefined);
  const isList = (grid: Grid): boolean => firstItems(grid, sheet).some(isShip);
  const candidates = table.grids.filter((grid) => grid.format === "list").slice(0, MOST_LISTS);
  const lists = header && header.found.size >= 3 ? [] : candidates.filter(isList);
  if (header?.missing.length !== 0 && lists.length > 1) {
    refuse({ kind: "several-worksheets", worksheets: lists.map((grid) => grid.worksheet ?? "") });
  }
  const grid = header?.missing.length === 0 ? header.grid : (lists[0] ?? header?.grid);
  if (grid) {
    checkFlaw(grid);
    return grid === header?.grid ? { grid, header } : { grid };
  }
  if (table.grids.every(({ rows, flaw }) => rows.length === 0 && !flaw)) refuse({ kind: "empty" });
  return refuse({ kind: "no-header", required: requiredKeys(sheet) });
}
