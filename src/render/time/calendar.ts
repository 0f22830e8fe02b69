import { revealsAtDeadline } from "../../engine/calendar.ts";
import { END_DATE, ruleValue } from "../../engine/house-rules.ts";
import type { View } from "../../engine/view.ts";
import { count } from "../text.ts";
import type { Timetable } from "./timetable.ts";

/** A game's own last turn is far off, and is not counted down to until it is this near. */
const NEAR = 10;

const mayEndSooner = (view: View): boolean => ruleValue(view, END_DATE) !== END_DATE.fallback;

const isCountedDown = ({ turn, lastTurn, houseRules }: View): boolean =>
  lastTurn !== undefined && (lastTurn - turn <= NEAR || houseRules.last_turn !== undefined);

/** Such as `Turn 3 of 10`: the countdown, where there is no room for `lastTurnLines`. */
export const turnOfLast = (view: View): string =>
  isCountedDown(view) && view.turn < (view.lastTurn ?? 0)
    ? `Turn ${view.turn} of ${mayEndSooner(view) ? "at most " : ""}${view.lastTurn}`
    : `Turn ${view.turn}`;

export function lastTurnLines(view: View): string[] {
  const { turn, lastTurn, phase } = view;
  if (lastTurn === undefined || phase === "over") return [];
  const left = lastTurn - turn;
  if (left <= 0) return ["🏁 **This is the last turn.**"];
  if (!isCountedDown(view)) return [];
  const isLatest = mayEndSooner(view);
  if (turn === 0) return [`🏁 The campaign ends after turn ${lastTurn}${isLatest ? " at the latest" : ""}.`];
  return [`🏁 ${isLatest ? "At most " : ""}${count(left, "more turn")} after this one.`];
}

export const hasOrdersDue = (timetable: Timetable | undefined): boolean =>
  timetable?.dues.some(({ kind, passed }) => kind === "orders" && !passed) ?? false;

/** Whether the turn waits for its deadline even when every house has submitted. */
export const waitsForDeadline = (view: View, timetable: Timetable | undefined): boolean =>
  revealsAtDeadline(view) && hasOrdersDue(timetable);
