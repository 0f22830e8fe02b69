import { ruleValue } from "../../../engine/house-rules.ts";
import { type Account, balanceOf } from "../../../engine/ledger.ts";
import { badge } from "../../../render/scene.ts";
import { signed } from "../../../render/text.ts";
import { basesToWin, VICTORY_ORE } from "../rules/house-rules.ts";
import type { ApCause, OreCause } from "../rules/state.ts";
import type { AsteroidView, Books } from "../rules/types.ts";

const CAUSES: Record<OreCause | ApCause, string> = {
  mined: "mined",
  "repairs bought": "repairs bought",
  "repairs sold": "repairs sold",
  "gifts made": "given away",
  "gifts received": "in gifts",
  referee: "by the referee",
  turn: "for the turn",
  "ships lost": "for ships lost",
  "battles lost": "for battles lost",
  "battles won": "for battles won",
  "ore sent": "for ore sent home",
  rest: "for rest",
  floor: "as it never falls below 0",
};

/** The total, and the sum that gives it. */
function sumOf(name: string, account: Account<OreCause | ApCause>): string {
  const lines = account.lines.map(({ cause, amount }) => `${signed(amount)} ${CAUSES[cause]}`);
  return `${name} **${balanceOf(account)}**${lines.length > 0 ? ` (was ${account.opening}, ${lines.join(", ")})` : ""}`;
}

export function booksLine(view: AsteroidView, { house, ore, ap, apLimit }: Books): string {
  const exhausted = balanceOf(ap) >= apLimit ? ` 😵 **exhausted** at ${apLimit} or more` : "";
  return `${badge(view, house)}\n${sumOf("Ore", ore)}\n${sumOf("AP", ap)}${exhausted}`;
}

export function standingLine(view: AsteroidView, house: string): string {
  const standing = view.game.standings.find(({ name }) => name === house);
  if (!standing) return "";
  const { ore, ap, apLimit, exhausted, basesDestroyed } = standing;
  return [
    `ore ${ore} of ${ruleValue(view, VICTORY_ORE)}`,
    `AP ${ap} of ${apLimit}${exhausted ? ", exhausted" : ""}`,
    `bases ${basesDestroyed} of ${basesToWin(view)}`,
    ...(view.game.merchant?.house === house
      ? [`merchant${view.game.merchant.area ? ` in ${view.game.merchant.area}` : ""}`]
      : []),
  ].join(" · ");
}
