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
const COMMENT_NAMES = ["readme", "comment", "comments", "help", "instructions", "meaning"];

/** `#1 Dock` is somebody's name, and is refused as one. */
const isMarked = (text: string): boolean => /^\s*#(?!\d)/.test(text) && !FORMULA_ERROR.test(text);
const isComment = (name: string): boolean => isMarked(name) || COMMENT_NAMES.includes(wordOf(name));

/** The filled cells of each row that is neither blank nor a comment. */
function rowsOf(sheet: string, records: readonly string[][], mistakes: Mistakes): Cell[][] {
  return records
    .map((record, row) =>
      record.flatMap((text, column): Cell[] =>
        text && tidy(text) ? [{ text, column, at: { sheet, cell: `${columnName(column)}${row + 1}` } }] : [],
      ),
    )
    .filter(([first]) => first && !isMarked(first.text))
    .map((cells) =>
      cells.filter(({ text, at }) => {
        if (FORMULA_ERROR.test(text)) mistakes.add(at, `The formula gives ${text}. Type the value in its place.`);
        return !FORMULA_ERROR.test(text);
      }),
    );
}

const NAME_HEADINGS = ["name", "key", "setting"];

/** A sheet of places may head its names `place`, but on the sheet of events that is another column. */
function nameCell(row: readonly Cell[], section: Section): Cell | undefined {
  const own = [section, section.slice(0, -1), section === "units" ? "class" : "name"];
  const headed = (headings: string[]): Cell | undefined => row.find(({ text }) => headings.includes(wordOf(text)));
  return headed(NAME_HEADINGS) ?? headed(own);
}

/** A title may stand above the header, alone in its row. */
function headerAt(rows: readonly Cell[][], section: Section): number {
  const wide = rows.findIndex((row) => row.length > 1);
  const top = rows.slice(0, wide < 0 ? undefined : wide + 1);
  const sure = top.findIndex((row) => row.some(({ text }) => wordOf(text) === "name"));
  return sure >= 0 ? sure : top.findLastIndex((row) => nameCell(row, section));
}

/** A `name, value` row each. Whatever stands further right is a comment. */
function settings(rows: Cell[][], section: Section, mistakes: Mistakes): Entry[] {
  const top = headerAt(rows, section);
  const header = rows[top] ?? [];
  const names = nameCell(header, section)?.column ?? rows[0]?.[0]?.column ?? 0;
  const values = header.find(({ text }) => wordOf(text) === "value")?.column ?? names + 1;
  return rows.slice(top + 1).flatMap((row): Entry[] => {
    const [name, value] = [names, values].map((wanted) => row.find(({ column }) => column === wanted));
    if (!name && value) mistakes.add(value.at, "This value has no name beside it.");
    const stray = row.find(({ column }) => column !== names && !header.some((each) => each.column === column));
    if (!value && stray) mistakes.add(stray.at, `A value belongs in column ${columnName(values)}, beside its name.`);
    return name ? [{ key: name.text, at: name.at, value: value ?? { at: name.at, text: "" } }] : [];
  });
}

/** A row each, under a header that names the keys. */
function table(rows: Cell[][], section: Section, mistakes: Mistakes): Entry[] {
  const top = headerAt(rows, section);
  const isList = section === "counters" && rows.every((row) => row.length === 1);
  const names = nameCell(rows[top] ?? [], section) ?? (isList ? rows[0]?.[0] : undefined);
  if (!names) {
    const [first] = rows[0] ?? [];
    if (first) mistakes.add(first.at, "The sheet needs a header row, with “name” above the names.");
    return [];
  }
  const headings = new Map(rows[top]?.map((cell) => [cell.column, cell]));
  const isHeaderAgain = (row: Cell[]): boolean => row.every(({ column, text }) => headings.get(column)?.text === text);
  return rows.slice(top + 1).flatMap((row): Entry[] => {
    if (isHeaderAgain(row)) return [];
    const name = row.find(({ column }) => column === names.column);
    const entries = row.flatMap((value): Entry[] => {
      if (value === name) return [];
      const heading = headings.get(value.column);
      if (!heading) mistakes.add(value.at, "This column has no heading. Name its key, or head it “comment”.");
      return heading && !isComment(heading.text) ? [{ key: heading.text, at: heading.at, value }] : [];
    });
    if (name) return [{ key: name.text, at: name.at, value: { at: name.at, entries } }];
    if (entries[0]) mistakes.add(entries[0].value.at, `This row has no name in column ${columnName(names.column)}.`);
    return [];
  });
}

/** `hex 12x9`, alone on the sheet or as the value of a row called `grid`. */
function grid(rows: Cell[][], at: Where): Raw {
  const comments = rows[0]?.filter(({ text }) => isComment(text)).map(({ column }) => column) ?? [];
  const cells = rows
    .flat()
    .filter(({ text, column }) => !comments.includes(column) && !["grid", "name", "value"].includes(wordOf(text)));
  return { at: cells[0]?.at ?? at, text: cells.map(({ text }) => text).join(" ") };
}

export async function readWorkbook(bytes: Buffer, mistakes: Mistakes): Promise<Raw> {
  const entries = (await worksheetCells(bytes)).flatMap(({ name, records }): Entry[] => {
    if (isComment(name)) return [];
    const rows = rowsOf(name, records, mistakes);
    const at = { sheet: name, cell: "A1" };
    const section = SECTIONS.find((each) => wordOf(each) === wordOf(name));
    if (rows.length === 0) return [];
    if (!section) {
      const own = "To keep a sheet of your own, start its name with #.";
      mistakes.add(at, `No section is called ${shown(name)}. ${suggestion(name, SECTIONS)} ${own}`);
      return [];
    }
    if (section === "grid") return [{ key: name, at, value: grid(rows, at) }];
    const read = ["words", "rules", "every_place"].includes(section) ? settings : table;
    return [{ key: name, at, value: { at, entries: read(rows, section, mistakes) } }];
  });
  return { at: null, entries };
}
