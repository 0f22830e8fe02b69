import { describe, expect, test } from "vitest";
import { attempt } from "../../src/engine/refusal.ts";
import { fullDue, nextDue } from "../../src/intake/time/schedule.ts";
import { parseWhen } from "../../src/intake/time/when.ts";

const utc = (text) => Date.parse(`${text}Z`);
/** A Monday. */
const NOW = utc("2026-01-05T12:00");
const HOUR = 3_600_000;

test.each([
  ["7d", 168],
  ["2d 12h", 60],
  ["1w2d", 216],
  ["1.5 days", 36],
  ["a week", 168],
  ["Weekly", 168],
  ["every three days", 72],
  ["90 minutes", 1.5],
  ["36 hours", 36],
])("%s is a span of %d hours", (text, hours) => {
  expect(parseWhen(text, NOW)).toEqual({ kind: "span", ms: hours * HOUR });
});

test.each([
  ["Sundays 20:00 Lisbon time", [7], 20, 0, "Europe/Lisbon"],
  ["every Sunday at 8pm, New York time", [7], 20, 0, "America/New_York"],
  ["Mondays and Thursdays 7:30 p.m. UK time", [1, 4], 19, 30, "Europe/London"],
  ["every Tue & Fri 20h30 São Paulo", [2, 5], 20, 30, "America/Sao_Paulo"],
  ["daily at noon UTC+5:30", [1, 2, 3, 4, 5, 6, 7], 12, 0, "UTC+5:30"],
  ["9pm EST on Fridays", [5], 21, 0, "America/New_York"],
  ["Saturdays at midnight (Europe/Berlin)", [6], 23, 59, "Europe/Berlin"],
  ["weekdays 12am utc", [1, 2, 3, 4, 5], 0, 0, "UTC"],
])("%s repeats", (text, days, hour, minute, zone) => {
  expect(parseWhen(text, NOW)).toEqual({ kind: "weekly", days, hour, minute, zone });
});

test.each([
  ["tomorrow 8pm Europe/Berlin", "2026-01-06T19:00"],
  // It is already Tuesday there.
  ["tomorrow 8pm Auckland", "2026-01-07T07:00"],
  ["tonight 22:00 Lisbon", "2026-01-05T22:00"],
  ["Friday 18:00 Los Angeles time", "2026-01-10T02:00"],
  ["Monday 9am UTC", "2026-01-12T09:00"],
  ["20:00 GMT-3", "2026-01-05T23:00"],
  ["3 April 20:00 Lisbon time", "2026-04-03T19:00"],
  ["July 4th at 8pm EST", "2026-07-05T00:00"],
  ["2026-02-01 18:00 UTC", "2026-02-01T18:00"],
  ["2026-02-01T18:00:00Z", "2026-02-01T18:00"],
  ["2026-02-01T18:00+02:00", "2026-02-01T16:00"],
  ["in 3 days", "2026-01-08T12:00"],
  ["<t:1767700800:f>", "2026-01-06T12:00"],
])("%s is %s in UTC", (text, at) => {
  expect(parseWhen(text, NOW)).toEqual({ kind: "once", at: utc(at) });
});

test.each([
  ["Sundays 20:00", "no-zone"],
  ["tomorrow 8pm", "no-zone"],
  ["8pm tomorrow", "no-zone"],
  ["Sundays 20:00 CST", "ambiguous-zone"],
  ["Sundays 20:00 IST", "ambiguous-zone"],
  ["Sundays 20:00 Narnia time", "unknown-zone"],
  ["Sundays 20:00 __proto__", "unknown-zone"],
  ["Sundays at 8 Lisbon time", "no-time-of-day"],
  ["3/4 20:00 UTC", "ambiguous-date"],
  ["today 9am UTC", "past"],
  ["Sundays 25:00 UTC", "unreadable"],
  ["every other Sunday 20:00 UTC", "unreadable"],
  ["31 February 20:00 UTC", "unreadable"],
  ["soon", "unreadable"],
  ["7", "unreadable"],
  ["0d", "out-of-range"],
  ["9999999999999999999999d", "out-of-range"],
])("%s is refused as %s", (text, kind) => {
  expect(attempt(() => parseWhen(text, NOW))).toMatchObject({ ok: false, refusal: { kind } });
});

test("a negative span is refused", () => {
  expect(attempt(() => parseWhen("-2d", NOW)).ok).toBe(false);
});

// In 2026 Europe's clocks change on 29 March and 25 October, and New York's on 8 March and 1 November.
describe("daylight saving", () => {
  test.each([
    ["Sundays 20:00 Lisbon", "2026-03-22T20:00", "2026-03-29T19:00"],
    ["Sundays 20:00 Lisbon", "2026-10-18T19:00", "2026-10-25T20:00"],
    ["Sundays 8pm New York", "2026-03-02T01:00", "2026-03-09T00:00"],
    // 02:30 does not exist that night, so it is 03:30.
    ["Sundays 02:30 Berlin", "2026-03-23T00:00", "2026-03-29T01:30"],
    // 02:30 comes twice that night, and counts once.
    ["Sundays 02:30 Berlin", "2026-10-20T00:00", "2026-10-25T00:30"],
    ["Sundays 02:30 Berlin", "2026-10-25T00:30", "2026-11-01T01:30"],
  ])("%s after %s is %s", (text, after, due) => {
    expect(nextDue(parseWhen(text, NOW), utc(after))).toBe(utc(due));
  });
});

test("a turn that opens just before the usual hour runs to the one after", () => {
  expect(fullDue(parseWhen("Sundays 20:00 UTC", NOW), utc("2026-01-11T19:00"))).toBe(utc("2026-01-18T20:00"));
  expect(fullDue(parseWhen("daily 20:00 UTC", NOW), utc("2026-01-11T20:01"))).toBe(utc("2026-01-12T20:00"));
});
