import { oncePer } from "../../engine/memo.ts";
import type { Grid, Row } from "../table/table.ts";
import { numberOf } from "./numbers.ts";
import type { CellAddress } from "./refusals.ts";
import { priceKey, requiredKeys, type Sheet } from "./sheet.ts";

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

/** Brackets that say something other than the unit. */
const ASIDE = /[([](?![^)\]]*(total|sum|all|line|row|number|\bid\b|%|000|lost|used)| ?(#|no\.?|k) ?[)\]])[^)\]]*[)\]]/g;

/** `Cost (each)`, `LY/D` and `FTL?` come to `cost`, `lyd` and `ftl`. `Cost (total)` and `Hull #` must not. */
export function squeeze(header: string): string {
  if (header.length > 60) return "";
  return header
    .normalize("NFKC")
    .toLowerCase()
    .replace(ASIDE, "")
    .replace(/(?<=.)\b(each|ea|per (ship|unit|model))\b|\/ ?(ship|unit|model)/g, "")
    .replace(/^(#|no\b|nr|num(ber)?|qty|total)[. _]*(of)?[ _]*(?=(ships|units|models)$)/, "number of")
    .replace(/(?<=\p{L}\W*)(#|\b(nr|num|number)\b)/u, "no")
    .replace("%", "percent")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** `Total`, `Line total`, `Total cost`: a price that may be the whole row's. */
export const isSumHeader = (header: string): boolean =>
  /^(?=.*(total|sum|line|row|ext))(sub|total|sum|line|row|ext(ended)?|cost|price|points?|pts|value|[tbn]pv)+$/.test(
    squeeze(header),
  );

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
    [...spellings(sheet).map(([spelling]) => spelling), ...keysByHeader(sheet).keys(), ...choices]
      .flatMap(wordsIn)
      .filter((word) => !sheet.isGameWord(word) && word !== "no"),
  );
});

/** Every header and every line of a list has such a word, and most orders have none. */
export const namesAColumn = (text: string, sheet: Sheet<unknown>): boolean =>
  wordsIn(text).some((word) => columnWords(sheet).has(word));

export const isBetter = (a: Header, b: Header): boolean =>
  a.missing.length === b.missing.length ? a.found.size > b.found.size : a.missing.length < b.missing.length;

/** Headers that may stand over names as well as over figures. */
const IF_NUMBERS = new Map(
  Object.entries({ ships: "count", units: "count", models: "count", pilot: "piloting", gunner: "gunnery" }),
);

function headerAt(grid: Grid, index: number, sheet: Sheet<unknown>): Header | undefined {
  const row = grid.rows[index];
  if (!row) return undefined;
  const holdsNumbers = (at: number): boolean =>
    grid.rows.slice(index + 1, index + 4).some((below) => numberOf(below.cells[at] ?? "") !== undefined);
  const keys = row.cells.map((cell, at) => {
    const figure = IF_NUMBERS.get(squeeze(cell)) ?? "";
    return sheet.columns.has(figure) && holdsNumbers(at) ? figure : keysByHeader(sheet).get(squeeze(cell));
  });
  const found = new Set(keys.filter((key) => key !== undefined));
  // Cut at its spaces, a sentence or a line of a list has a few of the words too.
  const isProse =
    grid.format === "spaces" && (found.size * 2 <= keys.length || row.cells.some((cell) => /\d/.test(cell)));
  if (found.size < 2 || isProse) return undefined;
  // A name and a class each stand in for the other.
  const isGiven = (key: string): boolean =>
    found.has(key) ||
    key === "class" ||
    (key === "name" && found.has("class")) ||
    (key === priceKey(sheet) && row.cells.some(isSumHeader));
  return { grid, row, keys, found, missing: requiredKeys(sheet).filter((key) => !isGiven(key)) };
}

/** The first row with every required column, or else the one that comes closest. */
export function findHeader(grid: Grid, sheet: Sheet<unknown>): Header | undefined {
  let best: Header | undefined;
  for (let index = 0; index < DEPTH; index++) {
    const header = headerAt(grid, index, sheet);
    // A header of two rows, with merged cells, has the finer words in the second.
    if (best?.missing.length === 0) return header && isBetter(header, best) ? header : best;
    if (header && (!best || isBetter(header, best))) best = header;
  }
  return best;
}

const letterOf = (index: number): string =>
  (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export function placeOf(header: Header, index: number, row = header.row.number): CellAddress {
  return { row, column: header.row.cells[index] ?? "", letter: letterOf(index) };
}
