import { casual } from "chrono-node/en";
import { DateTime, Info } from "luxon";
import { refuse } from "./refusals.ts";

const WEEKDAYS = ["mondays", "tuesdays", "wednesdays", "thursdays", "fridays", "saturdays", "sundays"];
const MONTHS = Info.months("long", { locale: "en" }).map((month) => month.toLowerCase());
/** A date with no year that was this recent is a slip, and not next year's. */
const RECENT = { months: 3 };

/** Monday is 1, and a word that is no weekday is 0. */
export const weekdayOf = (word: string): number =>
  word.length < 3 ? 0 : WEEKDAYS.findIndex((day) => day.startsWith(word === "weds" ? "wed" : word)) + 1;

/** `13/1` has one meaning in every country, and `3/4` has two. */
function withMonthAsWord(date: string): string {
  if (!/^\d\d?[/.-]\d\d?\b/.test(date)) return date;
  const [, first, second, year = ""] = /^(\d\d?)[/.-](\d\d?)(?:[/.-](\d{4}))?$/.exec(date) ?? [];
  const [month = 0, day = 0] = [Number(first), Number(second)].sort((a, b) => a - b);
  return day > 12 || day === month
    ? `${day} ${MONTHS[month - 1]} ${year}`.trim()
    : refuse({ kind: "ambiguous-date", date });
}

function dayOf(date: string, today: DateTime): DateTime | undefined {
  const ordinal = /^(\d\d?)(?:st|nd|rd|th)$/.exec(date);
  if (ordinal)
    return Array.from({ length: 62 }, (_, days) => today.plus({ days })).find(({ day }) => day === Number(ordinal[1]));
  // chrono reckons in the host's zone, so it is given that place's date and asked for a date alone.
  const noon = new Date(today.year, today.month - 1, today.day, 12);
  const [found] = casual.parse(date, noon, { forwardDate: !/\b(last|past)\b/.test(date) });
  if (!found || found.end || found.text !== date) return undefined;
  const { start } = found;
  if (start.isCertain("hour") || !(start.isCertain("day") || start.isCertain("weekday"))) return undefined;
  const [year, month, day] = (["year", "month", "day"] as const).map((part) => start.get(part) ?? 0);
  const next = DateTime.fromObject({ year, month, day }, { zone: today.zone });
  if (!next.isValid) return undefined;
  const last = next.minus({ years: 1 });
  return !start.isCertain("year") && last >= today.minus(RECENT) ? last : next;
}

/** The day that some words name. A weekday beside a date must be that date's. */
export function dateIn(words: readonly string[], today: DateTime): DateTime | undefined {
  const at = words.findIndex((word) => weekdayOf(word) > 0);
  const rest = words.filter((_, index) => index !== at).join(" ");
  if (at < 0 || /^(this|next|last|past|coming|this coming)( week)?$/.test(rest))
    return dayOf(withMonthAsWord(words.filter((word) => word !== "coming").join(" ")), today);
  const day = dayOf(withMonthAsWord(rest), today);
  const said = weekdayOf(words[at] ?? "");
  if (!day || day < today || day.weekday === said) return day;
  const spelled = (each: DateTime): string => each.setLocale("en").toFormat("cccc d LLLL");
  return refuse({
    kind: "wrong-weekday",
    date: spelled(day),
    other: spelled(day.plus({ days: ((said - day.weekday + 10) % 7) - 3 })),
  });
}
