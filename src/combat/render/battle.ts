import { type Button, buttonRows, type Post } from "../../render/post.ts";
import { code } from "../../render/text.ts";
import { sidesOf } from "../rules/ships.ts";
import { link, type Marked } from "./controls.ts";

export const loadedNote = (number: number): string =>
  `These are the ships of battle ${number}. ${code("/combat end")} fills in its report.`;

const ENDINGS = {
  settled: (number: number) => `✅ Battle ${number} is reported and settled.\n➡️ ${code("/status")} says what is next.`,
  reported: (number: number) =>
    `✅ Battle ${number} is reported.\n➡️ The other side answers with ${code("/battle confirm")}.`,
  unreported: (number: number) =>
    `This result has not gone into a report.\n➡️ ${code("/battle show")} says how battle ${number} stands.`,
};

/** A battle's combat leads back to its campaign, and not to another combat. */
export const withBattleEnding = (post: Post, kind: keyof typeof ENDINGS, number: number): Post => ({
  ...post,
  cards: (post.cards ?? []).map((card) => ({ ...card, closing: ENDINGS[kind](number) })),
});

/** Where more than one side can have won, only the players can tell. */
export function winnerQuestion(fight: Marked, number: number, contenders: readonly string[]): Post {
  const { combat } = fight;
  const buttons: Button[] = [
    ...contenders.map((side) => ({
      ...link(fight, "end", { side: sidesOf(combat).indexOf(side) }, true),
      label: `${side} won`,
    })),
    { ...link(fight, "end", { winner: "draw" }, true), label: "Draw" },
    { ...link(fight, "end", { unreported: true }, true), label: "End with no report" },
  ];
  return {
    text: `The guns have not settled it between the battle's own sides, so the combat has not ended yet.\n➡️ Say who won battle ${number}.`,
    controls: buttonRows(buttons),
  };
}
