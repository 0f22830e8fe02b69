import type { Phase } from "../../engine/campaign.ts";
import type { FactChange } from "../../engine/events.ts";
import { awaitedHouses } from "../../engine/waiting.ts";
import { withNextStep } from "../notice.ts";
import type { Button, Post } from "../post.ts";
import type { Presenter } from "../presenter.ts";
import { heading, playersOf, type Scene } from "../scene.ts";
import { bold, code, mention, plain, quoted } from "../text.ts";
import { dueLines } from "../time/timetable.ts";
import { changeLines, MOST_CHANGE_LINES } from "./changes.ts";
import { ownViewNote } from "./desk.ts";

/** What going back would do, as one referee may see it. */
export interface Preview {
  scene: Scene;
  to: { turn: number; phase: Phase };
  changes: FactChange[];
  /** The campaign is over, and would go on. */
  revives: boolean;
  token: string;
}

export type DiceNews = { kind: "renewed"; lastTurn: number; hash: string } | { kind: "published"; secret: string };

const REVIVAL =
  "⚠️ **The end made every secret public:** positions, forces, orders and the dice's secret. The turns played keep their dice, which anyone can now work out. Later turns get a new secret.";

function previewPost(preview: Preview, subject: string, lines: string[], confirm: Omit<Button, "label">): Post {
  const { scene, changes, revives, token } = preview;
  const { stamp } = scene;
  const all = changes.map(({ key, from, to }) => `${key}: ${from ?? "none"} -> ${to ?? "none"}\n`).join("");
  const listed = changes.length > 0 ? changeLines(changes, ", all in the file") : ["No fact that you can see."];
  return {
    cards: [
      {
        title: heading(scene.view.name, subject),
        lines: [...lines, ...(revives ? [REVIVAL] : [])],
        sections: [{ title: "What will change", lines: [...listed, ...ownViewNote(scene)] }],
        closing: "➡️ Nothing has changed yet. Press Confirm to go ahead, which is announced.",
        tone: "warning",
      },
    ],
    controls: [
      [
        { ...confirm, label: "Confirm", options: { ...confirm.options, token }, stamp, inPlace: true, style: "danger" },
        { label: "Leave it", command: "ref desk", stamp, inPlace: true },
      ],
    ],
    files: listed.length > MOST_CHANGE_LINES ? [{ name: "changes.txt", content: all }] : [],
  };
}

export const hindsightWarning = (house: string): string =>
  `**You play ${plain(house)}, and have seen what your rivals ordered.** The channel will be told so, and the log keeps it, as with a peek.`;

export const hindsightPost = (userId: string, house: string): Post => ({
  text: `⚖️ The referee ${mention(userId)}, who plays ${bold(house)}, has seen what the other houses ordered, and can now order again.`,
});

/** `house` is the caller's, if it gains by hindsight. */
export function rewindPreview(preview: Preview, house: string | undefined): Post {
  const { turn } = preview.to;
  const { view } = preview.scene;
  const lines = [
    `Turn ${turn}'s orders open again, as each house had them, unsealed and with a full new deadline. The dice and today's seats stay.`,
    ...(turn < view.turn ? ["Everything from its reveal on is undone, later turns' orders too."] : []),
    "Players keep what they have seen. `/ref undo` takes the rewind back until somebody plays on.",
    ...(house ? [`⚠️ ${hindsightWarning(house)}`] : []),
  ];
  return previewPost(preview, `Rewind to turn ${turn}?`, lines, { command: "ref rewind", options: { turn } });
}

export function undoPreview(preview: Preview & { what: string }): Post {
  const { to, scene } = preview;
  const isJump = to.turn !== scene.view.turn || to.phase !== scene.view.phase;
  const lines = [
    `⚖️ The referee ${preview.what}`,
    isJump
      ? `Without that, ${stageWords(to)}. Players keep what they have seen.`
      : "Orders that players have given since then stay.",
  ];
  return previewPost(preview, "Take back the last override?", lines, { command: "ref undo" });
}

function stageWords({ turn, phase }: Preview["to"]): string {
  if (phase === "over") return "the campaign is over";
  if (turn === 0) return "the campaign has yet to start";
  return phase === "battles" ? `turn ${turn} waits for its battles` : `turn ${turn}'s orders are open`;
}

function diceLines(dice: DiceNews | null): string[] {
  if (!dice) return [];
  if (dice.kind === "published") return [`-# The dice's secret was ${code(dice.secret)}.`];
  const kept =
    dice.lastTurn > 0 ? ` Up to turn ${dice.lastTurn} the dice stay as they were, so anyone can work them out.` : "";
  return [
    `⚠️ The end made every secret public, the dice's too.${kept} From turn ${dice.lastTurn + 1} they are fixed by a new secret.`,
    `-# Its SHA-256 is ${code(dice.hash)}.`,
  ];
}

/** The last line says what to do, and pings whoever must. */
function callBack(scene: Scene, lines: string[]): Post {
  const pings = playersOf(scene, awaitedHouses(scene.view));
  const next = [lines.at(-1), ...pings.map(mention)].join(" ");
  return { text: [...lines.slice(0, -1), ...dueLines(scene.timetable), next].join("\n"), pings };
}

export const rewoundPost = (scene: Scene, userId: string, dice: DiceNews | null): Post =>
  callBack(scene, [
    `⚖️ The referee ${mention(userId)} rewound the campaign: **turn ${scene.view.turn}'s orders are open again.** What was posted from its reveal on no longer counts.`,
    ...diceLines(dice),
    "➡️ Your orders are as you had them, but unsealed: check them, and submit again.",
  ]);

/** Without `changes`, it has moved the campaign to another stage of play. */
export function takenBackPost(
  scene: Scene,
  userId: string,
  what: string,
  changes: FactChange[] | null,
  dice: DiceNews | null,
): Post {
  const opening = `⚖️ The referee ${mention(userId)} took back an override (${what}).`;
  if (changes) return { text: [opening, ...changeLines(changes), ...diceLines(dice)].join("\n") };
  const next = "➡️ Older buttons no longer work: `/status` has fresh ones.";
  return callBack(scene, [opening, `**Now ${stageWords(scene.view)}.**`, ...diceLines(dice), next]);
}

export function correctedPost(
  userId: string,
  number: number,
  reason: string | null,
  changes: FactChange[],
  dice: DiceNews | null,
): Post {
  const lines = [
    `⚖️ The referee ${mention(userId)} set aside the result of battle ${number}. What followed from it is worked out again.`,
    ...(reason ? [`Reason: ${quoted(reason)}`] : []),
    // The news that follows names the ships lost.
    ...changeLines(changes.filter(({ key }) => !key.includes("/"))),
    // A campaign that ends here publishes its secret with the news.
    ...diceLines(dice?.kind === "renewed" ? dice : null),
  ];
  return { text: lines.join("\n") };
}

export const rewoundLine = (turn: number, from: number): string =>
  `The referee rewound the campaign to turn ${turn}. These are your orders as they stand${from > turn ? "; those of later turns are gone" : ""}.`;

export const TAKEN_BACK = "The referee took back an override.";

export const correctedLine = (number: number): string => `The referee set aside the result of battle ${number}.`;

export function housePost(scene: Scene, presenter: Presenter, news: string, changes: FactChange[]): Post {
  const { view } = scene;
  const lines = [`⚖️ ${news}`, ...changeLines(changes), ...dueLines(scene.timetable, (due) => due.kind === "orders")];
  const subject = view.turn === 0 ? "Setup" : `Turn ${view.turn}`;
  return withNextStep(scene, presenter, subject, { lines, sections: presenter.orders(view) });
}
