import { housesOf } from "../../engine/battle.ts";
import { knowsSecretsOf, type Viewer } from "../../engine/view.ts";
import { type Due, isFixed, type Subject, type Timetable } from "../../render/time/timetable.ts";
import type { LoadedCampaign } from "../loaded-campaign.ts";
import { wordsOf } from "../words.ts";
import { clockFor, timedWaits } from "./deadlines.ts";

/** Only its sides know whether a battle has a report or a concession, and only a house what it is asked. */
function asSeenBy({ world }: LoadedCampaign, viewer: Viewer, subject: Subject): Subject[] {
  if (subject.kind === "choice")
    return [knowsSecretsOf(viewer, subject.house) ? subject : { ...subject, question: null }];
  const battle = subject.kind === "report" && world.campaign.battles[subject.battle - 1];
  return !battle || housesOf(battle).some((house) => knowsSecretsOf(viewer, house)) ? [subject] : [];
}

export function timetableFor(loaded: LoadedCampaign, viewer: Viewer): Timetable {
  const { schedule, pausedAt } = clockFor(loaded);
  // A rewind or an import can bring back a date that has gone by.
  const isPast = (subject: Subject): boolean => isFixed(subject) && subject.at <= loaded.service.now();
  const dues = timedWaits(loaded).flatMap(({ subject, deadline }) =>
    asSeenBy(loaded, viewer, subject).map(
      (seen): Due => ({ ...seen, at: deadline.dueAt, passed: deadline.passed || isPast(seen) }),
    ),
  );
  return { schedule, paused: pausedAt !== null, dues, ...wordsOf(loaded) };
}
