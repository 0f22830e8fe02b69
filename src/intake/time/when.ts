import { casual } from "chrono-node/en";
import { DateTime } from "luxon";
import { fold } from "../../engine/names.ts";
import { refuse } from "./refusals.ts";
import { nextDue, type Schedule } from "./schedule.ts";
import { requireInRange, spanIn } from "./span.ts";
import { zoneNamed } from "./zone.ts";

/** What a referee can say of a deadline: none, one for every turn, or one moment. */
export type When = Schedule | { kind: "off" } | { kind: "once"; at: number };

interface TimeOfDay {
  hour: number;
  minute: number;
}

const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
const WEEKDAYS = ["mondays", "tuesdays", "wednesdays", "thursdays", "fridays", "saturdays", "sundays"];
const REPEATS = /\b(every|each|weekly|daily|nightly|weekdays|(mon|tues|wednes|thurs|fri|satur|sun)days)\b/;
const FILLER = /\b(at|on|by|in|the|and|time|timezone|zone|o'clock)\b|[,&()]/g;
const CLOCK =
  /(?<![\w:.+-])(?:(\d\d?)(?:[:.](\d\d))? ?([ap])\.?m\b\.?|(\d\d?)(?:[:.](\d\d)(?::00)?h?|h(\d\d)?)(?![\w.])|noon|midday|midnight)/;
const LONGEST = 120;

const wordsOf = (text: string): string[] => text.replace(FILLER, " ").split(" ").filter(Boolean);

function timeOfDay([said, twelve, past, half, hours, minutes, french]: RegExpExecArray): TimeOfDay | undefined {
  // "Sunday at midnight" means the end of Sunday.
  if (said === "midnight" || said === "24:00") return { hour: 23, minute: 59 };
  if (said === "noon" || said === "midday") return { hour: 12, minute: 0 };
  const hour = half ? (Number(twelve) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  const minute = Number(past ?? minutes ?? french ?? 0);
  return hour < 24 && minute < 60 && Number(twelve ?? 0) <= 12 ? { hour, minute } : undefined;
}

function daysIn(words: readonly string[]): number[] | undefined {
  const named = words.filter((word) => !/^(every|each|weekly|week)$/.test(word));
  const days = named.flatMap((word) => {
    if (/^(day|daily|night|nightly)$/.test(word)) return named.length === 1 ? EVERY_DAY : [0];
    if (/^weekdays?$/.test(word)) return EVERY_DAY.slice(0, 5);
    return [word.length < 3 ? 0 : WEEKDAYS.findIndex((day) => day.startsWith(word)) + 1];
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
  const date = words.join(" ");
  if (/^\d\d?[/.-]\d\d?\b/.test(date)) refuse({ kind: "ambiguous-date", date });
  // chrono reckons in the host's zone, so it is given that place's date and asked for a date alone.
  const today = DateTime.fromMillis(now, { zone });
  const [found] = casual.parse(date, new Date(today.year, today.month - 1, today.day, 12), { forwardDate: true });
  if (!found || found.end || found.text !== date || !(found.start.isCertain("day") || found.start.isCertain("weekday")))
    return undefined;
  const [year, month, day] = (["year", "month", "day"] as const).map((part) => found.start.get(part) ?? 0);
  const at = DateTime.fromObject({ year, month, day, ...time }, { zone });
  return at.isValid ? at.toMillis() : undefined;
}

function once(at: number, now: number): When {
  if (at <= now) refuse({ kind: "past", at });
  requireInRange(at - now);
  return { kind: "once", at };
}

function byTheClock(text: string, folded: string, now: number): When {
  const unreadable = (): never => refuse({ kind: "unreadable", text });
  const clock = CLOCK.exec(folded);
  if (!clock)
    return REPEATS.test(folded) || casual.parse(folded)[0] ? refuse({ kind: "no-time-of-day", text }) : unreadable();
  const time = timeOfDay(clock) ?? unreadable();
  const after = wordsOf(folded.slice(clock.index + clock[0].length));
  const split = splitZone([...wordsOf(folded.slice(0, clock.index)), ...after]);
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
  const folded = fold(text)
    .replace("−", "-")
    .replace(/(?<=\d{4}-\d\d-\d\d)t(?=\d)|(?<=:\d\d)(?=z$)/g, " ");
  if (/^(off|none|never|no|no deadline)$/.test(folded)) return { kind: "off" };
  const stamp = /^<t:(\d{1,11})(?::[a-z])?>$/.exec(folded);
  if (stamp) return once(Number(stamp[1]) * 1000, now);
  const ms = spanIn(
    folded
      .replace(/^(every|each|in) /, "")
      .replace(/^daily$/, "day")
      .replace(/^(week|fortnight)ly$/, "$1"),
  );
  if (ms === undefined) return byTheClock(text, folded, now);
  return folded.startsWith("in ") ? once(now + ms, now) : { kind: "span", ms };
}
