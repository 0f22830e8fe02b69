import type { Action } from "../../engine/decide.ts";
import { required } from "../../engine/lists.ts";
import { attempt } from "../../engine/refusal.ts";
import { PUBLIC, seat } from "../../engine/view.ts";
import { DAY } from "../../intake/time/span.ts";
import { pauses } from "../../platform/pauses.ts";
import type { Post } from "../../render/post.ts";
import {
  deadlinePassedPost,
  overduePost,
  reminderPing,
  reminderPost,
  stuckPost,
  unconfirmedPost,
} from "../../render/time/posts.ts";
import { type Due, lateRuleOf, type Subject } from "../../render/time/timetable.ts";
import { saveDeadline } from "../../store/deadlines.ts";
import { act, decideAhead, decideFor } from "../act.ts";
import { type LoadedCampaign, loadIfStillThere, reload, sceneFor } from "../loaded-campaign.ts";
import { announce, mailSeat, refreshBoard } from "../mail/mail.ts";
import { remindStandIns } from "../seats/stand-ins.ts";
import type { Service } from "../service.ts";
import { pauseIfAbandoned } from "./control.ts";
import { setDue, type Timed, timedWaits } from "./deadlines.ts";
import { isVacant } from "./waits.ts";

const dueOf = ({ subject, deadline }: Timed): Due => ({ ...subject, at: deadline.dueAt, passed: false });

/** By DM; a player who cannot get one is pinged in the channel instead. */
export function remind(loaded: LoadedCampaign, timed: Timed): void {
  const { deadline, late } = timed;
  saveDeadline(loaded.service.db, { ...deadline, wakeAt: deadline.dueAt });
  const scene = sceneFor(loaded, PUBLIC);
  const due = dueOf(timed);
  const unreachable: string[] = [];
  for (const each of loaded.seats) {
    const { house, userId, takesDms } = each;
    if (!userId || !late.includes(house)) continue;
    if (!takesDms) unreachable.push(userId);
    const otherwise = reminderPing(scene, due, [userId], loaded.game.presenter.absence);
    mailSeat({ ...loaded, seats: [each] }, house, () => ({
      kind: "post",
      post: reminderPost(sceneFor(loaded, seat(house)), due, house, loaded.game.presenter.absence),
      otherwise,
    }));
  }
  if (unreachable.length > 0) announce(loaded, reminderPing(scene, due, unreachable, loaded.game.presenter.absence));
  if (due.kind === "date") remindStandIns(loaded, due.of, due.at);
}

function actionFor({ world }: LoadedCampaign, subject: Exclude<Subject, { kind: "date" }>): Action {
  switch (subject.kind) {
    case "orders":
    case "vacancy":
      return { kind: "reveal" };
    case "end":
      return { kind: "end-date" };
    case "report":
      return { kind: "confirm", battle: subject.battle, by: null };
    case "battle":
      return { kind: lateRuleOf(subject) ?? "auto", battle: subject.battle, by: null };
    case "choice": {
      const asked = world.campaign.questions.find(
        ({ house, id }) => house === subject.house && id === subject.question,
      );
      const { house, id, fallback } = required(asked, "question");
      return { kind: "answer", house, question: id, option: fallback };
    }
  }
}

/** Asked only as the deadline falls: a longer wait shown beforehand would tell the sides what the turn holds. */
function wouldEndCampaign(loaded: LoadedCampaign, subject: Subject & { kind: "report" }): boolean {
  const tried = attempt(() => decideFor(loaded, actionFor(loaded, subject)));
  return tried.ok && tried.value.world.campaign.phase === "over";
}

/** Loading a great battle, calculating it and saving it each take long, so requests are answered between them. */
export async function calculateAhead(service: Service, id: number, now: number): Promise<void> {
  const pause = pauses();
  const loaded = loadIfStillThere(service, id);
  const next = loaded && timedWaits(loaded).find(({ deadline }) => (deadline.wakeAt ?? Infinity) <= now);
  if (!loaded || next?.subject.kind !== "battle" || next.deadline.dueAt > now || !lateRuleOf(next.subject)) return;
  await pause();
  decideAhead(loaded, actionFor(loaded, next.subject));
  await pause();
}

/** Marks the row before anything else, so that a deadline acts once whatever comes of it. */
export function enforceDeadline(loaded: LoadedCampaign, timed: Timed): void {
  const { service } = loaded;
  const { subject, deadline, late } = timed;
  saveDeadline(service.db, { ...deadline, wakeAt: null, passed: true });
  if (subject.kind === "date") return;
  const scene = sceneFor(loaded, PUBLIC);
  const askReferee = (post: Post): void => {
    announce(loaded, post);
    refreshBoard(loaded);
  };
  if (subject.kind === "report" && (subject.takesBase || wouldEndCampaign(loaded, subject))) {
    askReferee(unconfirmedPost(scene, subject.battle));
    return;
  }
  if (subject.kind === "battle") {
    const report = timedWaits(loaded).find(({ subject: s }) => s.kind === "report" && s.battle === subject.battle);
    // It has been played. The date matters again only if that report is disputed.
    if (report && (!report.deadline.passed || lateRuleOf(subject))) {
      setDue(loaded, timed.key, Math.max(report.deadline.dueAt, service.now()) + DAY);
      refreshBoard(loaded);
      return;
    }
    if (!lateRuleOf(subject)) {
      askReferee((report ? unconfirmedPost : overduePost)(scene, subject.battle));
      return;
    }
  }
  const empty = late.filter((house) => isVacant(loaded, house));
  const done = attempt(() =>
    service.commit(() => {
      announce(
        loaded,
        deadlinePassedPost({ ...subject, at: deadline.dueAt, passed: false }, empty, loaded.game.presenter),
      );
      act(loaded, { userId: null }, actionFor(loaded, subject));
    }),
  );
  // The rules' reason may be a secret, so the referee is sent to the command that gives it.
  if (!done.ok) announce(loaded, stuckPost(scene, dueOf(timed)));
  else if (subject.kind === "orders") pauseIfAbandoned(reload(loaded));
}
