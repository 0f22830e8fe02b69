import { type Grid, MAX_CELL_LENGTH } from "../table/table.ts";
import { type Entries, type ShipEntry, TOTAL } from "./entry.ts";
import { type Field, fieldReader } from "./fields.ts";
import { bareLine, type Item, lineItems } from "./list-line.ts";
import { numberReadings } from "./numbers.ts";
import { type Cell, refuse } from "./refusals.ts";
import { MAX_SHIPS, type Sheet } from "./sheet.ts";

const TITLE = /\b(fleet|ships|list|roster|house|navy)\b/i;
const NUMBER_WORDS = "two three four five six seven eight nine ten eleven twelve".split(" ");
const SQUADRON_WORD = /^(?:squadron|sqn):? | (?:squadron|sqn)$/i;

/** Whether it gives any figure. A name with a count alone does not. */
export const hasFigures = (item: Item): boolean =>
  item.fields.some(([key]) => !["count", "squadron", "class"].includes(key));

/** `Alpha:`, `## Alpha`, `**Alpha**` or `Alpha squadron`, with or without its points. */
function headingOf(line: string): string | undefined {
  const text = bareLine(line).replace(/ ?\([\d,. ]+(pts|points)\)(?=:?$)/i, "");
  const name = text.replace(/:$/, "").replace(SQUADRON_WORD, "").trim();
  const isMarked = name !== text || /^(#{1,3} |\*\*.*\*\*$)/.test(line);
  return isMarked && !/[,(:]|^\d+ ?[x×]|\d.*\p{L}.* \d/iu.test(name) ? name : undefined;
}

function totalOf(line: string): number[] | undefined {
  const text = bareLine(line);
  if (!TOTAL.test(text) || text.length > 100) return undefined;
  const rest = text.replace(TOTAL, "");
  if (/\p{L}/u.test(rest.replace(/points|pts|ships|of/gi, ""))) return undefined;
  const figures = rest.replace(/\d+ ships/i, "").match(/\d+(?:[,. ]\d{3})*/g) ?? [];
  return figures.flatMap((figure) => numberReadings(figure).slice(0, 1));
}

function shipEntry(item: Item, row: number, squadron: string | undefined, sheet: Sheet<unknown>): ShipEntry {
  const cells = new Map<string, Cell>();
  const put = ([column, value]: Field): unknown => cells.set(column, { row, column, letter: null, value });
  for (const [column, value] of item.fields) {
    if (cells.has(column)) refuse({ kind: "given-twice", at: { row, column, letter: null, value } });
    put([column, value]);
  }
  const [first = "", ...rest] = item.name.split(" ");
  const spelled = NUMBER_WORDS.indexOf(first.toLowerCase()) + 2;
  if (spelled > 1 && rest.length > 0 && !cells.has("count")) {
    const at = { row, column: "name", letter: null, value: item.name };
    refuse({ kind: "two-readings", at, readings: [`${spelled}x ${rest.join(" ")}`, `1x ${item.name}`] });
  }
  put(["name", item.name]);
  if (sheet.columns.has("class") && !cells.has("class")) put(["class", item.name]);
  if (squadron && !cells.has("squadron")) put(["squadron", squadron]);
  return { kind: "ships", row, cells };
}

/** Reads a plain list: a line for each kind of ship, under headings that name squadrons. */
export function listEntries(grid: Grid, sheet: Sheet<unknown>): Entries {
  const reader = fieldReader(sheet);
  const read: Entries = { entries: [], ignored: [], notes: [] };
  const squadrons = new Set<string>();
  const headings: Entries["ignored"] = [];
  let heading: string | undefined;
  let kinds = 0;
  for (const { number: row, cells } of grid.rows) {
    const [text = ""] = cells;
    if (text.length > MAX_CELL_LENGTH) refuse({ kind: "unread-line", row, text });
    const figures = totalOf(text);
    const named = headingOf(text);
    const isTitle = read.entries.length === 0 && TITLE.test(named ?? text.split(/[(:,]/, 1)[0] ?? "");
    if (figures) read.entries.push({ kind: "total", row, figures });
    else if (!/[\p{L}\d]/u.test(text)) continue;
    else if (named !== undefined && !isTitle) {
      heading = named;
      headings.push({ row, text: named });
    } else {
      const items = lineItems(text, row, reader);
      const isShip = (item: Item): boolean => item.fields.some(([key]) => key !== "points" || !isTitle);
      if (read.entries.length === 0 && !items.some(isShip)) {
        read.ignored.push({ row, text });
        continue;
      }
      for (const item of items) {
        if (item.doubt) refuse(item.doubt);
        // A bare number could be the count or any figure.
        const lost = item.unread.find((phrase) => reader.mentions(phrase) || /^[\d,. ]+$/.test(phrase));
        if (lost || item.fields.length === 0) refuse({ kind: "unread-line", row, text: lost ?? text });
        read.ignored.push(...item.unread.map((phrase) => ({ row, text: phrase })));
        const inline = item.squadron && !TITLE.test(item.squadron) ? item.squadron : undefined;
        const squadron = inline?.replace(SQUADRON_WORD, "") ?? heading;
        if (squadron) squadrons.add(squadron);
        read.entries.push(shipEntry(item, row, squadron, sheet));
        if (++kinds > MAX_SHIPS) {
          refuse({
            kind: "too-many-ships",
            at: { row, column: "name", letter: null, value: item.name },
            most: MAX_SHIPS,
          });
        }
      }
    }
  }
  read.ignored.push(...headings.filter(({ text }) => !squadrons.has(text)));
  if (squadrons.size > 0) read.notes.push({ kind: "headings", squadrons: [...squadrons] });
  return read;
}
