import type { Action } from "../../engine/decide.ts";
import { required } from "../../engine/lists.ts";
import { attempt } from "../../engine/refusal.ts";
import { PUBLIC, seat } from "../../engine/view.ts";
import { DAY } from "../../intake/time/span.ts";
import { fallenPost, overduePost, reminderPing, reminderPost, stuckPost } from "../../render/time/posts.ts";
import type { Due, Subject } from "../../render/time/timetable.ts";
import { saveDeadline } from "../../store/deadlines.ts";
import { act } from "../act.ts";
import { type Binder, reopen, sceneFor } from "../binder.ts";
import { announce, mailSeat, refreshBoard } from "../mail/mail.ts";
import { pauseIfAbandoned } from "./control.ts";
import { setDue, type Timed, timedWaits } from "./deadlines.ts";
import { isVacant } from "./waits.ts";

const dueOf = ({ subject, deadline }: Timed): Due => ({ ...subject, at: deadline.dueAt, passed: false });

/** By DM; a player who cannot get one is pinged in the channel instead. */
export function remind(binder: Binder, timed: Timed): void {
  const { deadline, late } = timed;
  saveDeadline(binder.service.db, { ...deadline, wakeAt: deadline.dueAt });
  const scene = sceneFor(binder, PUBLIC);
  const due = dueOf(timed);
  const unreachable: string[] = [];
  for (const { house, userId, takesDms } of binder.seats) {
    if (!userId || !late.includes(house)) continue;
    if (!takesDms) unreachable.push(userId);
    const otherwise = reminderPing(scene, due, [userId], binder.game.voice.absence);
    mailSeat(binder, house, () => ({
      kind: "post",
      post: reminderPost(sceneFor(binder, seat(house)), due, house, binder.game.voice.absence),
      otherwise,
    }));
  }
  if (unreachable.length > 0) announce(binder, reminderPing(scene, due, unreachable, binder.game.voice.absence));
}

function actionFor({ world }: Binder, subject: Subject): Action {
  switch (subject.kind) {
    case "orders":
    case "vacancy":
      return { kind: "reveal" };
    case "report":
      return { kind: "confirm", battle: subject.battle, by: null };
    case "battle":
      return { kind: "auto", battle: subject.battle, by: null };
    case "choice": {
      const asked = world.campaign.questions.find(
        ({ house, id }) => house === subject.house && id === subject.question,
      );
      const { house, id, fallback } = required(asked, "question");
      return { kind: "answer", house, question: id, option: fallback };
    }
  }
}

/** Marks the row before anything else, so that a deadline acts once whatever comes of it. */
export function fall(binder: Binder, timed: Timed): void {
  const { service } = binder;
  const { subject, deadline, late } = timed;
  saveDeadline(service.db, { ...deadline, wakeAt: null, passed: true });
  const scene = sceneFor(binder, PUBLIC);
  if (subject.kind === "battle") {
    const report = timedWaits(binder).find(({ subject: s }) => s.kind === "report" && s.battle === subject.battle);
    // It has been played. The date matters again only if that report is disputed.
    if (report && !report.deadline.passed) {
      setDue(binder, timed.key, Math.max(report.deadline.dueAt, service.now()) + DAY);
      refreshBoard(binder);
      return;
    }
    if (!subject.calculated) {
      announce(binder, overduePost(scene, subject.battle));
      refreshBoard(binder);
      return;
    }
  }
  const empty = late.filter((house) => isVacant(binder, house));
  const done = attempt(() =>
    service.commit(() => {
      announce(binder, fallenPost(dueOf(timed), empty, binder.game.voice));
      act(binder, { userId: null }, actionFor(binder, subject));
    }),
  );
  // The rules' reason may be a secret, so the referee is sent to the command that gives it.
  if (!done.ok) announce(binder, stuckPost(scene, dueOf(timed)));
  else if (subject.kind === "orders") pauseIfAbandoned(reopen(binder));
}
