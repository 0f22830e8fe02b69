export const MAX_FILE_BYTES = 2 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
export const MAX_ROWS = 5000;
export const MAX_COLUMNS = 100;
/** No less than a command's text option holds, since a whole list may stand on one line. */
export const MAX_CELL_LENGTH = 6000;
/** Roughly the characters that a grid may hold: the main thread has to copy them in one go. */
export const GRID_ROOM = 3_000_000;

export type Source = { name: string; bytes: Buffer } | { text: string };
export type Format = "workbook" | "commas" | "semicolons" | "tabs" | "markdown" | "spaces" | "list";

export interface Row {
  /** From 1, as a spreadsheet shows it. */
  number: number;
  /** Without the empty ones at the end, which `width` still counts. */
  cells: string[];
  width: number;
}

export interface Grid {
  format: Format;
  worksheet: string | null;
  /** Only those with something in them. */
  rows: Row[];
  /** Why the rows cannot be trusted. It matters only if this grid turns out to be the one wanted. */
  flaw: { kind: "too-many-cells" | "open-quote"; row: number } | null;
}

/** Every worksheet, or every way in which a text might be cut into cells. Only the header can tell which is meant. */
export interface Table {
  encoding: string | null;
  grids: Grid[];
}

/** Apostrophes before a character that starts a formula. The writer adds one, and the reader takes one off. */
export const FORMULA_START = /^'*\s*[=+\-@＝＋－＠]/;

export function tidy(cell: string): string {
  const text = cell
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/\p{Cs}/gu, "\ufffd")
    .replace(/\s+/g, " ")
    .trim();
  return text.startsWith("'") && FORMULA_START.test(text) ? text.slice(1) : text;
}

export function makeGrid(format: Format, records: readonly (readonly string[])[], room = GRID_ROOM): Grid {
  const grid: Grid = { format, worksheet: null, rows: [], flaw: null };
  let left = room;
  for (const [index, record] of records.entries()) {
    const cells = record.map((cell) => cell && tidy(cell).slice(0, MAX_CELL_LENGTH + 1));
    while (cells.at(-1) === "") cells.pop();
    if (cells.length === 0) continue;
    left -= cells.reduce((sum, cell) => sum + cell.length + 16, 0);
    if (grid.rows.length === MAX_ROWS || cells.length > MAX_COLUMNS || left < 0) {
      return { ...grid, flaw: { kind: "too-many-cells", row: index + 1 } };
    }
    grid.rows.push({ number: index + 1, cells, width: record.length });
  }
  return grid;
}
