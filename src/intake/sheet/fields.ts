import { oncePer } from "../../engine/memo.ts";
import { truthOf } from "./columns.ts";
import { spellings } from "./header.ts";
import type { Sheet } from "./sheet.ts";

/** A column's key, and its value as typed. */
export type Field = [string, string];

export interface FieldReader {
  /** The fields of a phrase such as `60 pts drive 15 no FTL`, if that is all that it holds. */
  read(phrase: string): Field[] | undefined;
  /** Whether a phrase mentions a figure or a flag, and so must not be passed over. */
  mentions(phrase: string): boolean;
  /** Turns `drive: 15` into `drive 15`, so that a colon is left only after a name. */
  withoutColons(line: string): string;
}

const NUMBER = String.raw`[$-]?\d{1,3}(?: \d{3})+(?!\d)|[$-]?\d+(?:[.,'’]\d+)*`;

const anyOf = (words: readonly string[]): string =>
  words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/[^\w ]/g, "\\$&"))
    .join("|") || "(?!)";

/** Reads the labelled values of a plain list, by the same words that a header may use. */
export const fieldReader = oncePer((sheet: Sheet<unknown>): FieldReader => {
  const keys = new Map(spellings(sheet).filter(([, key]) => key !== "name"));
  const keyOf = (label = ""): string => keys.get(label.toLowerCase()) ?? "";
  const labels = (...types: string[]): string =>
    anyOf([...keys].filter(([, key]) => types.includes(sheet.columns.get(key)?.type ?? "")).map(([label]) => label));
  const choices = new Map(
    [...sheet.columns].flatMap(([key, column]) => (column.choices ?? []).map((word): Field => [word, key])),
  );
  const [figure, flag, word] = [labels("number"), labels("flag"), labels("name", "text", "choice")];
  const patterns: [string, (match: string[]) => Field | undefined][] = [
    [`(${figure})\\.? ?(${NUMBER})`, ([, label, value = ""]) => [keyOf(label), value]],
    [`(${NUMBER}) ?(${figure})\\.?(?: each| ea)?`, ([, value = "", label]) => [keyOf(label), value]],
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
    [`(?:in )?(\\p{L}\\S*)[ -](${word})$`, ([, value = "", label]) => [keyOf(label), value]],
    // A word where a number belongs is kept, to be refused by its column.
    [`(${figure}) (\\D\\S*)`, ([, label, value = ""]) => [keyOf(label), value]],
  ];
  const compiled = patterns.map(([source, field]) => ({ pattern: new RegExp(`^(?:${source})(?= |$)`, "iu"), field }));
  const mention = new RegExp(`(?<!\\p{L})(?:${figure}|${flag})(?!\\p{L})`, "iu");
  const colon = new RegExp(`(?<!\\p{L})(${figure}|${flag}|(?<=(?:^|[,;(]) ?|\\d )(?:${word})) ?[:=] ?`, "giu");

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
      for (let rest = phrase; rest !== ""; ) {
        const found = fields.length <= sheet.columns.size ? next(rest) : undefined;
        if (!found) return undefined;
        fields.push(found.field);
        rest = rest.slice(found.length).replace(/^ (and )?/, "");
      }
      return fields;
    },
    mentions: (phrase) => mention.test(phrase),
    withoutColons: (line) => line.replace(colon, "$1 "),
  };
});
