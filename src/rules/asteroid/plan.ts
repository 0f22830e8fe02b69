import { groupBy, type NonEmpty, required } from "../../engine/lists.ts";
import { isActive, isDamaged, namesOf } from "./house.ts";
import { type Area, distance, reachOf, ringOf } from "./map.ts";
import { type Assignment, formatShipOrder, HOLD, type ShipOrder } from "./order.ts";
import { ruleFor } from "./orders/index.ts";
import type { Knowledge, Muster } from "./orders/rule.ts";
import type { Obstacle } from "./refusals.ts";
import type { Ship } from "./state.ts";
import { MERCHANT_PRICE } from "./tables.ts";
import type { Plan, Sortie, Warning } from "./types.ts";

interface Wish {
  ship: Ship;
  order: ShipOrder;
  source: Sortie["source"];
}

/** What one ship will do. With a `setback`, it holds because it cannot do as it was told. */
export interface Task extends Wish {
  from: Area | null;
  to: Area | null;
  setback?: { order: ShipOrder; obstacle: Obstacle };
}

const spellings = new WeakMap<ShipOrder, string>();

/** A whole squadron shares one order, so it is spelled once. */
function spell(order: ShipOrder): string {
  const text = spellings.get(order) ?? formatShipOrder(order);
  spellings.set(order, text);
  return text;
}

/** Why a ship cannot be given this order, wherever the others go. */
export function unfitFor(ship: Ship, order: ShipOrder, { turn, base }: Knowledge): Obstacle | undefined {
  const dueOn = ship.dueOn ?? turn;
  if (ship.status === "destroyed") return { kind: "ship-destroyed", ship: ship.name, dueOn };
  if (ship.status === "away") {
    if (dueOn > turn) return { kind: "ship-away", ship: ship.name, dueOn };
    return order.kind === "hold" || order.kind === "move-in" ? undefined : { kind: "must-move-in", ship: ship.name };
  }
  if (ship.role === "transport" && base?.state === "lifted") return { kind: "transport-busy", standsOn: base.standsOn };
  return undefined;
}

export const takesOrders = (ship: Ship, knowledge: Knowledge): boolean => !unfitFor(ship, HOLD, knowledge);

function byDefault(ship: Ship, { turn, base }: Knowledge): Wish {
  if (ship.role === "transport" && base?.state === "lifted") {
    return { ship, order: { kind: "change-base", area: base.to }, source: "standing" };
  }
  const isDue = ship.status === "away" && (ship.dueOn ?? turn) <= turn;
  return isDue
    ? { ship, order: { kind: "move-in", area: null }, source: "standing" }
    : { ship, order: HOLD, source: "idle" };
}

/** One wish for each ship that is not destroyed, in the order in which they were named. */
function wishesOf(knowledge: Knowledge, draft: readonly Assignment[], last: readonly Assignment[]): Map<string, Wish> {
  const ships = new Map(knowledge.ships.map((ship) => [ship.name, ship]));
  const wishes = new Map<string, Wish>();
  for (const [source, assignments] of [["given", draft] as const, ["standing", last] as const]) {
    for (const { ships: names, order } of assignments) {
      for (const ship of names.flatMap((name) => ships.get(name) ?? [])) {
        if (wishes.has(ship.name) || unfitFor(ship, order, knowledge)) continue;
        if (source === "given" || ruleFor(order.kind).repeats(ship)) wishes.set(ship.name, { ship, order, source });
      }
    }
  }
  for (const ship of knowledge.ships) {
    if (ship.status !== "destroyed" && !wishes.has(ship.name)) wishes.set(ship.name, byDefault(ship, knowledge));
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

/** Works out every ship's turn from the house's own knowledge. The receipt and the reveal both come from here. */
export function tasksOf(knowledge: Knowledge, draft: readonly Assignment[], last: readonly Assignment[]): Task[] {
  const wishes = wishesOf(knowledge, draft, last);
  const units = groupBy(
    wishes.values(),
    ({ ship, order, source }) => `${source}\n${ship.area}\n${ship.squadron}\n${spell(order)}`,
  );
  const unitOf = new Map(units.flatMap((unit) => unit.map(({ ship }) => [ship.name, unit])));
  const fates = new Map<NonEmpty<Wish>, Fate>();

  function fateOf(unit: NonEmpty<Wish>): Fate {
    const known = fates.get(unit);
    if (known) return known;
    const { order, ship: first } = unit[0];
    const from = first.area;
    if (from === null) return { order, to: arrivalOf(order, knowledge) };

    // A transport may protect the ships that it repairs: each then hangs on the other, and this guess breaks the tie.
    const named = order.kind === "repair" && order.at !== "base" ? order.at : null;
    fates.set(unit, { order, to: named ?? from });
    const ships = unit.map(({ ship }) => ship) as NonEmpty<Ship>;
    const found = ruleFor(order.kind).destination({ order, ships, from }, muster);
    const to = typeof found === "string" ? found : null;
    const obstacle = typeof found === "string" ? outOfReach(ships, from, found) : found;
    const fate = obstacle ? { order: HOLD, to: from, setback: { order, obstacle } } : { order, to };
    fates.set(unit, fate);
    return fate;
  }

  const fateOfShip = (ship: Ship): Fate => fateOf(required(unitOf.get(ship.name), "unit"));
  const muster: Muster = {
    ...knowledge,
    wishOf: (ship) => wishes.get(ship.name)?.order ?? HOLD,
    fateOf: fateOfShip,
  };
  for (const unit of units) if (unit[0].order.kind !== "protect") fateOf(unit);
  return [...wishes.values()].map(({ ship, source }) => {
    const { order, to, setback } = fateOfShip(ship);
    return { ship, source, from: ship.area, order, to, setback };
  });
}

/** Names ships by their squadron wherever all of it that could be there is. */
export function labeller(fleet: readonly Ship[]): (ships: readonly Ship[]) => string[] {
  const afloat = fleet.filter((ship) => ship.status !== "destroyed");
  const sizes = new Map(groupBy(afloat, (ship) => ship.squadron).map((group) => [group[0].squadron, group.length]));
  return (ships) =>
    groupBy(ships, (ship) => ship.squadron).flatMap((group) =>
      group.length === sizes.get(group[0].squadron) ? [group[0].squadron] : namesOf(group),
    );
}

const shipsOf = (tasks: readonly Task[]): Ship[] => tasks.map((task) => task.ship);

function warningsOf(knowledge: Knowledge, tasks: readonly Task[]): Warning[] {
  const label = labeller(knowledge.ships);
  const who = (group: readonly Task[]): string[] => label(shipsOf(group));
  const warnings: Warning[] = [];

  for (const group of groupBy(
    tasks.filter((task) => task.setback),
    (task) => JSON.stringify(task.setback),
  )) {
    warnings.push({ kind: "holds-instead", who: who(group), ...required(group[0].setback, "setback") });
  }
  const inner = tasks.filter(({ to }) => to && ringOf(to) === "I");
  for (const group of groupBy(inner, ({ to }) => `${to}`)) {
    warnings.push({ kind: "radiation", who: who(group), area: required(group[0].to, "area") });
  }
  const futile = tasks.filter(
    ({ order }) => order.kind === "attack" && order.target === "base" && ringOf(order.area) !== "E",
  );
  for (const group of groupBy(futile, ({ to }) => `${to}`)) {
    warnings.push({ kind: "no-base-there", who: who(group), area: required(group[0].to, "area") });
  }
  const docked = tasks.filter(({ order }) => order.kind === "repair" || order.kind === "buy-repair");
  const whole = docked.filter(({ ship }) => !isDamaged(ship));
  if (whole.length > 0) warnings.push({ kind: "undamaged", who: who(whole) });

  const ships = docked.filter(({ order, ship }) => order.kind === "buy-repair" && isDamaged(ship)).length;
  const price = ships * MERCHANT_PRICE;
  if (price > knowledge.ore) warnings.push({ kind: "ore-runs-out", ore: knowledge.ore, price, ships });

  const isReplaced = (ship: Ship): boolean => ship.status === "destroyed" && (ship.dueOn ?? 0) <= knowledge.turn;
  if (tasks.every(({ to }) => to === null) && !knowledge.ships.some(isReplaced))
    warnings.push({ kind: "conquest-risk" });
  return warnings;
}

export function sortiesOf(fleet: readonly Ship[], tasks: readonly Task[]): Sortie[] {
  const label = labeller(fleet);
  const keyOf = ({ source, setback, from, to, order }: Task): string =>
    `${setback ? "idle" : source}\n${from}\n${to}\n${spell(order)}`;
  return groupBy(tasks, keyOf).map((group) => {
    const { order, from, to, source, setback } = group[0];
    const ships = shipsOf(group);
    return { ships: namesOf(ships), who: label(ships), order, from, to, source: setback ? "idle" : source };
  });
}

export const planOf = (knowledge: Knowledge, tasks: readonly Task[]): Plan => ({
  sorties: sortiesOf(knowledge.ships, tasks),
  warnings: warningsOf(knowledge, tasks),
});

/** From the reveal to the turn's end, the orders are no longer in doubt. */
export function planUnderWay(ships: readonly Ship[], orderOf: (ship: Ship) => ShipOrder): Plan {
  const tasks = ships
    .filter((ship) => ship.status !== "destroyed")
    .map(
      (ship): Task => ({
        ship,
        order: orderOf(ship),
        source: "given",
        from: isActive(ship) ? ship.from : null,
        to: ship.area,
      }),
    );
  return { sorties: sortiesOf(ships, tasks), warnings: [] };
}
