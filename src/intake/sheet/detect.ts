import { fold } from "../../engine/names.ts";
import type { Grid } from "../table/table.ts";
import { textGrids } from "../table/text.ts";
import { findHeader, namesAColumn } from "./header.ts";
import { listBlocks } from "./list-blocks.ts";
import type { Item } from "./list-line.ts";
import { numberReadings } from "./numbers.ts";
import { figureKeys, type Sheet } from "./sheet.ts";

const SAMPLE_LENGTH = 4000;

/** An order for a replacement carries a ship's figures too. */
const REPLACEMENT = /\b(replac\w+|rebuil[dt]|swap|substitute|instead)\b/i;

/** The items near the top of a list. */
export function firstItems(grid: Grid, sheet: Sheet<unknown>): Item[] {
  const rows = grid.rows.slice(0, 30).map((row) => ({ ...row, cells: [(row.cells[0] ?? "").slice(0, 500)] }));
  return listBlocks(rows, sheet).flatMap((block) => block.items);
}

function isShip(item: Item, sheet: Sheet<unknown>): boolean {
  const keys = new Set(item.fields.map(([key]) => key));
  const needed = figureKeys(sheet);
  const given = needed.filter((key) => keys.has(key)).length;
  const isPlainName = /^\D{1,20}$/.test(item.name);
  if (given > 0 && given === needed.length && (keys.has("count") || isPlainName)) return true;
  const words = fold([item.name, ...item.unread].join(" ")).split(" ");
  if (words.some(sheet.isGameWord) || words.length > 8 + item.unread.length) return false;
  // A battle report may give a drive and a hull, but never a cost.
  return (
    (given > 0 && given === needed.length) || (keys.has("points") && keys.size > 1) || (keys.has("count") && given > 1)
  );
}

function isTable(grid: Grid, sheet: Sheet<unknown>): boolean {
  const header = findHeader(grid, sheet);
  if (!header) return false;
  const below = grid.rows.filter((row) => row.number > header.row.number);
  const hasFigures = below.some((row) => row.cells.filter((cell) => numberReadings(cell).length > 0).length > 1);
  if (header.found.size >= 3 && hasFigures) return true;
  return header.missing.length === 0 && (below.length > 0 || grid.format !== "spaces");
}

/** Whether a message is pasted cells or a list of ships, as against orders, a battle report or chat. */
export function looksLikeSheet(text: string, sheet: Sheet<unknown>): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH).replace(/\/\/.*/g, "");
  if (!namesAColumn(sample, sheet)) return false;
  return textGrids(sample).some((grid) => {
    if (grid.format !== "list") return isTable(grid, sheet);
    return !REPLACEMENT.test(sample) && firstItems(grid, sheet).some((item) => isShip(item, sheet));
  });
}
