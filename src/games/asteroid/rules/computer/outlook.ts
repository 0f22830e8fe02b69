import type { Dice } from "../../../../engine/dice.ts";
import { ruleValue } from "../../../../engine/house-rules.ts";
import { required, sum } from "../../../../engine/lists.ts";
import { VICTORY_ORE } from "../house-rules.ts";
import { knowledgeIn, ownFleet } from "../knowledge.ts";
import { type Area, distance, reachOf } from "../map.ts";
import type { Knowledge } from "../orders/rule.ts";
import type { Move, Ship } from "../state.ts";
import type { AsteroidView, Fleet, Standing } from "../types.ts";

/** A seat's view, laid out for planning. */
export interface Outlook {
  view: AsteroidView;
  knowledge: Knowledge;
  fleet: Fleet;
  own: Standing;
  /** Every other house, and those of them that it may attack. */
  rivals: Standing[];
  enemies: Standing[];
  privateDice: Dice;
}

export function outlookOf(view: AsteroidView, privateDice: Dice): Outlook {
  const fleet = ownFleet(view);
  const { standings } = view.game;
  const own = required(
    standings.find(({ name }) => name === fleet.house),
    "standing",
  );
  const knowledge = knowledgeIn(view);
  const rivals = standings.filter((each) => each !== own);
  return {
    view,
    knowledge,
    fleet,
    own,
    rivals,
    enemies: rivals.filter(({ name }) => !knowledge.allies.includes(name)),
    privateDice,
  };
}

/** Empty under fog, and before the first reveal. */
export const lastMovesOf = ({ view }: Outlook, house: string): Move[] =>
  view.game.reveal?.houses.find((each) => each.house === house)?.moves ?? [];

/** About what two miners bring home from a good area. */
export const ORE_A_TURN = 9;

export const turnsToWin = ({ view }: Outlook, house: Standing): number =>
  (ruleValue(view, VICTORY_ORE) - house.ore) / ORE_A_TURN;

export const pointsOf = (ships: readonly Ship[]): number => sum(ships.map((ship) => ship.points));

export const canReach = (ship: Ship, area: Area): boolean =>
  ship.area !== null && distance(ship.area, area) <= reachOf(ship);

/** Draws one item, each with a chance in proportion to its weight. One that weighs nothing is never drawn. */
export function draw<T>(
  privateDice: Dice,
  name: string,
  items: readonly T[],
  weigh: (item: T) => number,
): T | undefined {
  const weights = items.map((item) => Math.ceil(Math.max(0, weigh(item)) * 100));
  if (sum(weights) === 0) return undefined;
  let left = privateDice.roll(name, sum(weights)).face;
  return items.find((_, at) => {
    left -= weights[at] ?? 0;
    return left <= 0;
  });
}
