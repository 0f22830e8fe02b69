import Papa from "papaparse";
import { type Format, GRID_ROOM, type Grid, MAX_ROWS, makeGrid } from "./table.ts";

/** Enough for 1,000 long lines. A list is parsed on the main thread, where the columns are known. */
const LIST_ROOM = 150_000;

const SEPARATORS: [string, Format][] = [
  ["\t", "tabs"],
  [";", "semicolons"],
  [",", "commas"],
];

/** Takes off what chat and Excel wrap around a table: a spoiler, a code block, a quote, a `sep=` line. */
function unwrapped(raw: string): string {
  const text = raw.replace(/^\ufeff+/, "").replace(/\r+\n?|[\u0085\u2028\u2029]/g, (end) => {
    return end.endsWith("\n") ? "\n" : "\n".repeat(end.length);
  });
  const open = /^\|\|(.*)\|\|$/s.exec(text.trim())?.[1] ?? text;
  const inner = /^```(?:\w*\n)?(.*)```$/s.exec(open.trim())?.[1] ?? open;
  const lines = inner
    .replace(/^"?sep=.{1,20}\n/i, "")
    .replace(/^>>> /, "")
    .split("\n")
    .map((line) => (/^```\w*$/.test(line.trim()) ? "" : line));
  const isQuote = lines.every((line) => line.trim() === "" || line.startsWith(">"));
  return (isQuote ? lines.map((line) => line.replace(/^> ?/, "")) : lines).join("\n");
}

function delimited(text: string, delimiter: string, format: Format, room: number): Grid {
  // Papa Parse sees a quote only straight after the separator, and people type a space there.
  const snug = text.replace(new RegExp(`(^|${delimiter}) *("[^"]*(?:""[^"]*)*")`, "gm"), "$1$2");
  const { data, errors } = Papa.parse<string[]>(snug, { delimiter, newline: "\n" });
  const error = errors.find((each) => each.type === "Quotes");
  if (!error) return makeGrid(format, data, room);
  const records = text.split("\n").map((line) => line.split(delimiter));
  const grid = makeGrid(format, records, room);
  // Copied cells are not quoted, so there a quotation mark is part of the name.
  return format === "tabs" ? grid : { ...grid, flaw: { kind: "open-quote", row: (error.row ?? 0) + 1 } };
}

export const withoutEmphasis = (text: string): string => text.replace(/(\*\*|`)([^*`]+)\1/g, "$2");

function markdownCells(line: string): string[] {
  if (/^[\s|:+=\u2500-\u257f-]*$/.test(line)) return [];
  return line
    .trim()
    .replace(/^[|│]|(?<!\\)[|│]$/g, "")
    .split(/(?<!\\)[|│]/)
    .map((cell) => withoutEmphasis(cell).replace(/\\([|*_])/g, "$1"));
}

/** Cells that only spaces keep apart. Discord turns each tab of a paste into four. */
function spaced(lines: string[], room: number): Grid[] {
  const gaps = lines.flatMap((line) => line.trim().match(/ {2,}/g) ?? []);
  const cut = (format: Format, gap: RegExp, trim: boolean): Grid => {
    const records = lines.map((line) => (/^[ =-]*$/.test(line) ? [] : (trim ? line.trim() : line).split(gap)));
    return makeGrid(format, records, room);
  };
  const wereTabs = gaps.length > 0 && gaps.every((gap) => gap.length % 4 === 0);
  return [
    ...(wereTabs ? [cut("tabs", / {4}/, false)] : []),
    ...(gaps.length > 0 ? [cut("spaces", /\s{2,}|\t/, true)] : []),
    cut("spaces", /\s+/, true),
  ];
}

function readings(text: string, room: number): Grid[] {
  const lines = text.split("\n");
  const grids = SEPARATORS.filter(([mark]) => text.includes(mark)).map(([mark, format]) => {
    return delimited(text, mark, format, room);
  });
  if (/[|│]/.test(text)) grids.push(makeGrid("markdown", lines.map(markdownCells), room));
  // A command's option has no line breaks, so there a semicolon ends a row.
  if (!text.trim().includes("\n") && text.includes(";")) {
    grids.push(delimited(text.replaceAll(";", "\n"), ",", "commas", room));
  }
  const list = makeGrid(
    "list",
    lines.map((line) => [line]),
    Math.min(room, LIST_ROOM),
  );
  return [...grids, ...spaced(lines, room), list];
}

/** A CSV that a spreadsheet opened with the wrong separator has each whole line in its first column. */
export function fromFirstColumn(grid: Grid, room: number): Grid[] {
  if (grid.flaw || grid.rows.length === 0 || grid.rows.some((row) => row.cells.length > 1)) return [];
  if ((grid.rows.at(-1)?.number ?? 0) > 2 * MAX_ROWS) return [];
  const lines: string[] = [];
  for (const row of grid.rows) lines[row.number - 1] = row.cells[0] ?? "";
  return readings(lines.join("\n"), room).map((each) => ({ ...each, worksheet: grid.worksheet }));
}

/** The likelier readings come first. */
export function textGrids(raw: string): Grid[] {
  const grids = readings(unwrapped(raw), GRID_ROOM);
  const whole = raw.includes('"') ? grids.find((grid) => grid.format !== "list") : undefined;
  const inner = whole ? fromFirstColumn(whole, GRID_ROOM / 4) : [];
  return [...inner.filter((grid) => grid.format !== "list"), ...grids];
}
