import type { When } from "../../intake/time/when.ts";
import type { TimeChange } from "../../service/journal-actions.ts";
import type { Button, Post } from "../post.ts";
import { postponeButtons } from "../postponing.ts";
import { type Presenter, withAbsence } from "../presenter.ts";
import { heading, playersOf, type Scene, thisTurn } from "../scene.ts";
import { bold, mention, moment, names, plain } from "../text.ts";
import {
  byWhen,
  type Due,
  dueLine,
  dueLines,
  isFixed,
  LATE_WORDS,
  lateRuleOf,
  scheduleWords,
  spanWords,
} from "./timetable.ts";

function deadlineWords(when: When, { timetable }: Scene): string {
  if (when.kind === "off") return "Orders have no deadline now: each turn waits for every player.";
  if (when.kind !== "once") return `Orders are now due ${scheduleWords(when)}.`;
  const later = timetable?.schedule ? `are due ${scheduleWords(timetable.schedule)}` : "have none";
  return `This turn's orders have a new deadline. Later ones ${later}.`;
}

/** What changed, and the moments as they now stand. */
export function changeLines(scene: Scene, change: TimeChange): string[] {
  const moments = dueLines(scene.timetable, (due) => !isFixed(due));
  switch (change.kind) {
    case "deadline":
      return [deadlineWords(change.when, scene), ...moments];
    case "extend":
      return [
        `${change.battle ? `Battle ${change.battle} has` : "Everyone has"} ${spanWords(change.ms)} more.`,
        ...moments,
      ];
    case "pause":
      return ["The campaign is paused: no deadline runs until `/ref resume`. Orders and reports still count."];
    case "resume":
      return ["The campaign is running again.", ...moments];
  }
}

const statusButton = ({ stamp }: Scene): Button => ({ label: "Status", command: "status", stamp });

/** Every player is pinged: one who has submitted may be counting on the old moment too. */
export function movedPost(scene: Scene, change: TimeChange): Post {
  const { view } = scene;
  const fighting = change.kind === "extend" && view.battles.find(({ number }) => number === change.battle)?.houses;
  const pings = view.turn === 0 ? [] : playersOf(scene, fighting || view.houses.map(({ name }) => name));
  const closing = `➡️ Press Status for what is yours to do. ${pings.map(mention).join(" ")}`.trim();
  return { text: `⚖️ ${[...changeLines(scene, change), closing].join("\n")}`, pings, controls: [[statusButton(scene)]] };
}

function demandOf(scene: Scene, due: Due, absence?: string): { lines: string[]; step: string; buttons: Button[] } {
  const stamp = thisTurn(scene);
  const primary = (label: string, command: string): Button => ({ label, command, stamp, style: "primary" });
  if ("battle" in due) {
    const step = due.kind === "report" ? "confirm or dispute the report" : "report it, or have it calculated";
    const show = { ...primary(`Battle ${due.battle}`, "battle show"), options: { battle: due.battle } };
    return { lines: [dueLine(due)], step: `Open the battle to ${step}.`, buttons: [show] };
  }
  if (isFixed(due)) {
    const show =
      due.kind === "date" ? [{ ...primary(`Battle ${due.of}`, "battle show"), options: { battle: due.of } }] : [];
    return {
      lines: [dueLine(due)],
      step: "If you cannot make it, propose another date with `/battle when`.",
      buttons: show,
    };
  }
  if (due.kind === "choice")
    return { lines: [dueLine(due)], step: "Answer before then.", buttons: [primary("Answer", "choose")] };
  return {
    lines: [
      `⏰ You have not submitted, and turn ${due.turn}'s orders are due ${byWhen(due.at)}.`,
      "Then I reveal the turn: the orders that you have saved are played, and your standing orders for the rest.",
      ...(absence ? [absence] : []),
    ],
    step: "Give your orders, or submit them as they are.",
    buttons: [primary("Give orders", "orders"), { label: "Submit", command: "submit", stamp, style: "success" }],
  };
}

/** `scene` is that house's own, since what its silence chooses is a secret. */
export function reminderPost(scene: Scene, due: Due, house: string, absence?: string): Post {
  const { lines, step, buttons } = demandOf(scene, due, absence);
  const asked = due.kind === "choice" && scene.view.questions.find(({ id }) => id === due.question);
  if (asked) lines.push(`Silence means ${bold(asked.fallback)}.`);
  const title = heading(scene.view.name, plain(house), "Reminder");
  return { cards: [{ title, lines, closing: `➡️ ${step}`, tone: "warning" }], controls: [buttons] };
}

/** The same reminder in the channel, for players whom a DM cannot reach. It holds no secret. */
export function reminderPing(scene: Scene, due: Due, pings: string[], absence?: string): Post {
  const { lines, step, buttons } = demandOf(scene, due, absence);
  return { text: [pings.map(mention).join(" "), ...lines, `➡️ ${step}`].join("\n"), pings, controls: [buttons] };
}

/** Goes just before the news of what the deadline did. */
export function deadlinePassedPost(
  due: Exclude<Due, { kind: "date" }>,
  emptySeats: readonly string[],
  presenter: Presenter,
): Post {
  const empty =
    emptySeats.length > 0
      ? withAbsence(` Nobody commands ${names(emptySeats)}, so saved and standing orders are played.`, presenter)
      : "";
  switch (due.kind) {
    case "orders":
      return { text: `⏰ Turn ${due.turn}'s deadline, ${moment(due.at)}, has passed.${empty}` };
    case "end":
      return { text: `🏁 The end date, ${moment(due.at)}, has passed.` };
    case "vacancy":
      return { text: `⏰ Every player has submitted for turn ${due.turn}.${empty}` };
    case "report":
      return { text: `⏰ Nobody disputed the report of battle ${due.battle} in time, so it stands.` };
    case "battle":
      return {
        text: `⏰ Battle ${due.battle} was not played by ${moment(due.at)}, so by house rule I ${LATE_WORDS[lateRuleOf(due) ?? "auto"]}.`,
      };
    case "choice":
      return { text: `⏰ ${bold(due.house)} did not answer in time, so its choice takes the default.` };
  }
}

const allRefereesFight = (scene: Scene, houses: readonly string[]): boolean =>
  scene.referees.every((userId) => playersOf(scene, houses).includes(userId));

/** It goes to the channel, so it does not say what the report holds. */
export function unconfirmedPost(scene: Scene, battle: number): Post {
  const { referees, view, stamp } = scene;
  const houses = view.battles[battle - 1]?.houses ?? [];
  const pings = [...new Set([...referees, ...playersOf(scene, houses)])];
  const step = allRefereesFight(scene, houses)
    ? "The referee fights in it, so it needs the other side's answer, or a second referee from `/ref add`."
    : "The other side can still confirm or dispute it, or the referee settles it at the desk.";
  return {
    text: `⏰ ${pings.map(mention).join(" ")} The report of battle ${battle} (${names(houses)}) is not confirmed, and silence does not settle it.\n➡️ ${step}`,
    pings,
    controls: [
      [
        { label: `Battle ${battle}`, command: "battle show", options: { battle }, stamp, style: "primary" },
        { label: "Referee's desk", command: "ref desk", options: { battle }, stamp },
      ],
    ],
  };
}

export function overduePost(scene: Scene, battle: number): Post {
  const { referees, view } = scene;
  const link = { options: { battle }, stamp: thisTurn(scene) };
  const seen = view.battles[battle - 1];
  const houses = seen?.houses ?? [];
  const postpone = seen ? postponeButtons(scene, seen) : [];
  const step = allRefereesFight(scene, houses)
    ? "You fight in it, so your word alone cannot settle it: give more time, name a second referee with `/ref add`, or use `/ref rule late_battle calculate`."
    : `Have it calculated, enter its result, ${postpone.length > 0 ? "postpone it, " : ""}or give more time.`;
  return {
    text: `⏰ ${referees.map(mention).join(" ")} Battle ${battle} (${names(houses)}) is overdue, and the turn waits for it.\n➡️ ${step}`,
    pings: referees,
    controls: [
      [
        { ...link, label: "Calculate", command: "battle auto", style: "primary" },
        { ...link, label: "Enter result", command: "battle form" },
        { ...link, label: "3 more days", command: "ref extend", options: { battle, by: "3d" } },
        ...postpone,
      ],
    ],
  };
}

export const abandonedPost = ({ referees, stamp }: Scene, turns: number): Post => ({
  text: `⏸️ Nobody has submitted for ${turns} turns, so I have paused the deadlines. Orders still count.\n➡️ ${referees.map(mention).join(" ")} Press Resume to play on, or close the campaign with \`/campaign end\`.`,
  pings: referees,
  controls: [[{ label: "Resume", command: "ref resume", stamp, style: "primary" }]],
});

export function stuckPost({ referees }: Scene, due: Due): Post {
  const command = due.kind === "report" ? "/battle confirm" : due.kind === "battle" ? "/battle auto" : "/ref reveal";
  return {
    text: `⏰ ${referees.map(mention).join(" ")} The deadline of ${moment(due.at)} has passed, but the rules do not let me go on.\n➡️ \`${command}\` says what is in the way.`,
    pings: referees,
  };
}
