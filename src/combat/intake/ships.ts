import { attempt, Refused, type Result, unwrap } from "../../engine/refusal.ts";
import { checkFlaw } from "../../intake/sheet/choose.ts";
import { COUNT, NAME, optional, text, truthOf } from "../../intake/sheet/columns.ts";
import { counted, firstNumbers, takeCounts } from "../../intake/sheet/counts.ts";
import { cellOf, type ShipEntry } from "../../intake/sheet/entry.ts";
import { findHeader, type Header, isBetter } from "../../intake/sheet/header.ts";
import { numberOf } from "../../intake/sheet/numbers.ts";
import { tableEntries } from "../../intake/sheet/rows.ts";
import { defineSheet } from "../../intake/sheet/sheet.ts";
import { MAX_CELL_LENGTH, type Table } from "../../intake/table/table.ts";
import type { NewShip } from "../rules/decide.ts";
import type { Rules } from "../rules/game.ts";
import { SAMPLE_SHIPS } from "../rules/samples.ts";
import { MAX_SHIPS } from "../rules/state.ts";
import { refuse } from "../rules/text-refusals.ts";
import { expandRun } from "./lists.ts";
import { parseStats } from "./stats.ts";

const cell = (...aliases: string[]) => optional(text(MAX_CELL_LENGTH, aliases), "");

/** A ship's stats stand in one cell, or each in a column of its own. */
const SHEET = defineSheet({
  columns: {
    name: NAME,
    side: cell("house", "team", "player", "owner", "faction"),
    count: COUNT,
    stats: cell("statistics", "combat stats", "systems"),
    class: cell("cls"),
    guns: cell("gun"),
    shields: cell("shield"),
    hull: cell("hp", "hull points"),
    hangars: cell("hangar", "hangers"),
    fighters: cell("fighter"),
    profile: cell("prof"),
    armor: cell("armour"),
    criticals: cell("crits", "critical", "critical hits"),
  },
  examples: [],
  isGameWord: () => false,
  ship: (row) => row,
  cells: (row) => row,
  points: () => null,
});

const STAT_COLUMNS: Record<Rules, string[]> = {
  navy: ["class", "guns", "shields", "hull", "hangars"],
  knights: ["profile", "armor", "criticals"],
};

const GUNFIRE = /armou?r|hang[ae]r|shield|beam|torp|missile|\becm\b|\bguns?\b|fighter/i;

/** One more than a combat holds is enough to have more refused. */
const numbered = (name: string, count: number, first: number): string[] =>
  first === 0 ? [name] : Array.from({ length: Math.min(count, MAX_SHIPS + 1) }, (_, at) => `${name} ${first + at}`);

function namesOf(item: string): string[] {
  const several = counted(item);
  return several && several.count > 1 ? numbered(several.name, several.count, 1) : expandRun(item);
}

/** The options of `/combat add`. `Frigate 1-3`, `3x Frigate` or `Ajax, Hector` adds several alike. */
export function parseNewShips(rules: Rules, typed: { side: string; ship: string; stats: string }): Result<NewShip[]> {
  return attempt(() => {
    const stats = unwrap(parseStats(typed.stats, rules));
    const items = typed.ship.split(",").map((item) => item.trim());
    return items
      .filter(Boolean)
      .flatMap(namesOf)
      .map((name) => ({ side: typed.side, name, stats }));
  });
}

export const sampleShips = (rules: Rules): NewShip[] =>
  SAMPLE_SHIPS[rules].map((ship) => ({ ...ship, stats: unwrap(parseStats(ship.stats, rules)) }));

/** The `stats` cell, and what other columns add to it. A fleet sheet's `class` and `hull` give way to its stats. */
function statsOf(entry: ShipEntry, rules: Rules, { row: header, grid }: Header): string {
  const written = cellOf(entry, "stats").value;
  const own = STAT_COLUMNS[rules].flatMap((key) => {
    const { value } = cellOf(entry, key);
    const isGiven = written.toLowerCase().includes(key.slice(0, 3)) || (written !== "" && !/\d/.test(value));
    return value === "" || isGiven ? [] : [`${key} ${value}`];
  });
  const fighters = cellOf(entry, "fighters").value;
  if (rules === "navy" && fighters !== "" && truthOf(fighters) !== false) {
    own.push(truthOf(fighters) ? "fighters" : `fighters ${fighters}`);
  }
  const cells = grid.rows.find((row) => row.number === entry.row)?.cells ?? [];
  const faces = header.cells.flatMap((face, at) =>
    rules === "knights" && /^\d+( ?[-–] ?\d+)?$/.test(face) ? [`${face}: ${cells[at] ?? ""}`] : [],
  );
  return [...own, written, ...faces].filter(Boolean).join("; ");
}

/** An answer to `/combat add` lists no ignored columns, so one that may bear on gunfire is refused. */
function checkColumns(rules: Rules, { row: header, keys, grid }: Header): void {
  const isRead = (at: number): boolean => keys[at] !== undefined && (rules === "navy" || keys[at] !== "shields");
  const isFilled = (at: number): boolean =>
    grid.rows.some(({ number, cells }) => number > header.number && !/^[-0]?$/.test(cells[at] ?? ""));
  const part = header.cells.find((cell, at) => GUNFIRE.test(cell) && !isRead(at) && isFilled(at));
  if (part) refuse({ kind: "bad-stats", rules, row: header.number, fault: { kind: "unknown-part", part } });
}

function headerOf(rules: Rules, { grids }: Table): Header {
  const headers = grids.flatMap((grid) => findHeader(grid, SHEET) ?? []);
  const withStats = headers.filter(
    ({ found }) => found.has("stats") || found.has(rules === "navy" ? "guns" : "profile"),
  );
  const [first, ...others] = withStats.filter(({ found }) => found.has("name"));
  if (!first) return refuse({ kind: "no-column", column: withStats.length > 0 ? "name" : "stats" });
  const alike = others.filter(({ grid }) => grid.worksheet === first.grid.worksheet);
  return alike.reduce((best, header) => (isBetter(header, best) ? header : best), first);
}

/** The first worksheet, or way of cutting a text into cells, with names and stats. `side` serves rows with none. */
export function shipsOfTable(rules: Rules, table: Table, side = ""): Result<NewShip[]> {
  return attempt(() => {
    const header = headerOf(rules, table);
    const { grid } = header;
    checkFlaw(grid);
    checkColumns(rules, header);
    // Unquoted stats are cut at their own commas or semicolons, and the first piece may well be a ship.
    const spilt = grid.rows.find(({ number, cells }) => number > header.row.number && cells.length > header.row.width);
    if (spilt && grid.format !== "workbook") refuse({ kind: "spilt-row", row: spilt.number });
    const entries = tableEntries(header, SHEET).entries.filter((entry) => entry.kind === "ships");
    // The rules refuse more than a combat holds, so the rest of a huge sheet need not be read.
    const rows = takeCounts(entries.slice(0, MAX_SHIPS + 1));
    const firsts = firstNumbers(rows);
    return rows.flatMap((entry) => {
      const { row } = entry;
      const name = cellOf(entry, "name").value || refuse({ kind: "empty-cell", column: "name", row });
      const written = statsOf(entry, rules, header) || refuse({ kind: "empty-cell", column: "stats", row });
      const owner = cellOf(entry, "side").value || side || refuse({ kind: "empty-cell", column: "side", row });
      const stats = parseStats(written, rules);
      if (!stats.ok) throw new Refused(Object.assign({ row }, stats.refusal));
      const typed = cellOf(entry, "count").value;
      const count = numberOf(typed || "1") ?? 0;
      if (!Number.isInteger(count) || count < 1 || count > MAX_SHIPS) {
        refuse({ kind: "bad-count", text: typed, row, most: MAX_SHIPS });
      }
      return numbered(name, count, firsts.get(entry) ?? 0).map((each) => ({
        side: owner,
        name: each,
        stats: stats.value,
      }));
    });
  });
}
