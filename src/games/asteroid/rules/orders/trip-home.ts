import { only } from "../../../../engine/events.ts";
import { groupBy } from "../../../../engine/lists.ts";
import { dutiesOf, homeOf, ordersOf, shipNames, transportIn } from "../house.ts";
import type { House, Ship } from "../state.ts";
import { DELAY } from "../tables.ts";
import type { AsteroidPlay } from "../types.ts";
import { makeWhole } from "./repair.ts";
import { never, type OrderRule } from "./rule.ts";

export const moveOut: OrderRule<"move-out"> = {
  finish: null,
  repeats: never,
  destination({ ships, from }, muster) {
    const passenger = ships.find((ship) => !ship.ftl);
    if (!passenger) return null;
    const transport = transportIn(muster);
    const isCarried = transport?.ftl && transport.area === from && muster.wishOf(transport).kind === "move-out";
    return isCarried ? null : { kind: "needs-transport", ship: passenger.name };
  },
};

export const moveIn: OrderRule<"move-in"> = {
  finish: comeHome,
  repeats: never,
  destination: ({ ships }) => ({ kind: "not-away", ship: ships[0].name }),
};

export function sendAway(ship: Ship, dueOn: number): void {
  ship.status = "away";
  ship.area = null;
  ship.dueOn = dueOn;
}

export function depart(house: House, turn: number): void {
  const leaving = dutiesOf(house, "move-out").map(({ ship }) => ship);
  const carries = leaving.some((ship) => !ship.ftl);
  for (const ship of leaving) {
    const isSlowTrip = carries && (!ship.ftl || ship.role === "transport");
    sendAway(ship, turn + (isSlowTrip ? DELAY.tripByTransport : DELAY.trip));
  }
}

function comeHome(play: AsteroidPlay, house: House): void {
  const orderOf = ordersOf(house);
  const arrivals = house.ships.flatMap((ship) => {
    const order = orderOf(ship);
    if (ship.status !== "away" || order.kind !== "move-in") return [];
    if (order.area === null && house.base?.state === "lost") house.base.arrivals.push(ship.name);
    return [{ ship, area: order.area ?? homeOf(house) }];
  });
  for (const { ship, area } of arrivals) {
    makeWhole(ship);
    ship.status = "active";
    ship.area = area;
    ship.dueOn = null;
  }
  for (const group of groupBy(arrivals, ({ area }) => area)) {
    play.tell(only(house.name), { kind: "returned", ships: shipNames(group), area: group[0].area });
  }
}
