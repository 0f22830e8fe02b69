import type { SheetAccount, SheetNote } from "../../intake/sheet/account.ts";
import { clip, count, figure, listOf, quoted } from "../text.ts";
import { type Wording, word } from "../wording.ts";

const MOST_NAMED = 6;
const MOST_TOTALS = 3;

const FORMATS: Record<SheetAccount["format"], string> = {
  workbook: "an Excel workbook",
  commas: "a table with commas",
  semicolons: "a table with semicolons",
  tabs: "a table with tabs",
  markdown: "a Markdown table",
  spaces: "a table with spaces",
  list: "a list",
};

/** The first few, so that no sheet can make an answer long. */
export function few(items: readonly string[]): string {
  if (items.length <= MOST_NAMED) return listOf(items);
  return `${items.slice(0, MOST_NAMED).join(", ")} and ${figure(items.length - MOST_NAMED)} more`;
}

const short = (text: string): string => quoted(clip(text, 40));
const rowList = (rows: number[]): string => `${rows.length > 1 ? "rows" : "row"} ${few(rows.map(String))}`;

const NOTES: Wording<SheetNote> = {
  "other-worksheets": ({ worksheets }) => `Ignored worksheets: ${few(worksheets.map(short))}.`,
  "ignored-columns": ({ columns }) => `Ignored columns: ${few(columns.map(short))}.`,
  "ignored-text": ({ texts }) => `Ignored: ${few(texts.map(({ row, text }) => `${short(text)} (row ${row})`))}.`,
  headings: ({ squadrons }) => `Headings taken as squadrons: ${few(squadrons.map(short))}.`,
  "shared-prices": ({ rows }) =>
    `Points taken as a whole row's, and shared among its ships: ${few(rows.map(({ row, count: ships, each }) => `${ships} × ${figure(each)} (row ${row})`))}.`,
  "none-of": ({ rows }) => `Left out for a count of 0: ${rowList(rows)}.`,
  "left-empty": ({ column, means, rows }) =>
    `No ${column} ${rows === "all" ? "is given" : `in ${rowList(rows)}`}: ${means}.`,
  "total-agrees": ({ row }) => `The total in row ${row} agrees.`,
  "total-unchecked": ({ row }) => `Skipped the total in row ${row}, which gives no points to check.`,
  "total-ignores-counts": ({ row, stated, points }) =>
    `⚠️ The total in row ${row} says ${figure(stated)}, which leaves out the counts. Points are for one ship, so the ships come to ${figure(points)}.`,
  "total-differs": ({ row, stated, points }) =>
    `⚠️ The total in row ${row} says ${figure(stated)}, but the ships come to ${figure(points)}. Check for a missing row or a wrong figure.`,
};

/** What was read, and then whatever was ignored, guessed or checked. */
export function accountLines(account: SheetAccount): string[] {
  const { format, encoding, worksheet, ships, points, notes } = account;
  const cost = points === null ? "" : `, ${count(points, "point")},`;
  const source = worksheet === null ? FORMATS[format] : `the worksheet ${short(worksheet)} of ${FORMATS.workbook}`;
  const totals = notes.filter((note) => note.kind.startsWith("total-"));
  const warnings = totals.filter((note) => "stated" in note);
  const shownTotals = warnings.length > 0 ? warnings.slice(0, MOST_TOTALS) : totals.slice(-1);
  return [
    `Read ${count(ships, "ship")}${cost} from ${source}.`,
    ...[...shownTotals, ...notes.filter((note) => !note.kind.startsWith("total-"))].map((note) => word(NOTES, note)),
    ...(encoding && !/^(utf|ascii)/i.test(encoding)
      ? [`I took the text for ${encoding}. If a name looks wrong, save as CSV UTF-8.`]
      : []),
  ];
}
