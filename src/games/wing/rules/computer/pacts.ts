import { afterDealsIn, type Deal } from "../../../../engine/deals.ts";
import { ruleValue } from "../../../../engine/house-rules.ts";
import { VICTORY_POINTS } from "../house-rules.ts";
import { ownWing } from "../known.ts";
import type { WingView } from "../types.ts";

/** A house that leads with this share of the points for a victory, or this near to the last turn, must be stopped. */
const ALARM = { share: 0.6, turns: 5 };

const pointsOf = ({ game }: WingView, house: string): number =>
  game.standings.find((each) => each.house === house)?.vp ?? 0;

function isAboutToWin(view: WingView, house: string): boolean {
  const [points, target] = [pointsOf(view, house), ruleValue(view, VICTORY_POINTS)];
  const isLate =
    (target > 0 && points >= target * ALARM.share) || view.turn > (view.lastTurn ?? Infinity) - ALARM.turns;
  return isLate && view.houses.every(({ name }) => name === house || pointsOf(view, name) < points);
}

/** Points come from kills, so it always keeps an enemy. */
export function wantsPact(view: WingView, house: string): boolean {
  const { allies } = afterDealsIn(view, ownWing(view).house);
  return allies.length + 2 < view.houses.length && !isAboutToWin(view, house);
}

export const betrayals = (view: WingView): Deal[] =>
  afterDealsIn(view, ownWing(view).house)
    .allies.filter((house) => isAboutToWin(view, house))
    .map((house) => ({ kind: "break", house }));
