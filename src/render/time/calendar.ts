import { revealsAtDeadline } from "../../engine/calendar.ts";
import { END_DATE, ruleValue } from "../../engine/house-rules.ts";
import type { View } from "../../engine/view.ts";
import { count } from "../text.ts";
import type { Timetable } from "./timetable.ts";

/** A game's own last turn is far off, and is not counted down to until it is this near. */
const NEAR = 10;

export function lastTurnLines({ turn, lastTurn, houseRules, phase }: View): string[] {
  if (lastTurn === undefined || phase === "over") return [];
  const left = lastTurn - turn;
  if (left <= 0) return ["🏁 **This is the last turn.**"];
  if (left > NEAR && houseRules.last_turn === undefined) return [];
  const isLatest = ruleValue({ houseRules }, END_DATE) !== END_DATE.fallback;
  if (turn === 0) return [`🏁 The campaign ends after turn ${lastTurn}${isLatest ? " at the latest" : ""}.`];
  return [`🏁 ${isLatest ? "At most " : ""}${count(left, "more turn")} after this one.`];
}

export const hasOrdersDue = (timetable: Timetable | undefined): boolean =>
  timetable?.dues.some(({ kind, passed }) => kind === "orders" && !passed) ?? false;

/** Whether the turn waits for its deadline even when every house has submitted. */
export const waitsForDeadline = (view: View, timetable: Timetable | undefined): boolean =>
  revealsAtDeadline(view) && hasOrdersDue(timetable);
