import { withoutEmphasis } from "../table/text.ts";
import type { Field, FieldReader } from "./fields.ts";
import { refuse, type SheetRefusal } from "./refusals.ts";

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
const BULLET = /^(?:[-*+>–] |[•·▪◦] ?|\d{1,4}[.)] |#{1,3} )+/;
const BREAK = /([()[\];:|]|(?<!\d),|,(?!\d)| [-–—/·•@] |(?<=\d|pts|points)\/(?!ship))/;
const COUNT_FIRST = /^(\d[\d,.]*)(?: ?[x×*] |[x×]| )(?=\S)/i;

export const bareLine = (line: string): string => withoutEmphasis(line).replace(BULLET, "");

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
    if (!fields || !(isFlag || /^\$?\d/.test(value)) || (beforeBracket && key !== "count" && key !== "points"))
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

/** A line may hold several items: a command's option has no line breaks. */
export function lineItems(line: string, row: number, reader: FieldReader): Item[] {
  const pieces = reader.withoutColons(bareLine(line)).split(BREAK);
  const items: Item[] = [];
  let squadron: string | undefined;
  let depth = 0;
  let afterSemicolon = false;
  for (let at = 0; at < pieces.length; at += 2) {
    const phrase = (pieces[at] ?? "").trim().replace(/^(and|plus|[&+]) |\.$/g, "");
    const end = pieces[at + 1] ?? "";
    if (phrase.length > MAX_PHRASE_LENGTH) refuse({ kind: "unread-line", row, text: phrase });
    if (phrase !== "") {
      const item = items.at(-1);
      // Between `;` and `(` stands a name, even one like Type 42.
      const fields = item && !(afterSemicolon && depth === 0 && end === "(") && reader.read(phrase);
      const isPriced = (): boolean => openItem(phrase, false, reader, row).fields.some(([key]) => key === "points");
      const opens = (): boolean =>
        depth === 0 && (afterSemicolon || end === "(" || end === ":" || COUNT_FIRST.test(phrase) || isPriced());
      const following = pieces[at + 2]?.trim() ?? "";
      if (item && fields) item.fields.push(...fields);
      else if (item && !opens()) item.unread.push(phrase);
      else if (end === ":" && following !== "" && !reader.read(following) && !/^\d+$/.test(following))
        squadron = phrase;
      else items.push({ ...openItem(phrase, end === "(", reader, row), squadron });
      afterSemicolon = false;
    }
    if (end === "(" || end === "[") depth++;
    if (end === ")" || end === "]") depth = Math.max(0, depth - 1);
    afterSemicolon ||= end === ";";
  }
  return items;
}
