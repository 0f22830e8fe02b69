import { plainSigns } from "../../../../engine/names.ts";
import { numberReadings } from "../../../../intake/sheet/numbers.ts";
import { tidy } from "../../../../intake/table/table.ts";
import { type Amount, SQUARE_LABEL, type Word } from "../../rules/edition.ts";
import type { Grid } from "./grid.ts";
import { LIMITS } from "./limits.ts";
import { fail, type Raw, shown, suggestion, wordOf } from "./raw.ts";

// Each reads one value as people write it, or fails with the fix.

export const textOf = (raw: Raw): string =>
  "text" in raw ? tidy(raw.text).normalize() : fail(raw.at, "One value belongs here, not a list or more keys.");

export const isNone = (raw: Raw): boolean => "text" in raw && /^(none|-)$/i.test(plainSigns(textOf(raw)));

export function prose(raw: Raw): string {
  const text = textOf(raw);
  if (text.length > LIMITS.text) fail(raw.at, `This has ${text.length} characters, and the limit is ${LIMITS.text}.`);
  return text;
}

export function whole(raw: Raw, least = 0, most: number = LIMITS.figure): number {
  const text = textOf(raw);
  const [, minus, digits = ""] = /^(-?) ?(.*)$/.exec(plainSigns(text)) ?? [];
  if (/^\d{1,3}\.000$/.test(digits)) fail(raw.at, `${shown(text)} can mean two numbers. Write it without the dot.`);
  const size = numberReadings(digits).find(Number.isInteger);
  if (/^\d{4}-\d\d-\d\d$/.test(text)) fail(raw.at, "This is a date. Format the cell as text, and type it again.");
  if (size === undefined) fail(raw.at, `${shown(text)} is not a whole number.`);
  const value = minus && size > 0 ? -size : size;
  if (value < least || value > most)
    fail(raw.at, `${shown(text)} must be from ${least.toLocaleString("en")} to ${most.toLocaleString("en")}.`);
  return value;
}

export const signed = (raw: Raw): number => whole(raw, -LIMITS.figure);

export function perCent(raw: Raw): number {
  const text = textOf(raw);
  // A spreadsheet saves 10% as 0.1.
  if (/^0[.,]\d/.test(text))
    fail(raw.at, `Write a whole number of per cent, such as 10, in a cell not formatted as %.`);
  return whole({ at: raw.at, text: text.replace(/ ?%$/, "") }, 0, 1000);
}

const YES = /^(yes|y|true|on|x|1|✓|✔|☑|✅|ja|wahr|oui|vrai|s[ií]|verdadero)\ufe0f?$/i;
const NO = /^(no|n|false|off|0|none|-|☐|nein|falsch|non|faux|falso)$/i;

export function yesNo(raw: Raw): boolean {
  const text = plainSigns(textOf(raw));
  return YES.test(text) || (NO.test(text) ? false : fail(raw.at, `${shown(text)} is neither yes nor no.`));
}

/** A choice may lack its last `s`, or have one too many. */
export function choice<const Choice extends string>(raw: Raw, choices: readonly Choice[]): Choice {
  const text = textOf(raw);
  const stem = (word: string): string => wordOf(word).replace(/s$/, "");
  return (
    choices.find((each) => stem(each) === stem(text)) ??
    fail(raw.at, `${shown(text)} is not a choice here. ${suggestion(text, choices)}`)
  );
}

export function fog(raw: Raw): "off" | "contents" | number {
  const text = textOf(raw);
  if (/^\d/.test(text)) return whole(raw, 0, 100);
  if (NO.test(text)) return "off";
  if (/^contents?$/i.test(text)) return "contents";
  return fail(raw.at, `Fog is off, contents or a number of links, not ${shown(text)}.`);
}

export const fixedAmount = (plus: number): Amount => ({ count: 0, sides: 0, times: 1, plus });

export function amount(raw: Raw): Amount {
  const text = plainSigns(textOf(raw));
  if (!/^\d* ?d ?\d/i.test(text)) return fixedAmount(signed(raw));
  const [, count, sides, times = "1", plus = "0"] =
    /^(\d*)d(\d+)(?:[x×*](\d+))?([+-]\d+)?$/i.exec(text.replace(/(?<!\d) | (?!\d)/g, "")) ??
    fail(raw.at, `${shown(text)} is not dice that I can roll. Write them as d6, 2d6x10 or 2d6x10+5.`);
  const dice = { count: Number(count || 1), sides: Number(sides), times: Number(times), plus: Number(plus) || 0 };
  const isInRange = dice.count >= 1 && dice.count <= 20 && dice.sides >= 2 && dice.sides <= 100 && dice.times >= 1;
  if (!isInRange || dice.count * dice.sides * dice.times + Math.abs(dice.plus) > LIMITS.figure)
    fail(raw.at, "Roll 1 to 20 dice of 2 to 100 sides, for a total of at most 1,000,000.");
  return dice;
}

export function formatAmount({ count, sides, times, plus }: Amount): string | number {
  if (count === 0) return plus;
  return `${count}d${sides}${times === 1 ? "" : `x${times}`}${plus > 0 ? "+" : ""}${plus || ""}`;
}

/** A YAML list, or text with commas, semicolons or line breaks. */
export function listOf(raw: Raw): Raw[] {
  if (isNone(raw)) return [];
  if ("entries" in raw) return fail(raw.at, "A list belongs here, such as [one, two].");
  if ("items" in raw) return raw.items;
  return raw.text
    .replace(/^\s*\[(.*)\]\s*$/s, "$1")
    .split(/[,;\n，、]/)
    .filter((text) => tidy(text))
    .map((text) => ({ at: raw.at, text }));
}

export const pixel = (raw: Raw): number => whole(raw, 0, 100_000);

export function point(raw: Raw): [number, number] | string {
  const label = "text" in raw ? textOf(raw).toUpperCase() : "";
  if (SQUARE_LABEL.test(label)) return label;
  const [x, y, more] = listOf("text" in raw ? { ...raw, text: raw.text.replace(/[()\s]+/g, ",") } : raw);
  return x && y && !more
    ? [pixel(x), pixel(y)]
    : fail(raw.at, "Give two numbers, across and down, such as [120, 340], or the label of a square, such as K7.");
}

export function grid(raw: Raw): Grid | null {
  if (isNone(raw)) return null;
  const text = textOf(raw);
  const [, shape = "", columns, rows] =
    /^(hex|square)(?:e?s|agons?)?[ ,:]*([1-9]\d{0,5}) ?(?:[x×*]|by) ?([1-9]\d{0,5})$/i.exec(text) ??
    fail(raw.at, `${shown(text)} is not a grid. Write “hex 12x9” or “square 12x9”: columns by rows.`);
  return { shape: shape.toLowerCase() === "hex" ? "hex" : "square", columns: Number(columns), rows: Number(rows) };
}

/** These stand in every message, so they can hold nothing that Discord would take for markup. */
export function clubWord(raw: Raw): string {
  const text = textOf(raw);
  if (/^[\p{L}\p{Sc}][\p{L}\p{M}\p{Sc} '’-]{0,23}$/u.test(text)) return text;
  return fail(raw.at, `${shown(text)} must be a word or two: letters only, and at most 24.`);
}

export const pluralOf = (one: string): string =>
  /[^aeiou]y$/i.test(one) ? `${one.slice(0, -1)}ies` : /(s|x|z|ch|sh)$/i.test(one) ? `${one}es` : `${one}s`;

/** `system`, or with its plural `nexus, nexus`. */
export function noun(raw: Raw): Word {
  const [one, many, more] = listOf("text" in raw ? { ...raw, text: raw.text.replace("/", ",") } : raw).map(clubWord);
  if (!one || more) return fail(raw.at, "Give a word, and its plural if that is odd, such as [craft, craft].");
  return { one, many: many ?? pluralOf(one) };
}
