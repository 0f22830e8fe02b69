import { revealsAtDeadline } from "../../engine/calendar.ts";
import { unsubmittedIn } from "../../engine/campaign.ts";
import { refuse as refuseByRule } from "../../engine/refusals.ts";
import { takesSeals } from "../../engine/turn.ts";
import { PUBLIC } from "../../engine/view.ts";
import { fullDue, nextDue, type Schedule } from "../../intake/time/schedule.ts";
import { DAY, HOUR, requireInRange } from "../../intake/time/span.ts";
import { parseWhen } from "../../intake/time/when.ts";
import { abandonedPost, movedPost } from "../../render/time/posts.ts";
import { isFixed } from "../../render/time/timetable.ts";
import { clockOf, dropDeadline, saveClock } from "../../store/deadlines.ts";
import { unattendedReveals } from "../../store/history.ts";
import { act, recordAction } from "../act.ts";
import { kindsWith } from "../action-traits.ts";
import type { TimeChange } from "../journal-actions.ts";
import { type LoadedCampaign, requireReferee, sceneFor } from "../loaded-campaign.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import type { Caller } from "../service.ts";
import { clockFor, holdReport, setDue, syncDeadlines, timedWaits } from "./deadlines.ts";
import { refuse } from "./refusals.ts";
import { waitsOf } from "./waits.ts";

function requireRunning(loaded: LoadedCampaign, caller: Caller): void {
  requireReferee(loaded, caller);
  if (loaded.world.campaign.phase === "over") refuseByRule({ kind: "wrong-phase", phase: "over" });
}

function changeClock(
  { service, id }: LoadedCampaign,
  change: { schedule: Schedule | null } | { pausedAt: number | null },
): void {
  saveClock(service.db, { ...clockOf(service.db, id), ...change });
}

/** Records the change, and tells the channel with a ping for every player whom a deadline binds. */
function publish(loaded: LoadedCampaign, { userId }: Caller, change: TimeChange): TimeChange {
  syncDeadlines(loaded);
  recordAction(loaded, { userId, override: true }, change);
  if (change.kind === "extend")
    for (const { subject } of waitsOf(loaded)) if (subject.kind === "report") holdReport(loaded, subject.battle);
  if (loaded.seats.length > 0) announce(loaded, movedPost(sceneFor(loaded, PUBLIC), change));
  refreshBoard(loaded);
  return change;
}

/** A schedule holds for this turn, counted from now, and for every later one; a single moment for this turn alone. */
export function setDeadline(loaded: LoadedCampaign, caller: Caller, text: string): TimeChange {
  requireRunning(loaded, caller);
  const now = loaded.service.now();
  const when = parseWhen(text, now);
  const orders = waitsOf(loaded).find(({ subject }) => subject.kind === "orders");
  if (when.kind === "off") {
    changeClock(loaded, { schedule: null });
    for (const { key, deadline } of timedWaits(loaded))
      if (key === orders?.key) dropDeadline(loaded.service.db, deadline);
  } else if (when.kind === "once") {
    if (!orders) refuse({ kind: "no-open-turn" });
    if (clockFor(loaded).pausedAt !== null) refuse({ kind: "moment-while-paused" });
    setDue(loaded, orders.key, when.at);
  } else {
    changeClock(loaded, { schedule: when });
    if (orders) setDue(loaded, orders.key, nextDue(when, clockFor(loaded).now));
  }
  const change = publish(loaded, caller, { kind: "deadline", when });
  // Only the deadline held the turn back.
  const { world } = loaded;
  const isAllIn = takesSeals(world) && unsubmittedIn(world).length === 0;
  if (when.kind === "off" && isAllIn && revealsAtDeadline(world.campaign))
    act(loaded, { userId: null }, { kind: "reveal" });
  return change;
}

/** Moves every running deadline, or those of one battle. One that has passed is counted from now. */
export function extend(loaded: LoadedCampaign, caller: Caller, ms: number, battle?: number): TimeChange {
  requireRunning(loaded, caller);
  const { now } = clockFor(loaded);
  const moved = timedWaits(loaded).filter(
    ({ subject }) => (battle === undefined && !isFixed(subject)) || ("battle" in subject && subject.battle === battle),
  );
  if (moved.length === 0) refuse({ kind: "nothing-to-extend", battle: battle ?? null });
  for (const { key, deadline } of moved)
    setDue(loaded, key, now + requireInRange(Math.max(deadline.dueAt - now, 0) + ms));
  return publish(loaded, caller, { kind: "extend", ms, battle: battle ?? null });
}

function stopClock(loaded: LoadedCampaign): void {
  changeClock(loaded, { pausedAt: loaded.service.now() });
  for (const { key, deadline } of timedWaits(loaded)) if (!deadline.passed) setDue(loaded, key, deadline.dueAt);
}

const SILENT_TURNS = 5;

/** Otherwise a campaign that everyone has left would ping them all at each deadline, for ever. */
export function pauseIfAbandoned(loaded: LoadedCampaign): void {
  if (
    loaded.world.campaign.phase === "over" ||
    unattendedReveals(loaded.service.db, loaded.id, kindsWith("public")) < SILENT_TURNS
  )
    return;
  stopClock(loaded);
  announce(loaded, abandonedPost(sceneFor(loaded, PUBLIC), SILENT_TURNS));
  refreshBoard(loaded);
}

export function pause(loaded: LoadedCampaign, caller: Caller): TimeChange {
  requireRunning(loaded, caller);
  if (clockFor(loaded).pausedAt !== null) refuse({ kind: "already-paused" });
  stopClock(loaded);
  return publish(loaded, caller, { kind: "pause" });
}

/** The usual day holds if it leaves a day to act. One that the referee had moved gives back all the time it had left. */
function setDayAfterPause(schedule: Schedule, dueAt: number, pausedAt: number, now: number): number {
  const left = Math.max(dueAt - pausedAt, HOUR);
  if (now - pausedAt < HOUR && dueAt >= now + HOUR) return dueAt;
  const wasMoved = nextDue(schedule, dueAt - 1) !== dueAt || dueAt > fullDue(schedule, pausedAt);
  if (wasMoved) return nextDue(schedule, now + left - 1);
  return dueAt >= now + Math.min(left, DAY) ? dueAt : fullDue(schedule, now);
}

/** Each deadline keeps the time that it had left, and at least an hour. Orders due on set days stay on those days. */
export function resume(loaded: LoadedCampaign, caller: Caller): TimeChange {
  requireRunning(loaded, caller);
  const { pausedAt, schedule } = clockFor(loaded);
  if (pausedAt === null) refuse({ kind: "not-paused" });
  const now = loaded.service.now();
  changeClock(loaded, { pausedAt: null });
  for (const { key, subject, deadline } of timedWaits(loaded).filter((each) => !each.deadline.passed)) {
    const left = isFixed(subject) ? subject.at - now : Math.max(deadline.dueAt - pausedAt, HOUR);
    const isOnSetDays = subject.kind === "orders" && schedule?.kind === "weekly";
    setDue(loaded, key, isOnSetDays ? setDayAfterPause(schedule, deadline.dueAt, pausedAt, now) : now + left);
  }
  return publish(loaded, caller, { kind: "resume" });
}
