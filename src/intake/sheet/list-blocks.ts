import type { Row } from "../table/table.ts";
import { TOTAL } from "./entry.ts";
import { EQUIPMENT, fieldReader } from "./fields.ts";
import { type Heading, headingOf, OTHER_COSTS } from "./headings.ts";
import { bareLine, bulletOf, type Item, lineDetails, lineItems } from "./list-line.ts";
import { numberOf } from "./numbers.ts";
import { figureKeys, priceKey, type Sheet } from "./sheet.ts";

/** A line of a list, with the lines below it that only go on about its ship. */
export interface Block {
  row: number;
  text: string;
  items: Item[];
  /** If it could be one. A name with only its points could be a ship too. */
  heading?: Heading;
  total?: number[];
  /** The lines of upgrades, rules and credits that came with it. */
  ignored: { row: number; text: string }[];
}

/** What list builders and players put around a list. */
const REMARK =
  /^\W*((created|exported|generated|made|built|printed) (with|by|using|on|from)\b|https?:\/\/\S+$|(app|data) version\b|(notes?|faction|player|game system):|(points |pts )?(budget|limit|remaining|left|unspent)\b\W*\d|\/\/)/i;
const DETAIL =
  /^(selections?|categories|rules|weapons?|upgrades?|wargear|equipment|systems|armament|options|special|traits|abilities|profiles?):/i;
/** A smaller number in brackets is more likely a count than a cost. */
const LEAST_BARE_PRICE = 10;

function totalOf(line: string): number[] | undefined {
  const text = bareLine(line).replace(OTHER_COSTS, "");
  if (text.length > 100 || !(TOTAL.test(text) || /^[\d,.]+ ?\/ ?[\d,.]+ ?(pts|points)$/i.test(text))) return undefined;
  const rest = text.replace(TOTAL, "");
  if (/\p{L}/u.test(rest.replace(/points|pts|ships|of|[tbn]pv/gi, ""))) return undefined;
  const figures = rest.replace(/\d+ ships/i, "").match(/\d+(?:[,. ]\d{3})*/g) ?? [];
  return figures.flatMap((figure) => numberOf(figure) ?? []);
}

const has = (item: Item, key: string): boolean => item.fields.some(([each]) => each === key);

export const figureOf = (item: Item, key: string): number | undefined =>
  numberOf(item.fields.find(([each]) => each === key)?.[1] ?? "");

/** Whether it gives any figure. A name with a count alone does not. */
export const hasFigures = (item: Item): boolean =>
  item.fields.some(([key]) => !["count", "squadron", "element", "class"].includes(key));

/** Whether it has every figure that a ship needs. */
export const isWhole = (item: Item, sheet: Sheet<unknown>): boolean =>
  hasFigures(item) && figureKeys(sheet).every((key) => has(item, key));

/** The 360 of `Warden [360]` or of `2x Warden @ 180 (360)` can only be points. */
function takeBarePrice(item: Item, sheet: Sheet<unknown>): void {
  const key = priceKey(sheet);
  const [bare = "", another] = item.unread.filter((phrase) => /^\$?\d[\d,]*$/.test(phrase));
  const [value = 0, count, each] = [numberOf(bare), figureOf(item, "count"), figureOf(item, key)];
  const isOnlyPrice = figureKeys(sheet).includes(key) && (count !== undefined || value >= LEAST_BARE_PRICE);
  if (!bare || another || !(has(item, key) ? (count ?? 0) > 1 && value === (count ?? 0) * (each ?? 0) : isOnlyPrice))
    return;
  item.fields.push([key, bare]);
  item.unread = item.unread.filter((phrase) => phrase !== bare);
}

/** Whether a line hangs under a ship: by a bullet of another kind, or by a label such as `Weapons:`. */
function hangsUnder(block: Block, line: Block, sheet: Sheet<unknown>): boolean {
  if (block.heading?.isPlain || line.heading?.marks) return false;
  const text = bareLine(line.text);
  if (DETAIL.test(text)) return true;
  if (line.items.some((item) => isWhole(item, sheet))) return false;
  const bullet = bulletOf(line.text);
  const isPriced = line.items.some((item) => has(item, priceKey(sheet)));
  // With a dash and a cost, it may well be a ship whose other figures were forgotten.
  if (bullet !== "" && bullet !== bulletOf(block.text))
    return !isPriced || !/[-*+–)]/.test(bullet) || EQUIPMENT.test(text);
  return (
    !isPriced && !line.heading && /^\p{L}[\p{L} ]*: ./u.test(text) && !line.items.some((item) => has(item, "count"))
  );
}

/** List builders put a ship's figures and upgrades on lines of their own. Adds such a line, and says if it was one. */
function addLine(block: Block, line: Block, sheet: Sheet<unknown>): boolean {
  const ship = block.items.at(-1);
  if (!ship || line.text.length > 500) return false;
  const [reader, price] = [fieldReader(sheet), priceKey(sheet)];
  const { fields, unread } = lineDetails(line.text, line.row, reader);
  const startsWithFigure = unread.length === 0 || reader.read(line.items[0]?.name ?? "") !== undefined;
  const isNew = fields.length > 0 && fields.every(([key]) => !has(ship, key));
  const isFigures = startsWithFigure && isNew && !line.heading?.isPlain && !/^[^,:]*\(/.test(line.text);
  if (!isFigures) {
    if (ship.fields.length + ship.unread.length === 0 || !hangsUnder(block, line, sheet)) return false;
    if (fields.length === 0 || fields.some(([key]) => key === "count" || key === price)) {
      // With a drive or a hull of its own it is a ship that lacks a figure, and must be refused as one.
      if (fields.some(([key]) => key !== price && figureKeys(sheet).includes(key))) return false;
      if (fields.length === 0 && unread.some((phrase) => /\p{L}/u.test(phrase) && reader.matters(phrase))) return false;
      block.ignored.push({ row: line.row, text: bareLine(line.text) });
      return true;
    }
  }
  ship.fields.push(...fields);
  ship.unread.push(...unread);
  const isOnlyPrice = fields.length === 1 && fields[0]?.[0] === price;
  block.heading =
    block.heading && isOnlyPrice ? { ...block.heading, figures: [figureOf(ship, price) ?? 0] } : undefined;
  return true;
}

function blockOf(row: number, text: string, sheet: Sheet<unknown>): Block {
  const block: Block = { row, text, items: [], total: totalOf(text), ignored: [] };
  if (block.total) return block;
  const items = lineItems(text, row, fieldReader(sheet));
  const isShip = items.some((item) => isWhole(item, sheet));
  if (REMARK.test(text) && !isShip) return { ...block, ignored: [{ row, text }] };
  const heading = headingOf(text, sheet);
  const isBare = items.every(({ fields }) =>
    fields.every(([key]) => [priceKey(sheet), "squadron", "element"].includes(key)),
  );
  // `412 Squadron` is no count of ships.
  return { ...block, items, heading: isBare || (heading?.isPlain && !isShip) ? heading : undefined };
}

export function listBlocks(rows: readonly Row[], sheet: Sheet<unknown>): Block[] {
  const blocks: Block[] = [];
  for (const { number, cells } of rows) {
    const [text = ""] = cells;
    if (!/[\p{L}\d]/u.test(text)) continue;
    const [last, block] = [blocks.at(-1), blockOf(number, text, sheet)];
    if (!last || block.items.length === 0 || !addLine(last, block, sheet)) blocks.push(block);
  }
  for (const item of blocks.flatMap((block) => block.items)) takeBarePrice(item, sheet);
  return blocks;
}
