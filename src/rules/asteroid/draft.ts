import { knowledgeIn, ownFleet } from "./knowledge.ts";
import type { Assignment, Order } from "./order.ts";
import { takesOrders, tasksOf, unfitFor } from "./plan.ts";
import { refuse } from "./refusals.ts";
import type { AsteroidView } from "./types.ts";

export const assignmentsIn = (orders: readonly Order[]): Assignment[] =>
  orders.filter((order) => order.kind === "assign");

/** A later order for a ship replaces its earlier one. */
function lastWord(assignments: readonly Assignment[]): Assignment[] {
  const taken = new Set<string>();
  const isFree = (ship: string): boolean => !taken.has(ship) && !!taken.add(ship);
  return assignments
    .toReversed()
    .map((assignment) => ({ ...assignment, ships: assignment.ships.filter(isFree) }))
    .filter(({ ships }) => ships.length > 0)
    .reverse();
}

/** New orders must all be possible. An older order that they make impossible becomes Hold, with a warning. */
export function amend(view: AsteroidView, draft: readonly Order[], orders: readonly Order[]): Order[] {
  const knowledge = knowledgeIn(view);
  const ships = new Map(knowledge.ships.map((ship) => [ship.name, ship]));
  const given = lastWord(assignmentsIn(orders));
  for (const { ships: names, order } of given) {
    for (const name of names) {
      const obstacle = unfitFor(ships.get(name) ?? refuse({ kind: "no-such-ship", ship: name }), order, knowledge);
      if (obstacle) refuse(obstacle);
    }
  }
  const merged = lastWord([...assignmentsIn(draft), ...given]);
  const named = new Set(given.flatMap((assignment) => assignment.ships));
  for (const { ship, setback } of tasksOf(knowledge, merged, ownFleet(view).lastOrders)) {
    if (setback && named.has(ship.name)) refuse(setback.obstacle);
  }
  return merged;
}

export function hasOrdersToGive(view: AsteroidView): boolean {
  const knowledge = knowledgeIn(view);
  return knowledge.ships.some((ship) => takesOrders(ship, knowledge));
}
