import { casual } from "chrono-node/en";
import { DateTime } from "luxon";
import { splitClock, type TimeOfDay } from "./clock.ts";
import { dateIn, weekdayOf } from "./date.ts";
import { refuse } from "./refusals.ts";
import { nextDue, type Schedule } from "./schedule.ts";
import { foldTime, requireInRange, spanIn } from "./span.ts";
import { zoneNamed } from "./zone.ts";

/** What a referee can say of a deadline: none, one for every turn, or one moment. */
export type When = Schedule | { kind: "off" } | { kind: "once"; at: number };

const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
const REPEATS =
  /\b(every|each|weekly|daily|nightly|weekdays|(mon|tues|wednes|thurs|fri|satur|sun)days|(morning|afternoon|evening|night)s)\b/;
const FILLER =
  /\b(at|on|by|in|the|(?<=\d(?:st|nd|rd|th) )of|and|due|time|timezone|zone|o'?clock|sharp)\b|[,&()@]|(?<= )-(?= [a-z]|\s*$)/g;
/** Once it has settled the hour, a part of the day says no more of the date than "day" would. */
const DAY_PARTS = /\b(?:(every|each) |(this) )?(?:(?:morning|afternoon|evening|night)s?)\b/g;
const LONGEST = 120;

const wordsOf = (text: string): string[] =>
  text
    .replace(DAY_PARTS, (_, every, today) => (every ? "daily" : today ? "today" : ""))
    .replace(FILLER, " ")
    .split(" ")
    .filter(Boolean);

function daysIn(words: readonly string[]): number[] | undefined {
  const named = words.filter((word) => !/^(every|each|weekly|week)$/.test(word));
  const days = named.flatMap((word) => {
    if (/^(day|daily|nightly)$/.test(word)) return named.length === 1 ? EVERY_DAY : [0];
    if (/^weekdays?$/.test(word)) return EVERY_DAY.slice(0, 5);
    return [weekdayOf(word)];
  });
  return days.length === 0 || days.includes(0) ? undefined : EVERY_DAY.filter((day) => days.includes(day));
}

/** The zone is the longest run of words, at either end, that names one. */
function splitZone(words: readonly string[]): { zone: string; rest: string[] } | undefined {
  for (const length of [3, 2, 1].filter((each) => each <= words.length)) {
    const last = zoneNamed(words.slice(-length).join(" "));
    if (last) return { zone: last, rest: words.slice(0, -length) };
    const first = zoneNamed(words.slice(0, length).join(" "));
    if (first) return { zone: first, rest: words.slice(length) };
  }
  return undefined;
}

function momentOf(words: readonly string[], time: TimeOfDay, zone: string, now: number): number | undefined {
  const days = words.length === 0 ? EVERY_DAY : words.length === 1 && daysIn(words);
  if (days) return nextDue({ kind: "weekly", days, ...time, zone }, now);
  return dateIn(words, DateTime.fromMillis(now, { zone }).startOf("day"))?.set(time).toMillis();
}

function once(at: number, now: number): When {
  if (at <= now) refuse({ kind: "past", at });
  requireInRange(at - now);
  return { kind: "once", at };
}

function byTheClock(text: string, folded: string, now: number): When {
  const unreadable = (): never => refuse({ kind: "unreadable", text });
  const clock = splitClock(text, folded);
  if (!clock)
    return REPEATS.test(folded) || casual.parse(folded)[0] ? refuse({ kind: "no-time-of-day", text }) : unreadable();
  const { time } = clock;
  const after = wordsOf(clock.after);
  const split = splitZone([...wordsOf(clock.before), ...after]);
  if (!split) {
    const name = after.join(" ");
    const isDate = name === "" || REPEATS.test(name) || casual.parse(name).length > 0;
    return refuse(isDate ? { kind: "no-zone", text } : { kind: "unknown-zone", name });
  }
  const { zone, rest } = split;
  if (REPEATS.test(folded)) return { kind: "weekly", days: daysIn(rest) ?? unreadable(), ...time, zone };
  return once(momentOf(rest, time, zone, now) ?? unreadable(), now);
}

/** A time of day needs its zone: Discord does not tell a bot where its users are. */
export function parseWhen(text: string, now: number): When {
  if (text.length > LONGEST) refuse({ kind: "unreadable", text });
  const folded = foldTime(text).replace(/(?<=\d{4}-\d\d-\d\d)t(?=\d)|(?<=:\d\d)(?=z$)/g, " ");
  if (/^(off|none|never|no|no deadline)$/.test(folded)) return { kind: "off" };
  const stamp = /^<t:(\d{1,11})(?::[a-z])?>(?: \(<t:\1:r>\))?$/.exec(folded);
  if (stamp) return once(Number(stamp[1]) * 1000, now);
  // It could be added to the deadline, or to the present moment.
  if (folded.startsWith("+")) refuse({ kind: "added-time", text });
  const ms = spanIn(
    folded
      .replace(/^(every|each|in) | after each turn opens$| from now$/g, "")
      .replace(/^daily$/, "day")
      .replace(/^(week|fortnight)ly$/, "$1"),
  );
  if (ms === undefined) return byTheClock(text, folded, now);
  return /^in | from now$/.test(folded) ? once(now + ms, now) : { kind: "span", ms };
}
