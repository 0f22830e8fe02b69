import type { SheetNote } from "./account.ts";
import type { Entries, TotalEntry } from "./entry.ts";

/** Rows of ships, by their place among such rows: from the first up to, but without, the second. */
export type RowRange = [number, number];

export interface Total extends TotalEntry {
  /** What it may be the sum of, the likeliest first. */
  spans: [RowRange, ...RowRange[]];
}

export interface RowCost {
  row: number;
  count: number;
  /** With the crew, where that costs extra. */
  each: number | null;
  /** As the row gives it. */
  price: number;
}

/** A heading is for the rows below it, and a total for those above. Either may be for the whole fleet. */
export function totalsOf(entries: Entries["entries"]): Total[] {
  let ships = 0;
  const placed = entries.flatMap((entry) => {
    if (entry.kind === "total") return [{ ...entry, at: ships }];
    ships++;
    return [];
  });
  const whole: RowRange = [0, ships];
  return placed.map((total, index): Total => {
    const { at, heading } = total;
    const until = (ends: (other: TotalEntry) => boolean): RowRange => [
      at,
      placed.find((other) => other.at > at && ends(other))?.at ?? ships,
    ];
    if (heading !== undefined) {
      const own = until((other) => other.heading !== undefined);
      return { ...total, spans: [own, until((other) => other.heading === heading), ...(at === 0 ? [whole] : [])] };
    }
    const since: RowRange = [placed[index - 1]?.at ?? 0, at];
    return { ...total, spans: at > 0 && at < ships ? [since, [0, at], whole] : [whole, since] };
  });
}

export function summer(values: number[]): (span: RowRange) => number {
  const running = [0];
  for (const value of values) running.push((running.at(-1) ?? 0) + value);
  return ([from, to]) => (running[to] ?? 0) - (running[from] ?? 0);
}

export function checkTotals(totals: Total[], costs: RowCost[]): SheetNote[] {
  const isPriced = costs.every((cost) => cost.each !== null);
  const costOf = summer(costs.map((cost) => cost.count * (cost.each ?? 0)));
  const priceOf = summer(costs.map((cost) => cost.count * cost.price));
  const columnOf = summer(costs.map((cost) => cost.price));
  return totals.flatMap(({ row, figures, spans, heading, isTitle }): SheetNote[] => {
    const [stated] = figures;
    if (stated === undefined || !isPriced)
      return heading !== undefined || isTitle ? [] : [{ kind: "total-unchecked", row }];
    const sums = spans.flatMap((span) => [costOf(span), priceOf(span)]).filter((sum) => sum > 0);
    if (isTitle) return [];
    if (figures.some((figure) => sums.includes(figure))) return [{ kind: "total-agrees", row }];
    const kind = stated === columnOf(spans[0]) ? "total-ignores-counts" : "total-differs";
    return [{ kind, row, stated, points: costOf(spans[0]) }];
  });
}
