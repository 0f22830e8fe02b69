import type { SheetNote } from "./account.ts";
import { cellOf, type ShipEntry, withValue } from "./entry.ts";
import { numberOf } from "./numbers.ts";
import { refuse } from "./refusals.ts";
import { priceKey, type Sheet } from "./sheet.ts";
import { type RowRange, summer, type Total } from "./totals.ts";

/** The count, or the price, as far as it can be told before the row is checked. */
export const countOf = (entry: ShipEntry): number => numberOf(cellOf(entry, "count").value) ?? 1;
export const priceOf = (entry: ShipEntry, sheet: Sheet<unknown>): number =>
  numberOf(cellOf(entry, priceKey(sheet)).value) ?? 0;

/** The sums that come out only if each price is for one ship, and only if it is for its whole row. */
function proofs(rows: ShipEntry[], totals: Total[], sheet: Sheet<unknown>): { ship: RowRange[]; row: RowRange[] } {
  const sumIf = (unsaid: "ship" | "row"): ((span: RowRange) => number) =>
    summer(
      rows.map((entry) => {
        const isForRow = entry.priceOf === "row" || (entry.priceOf !== "ship" && unsaid === "row");
        return priceOf(entry, sheet) * Math.min(countOf(entry), isForRow ? 1 : Number.POSITIVE_INFINITY);
      }),
    );
  const [byShip, byRow] = [sumIf("ship"), sumIf("row")];
  const found: { ship: RowRange[]; row: RowRange[] } = { ship: [], row: [] };
  for (const { spans, figures } of totals.filter((total) => !total.isBlind)) {
    const gives = (sum: typeof byShip, span: RowRange): boolean => sum(span) > 0 && figures.includes(sum(span));
    const span = spans.find((each) => gives(byShip, each) || gives(byRow, each));
    if (span && byShip(span) !== byRow(span)) found[gives(byShip, span) ? "ship" : "row"].push(span);
  }
  return found;
}

/** Makes each row's price that of one ship. It is so already, unless the row or a sum shows otherwise. */
export function settlePrices(
  rows: ShipEntry[],
  totals: Total[],
  sheet: Sheet<unknown>,
): { rows: ShipEntry[]; notes: SheetNote[] } {
  const proved = proofs(rows, totals, sheet);
  const shared: { row: number; count: number; each: number }[] = [];
  const settled = rows.map((entry, index) => {
    const [count, price] = [countOf(entry), priceOf(entry, sheet)];
    if (entry.priceOf === "ship" || count <= 1 || price === 0) return entry;
    const covers = ([from, to]: RowRange): boolean => from <= index && index < to;
    // A file keeps to one way, so a sum speaks for the other rows too, unless sums disagree.
    const isProved = proved.row.some((proof) => proved.ship.length === 0 || covers(proof));
    const at = cellOf(entry, priceKey(sheet));
    if (!isProved && entry.priceOf !== "row") {
      if (entry.priceOf === "either" && proved.ship.length === 0)
        refuse({ kind: "unclear-price", at, key: priceKey(sheet) });
      return entry;
    }
    if (price % count !== 0) refuse({ kind: "uneven-price", at, count });
    shared.push({ row: entry.row, count, each: price / count });
    return withValue(entry, priceKey(sheet), price / count);
  });
  return { rows: settled, notes: shared.length > 0 ? [{ kind: "shared-prices", rows: shared }] : [] };
}

/** A table whose prices do not divide by the counts has them for one ship, and a sum that forgot the counts. */
export const dividesEvenly = (rows: ShipEntry[], sheet: Sheet<unknown>): boolean =>
  rows.every((entry) => priceOf(entry, sheet) % (countOf(entry) || 1) === 0);
