import ExcelJS from "exceljs";
import { readEdition } from "../../../../src/games/custom/intake/file/read.ts";
import { mistakePlace } from "../../../../src/render/campaign-file.ts";

export const read = (file, current = null) => readEdition(Buffer.from(file), current);

/** Each as `check` prints it. */
export async function mistakesIn(file) {
  const error = await read(file).then(
    () => new Error("the file was taken"),
    (thrown) => thrown,
  );
  if (error.refusal?.kind !== "file-mistakes") throw error;
  return error.refusal.mistakes.map((mistake) => `${mistakePlace(mistake)}: ${mistake.problem}`);
}

export async function workbook(sheets) {
  const book = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(sheets)) book.addWorksheet(name).addRows(rows);
  return Buffer.from(await book.xlsx.writeBuffer());
}

export const placeIn = (edition, name) => edition.places.find((place) => place.name === name);
export const linksOf = (edition, name) => placeIn(edition, name).links.map((index) => edition.places[index].name);
