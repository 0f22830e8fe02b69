import { afterDealsIn, withoutGiven } from "../../../engine/deals.ts";
import { groupBy } from "../../../engine/lists.ts";
import { lazy } from "../../../engine/memo.ts";
import { wingAfter } from "./diplomacy.ts";
import { forcesOf, tasksOf, unfitFor } from "./forces.ts";
import { ownWing } from "./known.ts";
import { muster } from "./muster.ts";
import { HOLD, type Order, type OrderOf, ordersOf, type Sealed } from "./order.ts";
import { amendPurchases } from "./orders/buy.ts";
import { refuse } from "./refusals.ts";
import type { Wing } from "./state.ts";
import { tablesOf } from "./tables.ts";
import type { WingView } from "./types.ts";
import { shipNamed } from "./wing.ts";

type Assignment = OrderOf<"assign">;

/** A later order for a ship replaces its earlier one, but a stance alone keeps the mission. */
function lastWord(wing: Wing, older: readonly Assignment[], newer: readonly Assignment[]): Assignment[] {
  const duties = new Map(older.flatMap(({ ships, ...duty }) => ships.map((ship) => [ship, duty])));
  for (const { ships, mission, stance } of newer.toSorted((a, b) => Number(!a.mission) - Number(!b.mission))) {
    for (const name of ships) {
      const ship = shipNamed(wing, name);
      const obstacle = unfitFor(wing, ship, mission ?? HOLD);
      if (obstacle) refuse(obstacle);
      duties.set(ship.name, { kind: "assign", mission: mission ?? duties.get(ship.name)?.mission ?? null, stance });
    }
  }
  return groupBy(duties, ([, duty]) => JSON.stringify([duty.mission, duty.stance])).map((group) => ({
    ...group[0][1],
    ships: group.map(([ship]) => ship),
  }));
}

/** New orders must all be possible. An older order that they make impossible becomes Hold, with a warning. */
export function amend(view: WingView, draft: readonly Order[], orders: readonly Order[]): Order[] {
  const after = afterDealsIn(view, ownWing(view).house);
  const wing = wingAfter(ownWing(view), after);
  const tables = tablesOf(view);
  const given = ordersOf(orders, "assign").map((order) => ({
    ...order,
    ships: withoutGiven(order.ships, after.givenShips),
  }));
  const assign = lastWord(wing, ordersOf(draft, "assign"), given);
  const forces = lazy(() => forcesOf(wing, tasksOf(wing, assign), tables));
  const merged = Object.values<Order[]>({
    assign,
    buy: amendPurchases(wing, ordersOf(draft, "buy"), ordersOf(orders, "buy"), forces, tables),
  } satisfies Record<Sealed["kind"], Order[]>).flat();
  const named = new Set(given.flatMap((order) => (order.mission ? order.ships : [])));
  for (const { ship, setback } of muster(wing, merged, tables).tasks) {
    if (setback && named.has(ship.name)) refuse(setback.obstacle);
  }
  return merged;
}
