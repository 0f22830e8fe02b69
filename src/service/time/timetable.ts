import { housesOf } from "../../engine/battle.ts";
import { knowsSecretsOf, type Viewer } from "../../engine/view.ts";
import type { Due, Subject, Timetable } from "../../render/time/timetable.ts";
import type { Binder } from "../binder.ts";
import { clockFor, timedWaits } from "./deadlines.ts";

/** Only its sides know whether a battle has a report or a concession, and only a house what it is asked. */
function asSeenBy({ world }: Binder, viewer: Viewer, subject: Subject): Subject[] {
  if (subject.kind === "choice")
    return [knowsSecretsOf(viewer, subject.house) ? subject : { ...subject, question: null }];
  const battle = subject.kind === "report" && world.campaign.battles[subject.battle - 1];
  return !battle || housesOf(battle).some((house) => knowsSecretsOf(viewer, house)) ? [subject] : [];
}

export function timetableFor(binder: Binder, viewer: Viewer): Timetable {
  const { schedule, pausedAt } = clockFor(binder);
  const dues = timedWaits(binder).flatMap(({ subject, deadline }) =>
    asSeenBy(binder, viewer, subject).map((seen): Due => ({ ...seen, at: deadline.dueAt, passed: deadline.passed })),
  );
  return { schedule, paused: pausedAt !== null, dues };
}
