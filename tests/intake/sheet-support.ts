import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { ASTEROID_SHEET } from "../../src/games/asteroid/intake/sheet.ts";
import { readFleet } from "../../src/intake/sheet/read.ts";
import { readTable } from "../../src/intake/table/read.ts";
import { SHEET_REFUSALS } from "../../src/render/intake/sheet.ts";
import { accountLines } from "../../src/render/intake/sheet-account.ts";
import { word } from "../../src/render/wording.ts";

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** Reads text or a file, and gives the ships or the refusal, with the words that the player would see. */
export async function read(input, sheet = ASTEROID_SHEET) {
  const table = await readTable(typeof input === "string" ? { text: input } : { name: "fleet", bytes: input });
  const fleet = table.ok ? readFleet(table.value, sheet) : table;
  if (!fleet.ok) return { refusal: fleet.refusal, said: word(SHEET_REFUSALS, fleet.refusal) };
  return { ...fleet.value, said: accountLines(fleet.value.account).join("\n") };
}

export const ROWS = [
  ["name", "class", "points", "drive", "hull", "count", "squadron", "ftl", "piloting", "gunnery"],
  ["Dart", "Interceptor", 60, 15, 20, 2, "Alpha", "no", 6, 7],
  ["Cóndor", "Gun Ship", 1200, 8, 60, 1, "Heavy", "yes", 5, 4],
];

const dart = { class: "Interceptor", points: 60, drive: 15, hull: 20, squadron: "Alpha", ftl: false };
const condor = { class: "Gun Ship", points: 1200, drive: 8, hull: 60, squadron: "Heavy", ftl: true };
export const FLEET = [
  { name: "Dart 1", ...dart, piloting: 6, gunnery: 7 },
  { name: "Dart 2", ...dart, piloting: 6, gunnery: 7 },
  { name: "Cóndor", ...condor, piloting: 5, gunnery: 4 },
];

export const joined = (separator, rows = ROWS, end = "\n") => rows.map((row) => row.join(separator)).join(end);
export const CSV = joined(",");

/** `ROWS` with one cell of the last row changed. */
export const withCell = (column, value) => ROWS.with(2, ROWS[2].with(ROWS[0].indexOf(column), value));

function cellXml(value, address) {
  if (value === null) return "";
  if (typeof value === "object") return `<c r="${address}"${value.xml}</c>`;
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  if (typeof value === "boolean") return `<c r="${address}" t="b"><v>${Number(value)}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

function rowXml(row, index) {
  const cells = row.map((value, column) => cellXml(value, `${String.fromCharCode(65 + column)}${index + 1}`));
  return `<row r="${index + 1}">${cells.join("")}</row>`;
}

/** The smallest .xlsx that holds these worksheets. Each is rows, or the XML of its rows. */
export function workbook(worksheets, extraFiles = {}, merged = {}) {
  const sheets = Object.entries(worksheets);
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const tabs = sheets.map(([name], at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  const links = sheets.map(
    (_, at) => `<Relationship Id="r${at}" Type="${relations}/worksheet" Target="worksheets/s${at}.xml"/>`,
  );
  const files = {
    "xl/workbook.xml": strToU8(`<workbook xmlns:r="${relations}"><sheets>${tabs.join("")}</sheets></workbook>`),
    "xl/_rels/workbook.xml.rels": strToU8(`<Relationships>${links.join("")}</Relationships>`),
    ...extraFiles,
  };
  for (const [at, [name, rows]] of sheets.entries()) {
    const xml = typeof rows === "string" ? rows : rows.map(rowXml).join("");
    const ranges = merged[name]
      ? `<mergeCells>${merged[name].map((ref) => `<mergeCell ref="${ref}"/>`).join("")}</mergeCells>`
      : "";
    files[`xl/worksheets/s${at}.xml`] = strToU8(`<worksheet><sheetData>${xml}</sheetData>${ranges}</worksheet>`);
  }
  return Buffer.from(zipSync(files, { level: 1, mtime: new Date(2020, 0, 1) }));
}
