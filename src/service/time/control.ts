import { refuse as refuseByRule } from "../../engine/refusals.ts";
import { PUBLIC } from "../../engine/view.ts";
import { fullDue, nextDue, type Schedule } from "../../intake/time/schedule.ts";
import { HOUR, requireInRange } from "../../intake/time/span.ts";
import { parseWhen } from "../../intake/time/when.ts";
import { abandonedPost, movedPost, type TimeChange } from "../../render/time/posts.ts";
import { clockOf, dropDeadline, saveClock } from "../../store/deadlines.ts";
import { unattendedReveals } from "../../store/history.ts";
import { recordDeed } from "../act.ts";
import { type Binder, requireReferee, sceneFor } from "../binder.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import type { Caller } from "../service.ts";
import { clockFor, keepTime, setDue, timedWaits } from "./deadlines.ts";
import { refuse } from "./refusals.ts";
import { waitsOf } from "./waits.ts";

function requireRunning(binder: Binder, caller: Caller): void {
  requireReferee(binder, caller);
  if (binder.world.campaign.phase === "over") refuseByRule({ kind: "wrong-phase", phase: "over" });
}

function changeClock(
  { service, id }: Binder,
  change: { schedule: Schedule | null } | { pausedAt: number | null },
): void {
  saveClock(service.db, { ...clockOf(service.db, id), ...change });
}

/** Records the change, and tells the channel with a ping for every player whom a deadline binds. */
function publish(binder: Binder, { userId }: Caller, change: TimeChange): TimeChange {
  keepTime(binder);
  recordDeed(binder, { userId, override: true }, change);
  if (binder.seats.length > 0) announce(binder, movedPost(sceneFor(binder, PUBLIC), change));
  refreshBoard(binder);
  return change;
}

/** A schedule holds for this turn, counted from now, and for every later one; a single moment for this turn alone. */
export function setDeadline(binder: Binder, caller: Caller, text: string): TimeChange {
  requireRunning(binder, caller);
  const now = binder.service.now();
  const when = parseWhen(text, now);
  const orders = waitsOf(binder).find(({ subject }) => subject.kind === "orders");
  if (when.kind === "off") {
    changeClock(binder, { schedule: null });
    for (const { key, deadline } of timedWaits(binder))
      if (key === orders?.key) dropDeadline(binder.service.db, deadline);
  } else if (when.kind === "once") {
    if (!orders) refuse({ kind: "no-open-turn" });
    if (clockFor(binder).pausedAt !== null) refuse({ kind: "moment-while-paused" });
    setDue(binder, orders.key, when.at);
  } else {
    changeClock(binder, { schedule: when });
    if (orders) setDue(binder, orders.key, nextDue(when, clockFor(binder).now));
  }
  return publish(binder, caller, { kind: "deadline", when });
}

/** Moves every running deadline, or those of one battle. One that has passed is counted from now. */
export function extend(binder: Binder, caller: Caller, ms: number, battle?: number): TimeChange {
  requireRunning(binder, caller);
  const { now } = clockFor(binder);
  const moved = timedWaits(binder).filter(
    ({ subject }) => battle === undefined || ("battle" in subject && subject.battle === battle),
  );
  if (moved.length === 0) refuse({ kind: "nothing-to-extend", battle: battle ?? null });
  for (const { key, deadline } of moved)
    setDue(binder, key, now + requireInRange(Math.max(deadline.dueAt - now, 0) + ms));
  return publish(binder, caller, { kind: "extend", ms, battle: battle ?? null });
}

function stopClock(binder: Binder): void {
  changeClock(binder, { pausedAt: binder.service.now() });
  for (const { key, deadline } of timedWaits(binder)) if (!deadline.passed) setDue(binder, key, deadline.dueAt);
}

const SILENT_TURNS = 5;

/** Otherwise a campaign that everyone has left would ping them all at each deadline, for ever. */
export function pauseIfAbandoned(binder: Binder): void {
  if (binder.world.campaign.phase === "over" || unattendedReveals(binder.service.db, binder.id) < SILENT_TURNS) return;
  stopClock(binder);
  announce(binder, abandonedPost(sceneFor(binder, PUBLIC), SILENT_TURNS));
  refreshBoard(binder);
}

export function pause(binder: Binder, caller: Caller): TimeChange {
  requireRunning(binder, caller);
  if (clockFor(binder).pausedAt !== null) refuse({ kind: "already-paused" });
  stopClock(binder);
  return publish(binder, caller, { kind: "pause" });
}

/** Each deadline keeps the time that it had left, and at least an hour. Orders due on set days stay on those days. */
export function resume(binder: Binder, caller: Caller): TimeChange {
  requireRunning(binder, caller);
  const { pausedAt, schedule } = clockFor(binder);
  if (pausedAt === null) refuse({ kind: "not-paused" });
  const now = binder.service.now();
  changeClock(binder, { pausedAt: null });
  for (const { key, subject, deadline } of timedWaits(binder).filter((each) => !each.deadline.passed)) {
    const { dueAt } = deadline;
    const isOnSetDays = subject.kind === "orders" && schedule?.kind === "weekly";
    if (!isOnSetDays) setDue(binder, key, now + Math.max(dueAt - pausedAt, HOUR));
    else setDue(binder, key, dueAt >= now + HOUR ? dueAt : fullDue(schedule, now));
  }
  return publish(binder, caller, { kind: "resume" });
}
