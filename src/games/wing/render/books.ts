import { ruleValue } from "../../../engine/house-rules.ts";
import { type Account, balanceOf } from "../../../engine/ledger.ts";
import { count, figure, listOf, plain } from "../../../render/text.ts";
import type { Books } from "../rules/events.ts";
import { VICTORY_POINTS } from "../rules/house-rules.ts";
import type { CashCause, RpCause, VpCause } from "../rules/state.ts";
import type { Standing, WingView } from "../rules/types.ts";
import { cash } from "./words.ts";

type Cause = CashCause | RpCause | VpCause;

const CAUSES: Record<Cause, string> = {
  kept: "kept of the fleet budget",
  outfit: "supply budget",
  luck: "Luck",
  bought: "bought",
  award: "award",
  salvage: "salvage",
  income: "income",
  echelon: "echelon missions",
  given: "given away",
  received: "in gifts",
  referee: "by the referee",
  maintenance: "maintenance",
  repairs: "repairs",
  lost: "lost with the carrier",
  kills: "kills",
  clutchworld: "clutchworlds",
  capital: "capitals taken",
};

/** The total, and the sum that gives it. */
export function sumOf(account: Account<Cause>, unit = figure): string {
  const lines = account.lines
    .filter(({ amount }) => amount !== 0)
    .map(({ cause, amount }) => `${amount < 0 ? "−" : "+"}${figure(Math.abs(amount))} ${CAUSES[cause]}`);
  return `**${unit(balanceOf(account))}**${lines.length > 0 ? ` (was ${figure(account.opening)}, ${lines.join(", ")})` : ""}`;
}

export function holdingsText({ systems, terrain, capital }: Books["holdings"]): string {
  const held = [
    ...(systems > 0
      ? [`${count(systems, "system or belt", "systems and belts")}${capital ? " (with the capital)" : ""}`]
      : []),
    ...(terrain > 0 ? [`${terrain} terrain`] : []),
  ];
  return listOf(held) || "nothing";
}

export function booksLines(books: Books): string[] {
  const { destroyed, lost, ships } = books;
  const stocked = books.squadrons.filter(({ rp }) => rp.opening > 0 || rp.lines.length > 0);
  return [
    `Cash ${sumOf(books.cash, cash)}`,
    ...(destroyed + lost > 0
      ? [`-# The award is half of ${figure(destroyed)} TPV destroyed less ${figure(lost)} lost, and never below 0.`]
      : []),
    `Victory points ${sumOf(books.vp)}`,
    ...stocked.map(({ name, rp }) => `${plain(name)}'s RP ${sumOf(rp)}`),
    `You hold ${holdingsText(books.holdings)}.`,
    `Ships: ${[`${ships.active} active`, ships.reserve && `${ships.reserve} in reserve`, ships.destroyed && `${ships.destroyed} lost`].filter(Boolean).join(", ")}.`,
  ];
}

export const styleText = ({ title, faction, colour, motto }: Standing["style"]): string[] =>
  [title, faction, colour, motto && `“${motto}”`].flatMap((text) => (text ? [plain(text)] : []));

export function standingLine(view: WingView, house: string): string {
  const standing = view.game.standings.find((each) => each.house === house);
  if (!standing) return "";
  const target = ruleValue(view, VICTORY_POINTS);
  return [`${figure(standing.vp)}${target > 0 ? ` of ${figure(target)}` : ""} VP`, ...styleText(standing.style)].join(
    " · ",
  );
}
