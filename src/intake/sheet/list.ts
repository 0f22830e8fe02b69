import { nameFault } from "../../engine/names.ts";
import type { Grid } from "../table/table.ts";
import type { Entries, ShipEntry } from "./entry.ts";
import { type Field, fieldReader } from "./fields.ts";
import { groupName, Headings } from "./headings.ts";
import { type Block, figureOf, hasFigures, isWhole, listBlocks } from "./list-blocks.ts";
import type { Item } from "./list-line.ts";
import { numberOf } from "./numbers.ts";
import { type Cell, refuse } from "./refusals.ts";
import { figureKeys, MAX_SHIPS, priceKey, type Sheet } from "./sheet.ts";

const TITLE = /\b(fleet|ships|list|roster|house|navy)\b/i;
/** The marks of the bot's own summary of a fleet, which leaves out figures and lists the free ships. */
const SUMMARY = /^➡|· Fleet\W*$|^\W*Ships: [\d,]+ for |\p{L} \d+–\d+\W{0,3}: \p{L}/u;
const NUMBER_WORDS = "two three four five six seven eight nine ten eleven twelve".split(" ");

/** `@ 180 = 360` gives two prices, which must be one ship's and all of theirs. */
function onePrice(item: Item, row: number, key: string): Pick<ShipEntry, "priceOf"> & { fields: Field[] } {
  const prices = item.fields.filter(([each]) => each === key);
  const [first, second, third] = prices;
  const count = figureOf(item, "count") ?? 1;
  const [low = 0, high = 0] = prices.map(([, value]) => numberOf(value) ?? Number.NaN).sort((a, b) => a - b);
  if (!second || third) return { fields: item.fields, priceOf: first?.[2] };
  if (low * count === high) {
    return { fields: [...item.fields.filter(([each]) => each !== key), [key, String(low)]], priceOf: "ship" };
  }
  if (count === 1 || Number.isNaN(low + high)) return { fields: item.fields };
  return refuse({ kind: "wrong-product", at: { row, column: key, letter: null }, count, each: low, stated: high });
}

function shipEntry(item: Item, row: number, sheet: Sheet<unknown>): ShipEntry {
  const cells = new Map<string, Cell>();
  const { fields, priceOf } = onePrice(item, row, priceKey(sheet));
  for (const [column, value] of [...fields, ["name", item.name] as const]) {
    const at = { row, column, letter: null, value };
    if ((cells.get(column)?.value ?? value) !== value) refuse({ kind: "given-twice", at });
    cells.set(column, at);
  }
  const [first = "", ...rest] = item.name.split(" ");
  const spelled = NUMBER_WORDS.indexOf(first.toLowerCase()) + 2;
  if (spelled > 1 && rest.length > 0 && !cells.has("count")) {
    const at = { row, column: "name", letter: null, value: item.name };
    refuse({ kind: "two-readings", at, readings: [`${spelled}x ${rest.join(" ")}`, `1x ${item.name}`] });
  }
  return { kind: "ships", row, cells, priceOf, isDesign: cells.has("count") };
}

/** Whether a line's points are those of the ships straight below it, or of all below it, on either reading. */
function sumsUp(figures: number[], below: Block[], sheet: Sheet<unknown>): boolean {
  let [byShip, byRow] = [0, 0];
  for (const block of below) {
    if ((block.heading || block.total) && (figures.includes(byShip) || figures.includes(byRow))) return true;
    for (const item of block.heading ? [] : block.items) {
      const price = figureOf(item, priceKey(sheet)) ?? 0;
      byShip += price * (figureOf(item, "count") ?? 1);
      byRow += price;
    }
  }
  return byRow > 0 && (figures.includes(byShip) || figures.includes(byRow));
}

/** Tells a heading from the list's title, and from a ship whose figures were forgotten. */
function rolesOf(blocks: Block[], sheet: Sheet<unknown>): ("title" | "heading" | "ships")[] {
  const needsMore = figureKeys(sheet).some((key) => key !== priceKey(sheet));
  const isTitle = ({ items, text }: Block): boolean =>
    TITLE.test(text) &&
    !/\d ?[x×]|[x×] ?\d/i.test(text) &&
    items.every(({ fields }) => fields.every(([key]) => key === priceKey(sheet) || key === "count"));
  const isFigure = ([key]: Field): boolean => key !== priceKey(sheet) || !needsMore;
  const isShip = (block: Block): boolean =>
    block.heading
      ? !needsMore && !block.heading.isPlain && block.heading.figures.length > 0
      : block.items.some(
          (item) =>
            item.doubt ||
            (!isTitle(block) &&
              (figureOf(item, "count") !== undefined || hasFigures({ ...item, fields: item.fields.filter(isFigure) }))),
        );
  const first = blocks.findIndex(isShip);
  const lastHeading = blocks.findLastIndex((block) => block.heading && !isShip(block));
  const opensBare = first > 0 && blocks[first - 1]?.heading?.isPlain === false;
  return blocks.map((block, at) => {
    const { heading, row } = block;
    if (first < 0)
      return heading?.figures.length === 0 || heading?.isPlain || TITLE.test(block.text) ? "title" : "ships";
    if (!heading || isShip(block)) return at < first ? "title" : "ships";
    const next = blocks[at + 1];
    const isOverShips = next !== undefined && isShip(next);
    if (
      at < first &&
      (isOverShips ? lastHeading < first && TITLE.test(heading.name) : TITLE.test(heading.name) || !heading.isPlain)
    )
      return "title";
    if (heading.isPlain) return "heading";
    const isSetApart = opensBare && lastHeading > first && (at < first || row > (blocks[at - 1]?.row ?? 0) + 1);
    const isProved = (): boolean =>
      heading.figures.length > 0 ? sumsUp(heading.figures, blocks.slice(at + 1), sheet) : isSetApart;
    return isOverShips && isProved() ? "heading" : at < first ? "title" : "ships";
  });
}

/** Reads a plain list: a line for each kind of ship, under headings that name squadrons. */
export function listEntries(grid: Grid, sheet: Sheet<unknown>): Entries {
  if (grid.rows.some(({ cells }) => SUMMARY.test(cells[0] ?? ""))) refuse({ kind: "fleet-summary" });
  const reader = fieldReader(sheet);
  const read: Entries = { entries: [], ignored: [], notes: [] };
  const headings = new Headings();
  const named: Entries["ignored"] = [];
  const blocks = listBlocks(grid.rows, sheet);
  const roles = rolesOf(blocks, sheet);
  let kinds = 0;
  for (const [at, { row, text, items, heading, total, ignored }] of blocks.entries()) {
    if (total) read.entries.push({ kind: "total", row, figures: total });
    else if (roles[at] === "title" && items.length > 0) {
      const figures = heading?.figures ?? items.flatMap((item) => figureOf(item, priceKey(sheet)) ?? []);
      read.entries.push({ kind: "total", row, figures, isTitle: true });
      read.ignored.push({ row, text });
    } else if (heading && roles[at] === "heading") {
      read.entries.push({ kind: "total", row, figures: heading.figures, heading: heading.marks });
      // A list builder's `+ Escort +` is its own word, and the player cannot be asked to change it.
      const isTaken = heading.marks.startsWith("+") && nameFault(heading.name, sheet.isGameWord);
      headings.enter(isTaken ? { ...heading, name: `${heading.name} squadron` } : heading);
      named.push({ row, text: isTaken ? `${heading.name} squadron` : heading.name });
    } else {
      for (const item of items) {
        if (item.doubt) refuse(item.doubt);
        const lost = item.unread.find(reader.matters);
        if (lost || item.fields.length === 0) refuse({ kind: "unread-line", row, text: lost ?? text });
        read.ignored.push(...item.unread.map((phrase) => ({ row, text: phrase })));
        const entry = shipEntry(item, row, sheet);
        // A list builder gives each ship of a design a line, with its points in square brackets or a sum above.
        entry.isDesign ||=
          isWhole(item, sheet) &&
          (/\[\d[^\]]*\]/.test(text) || read.entries.some((each) => each.kind === "total" && each.figures.length > 0));
        const inline = new Headings();
        if (item.squadron && !TITLE.test(item.squadron)) inline.enter(groupName(item.squadron, sheet));
        inline.fill(entry.cells, row);
        for (const name of inline.used) headings.used.add(name);
        headings.fill(entry.cells, row);
        read.entries.push(entry);
        if (++kinds > MAX_SHIPS) {
          refuse({
            kind: "too-many-ships",
            at: { row, column: "name", letter: null, value: item.name },
            most: MAX_SHIPS,
          });
        }
      }
    }
    read.ignored.push(...ignored);
  }
  read.ignored.push(...named.filter(({ text }) => !headings.used.has(text)));
  if (headings.used.size > 0) read.notes.push({ kind: "headings", squadrons: [...headings.used] });
  return read;
}
