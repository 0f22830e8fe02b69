import { groupBy, required, runsOf, sum } from "../../../engine/lists.ts";
import { isActive, isDamaged, namesOf } from "./house.ts";
import { type Area, ringOf } from "./map.ts";
import type { Assignment, ShipOrder } from "./order.ts";
import type { Knowledge } from "./orders/rule.ts";
import type { Ship } from "./state.ts";
import { MERCHANT_PRICE } from "./tables.ts";
import { fliesWith, shipsOf, spell, type Task } from "./tasks.ts";
import type { Outline, Plan, Sortie, Warning } from "./types.ts";

type Runs = readonly Pick<Task, "ships">[];

/** Names ships by their squadron wherever all of it that could be there is. */
function labeller(fleet: Runs): (runs: Runs) => string[] {
  const bySquadron = (runs: Runs): [string, Runs][] =>
    groupBy(runs, ({ ships }) => ships[0].squadron).map((group) => [group[0].ships[0].squadron, group]);
  const sizeOf = (runs: Runs): number => sum(runs.map(({ ships }) => ships.length));
  const sizes = new Map(bySquadron(fleet).map(([squadron, runs]) => [squadron, sizeOf(runs)]));
  return (runs) =>
    bySquadron(runs).flatMap(([squadron, own]) =>
      sizeOf(own) === sizes.get(squadron) ? squadron : namesOf(shipsOf(own)),
    );
}

function warningsOf(knowledge: Knowledge, tasks: readonly Task[], who: (runs: Runs) => string[]): Warning[] {
  const warnings: Warning[] = [];

  for (const group of groupBy(
    tasks.filter((task) => task.setback),
    (task) => JSON.stringify(task.setback),
  )) {
    warnings.push({ kind: "holds-instead", who: who(group), ...required(group[0].setback, "setback") });
  }
  const inner = tasks.filter(({ to, source }) => to && source !== "held" && ringOf(to) === "I");
  for (const group of groupBy(inner, ({ to }) => `${to}`)) {
    warnings.push({ kind: "radiation", who: who(group), area: required(group[0].to, "area") });
  }
  const futile = tasks.filter(
    ({ order }) => order.kind === "attack" && order.target === "base" && ringOf(order.area) !== "E",
  );
  for (const group of groupBy(futile, ({ to }) => `${to}`)) {
    warnings.push({ kind: "no-base-there", who: who(group), area: required(group[0].to, "area") });
  }
  const guards = knowledge.published ? [] : tasks.filter(({ order }) => order.kind === "protect-ally");
  if (guards.length > 0) warnings.push({ kind: "ally-unseen", who: who(guards) });
  const docked = tasks.filter(({ order }) => order.kind === "repair" || order.kind === "buy-repair");
  const whole = shipsOf(docked).filter((ship) => !isDamaged(ship));
  if (whole.length > 0) warnings.push({ kind: "undamaged", who: who(whole.map((ship) => ({ ships: [ship] }))) });

  const ships = shipsOf(docked.filter(({ order }) => order.kind === "buy-repair")).filter(isDamaged).length;
  const price = ships * MERCHANT_PRICE;
  const { ore } = knowledge;
  if (price > ore) warnings.push({ kind: "ore-runs-out", ore, price, ships });

  const isReplaced = (ship: Ship): boolean => ship.status === "destroyed" && (ship.dueOn ?? 0) <= knowledge.turn;
  if (tasks.every(({ to }) => to === null) && !knowledge.ships.some(isReplaced))
    warnings.push({ kind: "conquest-risk" });
  return warnings;
}

/** Ships that hold only because they have no order, where that is unlikely to be meant. */
function idleWarnings(tasks: readonly Task[], last: readonly Assignment[], who: (runs: Runs) => string[]): Warning[] {
  const idle = shipsOf(tasks.filter(({ source, to }) => source === "idle" && to !== null));
  if (idle.length === 0) return [];
  // A replacement is in none of the last turn's orders. In a house's first turn no ship is.
  const wasHere = new Set(last.flatMap(({ ships, order }) => (order.kind === "move-in" ? [] : ships)));
  const miners = idle.filter(({ role }) => role === "miner");
  const arrivals = idle.filter(({ role, name }) => role === "warship" && last.length > 0 && !wasHere.has(name));
  const warn = (kind: "idle-miners" | "idle-arrivals", ships: Ship[]): Warning[] =>
    ships.length > 0 ? [{ kind, who: who(ships.map((ship) => ({ ships: [ship] }))) }] : [];
  return [...warn("idle-miners", miners), ...warn("idle-arrivals", arrivals)];
}

function sortiesOf(tasks: readonly Task[], who: (runs: Runs) => string[]): Sortie[] {
  const keyOf = ({ source, setback, from, to, order, ships }: Task): string =>
    `${setback ? "idle" : source}\n${from}\n${to}\n${spell(order)}\n${ships[0].held?.battle}`;
  return groupBy(tasks, keyOf).map((group) => {
    const {
      order,
      from,
      to,
      source,
      setback,
      ships: [{ held }],
    } = group[0];
    const own = held ? "held" : setback ? "idle" : source;
    return {
      ships: namesOf(shipsOf(group)),
      who: who(group),
      order,
      from,
      to,
      source: own,
      ...(held && { heldBy: held.battle }),
    };
  });
}

export function planOf(knowledge: Knowledge, tasks: readonly Task[], last: readonly Assignment[]): Plan {
  const who = labeller(tasks);
  return {
    sorties: sortiesOf(tasks, who),
    warnings: [...warningsOf(knowledge, tasks, who), ...idleWarnings(tasks, last, who)],
  };
}

export const outlineOf = ({ sorties, warnings }: Plan): Outline => ({
  sorties: sorties.map(({ who, order, from, to, source, heldBy }) => ({
    who,
    order,
    from,
    to,
    source,
    ...(heldBy !== undefined && { heldBy }),
  })),
  warnings,
});

/** From the reveal to the turn's end, the orders are no longer in doubt. */
export function planUnderWay(fleet: readonly Ship[], orderOf: (ship: Ship) => ShipOrder): Plan {
  const fromOf = (ship: Ship): Area | null => (isActive(ship) ? ship.from : null);
  const tasks = runsOf(
    fleet.filter((ship) => ship.status !== "destroyed"),
    (a, b) => fliesWith(a, b) && fromOf(a) === fromOf(b) && orderOf(a) === orderOf(b),
  ).map(
    (ships): Task => ({ ships, order: orderOf(ships[0]), source: "given", from: fromOf(ships[0]), to: ships[0].area }),
  );
  return { sorties: sortiesOf(tasks, labeller(tasks)), warnings: [] };
}
