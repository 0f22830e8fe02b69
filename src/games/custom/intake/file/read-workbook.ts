import type { Where } from "../../../../intake/campaign-file.ts";
import { tidy } from "../../../../intake/table/table.ts";
import { worksheetCells } from "../../../../intake/table/workbook.ts";
import { columnName } from "./grid.ts";
import { SECTIONS, type Section } from "./keys.ts";
import { type Entry, type Mistakes, type Raw, shown, suggestion, wordOf } from "./raw.ts";

interface Cell {
  text: string;
  column: number;
  at: Where;
}

const FORMULA_ERROR = /^#(N\/A|[A-Z/0]+[!?])$/;
const COMMENT_NAMES = ["readme", "comment", "comments", "help", "instructions", "meaning", "remark", "remarks"];

/** `#1 Dock` is somebody's name, and is refused as one. */
const isMarked = (text: string): boolean => /^\s*#(?!\d)/.test(text) && !FORMULA_ERROR.test(text);
const isComment = (name: string): boolean => isMarked(name) || COMMENT_NAMES.includes(wordOf(name));

/** The filled cells of each row that has any. */
function rowsOf(sheet: string, records: readonly string[][]): Cell[][] {
  return records
    .map((record, row) =>
      record.flatMap((text, column): Cell[] =>
        text && tidy(text) ? [{ text, column, at: { sheet, cell: `${columnName(column)}${row + 1}` } }] : [],
      ),
    )
    .filter((cells) => cells.length > 0);
}

const startsMarked = ([first]: readonly Cell[]): boolean => isMarked(first?.text ?? "");

const NAME_HEADINGS = ["name", "key", "setting"];

/** A sheet of places may head its names `place`, but on the sheet of events that is another column. */
function nameCell(row: readonly Cell[], section: Section): Cell | undefined {
  const own = [section, section.slice(0, -1), section === "units" ? "class" : "name"];
  const headed = (headings: string[]): Cell | undefined => row.find(({ text }) => headings.includes(wordOf(text)));
  return headed(NAME_HEADINGS) ?? headed(own);
}

/** A title may stand above the header, alone in its row. */
function headerAt(rows: readonly Cell[][], section: Section): number {
  const isSure = (row: Cell[]): boolean => row.some(({ text }) => wordOf(text) === "name");
  const wide = rows.findIndex((row) => row.length > 1 && (isSure(row) || !startsMarked(row)));
  const top = rows.slice(0, wide < 0 ? undefined : wide + 1);
  return top.some(isSure) ? top.findIndex(isSure) : top.findLastIndex((row) => nameCell(row, section));
}

interface Sheet {
  header: Cell[];
  /** The column of the names. */
  names: number;
  /** Under the header, without comments. */
  rows: Cell[][];
}

function sheetOf(all: Cell[][], section: Section, mistakes: Mistakes): Sheet {
  const top = headerAt(all, section);
  const header = all[top] ?? [];
  const names = (nameCell(header, section) ?? all.find((row) => !startsMarked(row))?.[0])?.column ?? 0;
  const under = (column: number): Cell | undefined => header.find((cell) => cell.column === column);
  // A note may start with #, and stand left of the names.
  const isCommentRow = (row: Cell[]): boolean => {
    const name = row.find(({ column }) => column === names);
    return isMarked(name?.text ?? "") || (startsMarked(row) && !(name && under(row[0]?.column ?? 0)));
  };
  const isHeaderAgain = (row: Cell[]): boolean => row.every(({ column, text }) => under(column)?.text === text);
  const isRead = ({ text, column, at }: Cell): boolean => {
    if (isComment(under(column)?.text ?? "")) return false;
    if (FORMULA_ERROR.test(text)) mistakes.add(at, `The formula gives ${text}. Type the value in its place.`);
    return !FORMULA_ERROR.test(text);
  };
  const rows = all.slice(top + 1).filter((row) => !isCommentRow(row) && !isHeaderAgain(row));
  return { header, names, rows: rows.map((row) => row.filter(isRead)).filter((row) => row.length > 0) };
}

/** A `name, value` row each. Whatever stands further right is a comment. */
function settings({ header, names, rows }: Sheet, mistakes: Mistakes): Entry[] {
  const values = header.find(({ text }) => wordOf(text) === "value")?.column ?? names + 1;
  return rows.flatMap((row): Entry[] => {
    const [name, value] = [names, values].map((wanted) => row.find(({ column }) => column === wanted));
    if (!name && value) mistakes.add(value.at, "This value has no name beside it.");
    const stray = row.find(({ column }) => column !== names && !header.some((each) => each.column === column));
    if (!value && stray) mistakes.add(stray.at, `A value belongs in column ${columnName(values)}, beside its name.`);
    return name ? [{ key: name.text, at: name.at, value: value ?? { at: name.at, text: "" } }] : [];
  });
}

/** A row each, under a header that names the keys. A bare list of names needs none. */
function table({ header, names, rows }: Sheet, mistakes: Mistakes): Entry[] {
  const [first] = rows.find((row) => row.length > 1) ?? [];
  if (header.length === 0 && first) {
    mistakes.add(first.at, "The sheet needs a header row, with “name” above the names.");
    return [];
  }
  const headings = new Map(header.map((cell) => [cell.column, cell]));
  return rows.flatMap((row): Entry[] => {
    const name = row.find(({ column }) => column === names);
    const entries = row.flatMap((value): Entry[] => {
      if (value === name) return [];
      const heading = headings.get(value.column);
      if (!heading) mistakes.add(value.at, "This column has no heading. Name its key, or head it “comment”.");
      return heading ? [{ key: heading.text, at: heading.at, value }] : [];
    });
    if (name) return [{ key: name.text, at: name.at, value: { at: name.at, entries } }];
    if (entries[0]) mistakes.add(entries[0].value.at, `This row has no name in column ${columnName(names)}.`);
    return [];
  });
}

/** `hex 12x9`, alone on the sheet or as the value of a row called `grid`. */
function grid(all: Cell[][], at: Where): Raw {
  const comments = all.filter((row) => row.length > 1).flatMap((row) => row.filter(({ text }) => isComment(text)));
  const cells = all
    .filter((row) => row.length > 1 || !startsMarked(row))
    .flat()
    .filter(
      ({ text, column }) =>
        !comments.some((each) => each.column === column) && !/^(grid|name|value)$/.test(wordOf(text)),
    );
  return cells.find(({ text }) => /^\s*(hex|square).*\d\s*$/i.test(text)) ?? cells[0] ?? { at, text: "" };
}

export async function readWorkbook(bytes: Buffer, mistakes: Mistakes): Promise<Raw> {
  const entries = (await worksheetCells(bytes)).flatMap(({ name, records }): Entry[] => {
    if (isComment(name)) return [];
    const rows = rowsOf(name, records);
    const at = { sheet: name, cell: "A1" };
    const section = SECTIONS.find((each) => wordOf(each) === wordOf(name));
    if (rows.every(startsMarked) && !section) return [];
    if (!section) {
      const own = "To keep a sheet of your own, start its name with #.";
      mistakes.add(at, `No section is called ${shown(name)}. ${suggestion(name, SECTIONS)} ${own}`);
      return [];
    }
    if (section === "grid") return [{ key: name, at, value: grid(rows, at) }];
    const read = ["words", "rules", "every_place"].includes(section) ? settings : table;
    return [{ key: name, at, value: { at, entries: read(sheetOf(rows, section, mistakes), mistakes) } }];
  });
  return { at: null, entries };
}
