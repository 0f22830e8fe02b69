import { oncePer } from "../../engine/memo.ts";
import { truthOf } from "./columns.ts";
import { spellings } from "./header.ts";
import { DISTANCE, NUMBER } from "./numbers.ts";
import { priceKey, type Sheet } from "./sheet.ts";

/** A column's key, its value as typed, and for a price what it is said to be for. */
export type Field = [string, string, ("ship" | "row")?];

export interface FieldReader {
  /** The fields of a phrase such as `60 pts drive 15 no FTL`, if that is all that it holds. */
  read(phrase: string): Field[] | undefined;
  /** Whether a phrase that is no field may give a figure, a flag or a count, and so must not be passed over. */
  matters(phrase: string): boolean;
  /** The key of a ship's cost. */
  price: string;
  /** Turns `drive: 15` into `drive 15`, so that a colon is left only after a name. */
  withoutColons(line: string): string;
}

/** What ships carry. `2x class 3 beams` gives neither their number nor their class. */
export const EQUIPMENT =
  /\b(beam|laser|phaser|batter(y|ie)|cannon|gun|railgun|turret|torp(edo|edoe)?|missile|rocket|launcher|tube|mine|bomb|blaster|disruptor|pds|defen[cs]e|firecon|screen|shield|sensor|hangar|bay)s?\b/i;

const isEquipment = (phrase: string): boolean =>
  /^(\d+ ?[x×]? ?)?(fighter|bomber|interceptor|drone) (group|flight|squadron)$/i.test(phrase) ||
  (EQUIPMENT.test(phrase) && /^(\d+ ?[x×]? ?)?(class|type|mk|model)[ -](\d+|[a-z]|[ivx]+)\b/i.test(phrase));

/** A record sheet's track, `Hull: 4 3 2 1` or `Engines: 4 4 2 1`, starts undamaged. `Hull: 3-2-2` may be rows of boxes. */
const withoutTrack = (line: string): string =>
  line.replace(/^(hull|engines): (\d{1,2}(?:[ -]\d{1,2}){2,})$/i, (_, label: string, track: string) => {
    const boxes = track.split(/[ -]/).map(Number);
    const falls = (box: number, at: number): boolean =>
      /hull/i.test(label) ? box === boxes.length - at : box <= (boxes[at - 1] ?? box);
    return boxes.every(falls) ? `${label}: ${boxes[0]}` : line;
  });

const EACH = "each|ea|apiece|per (?:ship|model|unit)";
const IN_ALL = "total|in total|in all|together|for all|for both";

const anyOf = (words: readonly string[]): string =>
  words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"))
    .join("|") || "(?!)";

/** Reads the labelled values of a plain list, by the same words that a header may use. */
export const fieldReader = oncePer((sheet: Sheet<unknown>): FieldReader => {
  const keys = new Map(spellings(sheet).filter(([, key]) => key !== "name"));
  const keyOf = (label = ""): string => keys.get(label.toLowerCase()) ?? "";
  const labels = (...types: string[]): string =>
    anyOf([...keys].filter(([, key]) => types.includes(sheet.columns.get(key)?.type ?? "")).map(([label]) => label));
  const choices = new Map(
    [...sheet.columns].flatMap(([key, column]) => (column.choices ?? []).map((word): [string, string] => [word, key])),
  );
  const [figure, flag, word] = [labels("number"), labels("flag"), labels("name", "text", "choice")];
  const price = priceKey(sheet);
  const cost = anyOf([...keys].filter(([, key]) => key === price).map(([label]) => label));
  const amount = `(${NUMBER})(?: ?(?:${cost})\\.?)?`;
  const distance = `(?: ?(?!in \\S)(?:${DISTANCE}))?`;
  const patterns: [string, (match: string[]) => Field | undefined][] = [
    [`(?:@ ?)?(?:(?:${cost}) )?${amount}(?: (?:${EACH})\\.?| ?/ ?ship)`, ([, value = ""]) => [price, value, "ship"]],
    [`(?:@|each|unit (?:${cost})) ?${amount}`, ([, value = ""]) => [price, value, "ship"]],
    [`${amount} (?:${IN_ALL})(?! \\d)`, ([, value = ""]) => [price, value, "row"]],
    [`(?:=|(?:sub|line )?total(?: (?:${cost}))?) ?${amount}`, ([, value = ""]) => [price, value, "row"]],
    [`(?:${cost}) (${NUMBER}) ?(?:${cost})(?! \\d)`, ([, value = ""]) => [price, value]],
    [`(${figure})\\.? ?(${NUMBER})${distance}`, ([, label, value = ""]) => [keyOf(label), value]],
    [`(${NUMBER})${distance} ?(${figure})\\.?`, ([, value = "", label]) => [keyOf(label), value]],
    ["(\\d+) (?:ships?|models?|of them)", ([, value = ""]) => ["count", value]],
    ["[x×] ?(\\d+)|(\\d+) ?[x×]", ([, after, before]) => ["count", after ?? before ?? ""]],
    [`(?:no|non|not|without)[ -](${flag})`, ([, label]) => [keyOf(label), "no"]],
    [
      `(${flag}) (\\D\\S*|[01]$)`,
      ([, label, value = ""]) => (truthOf(value) === undefined ? undefined : [keyOf(label), value]),
    ],
    [`(?:with |has )?(${flag})`, ([, label]) => [keyOf(label), "yes"]],
    [
      `(${anyOf([...choices.keys()].filter((each) => /\D/.test(each)))})`,
      ([value = ""]) => [choices.get(value.toLowerCase()) ?? "", value],
    ],
    [
      `(?:in )?(${word}) (.+?)(?= (?:${figure}|${flag}|${word})\\b| (?:${NUMBER}) ?(?:${figure})\\b(?! \\d)|$)`,
      ([, label, value = ""]) => [keyOf(label), value],
    ],
    [`in (\\d+ (${word}))$`, ([, value = "", label]) => [keyOf(label), value]],
    [`(?:in )?(\\p{L}\\S*)[ -](${word})$`, ([, value = "", label]) => [keyOf(label), value]],
    // A word where a number belongs is kept, to be refused by its column.
    [
      `(${figure}) (\\D\\S*)`,
      ([all = "", label, value = ""]) => (EQUIPMENT.test(all) ? undefined : [keyOf(label), value]),
    ],
  ];
  const compiled = patterns.map(([source, field]) => ({ pattern: new RegExp(`^(?:${source})(?= |$)`, "iu"), field }));
  const mention = new RegExp(`(?<!\\p{L})(?:${figure}|${flag})(?!\\p{L})`, "iu");
  const stated = new RegExp(`(?<!\\p{L})(?:(?:${figure})\\W{0,2}\\d|${flag})|\\d ?(?:${cost})(?![\\p{L} ])`, "iu");
  const colon = new RegExp(
    `(?<!\\p{L})(?<!\\d ?(?=(?:${cost})\\b ?[:=] ?(?:\\D|\\d+ ?(?:${cost})?(?:$|[,;)\\]]))))(total|${figure}|${flag}|(?<=(?:^|[,;(]) ?|\\p{L}\\W?\\d+ )(?:${word})) ?[:=] ?`,
    "giu",
  );

  function next(rest: string): { field: Field; length: number } | undefined {
    for (const each of compiled) {
      const match = each.pattern.exec(rest);
      const field = match && each.field(match);
      if (field && sheet.columns.has(field[0])) return { field, length: match[0].length };
    }
    return undefined;
  }

  return {
    read(phrase) {
      const fields: Field[] = [];
      if (isEquipment(phrase)) return undefined;
      for (let rest = phrase.replace(/^(\d+ ?[x×]) ?(?=\d[\d,]*$)/i, "$1 @ "); rest !== ""; ) {
        const found = fields.length <= sheet.columns.size ? next(rest) : undefined;
        if (!found) return undefined;
        fields.push(found.field);
        rest = rest.slice(found.length).replace(/^ (and )?/, "");
      }
      if (fields.some(([key, value]) => key === "class" && /^\d+ \p{L}/u.test(value))) return undefined;
      const count = fields.find(([key]) => key === "count");
      if (!count || !/^(\d+ ?[x×]|[x×] ?\d)|[x×] ?\d+$/i.test(phrase)) return fields;
      // `2x fighter` is what a carrier holds, and `3 x 45 pts` is what each ship costs.
      if (fields.length === 2 && fields.some(([key]) => sheet.columns.get(key)?.type !== "number")) return undefined;
      return fields.map(([key, value, priceOf]) => [
        key,
        value,
        fields.length === 2 && key === price ? (priceOf ?? "ship") : priceOf,
      ]);
    },
    // A bare number could be the count or any figure.
    matters: (phrase) =>
      /^[\d\W]*\d[\d\W]*$|^[@=]/.test(phrase.replace(/(?<=\d ?)x|x(?= ?\d)/gi, "")) ||
      (EQUIPMENT.test(phrase) ? stated : mention).test(phrase),
    price,
    withoutColons: (line) => withoutTrack(line).replace(colon, "$1 "),
  };
});
