import type { Row } from "../table/table.ts";
import { counted } from "./counts.ts";
import { TOTAL } from "./entry.ts";
import { type Header, isSumHeader, placeOf, squeeze } from "./header.ts";
import { numberOf } from "./numbers.ts";
import { refuse } from "./refusals.ts";
import { MAX_SHIPS, priceKey, type Sheet } from "./sheet.ts";

/** Which column of a table holds what. */
export interface Layout {
  header: Header;
  sheet: Sheet<unknown>;
  indexes: Map<string, number>;
  priceOf?: "ship" | "either";
}

const EACH = /\b(each|ea|unit|per|single)\b|\/ ?(ship|unit|model)|^@$/i;
const MONEY = /cost|price|points|pts|value|pv\b/i;
const MAYBE_COUNT =
  /^((ships?|units?) ?)?(#|n[or]?\.?|n[°º]|num(ber)?\.?)$|^(x|×|hulls|size|strength|taken|fielded|owned|in fleet)$|\b(qty|quantity|count)\b/i;

/** Headers that mean their column only where no plainer one does. */
const LOOSE = /^(engines|move|movement|structure|hulltype|hullclass|chassis|designation|craft)$/;

/** Columns of a kind that are multiplied out, so that a wide sheet cannot hold up the bot. */
const MOST_TRIED = 6;

const figureIn = (row: Row, index: number): number | undefined => numberOf(row.cells[index] ?? "");

/** Whether one column is another times the count in every row, and not only because each count is 1. */
function isProduct(rows: Row[], each: number, times: (row: Row) => number, sum: number): boolean {
  const holds = (row: Row): boolean => (figureIn(row, each) ?? 0) * times(row) === (figureIn(row, sum) ?? 0);
  return rows.every(holds) && rows.some((row) => times(row) > 1 && figureIn(row, each));
}

/** Of `Points` and `Cost` the game's own word wins; of `Pts` and `Cost`, neither, unless they agree. */
function onlyColumn(header: Header, key: string, all: number[], rows: Row[]): number {
  const exact = all.filter((index) => squeeze(header.row.cells[index] ?? "") === squeeze(key));
  const plain = all.filter((index) => !LOOSE.test(squeeze(header.row.cells[index] ?? "")));
  const [first = 0, ...others] = [exact, plain].find((each) => each.length > 0) ?? all;
  const second = others.find((other) => rows.length === 0 || rows.some((row) => row.cells[other] !== row.cells[first]));
  if (second === undefined) return first;
  return refuse({ kind: "column-twice", key, first: placeOf(header, first), second: placeOf(header, second) });
}

/** Finds the price of one ship among `Unit cost`, `Points` and `Total`, and by their product an unnamed count. */
function placePrice(layout: Layout, rows: Row[]): void {
  const { header, sheet, indexes } = layout;
  const key = priceKey(sheet);
  const where = (is: (cell: string, key: string | undefined) => boolean): number[] =>
    [...header.row.cells.keys()].filter((at) => is(header.row.cells[at] ?? "", header.keys[at]));
  const named = where((_, its) => its === key);
  const each = where((cell, its) => EACH.test(cell) && (its === key || (!its && /^(each|per \w+|@)$/i.test(cell))));
  const sums = where((cell, its) => !its && isSumHeader(cell));
  const prices = [...new Set([...named, ...each])];
  const money = [...prices, ...sums, ...where((cell, its) => !its && MONEY.test(cell))].slice(0, MOST_TRIED);
  const given = indexes.get("count");
  const inName = (row: Row): number | undefined =>
    counted(row.cells[indexes.get("name") ?? indexes.get("class") ?? -1] ?? "")?.count;
  const counts = given === undefined && sheet.columns.has("count") ? where((_, its) => !its) : [];
  for (const count of [undefined, ...counts.filter((at) => !money.includes(at)).slice(0, MOST_TRIED)]) {
    const times = (row: Row): number => figureIn(row, count ?? given ?? -1) ?? inName(row) ?? 1;
    const price = prices.slice(0, MOST_TRIED).find((at) => money.some((sum) => isProduct(rows, at, times, sum)));
    if (price === undefined) continue;
    indexes.set(key, price);
    if (count !== undefined) indexes.set("count", count);
    layout.priceOf = "ship";
    return;
  }
  const [unit] = each;
  if (prices.length === 0 && sums.length === 0) return;
  const index = onlyColumn(header, key, prices.length > 0 ? prices : sums, rows);
  indexes.set(key, index);
  if (unit === undefined) {
    if (prices.length === 0) layout.priceOf = "either";
    // The template's own headers mean what the manual says, whatever a sum of the column comes to.
    if (header.row.cells[index] === key && header.row.cells[given ?? -1] === "count") layout.priceOf = "ship";
    return;
  }
  // A unit cost that the points neither repeat nor multiply leaves it open which is wrong.
  const isRepeated = rows.every((row) => figureIn(row, unit) === figureIn(row, index));
  for (const row of isRepeated ? [] : rows) {
    const [one, stated, count] = [
      figureIn(row, unit),
      figureIn(row, index),
      figureIn(row, given ?? -1) ?? inName(row) ?? 1,
    ];
    const isUnread = row.cells[given ?? -1] && figureIn(row, given ?? -1) === undefined;
    if (isUnread || one === undefined || stated === undefined || one * count === stated) continue;
    refuse({ kind: "wrong-product", at: placeOf(header, index, row.number), count, each: one, stated });
  }
  indexes.set(key, unit);
  layout.priceOf = "ship";
}

export function layoutOf(header: Header, sheet: Sheet<unknown>): Layout {
  const { row, keys, found, missing } = header;
  if (missing.length > 0) {
    const unknown = row.cells.filter((cell, index) => cell !== "" && !keys[index]);
    refuse({ kind: "missing-columns", row: row.number, missing, unknown });
  }
  const labels = [...keys.keys()].filter((at) => keys[at] === "name" || keys[at] === "class");
  const isShip = (each: Row): boolean =>
    labels.some((at) => each.cells[at]) &&
    each.cells.filter(Boolean).length > 2 &&
    each.cells.some((cell) => /\d/.test(cell)) &&
    !each.cells.some((cell) => /total:?$/i.test(cell) || (TOTAL.test(cell) && !/\p{L}/u.test(cell.replace(TOTAL, ""))));
  const rows = header.grid.rows.filter((each) => each.number > row.number && isShip(each)).slice(0, MAX_SHIPS);
  const layout: Layout = { header, sheet, indexes: new Map() };
  for (const key of [...found].filter((each) => each !== priceKey(sheet))) {
    const all = [...keys.keys()].filter((index) => keys[index] === key);
    layout.indexes.set(key, onlyColumn(header, key, all, rows));
  }
  if (sheet.columns.has(priceKey(sheet))) placePrice(layout, rows);
  return layout;
}

/** `#` or `No.` may number the rows or count the ships. Only a run such as 1, 2, 3 is plainly the first. */
export function checkNumberColumns({ header, sheet, indexes }: Layout, rows: Row[]): void {
  if (indexes.has("count") || !sheet.columns.has("count")) return;
  for (const [index, cell] of header.row.cells.entries()) {
    if (header.keys[index] || !MAYBE_COUNT.test(cell)) continue;
    const values = rows.map((row) => figureIn(row, index) ?? 0);
    const countsUp = [0, 1].some((first) => values.every((value, at) => value === first + at));
    if (!countsUp && values.some((value) => value > 1)) refuse({ kind: "unclear-column", at: placeOf(header, index) });
  }
}
