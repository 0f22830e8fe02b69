import type { SheetNote } from "./account.ts";
import type { TotalEntry } from "./entry.ts";

export interface RowCost {
  row: number;
  count: number;
  each: number | null;
}

/** Checks each total against the rows above it, the rows since the last total, or the whole fleet. */
export function checkTotals(totals: TotalEntry[], costs: RowCost[]): SheetNote[] {
  const whole = costs.reduce((sum, cost) => sum + cost.count * (cost.each ?? 0), 0);
  const isPriced = costs.every((cost) => cost.each !== null);
  let next = 0;
  let above = 0;
  let columnSum = 0;
  return totals.map(({ row, figures }): SheetNote => {
    const before = above;
    for (let cost = costs[next]; cost && cost.row < row; cost = costs[++next]) {
      above += cost.count * (cost.each ?? 0);
      columnSum += cost.each ?? 0;
    }
    const [stated] = figures;
    if (stated === undefined || !isPriced) return { kind: "total-unchecked", row };
    const sums = [above, above - before, whole].filter((sum) => sum > 0);
    if (figures.some((figure) => sums.includes(figure))) return { kind: "total-agrees", row };
    const isSubtotal = next > 0 && next < costs.length;
    const points = isSubtotal ? above - before : whole;
    return { kind: stated === columnSum ? "total-ignores-counts" : "total-differs", row, stated, points };
  });
}
