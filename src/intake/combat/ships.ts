import { fold } from "../../engine/names.ts";
import { attempt, Refused, type Result, unwrap } from "../../engine/refusal.ts";
import type { NewShip } from "../../rules/combat/decide.ts";
import type { Rules } from "../../rules/combat/game.ts";
import { SAMPLE_SHIPS } from "../../rules/combat/samples.ts";
import { MAX_SHIPS } from "../../rules/combat/state.ts";
import { refuse } from "../../rules/combat/text-refusals.ts";
import { checkFlaw } from "../sheet/choose.ts";
import type { Grid, Row, Table } from "../table/table.ts";
import { expandRun } from "./lists.ts";
import { parseStats } from "./stats.ts";

const HEADERS = {
  name: /^(ship )?name$|^ships?$/,
  stats: /^stat(istic)?s$/,
  side: /^(side|house|team)$/,
  count: /^(count|qty|quantity)$/,
};

/** The options of `/combat add`. `Frigate 1-3` or `Ajax, Hector` adds several alike. */
export function parseNewShips(rules: Rules, typed: { side: string; ship: string; stats: string }): Result<NewShip[]> {
  return attempt(() => {
    const stats = unwrap(parseStats(typed.stats, rules));
    const items = typed.ship.split(",").map((item) => item.trim());
    return items
      .filter(Boolean)
      .flatMap(expandRun)
      .map((name) => ({ side: typed.side, name, stats }));
  });
}

export const sampleShips = (rules: Rules): NewShip[] =>
  SAMPLE_SHIPS[rules].map((ship) => ({ ...ship, stats: unwrap(parseStats(ship.stats, rules)) }));

/** The cells of a sheet with `name` and `stats` columns, and maybe `count` and `side`. `side` serves rows with none. */
export function shipsOfSheet(
  rules: Rules,
  rows: readonly Pick<Row, "number" | "cells">[],
  side = "",
): Result<NewShip[]> {
  return attempt(() => {
    const top = rows.findIndex(({ cells }) => cells.some((cell) => HEADERS.stats.test(fold(cell))));
    const header = rows[top]?.cells.map(fold) ?? refuse({ kind: "no-column", column: "stats" });
    const placeOf = (column: keyof typeof HEADERS): number => header.findIndex((cell) => HEADERS[column].test(cell));
    if (placeOf("name") < 0) refuse({ kind: "no-column", column: "name" });
    const ships: NewShip[] = [];
    for (const [index, { number: row, cells }] of rows.entries()) {
      const cell = (column: keyof typeof HEADERS): string => cells[placeOf(column)]?.trim() ?? "";
      if (index <= top || (cell("stats") === "" && /^(totals?:?)?$/i.test(cell("name")))) continue;
      const name = cell("name") || refuse({ kind: "empty-cell", column: "name", row });
      const owner = cell("side") || side || refuse({ kind: "empty-cell", column: "side", row });
      const stats = parseStats(cell("stats") || refuse({ kind: "empty-cell", column: "stats", row }), rules);
      if (!stats.ok) throw new Refused(Object.assign({ row }, stats.refusal));
      const count = Number(cell("count") || 1);
      if (!Number.isInteger(count) || count < 1 || count > MAX_SHIPS) {
        refuse({ kind: "bad-count", text: cell("count"), row, most: MAX_SHIPS });
      }
      for (let number = 1; number <= count; number++) {
        ships.push({ side: owner, name: count > 1 ? `${name} ${number}` : name, stats: stats.value });
      }
      // The rules refuse that many, so the rest of a huge sheet need not be read.
      if (ships.length > MAX_SHIPS) break;
    }
    return ships;
  });
}

const hasColumn = ({ rows }: Grid, column: keyof typeof HEADERS): boolean =>
  rows.some(({ cells }) => cells.some((cell) => HEADERS[column].test(fold(cell))));

/** The first worksheet, or way of cutting a text into cells, that has both columns. */
export function shipsOfTable(rules: Rules, { grids }: Table, side?: string): Result<NewShip[]> {
  return attempt(() => {
    const withStats = grids.filter((grid) => hasColumn(grid, "stats"));
    const grid = withStats.find((each) => hasColumn(each, "name")) ?? withStats[0];
    if (!grid) refuse({ kind: "no-column", column: "stats" });
    checkFlaw(grid);
    const width = grid.rows.find(({ cells }) => cells.some((cell) => HEADERS.stats.test(fold(cell))))?.width ?? 0;
    // Unquoted stats are cut at their own commas or semicolons, and the first piece may well be a ship.
    const spilt = grid.format !== "workbook" && grid.rows.find(({ cells }) => cells.length > width);
    if (spilt) refuse({ kind: "spilt-row", row: spilt.number });
    return unwrap(shipsOfSheet(rules, grid.rows, side));
  });
}
