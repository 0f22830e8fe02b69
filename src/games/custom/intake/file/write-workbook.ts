import ExcelJS from "exceljs";
import { unzipSync, zipSync } from "fflate";
import type { Edition } from "../../rules/edition.ts";
import { ABOUT, type Key, SECTIONS } from "./keys.ts";
import { type Part, partsOf, type Row, type Written, withApostrophe } from "./rows.ts";

const HEADER: Partial<ExcelJS.Style> = {
  font: { bold: true, color: { argb: "FFFFFFFF" } },
  fill: { type: "pattern", pattern: "solid", fgColor: { argb: "FF27496D" } },
};
const COMMENT: Partial<ExcelJS.Style> = {
  font: { italic: true, size: 9, color: { argb: "FF555555" } },
  alignment: { wrapText: true, vertical: "top" },
};
/** In a cell formatted as text, a spreadsheet makes no date, formula or percentage of what is typed. */
const TEXT: Partial<ExcelJS.Style> = {
  numFmt: "@",
  alignment: { horizontal: "left", vertical: "top", wrapText: true },
};

const WIDTHS: Record<string, number> = {
  name: 24,
  links: 40,
  features: 22,
  finds: 22,
  holds: 22,
  note: 60,
  text: 60,
  counters: 24,
};
/** Rows below the last that still offer a key's choices. */
const SPARE_ROWS = 50;

const READ_ME = [
  "A campaign for Sealed Orders",
  "Change what you like, and save it as .xlsx. In Google Sheets that is File, Download, Microsoft Excel.",
  "Send it with /campaign new to open a campaign, or with /ref tables to change one that is running.",
  "The bot checks it first, and names the sheet and cell of every mistake.",
  "Only places or a grid is needed. An empty cell takes its default. Put commas between the names in a list.",
  "A row, a column's heading or a sheet's name that starts with # is a comment.",
];

function cellOf(value: Written = null): string | number | null {
  if (value === null || typeof value === "number") return value;
  if (value instanceof Map) return cellOf([...value].map(([name, by]) => `${name}: ${by}`));
  // `_x0041_` is how the format escapes a letter.
  return withApostrophe(Array.isArray(value) ? value.join(", ") : value).replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
}

function offerChoices(cell: ExcelJS.Cell, key: Key | undefined): void {
  if (key?.choices) cell.dataValidation = { type: "list", allowBlank: true, formulae: [`"${key.choices.join(",")}"`] };
}

function addStyled(sheet: ExcelJS.Worksheet, cells: string[], style: Partial<ExcelJS.Style>): ExcelJS.Row {
  const row = sheet.addRow(cells);
  row.eachCell((cell) => {
    cell.style = style;
  });
  return row;
}

/** A position is two columns, as a spreadsheet would take `120,340` for one number. */
function withPosition({ fields }: Row): Row["fields"] {
  const [x = null, y = null] = Array.isArray(fields.at) ? fields.at : [];
  return { ...fields, x, y, ...(x !== null && { at: null }) };
}

function fill(sheet: ExcelJS.Worksheet, part: Part): void {
  const { keys } = part;
  if ("settings" in part) {
    sheet.columns = [20, 20, 90].map((width) => ({ width, style: TEXT }));
    addStyled(sheet, ["name", "value", "# meaning"], HEADER);
    for (const [name, value] of Object.entries(part.settings)) {
      const row = sheet.addRow([name, cellOf(value), keys[name]?.help]);
      row.getCell(3).style = COMMENT;
      offerChoices(row.getCell(2), keys[name]);
    }
    return;
  }
  const columns = Object.keys(keys);
  sheet.columns = ["name", ...columns].map((key) => ({ width: WIDTHS[key] ?? 14, style: TEXT }));
  addStyled(sheet, ["name", ...columns], HEADER);
  const help = [`# ${ABOUT[part.section]}`, ...columns.map((key) => keys[key]?.help ?? "")];
  addStyled(sheet, help, COMMENT).height = 66;
  for (const row of part.rows) {
    const fields = withPosition(row);
    sheet.addRow([cellOf(row.name), ...columns.map((key) => cellOf(fields[key]))]);
  }
  for (const [index, key] of columns.entries())
    for (let row = 3; keys[key]?.choices && row < 3 + part.rows.length + SPARE_ROWS; row++)
      offerChoices(sheet.getCell(row, index + 2), keys[key]);
}

/** It stands for the time of writing, so that one campaign always gives the same bytes. */
const DATED = new Date(2020, 0, 1);

export async function writeWorkbook(edition: Edition): Promise<Uint8Array> {
  const workbook = new ExcelJS.Workbook();
  Object.assign(workbook, { creator: "Sealed Orders", created: DATED, modified: DATED });
  const readMe = workbook.addWorksheet("Read me");
  readMe.columns = [{ width: 14 }, { width: 100 }];
  readMe.addRows([...READ_ME.map((line) => [line]), [], ...SECTIONS.map((section) => [section, ABOUT[section]])]);
  readMe.getRow(1).font = { bold: true, size: 14 };
  for (const part of partsOf(edition))
    fill(workbook.addWorksheet(part.section, { views: [{ state: "frozen", xSplit: 1, ySplit: 1 }] }), part);
  return zipSync(unzipSync(new Uint8Array(await workbook.xlsx.writeBuffer())), { mtime: DATED });
}
