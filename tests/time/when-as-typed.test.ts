import { expect, test } from "vitest";
import { attempt } from "../../src/engine/refusal.ts";
import { parseSpan } from "../../src/intake/time/span.ts";
import { parseWhen } from "../../src/intake/time/when.ts";

const utc = (text) => Date.parse(`${text}Z`);
/** A Monday. */
const NOW = utc("2026-01-05T12:00");
const HOUR = 3_600_000;

test.each([
  ["tomorrow evening 8:00 London", "01-06T20:00"],
  ["tomorrow 8:30 in the evening, London time", "01-06T20:30"],
  ["Tomorrow evening at 8 UTC", "01-06T20:00"],
  ["8 o’clock tomorrow night UTC", "01-06T20:00"],
  ["tonight 9.15 UTC", "01-05T21:15"],
  ["tonight at 11 Berlin", "01-05T22:00"],
  ["this afternoon 3:00 UTC", "01-05T15:00"],
  ["this evening 19:00 UTC", "01-05T19:00"],
  ["Friday afternoon 12:30 UTC", "01-09T12:30"],
  ["Friday morning 8:00 UTC", "01-09T08:00"],
  ["Friday night at midnight UTC", "01-09T23:59"],
  ["10 January evening 8h UTC", "01-10T20:00"],
  ["Friday 12 noon UTC", "01-09T12:00"],
  ["January 12 noon UTC", "01-12T12:00"],
  ["Saturday 10 January 20:00 UTC", "01-10T20:00"],
  ["Sat., Jan. 10, 2026 at 8:00\u202fPM UTC", "01-10T20:00"],
  ["Friday the 16th of January 20:00 UTC", "01-16T20:00"],
  ["Friday the 16th 20:00 UTC", "01-16T20:00"],
  ["tomorrow (Tuesday) 20:00 UTC", "01-06T20:00"],
  ["this Friday 20:00 UTC", "01-09T20:00"],
  ["13/1 20:00 UTC", "01-13T20:00"],
  ["1/13/2026 20:00 UTC", "01-13T20:00"],
  ["5 August 20:00 London", "08-05T19:00"],
  ["⏰ Friday – ２０：００ UTC−3.", "01-09T23:00"],
  ["“Friday\u00a020:00 UTC”", "01-09T20:00"],
  ["2 days from now", "01-07T12:00"],
])("%s is %s in UTC", (text, at) => {
  expect(parseWhen(text, NOW)).toEqual({ kind: "once", at: utc(`2026-${at}`) });
});

test("a date early in the year is next year's when it is December, and any date is with its year", () => {
  expect(parseWhen("4 January 20:00 UTC", utc("2026-12-28T12:00")).at).toBe(utc("2027-01-04T20:00"));
  expect(parseWhen("4 January 2027 20:00 UTC", NOW).at).toBe(utc("2027-01-04T20:00"));
});

test.each([
  ["Sunday evenings 8:00 UTC", [7], 20],
  ["every Sunday night at 9 UTC", [7], 21],
  ["every evening 7:00 UTC", [1, 2, 3, 4, 5, 6, 7], 19],
  ["nightly 10:00 UTC", [1, 2, 3, 4, 5, 6, 7], 22],
  ["Sunday’s 20:00 UTC", [7], 20],
])("%s repeats", (text, days, hour) => {
  expect(parseWhen(text, NOW)).toEqual({ kind: "weekly", days, hour, minute: 0, zone: "UTC" });
});

test.each([
  ["Friday 10 January 20:00 UTC", { kind: "wrong-weekday", date: "Saturday 10 January", other: "Friday 9 January" }],
  ["Jan 10 (Sun) 8pm UTC", { kind: "wrong-weekday", other: "Sunday 11 January" }],
  ["Friday 2026-01-10 20:00 UTC", { kind: "wrong-weekday" }],
  ["tomorrow Friday 20:00 UTC", { kind: "wrong-weekday" }],
  ["Friday the 10th 20:00 UTC", { kind: "wrong-weekday" }],
  ["4 January 20:00 UTC", { kind: "past", at: utc("2026-01-04T20:00") }],
  ["Dec 28 8pm UTC", { kind: "past", at: utc("2025-12-28T20:00") }],
  ["Sunday 4 January 20:00 UTC", { kind: "past" }],
  ["yesterday 20:00 UTC", { kind: "past" }],
  ["last Friday 20:00 UTC", { kind: "past" }],
  ["tomorrow morning 8pm UTC", { kind: "wrong-day-part" }],
  ["tomorrow evening 8am UTC", { kind: "wrong-day-part" }],
  ["Friday night 1:00 UTC", { kind: "wrong-day-part" }],
  ["tonight 12:30 UTC", { kind: "wrong-day-part" }],
  ["tomorrow 8pm 9pm UTC", { kind: "two-times" }],
  ["tomorrow 8:00-9:00", { kind: "two-times" }],
  ["tomorrow 9 20:00 UTC", { kind: "unreadable" }],
  ["Friday Saturday 20:00 UTC", { kind: "wrong-weekday" }],
  ["tomorrow evening UTC", { kind: "no-time-of-day" }],
  ["+2d", { kind: "added-time" }],
  ["−2d", { kind: "no-time-of-day" }],
])("%s is refused", (text, refusal) => {
  expect(attempt(() => parseWhen(text, NOW))).toMatchObject({ ok: false, refusal });
});

test.each([
  ["1,5 days", 36],
  ["1,440 minutes", 24],
  ["+2d", 48],
  ["half a day", 12],
  ["２\u00a0days.", 48],
])("%s more is %d hours", (text, hours) => {
  expect(parseSpan(text)).toBe(hours * HOUR);
});

test.each(["-2d", "−2d", "➖2d", "1½ days", "2 3d"])("%s is no span", (text) => {
  expect(attempt(() => parseSpan(text)).refusal?.kind).toBe("not-a-span");
});
