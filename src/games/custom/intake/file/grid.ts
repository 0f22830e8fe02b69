import type { Edition } from "../../rules/edition.ts";

export type Grid = NonNullable<Edition["grid"]>;

/** From 0: A to Z, then AA. Spreadsheets name their columns in the same way. */
export const columnName = (column: number): string =>
  (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** Row by row, from the top left. */
export const cellsOf = ({ columns, rows }: Grid): string[] =>
  Array.from({ length: columns * rows }, (_, at) => `${columnName(at % columns)}${Math.floor(at / columns) + 1}`);

/** Indexes into `cellsOf`. */
export function neighboursOf({ shape, columns, rows }: Grid, index: number): number[] {
  const [column, row] = [index % columns, Math.floor(index / columns)];
  // B, D, F… sit half a hex lower.
  const beside = shape === "square" ? [row] : [row, column % 2 === 1 ? row + 1 : row - 1];
  return [
    { x: column, y: row - 1 },
    { x: column, y: row + 1 },
    ...beside.flatMap((y) => [column - 1, column + 1].map((x) => ({ x, y }))),
  ]
    .filter(({ x, y }) => x >= 0 && x < columns && y >= 0 && y < rows)
    .map(({ x, y }) => y * columns + x);
}
