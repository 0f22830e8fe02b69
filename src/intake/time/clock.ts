import { refuse } from "./refusals.ts";

export interface TimeOfDay {
  hour: number;
  minute: number;
}

const CLOCK =
  /(?<![\w:.+-])(?:(\d\d?)(?:[:.](\d\d))? ?([ap])\.?m\b\.?|(\d\d?)(?:[:.](\d\d)(?::00)?(?: ?h(?:rs?)?)?|h(\d\d)?)(?![\w.])|(noon|midday|midnight))/;
/** The 12 of `12 noon`, unless it is the day of a month. */
const TWELVE =
  /(?<!\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w* )(?<![\w/.-])12(?::00)? (?=noon|midday|midnight)/;
/** With a part of the day, `at 8` is a time too. */
const HOUR_ALONE = /(?<=\bat )\d\d?(?= |$)|(?<![\w:./+-])\d\d?(?= (?:o'?clock|in the|at night|tonight)\b)/;
const DAY_PART = /(?<!mid|fort)(?:morning|afternoon|evening|night)/g;

/** The first and last hour that each part of the day can hold. The small hours of a night fall on either of two dates. */
const HOURS: Record<string, [number, number]> = {
  morning: [0, 12],
  afternoon: [12, 19],
  evening: [16, 23],
  night: [17, 23],
};

function timeIn([, twelve, past, half, hours, minutes, french, word]: RegExpExecArray): TimeOfDay | undefined {
  if (word === "noon" || word === "midday") return { hour: 12, minute: 0 };
  const hour = half ? (Number(twelve) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  const minute = Number(past ?? minutes ?? french ?? 0);
  // "Sunday at midnight" means the end of Sunday.
  if (word === "midnight" || (hour === 24 && minute === 0)) return { hour: 23, minute: 59 };
  return hour < 24 && minute < 60 && Number(twelve ?? 0) <= 12 ? { hour, minute } : undefined;
}

/** The time of day in a folded text, with the words on either side of it. `text` is as it was typed. */
export function splitClock(
  text: string,
  folded: string,
): { time: TimeOfDay; before: string; after: string } | undefined {
  const parts = folded.match(DAY_PART) ?? [];
  const full =
    parts.length > 0 && !CLOCK.test(folded) ? folded.replace(HOUR_ALONE, "$&:00") : folded.replace(TWELVE, "");
  const clock = CLOCK.exec(full);
  if (!clock) return undefined;
  const [before, after] = [full.slice(0, clock.index), full.slice(clock.index + clock[0].length)];
  // Only after a full date is `18:00-03:00` a time with its zone.
  if (CLOCK.test(after) || (/^ ?- ?\d\d?:\d\d/.test(after) && !/\d{4}-/.test(before)))
    refuse({ kind: "two-times", text });
  const time = timeIn(clock) ?? refuse({ kind: "unreadable", text });
  const hasNoHalf = clock[4] !== undefined;
  for (const part of parts) {
    const [first, last] = HOURS[part] ?? [0, 23];
    if (hasNoHalf && time.hour < 12 && first >= 12) time.hour += 12;
    if (time.hour < first || time.hour > last) refuse({ kind: "wrong-day-part", text, part });
  }
  return { time, before, after };
}
