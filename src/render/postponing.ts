import { holdsUpTurn, isPostponed } from "../engine/battle.ts";
import { dueTurnOf } from "../engine/calendar.ts";
import type { EngineEvent } from "../engine/events.ts";
import { postponeObstacle } from "../engine/postpone.ts";
import type { BattleView, View } from "../engine/view.ts";
import { clubWords } from "./club-words.ts";
import type { Button, Post, Stamp } from "./post.ts";
import { heading, ownHouse, type Scene, thisTurn } from "./scene.ts";
import { bold, names } from "./text.ts";

type EventOf<Kind> = Extract<EngineEvent, { kind: Kind }>;

/** The heading of such ships in a receipt. */
export const HELD = "Held for a battle";

/** For the rules of each game that postpones. */
export const POSTPONING_RULE =
  "A battle that nobody can play yet is postponed, once, when every side uses `/battle postpone` or the referee does. The turn goes on without it. Its ships take no orders and cannot be attacked, and what is at stake keeps its owner. Settle it at any time: losses count at once, the rest as that turn ends, and the ships are free from the next. After `postpone_turns` (2) turns, or when the campaign would end, the turn waits for it.";

/** Postponed, and in nobody's way. */
export const canWait = (battle: BattleView): boolean => isPostponed(battle) && !holdsUpTurn(battle);

/** What a battle's line adds while it is postponed. */
export const postponedNote = (battle: BattleView): string[] =>
  isPostponed(battle)
    ? [holdsUpTurn(battle) ? "the turn waits for it" : `due by the end of turn ${battle.waitsUntil}`]
    : [];

export const postponedLine = ({ number, houses, until }: EventOf<"postponed">, view: View): string =>
  clubWords(
    view,
  )`⏸️ Battle ${number} (${names(houses)}) is postponed, and its ships stay where they are. It is due by the end of turn ${until}.`;

export const postponedDueLine = ({ number, houses, why }: EventOf<"postponed-due">): string =>
  why === "time"
    ? `⚔️ Battle ${number} (${names(houses)}) has waited as long as it may. The turn closes when it is settled.`
    : `⚔️ This turn would end the campaign, so it waits for battle ${number} (${names(houses)}).`;

/** For the sides of a battle that the referee creates while orders are open. */
export const heldBeforeRevealPost = (view: View, battle: number): Post => ({
  text: `⏸️ ${bold(view.name)}: ${clubWords(view)`your ships in battle ${battle} stay where they are. Their orders for this turn count only if it is settled before the reveal.`}`,
});

/** For a briefing. */
export function postponingLines(battle: BattleView): string[] {
  const askedBy = battle.inside?.postponeAskedBy;
  if (askedBy) return [`⏸️ ${names(askedBy)} asked to postpone it.`];
  return postponedNote(battle).map((note) => `⏸️ Postponed; ${note}.`);
}

const postponeButton = (battle: number, stamp: Stamp): Button => ({
  label: "Postpone",
  command: "battle postpone",
  options: { battle },
  stamp,
});

export function postponeButtons(scene: Scene, battle: BattleView): Button[] {
  const hasAsked = battle.inside?.postponeAskedBy?.includes(ownHouse(scene.view) ?? "");
  const isPossible = !postponeObstacle(scene.view, battle) && battle.status !== "reported";
  return isPossible && !hasAsked ? [postponeButton(battle.number, thisTurn(scene))] : [];
}

/** The way from a house's other messages to its battles that can wait. */
export const waitingBattleButtons = ({ view, stamp }: Scene): Button[] =>
  view.battles
    .filter((battle) => view.phase !== "over" && canWait(battle) && battle.houses.includes(ownHouse(view) ?? ""))
    .map(({ number }) => ({ label: `Battle ${number}`, command: "battle show", options: { battle: number }, stamp }));

const terms = (view: View): string =>
  clubWords(
    view,
  )`The turn goes on without it, and its ships take no orders until it is settled. It is due by the end of turn ${Math.min(dueTurnOf(view, view.turn), view.lastTurn ?? Infinity)}.`;

export const postponeAskedPost = (scene: Scene, { number, by }: EventOf<"postpone-asked">): Post => ({
  text: `⏸️ ${heading(scene.view.name, `Battle ${number}`)}: ${bold(by)} asks to postpone it. ${terms(scene.view)}\n➡️ Press Postpone to agree, or play it at the table.`,
  controls: [[{ ...postponeButton(number, thisTurn(scene)), style: "primary" }]],
});

export const postponeQuestion = (scene: Scene, battle: number): Post => ({
  text: `⚠️ ${bold(scene.view.name)}: postpone battle ${battle}? ${terms(scene.view)}\n➡️ Press Confirm to postpone it. To leave it open, do nothing.`,
  controls: [
    [
      {
        ...postponeButton(battle, thisTurn(scene)),
        label: "Confirm",
        options: { battle, sure: true },
        style: "primary",
      },
    ],
  ],
});

export function postponeAnswer(battle: BattleView, waitingFor: readonly string[]): string {
  const [note] = postponedNote(battle);
  return note
    ? `Battle ${battle.number} is postponed; ${note}.`
    : `Battle ${battle.number} will be postponed once ${names(waitingFor)} ${waitingFor.length > 1 ? "ask" : "asks"} too.`;
}
