import { MAX_CELL_LENGTH } from "../table/table.ts";
import { withoutEmphasis } from "../table/text.ts";
import { EQUIPMENT, type Field, type FieldReader } from "./fields.ts";
import type { SheetRefusal } from "./refusals.ts";

/** What a list says of one kind of ship: `6x Dart (60 pts, drive 15, hull 20)`. */
export interface Item {
  name: string;
  fields: Field[];
  /** Phrases that are no field. */
  unread: string[];
  /** From an `Alpha:` before it on the line. */
  squadron: string | undefined;
  /** Why it has two meanings, though it is plainly a ship. */
  doubt?: SheetRefusal;
}

const MAX_PHRASE_LENGTH = 200;
const BULLET = /^(?:[-*+>–.] |[•·▪◦‣↳] ?|\d{1,4}[.)] |#{1,3} )+/;
const BREAK = /([()[\];:|]|(?<!\d),|,(?!\d)| [-–—/·•] |(?<=\S)(?= ?[@=] ?\$?\d)|(?<=\d|pts|points)\/(?! ?ship))/u;
const COUNT_FIRST = /^(\d[\d,.]*)(?: ?[x×*] |[x×]| )(?=\S)(?=.*\p{L})/iu;

const PRICE_FIRST = /^(?:[([]?(\d[\d,]* ?(?:pts|points?))[)\]]?|[([](\d{2,})[)\]]):? (?:[-–] )?([^,:;([]*[^,:;([ ])/i;

/** Without its bullet or a label for the name, and with the name before the points. */
export const bareLine = (line: string): string =>
  withoutEmphasis(line)
    .replace(BULLET, "")
    .replace(/^(char\d+|(ship )?name|ship): /i, "")
    .replace(PRICE_FIRST, "$3 ($1$2)");
export const bulletOf = (line: string): string => BULLET.exec(line)?.[0].replace(/[\d ]/g, "") ?? "";

/** `6x Dart`, `Dart x6`, or with no punctuation at all, `Dart 60 pts drive 15`. */
function openItem(phrase: string, beforeBracket: boolean, reader: FieldReader, row: number): Omit<Item, "squadron"> {
  const [lead = "", count] = COUNT_FIRST.exec(phrase) ?? [];
  const words = phrase.slice(lead.length).split(" ");
  const counted: Field[] = count ? [["count", count]] : [];
  for (let at = 1; at < words.length; at++) {
    const tail = words.slice(at).join(" ");
    const fields = /^(\S+ ){0,3}\S*\d/.test(tail) ? reader.read(tail) : undefined;
    const [key, value = ""] = fields?.[0] ?? [];
    // A flag ends a name only under its own word: Long Jump is a name, and Dart FTL is not.
    const isFlag = /^(yes|no)$/.test(value) && tail.toLowerCase().replace(/^no /, "").startsWith(`${key} `);
    if (!fields || !(isFlag || /^\$?\d/.test(value)) || (beforeBracket && key !== "count" && key !== reader.price))
      continue;
    const name = words.slice(0, at).join(" ");
    const item = { name, fields: [...counted, ...fields], unread: [] };
    if (!value.includes(" ") || !tail.startsWith(value)) return item;
    const readings = [`${name}, ${value}`, `${name} ${value.replace(" ", ", ")}`];
    const cell = { row, column: key ?? "", letter: null, value: `${name} ${value}` };
    return { ...item, doubt: { kind: "two-readings", at: cell, readings } };
  }
  return { name: words.join(" "), fields: counted, unread: [] };
}

/** Whether a name has a cost straight after it, which makes it a ship whatever it is called. */
const priceFollows = (pieces: string[], at: number, reader: FieldReader): boolean =>
  reader.read(pieces[at + 2]?.trim() ?? "")?.some(([key]) => key === reader.price) ?? false;

const endsInEquipment = (phrase: string): boolean =>
  EQUIPMENT.test(
    phrase
      .replace(/ [x×]? ?\d+$/i, "")
      .split(" ")
      .at(-1) ?? "",
  );

/** A line may hold several items: a command's option has no line breaks. */
export function lineItems(line: string, row: number, reader: FieldReader): Item[] {
  const tooLong = (text: string): Item[] => [
    { name: "", fields: [], unread: [], squadron: undefined, doubt: { kind: "unread-line", row, text } },
  ];
  if (line.length > MAX_CELL_LENGTH) return tooLong(line);
  const pieces = reader.withoutColons(bareLine(line)).split(BREAK);
  const items: Item[] = [];
  let squadron: string | undefined;
  let depth = 0;
  let afterSemicolon = false;
  // After `Heron [200 pts]:` comes what the ship has.
  let afterColon = false;
  // The last phrase, if it was no field, and the mark that ended it.
  let aside: { phrase: string; end: string } | undefined;
  for (let at = 0; at < pieces.length; at += 2) {
    const phrase = (pieces[at] ?? "").trim().replace(/^(and|plus|[&+]) |\.$| \++$/g, "");
    const end = pieces[at + 1] ?? "";
    if (phrase.length > MAX_PHRASE_LENGTH) return tooLong(phrase);
    if (phrase !== "") {
      const item = items.at(-1);
      // Between `;` and `(` stands a name, even one like Type 42.
      const fields = item && !(afterSemicolon && depth === 0 && end === "(") && reader.read(phrase);
      const isPriced = (): boolean => openItem(phrase, false, reader, row).fields.some(([key]) => key === reader.price);
      const isGear = (): boolean => (afterColon || endsInEquipment(phrase)) && !priceFollows(pieces, at, reader);
      const opens = (): boolean =>
        depth === 0 && (afterSemicolon || isPriced() || ((/[(:[]/.test(end) || COUNT_FIRST.test(phrase)) && !isGear()));
      const following = pieces[at + 2]?.trim() ?? "";
      // The count in `beams (x2)` is the beams', and in `beams, x2` it could be anything's.
      const [[key = ""] = [], second] = fields || [];
      const isItsFigure = /^\d+$/.test(phrase) && (aside?.end === ":" || EQUIPMENT.test(aside?.phrase ?? ""));
      const isOfAside = aside && /[(:[]/.test(aside.end) && (isItsFigure || (!second && /^(count|class)$/.test(key)));
      const isUnowned =
        aside && key === "count" && /^[x×\d ]+$/i.test(phrase) && EQUIPMENT.test(aside.phrase) && aside.end === ",";
      const before = aside;
      aside = undefined;
      if (item && isOfAside) item.unread.splice(-1, 1, `${before?.phrase} (${phrase})`);
      else if (item && fields && !isUnowned) item.fields.push(...fields);
      else if (item && (isUnowned || !opens())) {
        item.unread.push(phrase);
        aside = { phrase, end };
      } else if (end === ":" && !/^\d*$/.test(following) && !reader.read(following) && !isPriced()) squadron = phrase;
      else items.push({ ...openItem(phrase, end === "(", reader, row), squadron });
      afterSemicolon = false;
    }
    if (end === "(" || end === "[") depth++;
    if (end === ")" || end === "]") depth = Math.max(0, depth - 1);
    afterSemicolon ||= end === ";";
    if (depth === 0 && /[:;]/.test(end)) afterColon = end === ":" && items.at(-1)?.fields.at(-1)?.[0] === reader.price;
  }
  return items;
}

/** A line with no ship of its own, read as if it stood in one's brackets. */
export function lineDetails(line: string, row: number, reader: FieldReader): Pick<Item, "fields" | "unread"> {
  const [ship] = lineItems(`Ship (${reader.withoutColons(bareLine(line))}`, row, reader);
  return ship ?? { fields: [], unread: [] };
}
