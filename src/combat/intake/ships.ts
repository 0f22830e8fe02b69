import { fold } from "../../engine/names.ts";
import { attempt, Refused, type Result, unwrap } from "../../engine/refusal.ts";
import { checkFlaw } from "../../intake/sheet/choose.ts";
import type { Row, Table } from "../../intake/table/table.ts";
import type { NewShip } from "../rules/decide.ts";
import type { Rules } from "../rules/game.ts";
import { SAMPLE_SHIPS } from "../rules/samples.ts";
import { MAX_SHIPS } from "../rules/state.ts";
import { refuse } from "../rules/text-refusals.ts";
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

type Column = keyof typeof HEADERS;

const placeIn = ({ cells }: Row, column: Column): number => cells.findIndex((cell) => HEADERS[column].test(fold(cell)));

function shipsOfRow(rules: Rules, header: Row, { number: row, cells }: Row, side: string): NewShip[] {
  const cell = (column: Column): string => cells[placeIn(header, column)]?.trim() ?? "";
  if (cell("stats") === "" && /^(totals?:?)?$/i.test(cell("name"))) return [];
  const name = cell("name") || refuse({ kind: "empty-cell", column: "name", row });
  const owner = cell("side") || side || refuse({ kind: "empty-cell", column: "side", row });
  const stats = parseStats(cell("stats") || refuse({ kind: "empty-cell", column: "stats", row }), rules);
  if (!stats.ok) throw new Refused(Object.assign({ row }, stats.refusal));
  const count = Number(cell("count") || 1);
  if (!Number.isInteger(count) || count < 1 || count > MAX_SHIPS) {
    refuse({ kind: "bad-count", text: cell("count"), row, most: MAX_SHIPS });
  }
  const names = count > 1 ? Array.from({ length: count }, (_, at) => `${name} ${at + 1}`) : [name];
  return names.map((each) => ({ side: owner, name: each, stats: stats.value }));
}

/** The first worksheet, or way of cutting a text into cells, with `name` and `stats`. `side` serves rows with none. */
export function shipsOfTable(rules: Rules, { grids }: Table, side = ""): Result<NewShip[]> {
  return attempt(() => {
    const headed = grids.flatMap((grid) => {
      const header = grid.rows.find((row) => placeIn(row, "stats") >= 0);
      return header ? [{ grid, header }] : [];
    });
    const { grid, header } =
      headed.find((each) => placeIn(each.header, "name") >= 0) ??
      refuse({ kind: "no-column", column: headed.length > 0 ? "name" : "stats" });
    checkFlaw(grid);
    const rows = grid.rows.slice(grid.rows.indexOf(header) + 1);
    // Unquoted stats are cut at their own commas or semicolons, and the first piece may well be a ship.
    const spilt = grid.format !== "workbook" && rows.find(({ cells }) => cells.length > header.width);
    if (spilt) refuse({ kind: "spilt-row", row: spilt.number });
    const ships: NewShip[] = [];
    // The rules refuse more than a combat holds, so the rest of a huge sheet need not be read.
    for (const row of rows) if (ships.length <= MAX_SHIPS) ships.push(...shipsOfRow(rules, header, row, side));
    return ships;
  });
}
