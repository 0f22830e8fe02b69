import { afterDealsIn, withoutGiven } from "../../../engine/deals.ts";
import type { Amended } from "../../../engine/ruleset.ts";
import { isFoggy } from "./house-rules.ts";
import { knowledgeIn, ownFleet } from "./knowledge.ts";
import type { Assignment, Order } from "./order.ts";
import { outlineOf, planOf } from "./plan.ts";
import { refuse } from "./refusals.ts";
import type { Ship } from "./state.ts";
import { DELAY } from "./tables.ts";
import { takesOrders, tasksOf, unfitFor } from "./tasks.ts";
import type { Asteroid, AsteroidCampaign, AsteroidView } from "./types.ts";

export const assignmentsIn = (orders: readonly Order[]): Assignment[] =>
  orders.filter((order) => order.kind === "assign");

/** An assignment that loses no ship stays the same object, which the store then writes only once. */
const without = (assignments: readonly Assignment[], isKept: (ship: string) => boolean): Assignment[] =>
  assignments
    .map((assignment) => {
      const ships = assignment.ships.filter(isKept);
      return ships.length === assignment.ships.length ? assignment : { ...assignment, ships };
    })
    .filter(({ ships }) => ships.length > 0);

/**
 * A later order for a ship replaces its earlier one. New orders must all be possible. An older order that they make
 * impossible becomes Hold, with a warning.
 */
export function amend(view: AsteroidView, draft: readonly Order[], orders: readonly Order[]): Amended<Asteroid> {
  const knowledge = knowledgeIn(view);
  const named = new Map<string, Ship | undefined>();
  const isNew = (name: string): boolean => !named.has(name) && !!named.set(name, undefined);
  const { givenShips } = afterDealsIn(view, knowledge.house);
  const written = assignmentsIn(orders).map((each) =>
    givenShips.length > 0 ? { ...each, ships: withoutGiven(each.ships, givenShips) } : each,
  );
  const given = without(written.toReversed(), isNew).reverse();
  for (const ship of knowledge.ships) if (named.has(ship.name)) named.set(ship.name, ship);
  for (const { ships, order } of given) {
    for (const name of ships) {
      const obstacle = unfitFor(named.get(name) ?? refuse({ kind: "no-such-ship", ship: name }), order, knowledge);
      if (obstacle) refuse(obstacle);
    }
  }
  const merged = [...without(assignmentsIn(draft), (name) => !named.has(name)), ...given];
  const { lastOrders } = ownFleet(view);
  const tasks = tasksOf(knowledge, merged, lastOrders);
  for (const { ships, setback } of tasks) {
    if (setback && ships.some(({ name }) => named.has(name))) refuse(setback.obstacle);
  }
  return { orders: merged, review: outlineOf(planOf(knowledge, tasks, lastOrders)) };
}

/** Under fog, a seal that came at once would tell that the whole fleet is away. Held, it would tell where it is. */
export function hasOrdersToGive(view: AsteroidView): boolean {
  if (isFoggy(view)) return true;
  const knowledge = knowledgeIn(view);
  return knowledge.ships.some((ship) => takesOrders(ship, knowledge) || ship.held);
}

/** Some ship is no further from its return than the longest trip. */
export const areShipsDueSoon = ({ game, turn }: AsteroidCampaign): boolean =>
  game.houses.some(({ ships }) => ships.some(({ dueOn }) => dueOn !== null && dueOn <= turn + DELAY.tripByTransport));
