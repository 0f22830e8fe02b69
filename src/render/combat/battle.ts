import { sidesLeft, sidesOf } from "../../rules/combat/ships.ts";
import type { Button, Post } from "../post.ts";
import { code } from "../text.ts";
import { link, type Marked } from "./controls.ts";

const NOTES = {
  loaded: (number: number) => `These are the ships of battle ${number}. ${code("/combat end")} fills in its report.`,
  settled: (number: number) =>
    `✅ Battle ${number} is reported with this result. ${code("/status")} says what is next.`,
  reported: (number: number) =>
    `✅ Battle ${number} is reported with this result. The other side answers with ${code("/battle confirm")}.`,
  unreported: (number: number) =>
    `This result has not gone into a report. ${code("/battle show")} says how battle ${number} stands.`,
};

export const battleNote = ({ kind, number }: { kind: keyof typeof NOTES; number: number }): string =>
  NOTES[kind](number);

/** Where more than one side has ships left, only the players can tell. */
export function winnerQuestion(fight: Marked, number: number): Post {
  const { combat } = fight;
  const buttons: Button[] = [
    ...sidesLeft(combat).map((side) => ({
      ...link(fight, "end", { side: sidesOf(combat).indexOf(side) }, true),
      label: `${side} won`,
    })),
    { ...link(fight, "end", { winner: "draw" }, true), label: "Draw" },
    { ...link(fight, "end", { unreported: true }, true), label: "End with no report" },
  ];
  return {
    text: `More than one side has ships left, so the combat has not ended yet.\n➡️ Say who won battle ${number}.`,
    controls: [buttons.slice(0, 5), buttons.slice(5)],
  };
}
