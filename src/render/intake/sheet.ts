import type { Cell, CellAddress, SheetRefusal } from "../../intake/sheet/refusals.ts";
import { clip, code, count, figure, listOf, plain, quoted } from "../text.ts";
import type { Wording } from "../wording.ts";
import { few } from "./sheet-account.ts";

type Of<Kind> = Extract<SheetRefusal, { kind: Kind }>;

const SAVE_AS = "Save it as .xlsx or .csv and send that.";
const SEND_CELLS = "Send the spreadsheet as .xlsx or .csv, or paste its cells.";
const example = (listLine = "6x Dart (60 pts, drive 15, hull 20)"): string => code(listLine);

const FOREIGN_FILES: Record<Of<"foreign-file">["what"], string> = {
  picture: `That is a picture, and I cannot read pictures. ${SEND_CELLS} To post a photo, use \`/story\`.`,
  pdf: `That is a PDF, which I cannot read. ${SEND_CELLS}`,
  xls: `That is an old Office file (such as .xls or .doc), or a workbook with a password. ${SAVE_AS}`,
  ods: `That is an OpenDocument file (such as .ods), which I cannot read. ${SAVE_AS}`,
  document: `That is a document or a web page, which I cannot read. ${SEND_CELLS}`,
  archive:
    "That is a zip archive, or a file of a program such as Numbers or BattleScribe. Unpack it, or export it as .xlsx, .csv or text.",
  binary: `That file is neither text nor a workbook. ${SEND_CELLS}`,
};

const NAME_FAULTS: Record<Of<"bad-name">["fault"], string> = {
  "bad-character": "has a comma, colon, semicolon or hidden character, which orders cannot spell. Take it out.",
  reserved: "means something else in orders. Choose another name.",
  "no-letter": "has no letter in it. Give it one.",
};

const megabytes = (bytes: number): string => `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MB`;
const header = (at: CellAddress): string => `${at.letter} (${plain(clip(at.column, 40))})`;
const place = (at: CellAddress): string =>
  at.letter ? `Row ${at.row}, column ${header(at)}` : `Line ${at.row}, ${plain(at.column)}`;
const cell = (at: Cell): string => `${place(at)}: ${quoted(at.value)}`;

function numberHint(value: string): string {
  if (value.startsWith("=")) return " Type the result in place of the formula.";
  return /^\d{4}-\d\d-\d\d$/.test(value) ? " The spreadsheet made a date of it: format the cell as a number." : "";
}

export const SHEET_REFUSALS: Wording<SheetRefusal> = {
  "file-too-big": ({ bytes, most }) =>
    `That file is ${megabytes(bytes)}, and the limit is ${megabytes(most)}. Send only what is needed: a fleet saved as .csv is far smaller.`,
  "unpacks-too-big": ({ most }) =>
    `That workbook unpacks to more than ${megabytes(most)}, which is the limit. Save the fleet's worksheet as .csv and send that.`,
  "foreign-file": ({ what }) => FOREIGN_FILES[what],
  "control-character": ({ line }) =>
    `Line ${line} has a hidden control character. Type the line again, or save the file as UTF-8 text.`,
  "damaged-workbook": () => `That workbook is damaged or incomplete. Open it in your spreadsheet. ${SAVE_AS}`,
  "too-heavy": () =>
    "That file takes too much time or memory to read. Copy the fleet's cells into a new sheet and send that.",
  busy: () => "I have too many files to read just now. Send yours again in a minute.",
  empty: () => "That sheet is empty. `/fleet template` gives you one to fill in.",
  "no-header": ({ required, listLine }) =>
    `I found no header row. Put ${code(required.join(", "))} above the ships, or write a line for each, such as ${example(listLine)}. \`/fleet template\` gives you a sheet to fill in.`,
  "no-ships": () =>
    "That sheet has no ships in it. Add a row for each ship under the header, each on a line of its own.",
  "fleet-summary": () =>
    "That looks like my summary of a fleet, which leaves figures out. Edit the CSV that `/fleet show` gives you, and send that.",
  "several-worksheets": ({ worksheets }) =>
    `The worksheets ${few(worksheets.map(quoted))} each hold a fleet. Rename the one you mean to “Fleet”, or send it alone.`,
  "too-many-cells": ({ row, rows, columns, ships }) =>
    `The sheet is too large from row ${row} on. A house has at most ${figure(ships)} ships, and I read at most ${figure(rows)} rows and ${columns} columns. Send the fleet's cells alone.`,
  "open-quote": ({ row }) =>
    `Row ${row} has a quotation mark (") that does not close at the end of its cell. Close it or take it out.`,
  "missing-columns": ({ row, missing, unknown }) =>
    `The header in row ${row} has no ${listOf(missing.map(code), "or")} column. Add ${missing.length > 1 ? "them" : "it"}${
      unknown.length > 0 ? `, or rename a column that I do not know: ${few(unknown.map(quoted))}` : ""
    }.`,
  "column-twice": ({ key, first, second }) =>
    `Row ${first.row}: columns ${header(first)} and ${header(second)} could both be ${code(key)}. Rename or remove one.`,
  "unclear-column": ({ at }) =>
    `${place(at)} could count the ships or only label them. Rename it to \`count\` or to \`id\`.`,
  "unclear-price": ({ at, key }) =>
    `${cell(at)} could be for one ship or for the whole row, and there is no ${code(key)} column. Add one, with the cost of one ship.`,
  "uneven-price": ({ at, count: ships }) =>
    `${cell(at)} is for all ${ships} ships, and does not divide by ${ships}. Give the cost of one ship, with a line for each that differs.`,
  "wrong-product": ({ at, count: ships, each, stated }) =>
    `${place(at)}: ${ships} × ${figure(each)} comes to ${figure(ships * each)}, not ${figure(stated)}. Correct the figure that is wrong.`,
  "uneven-row": ({ row, cells, headers, spaces }) =>
    `Row ${row} has ${count(cells, "cell")}, and the header has ${headers}. ${
      spaces
        ? "Spaces do not show which belongs where: put commas between the cells, or attach the file."
        : "Look for a stray separator: write 1200 for 1,200, and put text with a comma in quotation marks."
    }`,
  "unread-line": ({ row, text, listLine }) =>
    `Line ${row}: I cannot read ${quoted(text)}. Write each ship like ${example(listLine)}, and end a squadron's heading with a colon.`,
  "given-twice": ({ at }) =>
    `${cell(at)} is a second value for the same ship. Give each ship a line, and each figure once.`,
  "empty-cell": ({ at, listLine }) =>
    at.letter
      ? `${place(at)} is empty. Fill it in, or delete the row.`
      : `Line ${at.row} gives no ${code(at.column)}. Add it, as in ${example(listLine)}.`,
  "broken-formula": ({ at }) => `${cell(at)} is a formula with no result. Fix it and save again, or type the value.`,
  "not-a-number": ({ at, whole, least, most }) =>
    `${cell(at)} must be a ${whole ? "whole " : ""}number from ${figure(least)} to ${figure(most)}.${numberHint(at.value)}`,
  "two-readings": ({ at, readings }) =>
    `${cell(at)} could be ${listOf(readings.map(quoted), "or")}. Write the one you mean.`,
  "not-a-choice": ({ at, choices }) => `${cell(at)} must be ${listOf(choices, "or")}.`,
  "too-long": ({ at, most }) => `${cell(at)} is over ${figure(most)} characters. Shorten it.`,
  "bad-name": ({ at, fault }) => `${cell(at)} ${NAME_FAULTS[fault]}`,
  "duplicate-name": ({ at, firstRow }) =>
    `${cell(at)} is already the name of a ship in ${at.letter ? "row" : "line"} ${firstRow}. Rename one, or make them one row with a count.`,
  "too-many-ships": ({ at, most }) =>
    `${cell(at)} takes the fleet past ${figure(most)} ships, the most that a house may have. Send fewer.`,
};
