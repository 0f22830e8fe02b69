import { DateTime } from "luxon";
import { z } from "zod";
import { required } from "../../engine/lists.ts";
import { DAY } from "./span.ts";

/** When each turn's orders are due: a span after it opens, or on set days by the clocks of one place. */
export const scheduleSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("span"), ms: z.int().positive() }),
  z.object({
    kind: z.literal("weekly"),
    /** Monday is 1. */
    days: z.array(z.int().min(1).max(7)).min(1),
    hour: z.int().min(0).max(23),
    minute: z.int().min(0).max(59),
    zone: z.string(),
  }),
]);
export type Schedule = z.infer<typeof scheduleSchema>;

/** The first deadline after a moment. A time that the clocks skip falls an hour later; one that they repeat, once. */
export function nextDue(schedule: Schedule, after: number): number {
  if (schedule.kind === "span") return after + schedule.ms;
  const { days, hour, minute, zone } = schedule;
  const today = DateTime.fromMillis(after, { zone }).startOf("day");
  const moments = Array.from({ length: 9 }, (_, i) => today.plus({ days: i }))
    .filter(({ weekday }) => days.includes(weekday))
    .map((day) => day.set({ hour, minute }).toMillis());
  return required(
    moments.find((at) => at > after),
    "deadline",
  );
}

/** For a turn that opens now. One that opens just before the usual hour runs to the one after. */
export function fullDue(schedule: Schedule, now: number): number {
  if (schedule.kind === "span") return nextDue(schedule, now);
  const isBackToBack = schedule.days.some((day) => schedule.days.includes((day % 7) + 1));
  return nextDue(schedule, now + (isBackToBack ? DAY / 2 : DAY));
}
