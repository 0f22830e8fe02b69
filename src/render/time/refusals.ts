import type { WhenRefusal } from "../../intake/time/refusals.ts";
import type { TimeRefusal } from "../../service/time/refusals.ts";
import { code, listOf, moment, quoted } from "../text.ts";
import type { Wording } from "../wording.ts";

export const WHEN_REFUSALS: Wording<WhenRefusal> = {
  unreadable: ({ text }) =>
    `I cannot read ${quoted(text)} as a deadline: write it like \`7d\`, \`Sundays 20:00 Lisbon time\`, \`tomorrow 8pm Europe/Berlin\` or \`off\`.`,
  "not-a-span": ({ text }) => `I cannot read ${quoted(text)} as a span of time: write it like \`2d\` or \`12h\`.`,
  "out-of-range": () => "A deadline must be between a minute and a year away: give one that is.",
  "no-time-of-day": ({ text }) =>
    `${quoted(text)} has no time of day that I can be sure of: write one like \`20:00 Lisbon time\` or \`8pm New York time\`.`,
  "no-zone": ({ text }) =>
    `${quoted(text)} has no time zone, and Discord does not tell me yours: add one, such as \`Lisbon time\`, \`America/Chicago\` or \`UTC\`.`,
  "unknown-zone": ({ name }) =>
    `I know no time zone ${quoted(name)}: name your capital or a zone, such as \`Lisbon time\`, \`America/Chicago\` or \`UTC+2\`.`,
  "ambiguous-zone": ({ name, cities }) =>
    `${quoted(name.toUpperCase())} can mean several time zones: name a city instead, such as ${listOf(
      cities.map((city) => code(`${city} time`)),
      "or",
    )}.`,
  "ambiguous-date": ({ date }) =>
    `Countries read ${quoted(date)} differently: write the month as a word, as in \`3 April\`.`,
  "two-times": ({ text }) => `${quoted(text)} has two times of day: give the one at which orders are due.`,
  "added-time": ({ text }) =>
    `${quoted(text)} could count from the deadline or from now: use \`/ref extend\` to give more time, or write it like \`in 2 days\`.`,
  "wrong-day-part": ({ text, part }) =>
    `The hour in ${quoted(text)} is not clearly in that ${part}: give the day and a 24-hour time alone, as in \`Saturday 01:00 Lisbon time\`.`,
  "wrong-weekday": ({ date, other }) =>
    `That weekday and that date are different days: write ${code(date)} or ${code(other)}, with the time.`,
  past: ({ at }) =>
    `That is ${moment(at)}, which has passed: give a later moment, with its year if that is next year, or use \`/ref reveal\` to reveal now.`,
};

export const TIME_REFUSALS: Wording<TimeRefusal> = {
  "needs-a-date": () => "That names no date: write one such as `Saturday 19:00 London`.",
  "date-is-past": () => "That date has passed: propose another with `/battle when`.",
  "needs-one-date": () => "That comes round every week: give one date, such as `28 June 20:00 UTC`, or `none`.",
  "no-open-turn": () =>
    "A single moment is for a turn whose orders are open, and none is: give a deadline for every turn, such as `7d` or `Sundays 20:00 Lisbon time`. `/ref extend` moves a battle's date.",
  "moment-while-paused": () => "The campaign is paused, so that moment would not hold: use `/ref resume` first.",
  "nothing-to-extend": ({ battle }) =>
    battle === null
      ? "No deadline is running: `/ref deadline` sets one."
      : `Battle ${battle} is not waiting to be played: \`/status\` shows those that are.`,
  "already-paused": () => "The campaign is already paused: `/ref resume` starts the clock again.",
  "not-paused": () => "The campaign is not paused: `/ref pause` stops the clock.",
};
