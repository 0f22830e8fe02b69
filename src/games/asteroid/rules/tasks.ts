import { groupBy, type NonEmpty, required } from "../../../engine/lists.ts";
import { lazy, oncePer } from "../../../engine/memo.ts";
import { type Area, distance, reachOf } from "./map.ts";
import { type Assignment, formatShipOrder, HOLD, type ShipOrder } from "./order.ts";
import { ruleFor } from "./orders/index.ts";
import type { Knowledge, Muster } from "./orders/rule.ts";
import type { Obstacle } from "./refusals.ts";
import type { Ship } from "./state.ts";
import type { Sortie } from "./types.ts";

/** Ships of one squadron and area that were named one after another for the same order. */
interface Wish {
  ships: NonEmpty<Ship>;
  order: ShipOrder;
  source: Sortie["source"];
}

/** What those ships will do. With a `setback`, they hold because they cannot do as they were told. */
export interface Task extends Wish {
  from: Area | null;
  to: Area | null;
  setback?: { order: ShipOrder; obstacle: Obstacle };
}

const MOVE_IN: ShipOrder = { kind: "move-in", area: null };

export const spell = oncePer(formatShipOrder);

export const fliesWith = (a: Ship, b: Ship): boolean =>
  a.area === b.area && a.squadron === b.squadron && a.held?.battle === b.held?.battle;

/** Why a ship cannot be given this order, wherever the others go. */
export function unfitFor(ship: Ship, order: ShipOrder, { turn, base }: Knowledge): Obstacle | undefined {
  const dueOn = ship.dueOn ?? turn;
  if (ship.status === "destroyed") return { kind: "ship-destroyed", ship: ship.name, dueOn };
  if (ship.held) return { kind: "ship-held", ship: ship.name, battle: ship.held.battle };
  if (ship.status === "away") {
    if (dueOn > turn) return { kind: "ship-away", ship: ship.name, dueOn };
    return order.kind === "hold" || order.kind === "move-in" ? undefined : { kind: "must-move-in", ship: ship.name };
  }
  if (ship.role === "transport" && base?.state === "lifted") return { kind: "transport-busy", standsOn: base.standsOn };
  return undefined;
}

export const takesOrders = (ship: Ship, knowledge: Knowledge): boolean => !unfitFor(ship, HOLD, knowledge);

function byDefault(ship: Ship, { turn, base }: Knowledge): Omit<Wish, "ships"> {
  if (ship.held) return { order: HOLD, source: "held" };
  if (ship.role === "transport" && base?.state === "lifted") {
    return { order: { kind: "change-base", area: base.to }, source: "standing" };
  }
  const isDue = ship.status === "away" && (ship.dueOn ?? turn) <= turn;
  return isDue ? { order: MOVE_IN, source: "standing" } : { order: HOLD, source: "idle" };
}

/** Every ship that is not destroyed is in one wish, and they keep the order in which they were named. */
function wishesOf(knowledge: Knowledge, draft: readonly Assignment[], last: readonly Assignment[]): Wish[] {
  const unnamed = new Map<string, Ship | null>();
  for (const ship of knowledge.ships) if (ship.status !== "destroyed") unnamed.set(ship.name, ship);
  const wishes: Wish[] = [];
  function wish(ship: Ship, order: ShipOrder, source: Wish["source"]): void {
    const run = wishes.at(-1);
    if (run?.order === order && run.source === source && fliesWith(run.ships[0], ship)) run.ships.push(ship);
    else wishes.push({ ships: [ship], order, source });
    // Deleting would make the map shrink over and over.
    unnamed.set(ship.name, null);
  }
  for (const [source, assignments] of [["given", draft] as const, ["standing", last] as const]) {
    for (const { ships: names, order } of assignments) {
      const { repeats } = ruleFor(order.kind);
      for (const name of names) {
        const ship = unnamed.get(name);
        if (ship && !unfitFor(ship, order, knowledge) && (source === "given" || repeats(ship)))
          wish(ship, order, source);
      }
    }
  }
  for (const ship of unnamed.values()) {
    if (!ship) continue;
    const { order, source } = byDefault(ship, knowledge);
    wish(ship, order, source);
  }
  return wishes;
}

function outOfReach(ships: NonEmpty<Ship>, from: Area, to: Area): Obstacle | undefined {
  const slowest = ships.reduce((a, b) => (reachOf(b) < reachOf(a) ? b : a));
  const [reach, steps] = [reachOf(slowest), distance(from, to)];
  if (steps <= reach) return undefined;
  return { kind: "too-far", ship: slowest.name, drive: slowest.drive, reach, from, to, distance: steps };
}

function arrivalOf(order: ShipOrder, { base, turn }: Knowledge): Area | null {
  if (order.kind !== "move-in") return null;
  return order.area ?? (base?.state === "lifted" && base.standsOn <= turn ? base.to : (base?.area ?? null));
}

type Fate = Pick<Task, "order" | "to" | "setback">;

export const shipsOf = (wishes: readonly Pick<Wish, "ships">[]): Ship[] =>
  ([] as Ship[]).concat(...wishes.map(({ ships }) => ships));

/** Works out every ship's turn from the house's own knowledge. The receipt and the reveal both come from here. */
export function tasksOf(knowledge: Knowledge, draft: readonly Assignment[], last: readonly Assignment[]): Task[] {
  const wishes = wishesOf(knowledge, draft, last);
  const units = groupBy(
    wishes,
    ({ ships: [{ area, squadron }], order, source }) => `${source}\n${area}\n${squadron}\n${spell(order)}`,
  );
  const unitOf = new Map<Wish, NonEmpty<Wish>>();
  for (const unit of units) for (const wish of unit) unitOf.set(wish, unit);
  // Only an order that hangs on another ship's asks for it.
  const wishByShip = lazy(() => {
    const byShip = new Map<Ship, Wish>();
    for (const wish of wishes) for (const ship of wish.ships) byShip.set(ship, wish);
    return byShip;
  });
  const fates = new Map<NonEmpty<Wish>, Fate>();

  function fateOf(wish: Wish): Fate {
    const unit = required(unitOf.get(wish), "unit");
    const known = fates.get(unit);
    if (known) return known;
    const { order } = unit[0];
    const from = wish.ships[0].area;
    if (from === null) return { order, to: arrivalOf(order, knowledge) };

    // A transport may protect the ships that it repairs: each then hangs on the other, and this guess breaks the tie.
    const named = order.kind === "repair" && order.at !== "base" ? order.at : null;
    fates.set(unit, { order, to: named ?? from });
    const ships = shipsOf(unit) as NonEmpty<Ship>;
    const found = ruleFor(order.kind).destination({ order, ships, from }, muster);
    const to = typeof found === "string" ? found : null;
    const obstacle = typeof found === "string" ? outOfReach(ships, from, found) : found;
    const fate = obstacle ? { order: HOLD, to: from, setback: { order, obstacle } } : { order, to };
    fates.set(unit, fate);
    return fate;
  }

  const muster: Muster = {
    wishOf: (ship) => wishByShip().get(ship)?.order ?? HOLD,
    fateOf: (ship) => fateOf(required(wishByShip().get(ship), "wish")),
    ...knowledge,
  };
  for (const [wish] of units) if (wish.order.kind !== "protect") fateOf(wish);
  return wishes.map((wish) => {
    const { order, to, setback } = fateOf(wish);
    return { ships: wish.ships, source: wish.source, from: wish.ships[0].area, order, to, setback };
  });
}
