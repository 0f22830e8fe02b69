import { oncePer } from "../../engine/memo.ts";
import type { Grid, Row } from "../table/table.ts";
import { type Place, refuse } from "./refusals.ts";
import { requiredKeys, type Sheet } from "./sheet.ts";

/** How far down a header is looked for, in rows that are not empty. */
const DEPTH = 40;

export interface Header {
  grid: Grid;
  row: Row;
  /** The column that each cell of the row names. */
  keys: (string | undefined)[];
  found: Set<string>;
  missing: string[];
}

/** `Cost (each)`, `LY/D` and `FTL?` come to `cost`, `lyd` and `ftl`. `Cost (total)` must not. */
function squeeze(header: string): string {
  if (header.length > 60) return "";
  return header
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[([](?![^)\]]*(total|sum|all))[^)\]]*[)\]]|(?<=.)\b(each|ea|per ship)\b|\/ ?ship/g, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Each spelling with its column. A column's own key beats another's alias: `type` is a class only in some games. */
export function spellings(sheet: Sheet<unknown>): [string, string][] {
  const aliases = [...sheet.columns].flatMap(([key, column]) =>
    column.aliases.map((alias): [string, string] => [alias, key]),
  );
  return [...aliases, ...[...sheet.columns.keys()].map((key): [string, string] => [key, key])];
}

const keysByHeader = oncePer(
  (sheet: Sheet<unknown>) => new Map(spellings(sheet).map(([spelling, key]) => [squeeze(spelling), key])),
);

const wordsIn = (text: string): string[] =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

const columnWords = oncePer((sheet: Sheet<unknown>) => {
  const choices = [...sheet.columns.values()].flatMap((column) => column.choices ?? []);
  return new Set(
    [...spellings(sheet).map(([spelling]) => spelling), ...keysByHeader(sheet).keys(), ...choices].flatMap(wordsIn),
  );
});

/** Every header and every line of a list has such a word, and most orders have none. */
export const namesAColumn = (text: string, sheet: Sheet<unknown>): boolean =>
  wordsIn(text).some((word) => columnWords(sheet).has(word));

export const isBetter = (a: Header, b: Header): boolean =>
  a.missing.length === b.missing.length ? a.found.size > b.found.size : a.missing.length < b.missing.length;

/** The first row with every required column, or else the one that comes closest. */
export function findHeader(grid: Grid, sheet: Sheet<unknown>): Header | undefined {
  const known = keysByHeader(sheet);
  const required = requiredKeys(sheet);
  let best: Header | undefined;
  for (const row of grid.rows.slice(0, DEPTH)) {
    const keys = row.cells.map((cell) => known.get(squeeze(cell)));
    const found = new Set(keys.filter((key) => key !== undefined));
    // Cut at its spaces, a sentence or a line of a list has a few of the words too.
    const isProse =
      grid.format === "spaces" && (found.size * 2 <= keys.length || row.cells.some((cell) => /\d/.test(cell)));
    if (found.size < 2 || isProse) continue;
    const header = { grid, row, keys, found, missing: required.filter((key) => !found.has(key)) };
    if (header.missing.length === 0) return header;
    if (!best || isBetter(header, best)) best = header;
  }
  return best;
}

const letterOf = (index: number): string =>
  (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export function placeOf(header: Header, index: number, row = header.row.number): Place {
  return { row, column: header.row.cells[index] ?? "", letter: letterOf(index) };
}

/** Where each column stands. Of `Points` and `Cost` the game's own word wins; of `Pts` and `Cost`, neither. */
export function columnIndexes(header: Header): Map<string, number> {
  const { row, keys, found, missing } = header;
  if (missing.length > 0) {
    const unknown = row.cells.filter((cell, index) => cell !== "" && !keys[index]);
    refuse({ kind: "missing-columns", row: row.number, missing, unknown });
  }
  const indexes = new Map<string, number>();
  for (const key of found) {
    const all = [...keys.keys()].filter((index) => keys[index] === key);
    const exact = all.filter((index) => squeeze(row.cells[index] ?? "") === squeeze(key));
    const [first = 0, second] = exact.length > 0 ? exact : all;
    if (second !== undefined) {
      refuse({ kind: "column-twice", key, first: placeOf(header, first), second: placeOf(header, second) });
    }
    indexes.set(key, first);
  }
  return indexes;
}
