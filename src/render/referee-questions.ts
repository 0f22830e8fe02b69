import type { View } from "../engine/view.ts";
import { clubWords } from "./club-words.ts";
import { bold, listOf, mention, names } from "./text.ts";

/** For a fact that ends the campaign. */
export function setEndQuestion(view: View, winners: readonly string[]): string {
  const result = winners.length > 0 ? `won by ${names(winners)}` : "with no winner";
  return [
    clubWords(
      view,
    )`⚠️ End ${bold(view.name)} now, ${result}? Every base, fleet and order is published, with the dice's secret, and nobody can unsee them.`,
    "➡️ Press Confirm to end it. To play on, do nothing.",
  ].join("\n");
}

export function handOverQuestion(view: View, house: string, players: readonly string[]): string {
  const orders =
    view.phase === "orders"
      ? " The computer replaces this turn's orders and submits at once, which may reveal the turn."
      : "";
  return [
    `⚠️ Hand ${bold(house)} to the computer? ${listOf(players.map(mention))} will no longer play it.${orders} \`/ref undo\` cannot take this back.`,
    "➡️ Press Confirm to hand it over. To leave it as it is, do nothing.",
  ].join("\n");
}
