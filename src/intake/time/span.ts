import { sum } from "../../engine/lists.ts";
import { foldFigures } from "../../engine/values.ts";
import { refuse } from "./refusals.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS = new Map(Object.entries({ w: 7 * DAY, d: DAY, h: HOUR, m: MINUTE, s: 1000, f: 14 * DAY }));
const NUMBERS = "one two three four five six seven eight nine ten".split(" ");
const PART = /(\d+(?:\.\d+)?) ?(weeks?|wks?|w|days?|d|hours?|hrs?|h|minutes?|mins?|m|s|fortnights?)(?![a-z])/g;

export const requireInRange = (ms: number): number =>
  ms >= MINUTE && ms <= 366 * DAY ? ms : refuse({ kind: "out-of-range" });

/** Without the emoji, quotes and full stops that a phone adds. */
export const foldTime = (text: string): string =>
  foldFigures(text.replace(/\p{Extended_Pictographic}/gu, (sign) => ("➕➖".includes(sign) ? sign : " "))).replace(
    /^["' ]+|["'.! ]+$|(?<=[a-z]{3})\.|(?<=day)'(?=s)/g,
    "",
  );

/** In milliseconds, from such as `7d`, `2d 12h` or `a week`. A day is 24 hours, whatever the clocks do. */
export function lengthOf(text: string): number | undefined {
  const digits = foldTime(text)
    .replace(/(?<=\d),(?=\d{3}\b)/g, "")
    .replace(/(?<=\d),(?=\d)/g, ".")
    .replace(/^\+ ?/, "")
    .replace(/^half an? /, "0.5 ")
    .replace(/\ban?\b/g, "1")
    .replace(/\b[a-z]+\b/g, (word) => (NUMBERS.includes(word) ? `${NUMBERS.indexOf(word) + 1}` : word))
    .replace(/^(?=(week|day|hour|fortnight)$)/, "1");
  const parts = [...digits.matchAll(PART)];
  if (parts.length === 0 || digits.replace(PART, "").replace(/\band\b|[ ,]/g, "") !== "") return undefined;
  return Math.round(sum(parts.map(([, n, unit = ""]) => Number(n) * (UNITS.get(unit.charAt(0)) ?? 0))));
}

export function spanIn(text: string): number | undefined {
  const ms = lengthOf(text);
  return ms === undefined ? undefined : requireInRange(ms);
}

export const parseSpan = (text: string): number => spanIn(text) ?? refuse({ kind: "not-a-span", text });
