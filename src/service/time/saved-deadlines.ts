import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { scheduleSchema } from "../../intake/time/schedule.ts";
import { HOUR } from "../../intake/time/span.ts";
import { isFixed } from "../../render/time/timetable.ts";
import type { LoadedCampaign } from "../loaded-campaign.ts";
import { clockFor, setDue, timedWaits } from "./deadlines.ts";
import { waitsOf } from "./waits.ts";

const moment = z.int().min(0).max(8e15);

/** The running deadlines at one moment, extensions included, for an undo or an import to bring back. */
export const savedDeadlinesSchema = z.object({
  at: moment,
  paused: z.boolean(),
  schedule: scheduleSchema.nullable(),
  dues: z.array(z.object({ key: z.string(), dueAt: moment })),
});
export type SavedDeadlines = z.infer<typeof savedDeadlinesSchema>;

export function saveDeadlines(loaded: LoadedCampaign): SavedDeadlines {
  const { now, pausedAt, schedule } = clockFor(loaded);
  const running = timedWaits(loaded).filter(({ subject, deadline }) => !isFixed(subject) && !deadline.passed);
  const dues = running.map(({ key, deadline }) => ({ key, dueAt: deadline.dueAt }));
  return { at: now, paused: pausedAt !== null, schedule, dues };
}

/** Each keeps its date. One whose date has come meanwhile gets the time that it had left. `except` are keys. */
export function restoreDeadlines(loaded: LoadedCampaign, saved: SavedDeadlines, except: readonly string[] = []): void {
  const { now, schedule } = clockFor(loaded);
  for (const { key, subject } of waitsOf(loaded)) {
    const dueAt = saved.dues.find((due) => due.key === key)?.dueAt;
    const isRescheduled = subject.kind === "orders" && !isDeepStrictEqual(schedule, saved.schedule);
    if (dueAt === undefined || isRescheduled || except.includes(key)) continue;
    const holds = !saved.paused && dueAt >= now + HOUR;
    setDue(loaded, key, holds ? dueAt : now + Math.max(dueAt - saved.at, HOUR));
  }
}
