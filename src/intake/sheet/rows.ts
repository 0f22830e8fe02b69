import type { Row } from "../table/table.ts";
import { truthOf } from "./columns.ts";
import { type Entries, TOTAL, type TotalEntry } from "./entry.ts";
import { type Header, isSumHeader, placeOf } from "./header.ts";
import { type Heading, Headings, headingOf } from "./headings.ts";
import { checkNumberColumns, type Layout, layoutOf } from "./layout.ts";
import { numberOf, numberReadings } from "./numbers.ts";
import { type Cell, refuse } from "./refusals.ts";
import { figureKeys, priceKey, requiredKeys, type Sheet } from "./sheet.ts";

const BUDGET = /^(points |pts )?(budget|limit|remaining|left|unspent):?$/i;

const isDash = (text: string): boolean => /^[-–—]*$/.test(text);
const filledCells = (row: Row): string[] => row.cells.filter((cell) => cell !== "");
const cellOf = (row: Row, key: string, { indexes }: Layout): string => row.cells[indexes.get(key) ?? -1] ?? "";

/** Left-over checkboxes and formulas, filled down past the last ship. */
const isFiller = (row: Row): boolean =>
  row.cells.every((cell) => isDash(cell) || /^0([.,]0+)?$/.test(cell) || truthOf(cell) === false);

/** A ship may be called Total, or Total Eclipse, but then it has a class and figures. */
function isTotal(row: Row, layout: Layout, isShifted: boolean): boolean {
  const label = row.cells.find((cell) => /\p{L}/u.test(cell));
  const empty = requiredKeys(layout.sheet).filter((key) => layout.indexes.has(key) && isDash(cellOf(row, key, layout)));
  if (label === undefined)
    return (
      cellOf(row, "name", layout) === "" &&
      empty.length > (layout.indexes.has("name") && layout.indexes.has("class") ? 2 : 1)
    );
  if (/\b(sub)?total\b/i.test(label) && empty.length > 1) return true;
  if (!TOTAL.test(label) || /\p{L}/u.test(label.replace(TOTAL, "").replace(/points|pts/i, ""))) return false;
  const words = [...layout.indexes.keys()].filter((key) => layout.sheet.columns.get(key)?.type !== "number");
  const cells = words.map((key) => cellOf(row, key, layout)).filter((cell) => cell !== label);
  return isShifted || empty.length > 1 || cells.every((cell) => /^([-–—]*|\d+( ships?)?|all|fleet)$/i.test(cell));
}

function asTotal(row: Row, layout: Layout): TotalEntry | undefined {
  const { header, sheet, indexes } = layout;
  const isShifted = header.grid.format === "spaces" && row.cells.length < header.row.cells.length;
  if (!isTotal(row, layout, isShifted)) return undefined;
  const isOtherFigure = (index: number): boolean =>
    header.keys[index] !== priceKey(sheet) && sheet.columns.get(header.keys[index] ?? "")?.type === "number";
  const elsewhere = row.cells.filter((_, index) => isShifted || !isOtherFigure(index)).reverse();
  const texts = [isShifted ? "" : (row.cells[indexes.get(priceKey(sheet)) ?? -1] ?? ""), ...elsewhere];
  const figures = texts.flatMap((text) => numberReadings(text.replace(TOTAL, "").replace(/^[:= ]+/, "")).slice(0, 1));
  const isBlind = !isShifted && numberOf(cellOf(row, "drive", layout)) !== undefined;
  return { kind: "total", row: row.number, figures, isBlind };
}

/** A cell too many or too few puts every later figure under the wrong header. */
function checkWidth(row: Row, { header, sheet }: Layout, usualWidth: number): void {
  const { format } = header.grid;
  if (format === "workbook") return;
  const spaces = format === "spaces";
  const headers = header.row.width;
  const hasSplitNumber = (): boolean =>
    header.keys.some(
      (key, index) =>
        sheet.columns.get(key ?? "")?.type === "number" &&
        /^\d{1,3},\d{3}$/.test(row.cells.slice(index, index + 2).join()),
    );
  const isUneven = spaces
    ? row.cells.length !== headers
    : row.cells.length > headers || (format === "commas" && row.width > usualWidth && hasSplitNumber());
  if (isUneven) refuse({ kind: "uneven-row", row: row.number, cells: row.width, headers, spaces });
}

/** A row that holds only a name, and perhaps the sum of the ships below it. */
function asSection(row: Row, layout: Layout): Heading | undefined {
  const { sheet, indexes, header } = layout;
  const [text = "", ...rest] = filledCells(row);
  const isSum = (index: number): boolean =>
    index === indexes.get(priceKey(sheet)) || isSumHeader(header.row.cells[index] ?? "");
  const figures = row.cells.flatMap((cell, index) => (isSum(index) ? (numberOf(cell) ?? []) : []));
  const needsMore = figureKeys(sheet).some((key) => key !== priceKey(sheet));
  if (!sheet.columns.has("squadron") || !needsMore || rest.length > figures.length) return undefined;
  const heading = headingOf(text, sheet);
  const key = (["squadron", "element"] as const).find((each) => cellOf(row, each, layout) === text);
  if (!heading || (rest.length > 0 && !heading.isPlain && !key) || /^# |^notes?:/i.test(text)) return undefined;
  return { ...heading, figures: [...heading.figures, ...figures], ...(key && { key, name: text, isPlain: true }) };
}

/** Rows that head the ships below. A bare name is one only if the first ships have such a row too. */
function sectionsOf(body: Row[], above: Row | undefined, layout: Layout): Map<Row, Heading> {
  const sections = new Map<Row, Heading>();
  const headings = body.map((row) => asSection(row, layout));
  const top = above && asSection({ ...above, cells: filledCells(above).length === 1 ? above.cells : [] }, layout);
  const opens = headings[0] !== undefined;
  for (const [at, row] of body.entries()) {
    const [heading, next] = [headings[at], body[at + 1]];
    if (!heading || !next) continue;
    const isAboveHeader = next.number > row.number + 1 && top !== undefined;
    const isOneOfMany = opens && headings.some((other, place) => other && place > 0);
    if (heading.isPlain || (!headings[at + 1] && (isOneOfMany || isAboveHeader))) sections.set(row, heading);
  }
  // Where each section repeats the header, the first one's name stands above it.
  if (above && top && !opens && sections.size > 0) sections.set(above, top);
  return sections;
}

/** Merged cells, pasted or saved as text, leave a group's name in its first row only, to the left of the ships. */
function onceNamedGroups(body: Row[], layout: Layout): Heading["key"][] {
  const { indexes } = layout;
  return (["squadron", "element"] as const).filter((key) => {
    const isLeft = (indexes.get(key) ?? Number.POSITIVE_INFINITY) < (indexes.get("name") ?? indexes.get("class") ?? 0);
    const [first, ...rest] = body.map((row) => cellOf(row, key, layout));
    const names = [first, ...rest].filter(Boolean);
    return isLeft && first && new Set(names).size === names.length;
  });
}

function shipCells(row: Row, { header, sheet, indexes }: Layout): Map<string, Cell> {
  const cells = new Map<string, Cell>();
  for (const [key, index] of indexes) {
    const value = row.cells[index] ?? "";
    const column = sheet.columns.get(key);
    const isWord = column?.type === "name" || column?.type === "text";
    const isNothing = column?.empty && (isDash(value) || (!isWord && /^(n\/?a|none|null)$/i.test(value)));
    cells.set(key, { ...placeOf(header, index, row.number), value: isNothing ? "" : value });
  }
  const design = cells.get("class");
  if (design && !cells.has("name")) cells.set("name", design);
  return cells;
}

function ignoredColumns({ header, indexes }: Layout, rows: Row[]): string[] {
  const used = new Set(indexes.values());
  const width = Math.max(header.row.cells.length, ...rows.map((row) => row.cells.length));
  return Array.from({ length: width }, (_, index) => index)
    .filter((index) => !used.has(index) && (header.row.cells[index] || rows.some((row) => row.cells[index])))
    .map((index) => header.row.cells[index] || `column ${placeOf(header, index).letter}`);
}

/** Sorts the rows under a header into ships, totals and remarks. */
export function tableEntries(header: Header, sheet: Sheet<unknown>): Entries {
  const layout = layoutOf(header, sheet);
  const read: Entries = { entries: [], ignored: [], notes: [] };
  const ignore = (row: Row): number => read.ignored.push({ row: row.number, text: filledCells(row).join(" ") });
  const start = header.grid.rows.indexOf(header.row);

  const headerText = header.row.cells.join("\n").toLowerCase();
  const body = header.grid.rows
    .slice(start + 1)
    .filter((row) => !isFiller(row) && row.cells.join("\n").toLowerCase() !== headerText);
  const narrowest = Math.min(...body.map((row) => row.width));
  const usualWidth = body.length > 1 ? Math.max(header.row.width, narrowest) : header.row.width;
  const lastFull = body.findLast((row) => filledCells(row).length > 2 && !asTotal(row, layout))?.number ?? 0;
  const ships: Row[] = [];
  const sections = sectionsOf(
    body.filter((row) => !asTotal(row, layout)),
    header.grid.rows[start - 1],
    layout,
  );
  const headings = new Headings();
  const groups = onceNamedGroups(body, layout);
  for (const row of [...header.grid.rows.slice(0, start), ...body]) {
    const section = sections.get(row);
    if (section) {
      headings.enter(section);
      read.entries.push({ kind: "total", row: row.number, figures: section.figures, heading: section.key });
      continue;
    }
    if (row.number < header.row.number) {
      const figures = headingOf(filledCells(row).join(" "), sheet)?.figures ?? [];
      read.entries.push({
        kind: "total",
        row: row.number,
        figures: TOTAL.test(filledCells(row)[0] ?? "") ? row.cells.flatMap((cell) => numberOf(cell) ?? []) : figures,
        isTitle: true,
      });
      ignore(row);
      continue;
    }
    const total = asTotal(row, layout);
    if (total) {
      read.entries.push(total);
      continue;
    }
    // A lone name straight under the ships may be one whose figures were forgotten, so it is no remark.
    const isSetApart = row.number > (ships.at(-1)?.number ?? Number.POSITIVE_INFINITY) + 1;
    const isLone = filledCells(row).length === 1;
    const isFooter = isSetApart && isLone && row.number > lastFull;
    const isComment = isLone && /^(#|\/\/|notes?:)/i.test(row.cells[0] ?? "");
    const isBeside = [...layout.indexes.values()].every((index) => !row.cells[index]);
    const isBudget = filledCells(row).length === 2 && BUDGET.test(filledCells(row)[0] ?? "");
    if (isFooter || isComment || isBeside || isBudget) {
      ignore(row);
      continue;
    }
    checkWidth(row, layout, usualWidth);
    ships.push(row);
    const cells = shipCells(row, layout);
    for (const key of groups) {
      if (cellOf(row, key, layout) !== "") headings.enter({ key, name: cells.get(key)?.value ?? "" });
    }
    headings.fill(cells, row.number);
    read.entries.push({
      kind: "ships",
      row: row.number,
      cells,
      priceOf: layout.priceOf,
      isDesign: !layout.indexes.has("name"),
    });
  }
  checkNumberColumns(layout, ships);
  if (headings.used.size > 0) read.notes.push({ kind: "headings", squadrons: [...headings.used] });
  for (const [row, { name }] of sections) if (!headings.used.has(name)) ignore(row);
  const columns = ignoredColumns(layout, ships);
  if (columns.length > 0) read.notes.push({ kind: "ignored-columns", columns });
  return read;
}
