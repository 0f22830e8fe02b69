import { groupBy } from "../../../../engine/lists.ts";
import { isActive, namesOf } from "../house.ts";
import { AREAS, type Area, distance, ringOf } from "../map.ts";
import { type Assignment, formatShipOrder, HOLD, type ShipOrder } from "../order.ts";
import type { Knowledge } from "../orders/rule.ts";
import type { Ship } from "../state.ts";
import { shipsOf, takesOrders, tasksOf } from "../tasks.ts";
import { canReach } from "./outlook.ts";

/** The ships on the map, and the order that each has been given so far. */
export class Roster {
  private readonly knowledge: Knowledge;
  private readonly ships: Ship[];
  private readonly given = new Map<Ship, ShipOrder>();

  constructor(knowledge: Knowledge) {
    this.knowledge = knowledge;
    this.ships = knowledge.ships.filter((ship) => isActive(ship) && takesOrders(ship, knowledge));
  }

  free(role?: Ship["role"]): Ship[] {
    return this.ships.filter((ship) => !this.given.has(ship) && (role === undefined || ship.role === role));
  }

  give(ships: readonly Ship[], order: ShipOrder): void {
    for (const ship of ships) this.given.set(ship, order);
  }

  /** Those that cannot get there this turn go as near as they can, keeping clear of the star. */
  send(ships: readonly Ship[], area: Area, order: ShipOrder): void {
    for (const ship of ships) {
      const [nearest] = AREAS.filter((each) => ringOf(each) !== "I" && canReach(ship, each)).sort(
        (a, b) => distance(a, area) - distance(b, area),
      );
      const closer: ShipOrder = nearest && nearest !== ship.area ? { kind: "move", area: nearest } : HOLD;
      this.given.set(ship, canReach(ship, area) ? order : closer);
    }
  }

  /** Checked as a player's would be. Whatever the rules would refuse becomes Hold, so the rest always goes through. */
  assignments(): Assignment[] {
    this.give(this.free(), HOLD);
    const assignments = groupBy(this.given, ([, order]) => formatShipOrder(order)).map(
      (group): Assignment => ({ kind: "assign", ships: namesOf(group.map(([ship]) => ship)), order: group[0][1] }),
    );
    const stuck = tasksOf(this.knowledge, assignments, []).filter((task) => task.setback);
    if (stuck.length === 0) return assignments;
    for (const ship of shipsOf(stuck)) this.given.set(ship, HOLD);
    return this.assignments();
  }
}

/** The first ships of the list that together come to `points`. */
export function upTo(ships: readonly Ship[], points: number): Ship[] {
  let total = 0;
  return ships.filter((ship) => {
    total += ship.points;
    return total - ship.points / 2 <= points;
  });
}
