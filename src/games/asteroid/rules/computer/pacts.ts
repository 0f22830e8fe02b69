import { afterDealsIn, type Deal } from "../../../../engine/deals.ts";
import { ruleValue } from "../../../../engine/house-rules.ts";
import { basesToWin, VICTORY_ORE } from "../house-rules.ts";
import { ownFleet } from "../knowledge.ts";
import type { AsteroidView } from "../types.ts";

/** A house that leads, and is this far on the way to a victory or this near to the last turn, must be stopped. */
const ALARM = { share: 0.7, turns: 2 };

function progressOf(view: AsteroidView, house: string): number {
  const { ore = 0, basesDestroyed = 0 } = view.game.standings.find(({ name }) => name === house) ?? {};
  const needed = basesToWin(view);
  // One base short is close, however few it takes.
  const byBases = basesDestroyed > 0 && basesDestroyed + 1 >= needed ? ALARM.share : basesDestroyed / needed;
  return Math.max(ore / ruleValue(view, VICTORY_ORE), byBases);
}

function isAboutToWin(view: AsteroidView, house: string): boolean {
  const progress = progressOf(view, house);
  const isLate = progress >= ALARM.share || view.turn > (view.lastTurn ?? Infinity) - ALARM.turns;
  return (
    isLate &&
    view.houses.every(({ name }) => progressOf(view, name) <= progress) &&
    progress > progressOf(view, ownFleet(view).house)
  );
}

/** It keeps a rival to raid, unless it leads and would only gain by peace. */
export function wantsPact(view: AsteroidView, house: string): boolean {
  const own = ownFleet(view).house;
  const leads = view.houses.every(({ name }) => name === own || progressOf(view, name) < progressOf(view, own));
  return !isAboutToWin(view, house) && (leads || afterDealsIn(view, own).allies.length + 2 < view.houses.length);
}

export const betrayals = (view: AsteroidView): Deal[] =>
  afterDealsIn(view, ownFleet(view).house)
    .allies.filter((house) => isAboutToWin(view, house))
    .map((house) => ({ kind: "break", house }));
