import { oncePer } from "../../engine/memo.ts";
import { fullDue, type Schedule, scheduleSchema } from "../../intake/time/schedule.ts";
import { DAY } from "../../intake/time/span.ts";
import { isFixed, lateRuleOf } from "../../render/time/timetable.ts";
import { type Clock, clockOf, type Deadline, deadlinesOf, dropDeadline, saveDeadline } from "../../store/deadlines.ts";
import { wasExtended } from "../../store/extensions.ts";
import type { LoadedCampaign } from "../loaded-campaign.ts";
import type { Service } from "../service.ts";
import { type Wait, waitsOf } from "./waits.ts";

export interface CampaignClock {
  schedule: Schedule | null;
  pausedAt: number | null;
  /** The campaign's own time, which stands still in a pause. */
  now: number;
}

const scheduleIn = oncePer(({ schedule }: Clock) => (schedule ? scheduleSchema.parse(schedule) : null));

/** Throws if it is damaged. */
export const scheduleOf = ({ db }: Service, id: number): Schedule | null => scheduleIn(clockOf(db, id));

export function clockFor({ service, id }: LoadedCampaign): CampaignClock {
  const { pausedAt } = clockOf(service.db, id);
  return { schedule: scheduleOf(service, id), pausedAt, now: pausedAt ?? service.now() };
}

export interface Timed extends Wait {
  deadline: Deadline;
}

/** What the campaign waits for that has a deadline, soonest first. */
export function timedWaits(loaded: LoadedCampaign): Timed[] {
  const rows = deadlinesOf(loaded.service.db, loaded.id);
  return (rows.length > 0 ? waitsOf(loaded) : [])
    .flatMap((wait) => rows.filter(({ key }) => key === wait.key).map((deadline) => ({ ...wait, deadline })))
    .sort((a, b) => a.deadline.dueAt - b.deadline.dueAt);
}

/** Whether orders are due at some time: by a schedule, or by a moment for this turn alone. */
export const hasOrdersDeadline = ({ service: { db }, id }: LoadedCampaign): boolean =>
  clockOf(db, id).schedule !== null ||
  deadlinesOf(db, id).some(({ key, passed }) => key.startsWith("orders ") && !passed);

/** The late are reminded a day before, or halfway there if that is later. */
export function setDue(loaded: LoadedCampaign, key: string, dueAt: number): void {
  const { now, pausedAt } = clockFor(loaded);
  const wakeAt = pausedAt === null ? dueAt - Math.min(DAY, Math.floor((dueAt - now) / 2)) : null;
  saveDeadline(loaded.service.db, { campaignId: loaded.id, key, dueAt, wakeAt, passed: false });
}

/** Silence confirms no report before an extended battle's due date. */
export function holdReport(loaded: LoadedCampaign, number: number): void {
  const own = timedWaits(loaded).filter(({ subject }) => "battle" in subject && subject.battle === number);
  const [play, report] = ["battle", "report"].map((kind) => own.find(({ subject }) => subject.kind === kind));
  const battle = loaded.world.campaign.battles[number - 1];
  if (!battle || !play || !report || report.deadline.dueAt >= play.deadline.dueAt) return;
  if (wasExtended(loaded.service.db, loaded.id, battle)) setDue(loaded, report.key, play.deadline.dueAt);
}

/** Brings the rows into line with the state: a new wait gets its deadline, and one that is over loses it. */
export function syncDeadlines(loaded: LoadedCampaign): void {
  const { db } = loaded.service;
  const { schedule, now } = clockFor(loaded);
  const rows = deadlinesOf(db, loaded.id);
  const all = waitsOf(loaded);
  const hasDeadline =
    schedule !== null || all.some(({ key, subject }) => subject.kind === "orders" && rows.some((r) => r.key === key));
  const waits = all.filter(({ subject }) => subject.kind !== "vacancy" || !hasDeadline);
  for (const row of rows) if (!waits.some(({ key }) => key === row.key)) dropDeadline(db, row);
  for (const { key, span, subject, notBefore = 0 } of waits) {
    const row = rows.find((each) => each.key === key);
    const dueAt = span === null ? schedule && fullDue(schedule, now) : now + span;
    if (!row && dueAt !== null) setDue(loaded, key, dueAt);
    if (notBefore > (row?.dueAt ?? dueAt ?? 0)) setDue(loaded, key, notBefore);
    if (isFixed(subject) && !row?.wakeAt && !row?.passed) setDue(loaded, key, subject.at);
    if (!row && subject.kind === "report") holdReport(loaded, subject.battle);
    // The house rule has changed since the referee was asked.
    if (row?.passed && subject.kind === "battle" && lateRuleOf(subject)) setDue(loaded, key, now);
  }
}

/**
 * Gives everything that is awaited its full time again, as after a rewind. Call it before telling the players.
 * A turn that stays open loses no time by it.
 */
export function restartDeadlines(loaded: LoadedCampaign): void {
  const { db } = loaded.service;
  const orders = timedWaits(loaded).find(({ subject, deadline }) => subject.kind === "orders" && !deadline.passed);
  for (const row of deadlinesOf(db, loaded.id)) dropDeadline(db, row);
  syncDeadlines(loaded);
  const fresh = deadlinesOf(db, loaded.id).find(({ key }) => key === orders?.key);
  if (orders && orders.deadline.dueAt > (fresh?.dueAt ?? 0)) setDue(loaded, orders.key, orders.deadline.dueAt);
}
