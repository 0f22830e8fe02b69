import { awaitedHouses } from "../engine/waiting.ts";
import type { Repair } from "../service/refusals.ts";
import { clubWords } from "./club-words.ts";
import type { Options, Post } from "./post.ts";
import { type Scene, thisTurn } from "./scene.ts";
import { bold, code, names } from "./text.ts";

/** Confirm runs the same command again, with `sure`. */
const question = (scene: Scene, lines: string[], command: string, options: Options = {}): Post => ({
  text: `⚠️ ${lines.join("\n")}`,
  controls: [
    [{ label: "Confirm", command, options: { ...options, sure: true }, stamp: thisTurn(scene), style: "danger" }],
  ],
});

export const endQuestion = (scene: Scene): Post =>
  question(
    scene,
    [
      clubWords(
        scene.view,
      )`End ${bold(scene.view.name)} now, with no winner? Every base, fleet and order is published, with the dice's secret, and nobody can unsee them.`,
      "➡️ Press Confirm to end it. To play on, do nothing.",
    ],
    "campaign end",
  );

export function revealQuestion(scene: Scene): Post {
  const { name, turn } = scene.view;
  const late = awaitedHouses(scene.view);
  return question(
    scene,
    [
      `Reveal turn ${turn} of ${bold(name)} now${late.length > 0 ? `, without waiting for ${names(late)}` : ""}? Nobody can unsee the orders.`,
      "➡️ Press Confirm to reveal it. To wait, do nothing.",
    ],
    "ref reveal",
  );
}

const LEAVING_COSTS = {
  house: "The house is struck off, with all that you have sent for it.",
  secrets: "As a referee you will then see every house's secrets, and the channel is told.",
};

export type LeavingCost = keyof typeof LEAVING_COSTS;

export const leavingQuestion = (scene: Scene, house: string, costs: readonly LeavingCost[]): Post =>
  question(
    scene,
    [
      [`Give up ${bold(house)} in ${bold(scene.view.name)}?`, ...costs.map((cost) => LEAVING_COSTS[cost])].join(" "),
      "➡️ Press Confirm to leave. To stay, do nothing.",
    ],
    "leave",
  );

/** What settling a battle without its result would throw away. */
export interface Played {
  /** The channel of its running combat. */
  combatIn: string | undefined;
  isReported: boolean;
}

function battleQuestion(scene: Scene, battle: number, played: Played, command: string, ask: string): Post {
  const { combatIn, isReported } = played;
  const lines = [
    `${bold(scene.view.name)}: ${ask}`,
    ...(combatIn ? [`Its combat in <#${combatIn}> is still running, and the damage done there would not count.`] : []),
    ...(isReported ? ["It has been reported, and that report would not count."] : []),
    "➡️ Press Confirm to go on, or Report result if it was played. To leave it open, do nothing.",
  ];
  const post = question(scene, lines, command, { battle });
  const report = { label: "Report result", command: "battle form", options: { battle }, stamp: thisTurn(scene) };
  return { ...post, controls: post.controls?.map((row) => (Array.isArray(row) ? [...row, report] : row)) };
}

export const calculateQuestion = (scene: Scene, battle: number, played: Played): Post =>
  battleQuestion(scene, battle, played, "battle auto", `calculate battle ${battle}?`);

export const cancelQuestion = (scene: Scene, battle: number, played: Played): Post =>
  battleQuestion(scene, battle, played, "battle cancel", `call battle ${battle} off?`);

export const concedeQuestion = (scene: Scene, battle: number, played: Played): Post =>
  battleQuestion(
    scene,
    battle,
    played,
    "battle concede",
    clubWords(scene.view)`concede battle ${battle}? You lose it, with any base at stake in it, but no ship.`,
  );

const MOST_REPAIRS_SHOWN = 10;

export function repairsQuestion(repairs: readonly Repair[]): string {
  const slip = repairs.find(({ what, to }) => what === "damage" && to > 0);
  return [
    "That report would repair a ship, so I have not sent it.",
    ...repairs.slice(0, MOST_REPAIRS_SHOWN).map(({ ship, what, from, to }) => `${bold(ship)}: ${what} ${from} → ${to}`),
    slip
      ? `➡️ ${code("damage")} is the ship's total. For new damage, write ${code(`${slip.ship} took ${slip.to}`)}. If the repair is right, press the button.`
      : "➡️ Give each figure as it stands after the battle. If the repair is right, press the button.",
  ].join("\n");
}
