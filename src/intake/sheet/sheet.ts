import { oncePer } from "../../engine/memo.ts";
import type { Cell } from "./refusals.ts";

export const MAX_SHIPS = 1000;

export interface Column<Value> {
  type: "name" | "text" | "number" | "flag" | "choice";
  /** Its header in what the bot writes, where that is not its key. It must be among the aliases. */
  header?: string;
  /** Other headers for it, in lower case. In a list they label its value. */
  aliases: readonly string[];
  /** What a ship costs. A sheet has one such column at most. */
  isPrice?: boolean;
  /** Words that need no label in a list. */
  choices?: readonly string[];
  /** Present if it may be left out. `means` is for the account, where a player might not expect it. */
  empty?: { value: Value; means?: string };
  read(cell: Cell, sheet: Sheet<unknown>): Value;
}

/** A row as it is written, by column. */
export type Cells = Record<string, string | number | boolean | null>;

/** One game's fleet sheet. Make one with `defineSheet`. */
export interface Sheet<Ship> {
  /** In the order of the template. `name`, `class`, `count`, `squadron` and `points` mean the same in every game. */
  columns: ReadonlyMap<string, Column<unknown>>;
  /** The rows of the template. */
  examples: readonly Cells[];
  /** A line of a list that this sheet takes, where it needs more than points, drive and hull. */
  listLine?: string;
  isGameWord(folded: string): boolean;
  ship(values: Record<string, unknown>, name: string): Ship;
  cells(ship: Ship): Cells;
  points(ship: Ship): number | null;
}

type Values<Columns> = { [Key in keyof Columns]: Columns[Key] extends Column<infer Value> ? Value : never };

interface Definition<Columns, Ship> extends Omit<Sheet<Ship>, "columns" | "ship"> {
  columns: Columns;
  /** `row.name` is as written, and `name` has the ship's number where the row has a count. */
  ship(row: Values<Columns>, name: string): Ship;
}

export function defineSheet<Columns extends { name: Column<string> } & Record<string, Column<unknown>>, Ship>(
  definition: Definition<Columns, Ship>,
): Sheet<Ship> {
  return {
    ...definition,
    columns: new Map(Object.entries(definition.columns)),
    ship: (values, name) => definition.ship(values as Values<Columns>, name),
  };
}

export const requiredKeys = (sheet: Sheet<unknown>): string[] =>
  [...sheet.columns].filter(([, column]) => !column.empty).map(([key]) => key);

/** What a ship needs besides what it is called. */
export const figureKeys = (sheet: Sheet<unknown>): string[] =>
  requiredKeys(sheet).filter((key) => key !== "name" && key !== "class");

export const priceKey = oncePer(
  (sheet: Sheet<unknown>): string => [...sheet.columns].find(([, column]) => column.isPrice)?.[0] ?? "points",
);
