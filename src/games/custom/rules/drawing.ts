import type { Dice } from "../../../engine/dice.ts";
import { required, sum } from "../../../engine/lists.ts";

interface Weighted {
  weight: number;
}

const weightOf = (rows: readonly Weighted[]): number => sum(rows.map(({ weight }) => weight));

/** One die, on which each row in turn has as many faces as its weight. */
export function drawnByWeight<Row extends Weighted>(dice: Dice, roll: string, rows: readonly Row[]): Row {
  let { face } = dice.roll(roll, weightOf(rows));
  const drawn = rows.find(({ weight }) => {
    face -= weight;
    return face <= 0;
  });
  return required(drawn, roll);
}

/** What such a draw gives on average. With no rows, 0. */
export const meanByWeight = <Row extends Weighted>(rows: readonly Row[], of: (row: Row) => number): number =>
  rows.length === 0 ? 0 : sum(rows.map((row) => row.weight * of(row))) / weightOf(rows);
