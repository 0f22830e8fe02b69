import { balanceOf } from "../../engine/ledger.ts";
import { groupBy, required } from "../../engine/lists.ts";
import { LEAST_PURGE_BPV, UNSTABLE } from "./figures.ts";
import { outfitOf } from "./fleet.ts";
import { type Force, forcesOf, holdInstead, shipsOf, sneakModifier, type Task, tasksOf } from "./forces.ts";
import { labeller } from "./names.ts";
import { formatDuty, formatMission, isJourney, type Order, ordersOf } from "./order.ts";
import { purchasesOf } from "./orders/buy.ts";
import type { Obstacle } from "./refusals.ts";
import type { Wing } from "./state.ts";
import type { Tables } from "./table-shapes.ts";
import type { Roster, Sortie, Warning } from "./types.ts";
import { bpvOf, isFlying, namesOf, partsOf, shipsNamed, squadronOf } from "./wing.ts";

/** The most that 2D10 can show. */
const BEST_SNEAK = 20;

/** Why a force cannot carry out its mission, given what the others do. */
function obstacleFor(
  wing: Wing,
  force: Force,
  forces: readonly Force[],
  draft: readonly Order[],
): Obstacle | undefined {
  const { mission } = force.duty;
  if (force.speed < UNSTABLE.carefulCost && force.legs.some((leg) => leg.jump === UNSTABLE.carefulCost)) {
    return { kind: "too-slow-for-care", who: force.name, speed: force.speed };
  }
  if (mission.kind === "deploy" && wing.stores[mission.what] === 0)
    return { kind: "none-in-store", what: mission.what };
  if (mission.kind !== "fetch") return undefined;
  const convoy = forces
    .filter((other) => formatMission(other.duty.mission) === formatMission(mission))
    .flatMap(shipsOf);
  if (!convoy.some(({ type }) => type === "shuttle" || type === "carrier"))
    return { kind: "no-shuttle", who: force.name };
  const waiting = [
    ...wing.crates.map((crate) => crate.hex),
    ...ordersOf(draft, "buy").flatMap((buy) => buy.depot ?? []),
  ];
  if (!waiting.includes(mission.hex))
    return { kind: "nothing-to-fetch", hex: mission.hex, waiting: [...new Set(waiting)] };
  return undefined;
}

interface Muster {
  tasks: Task[];
  forces: Force[];
}

export function muster(wing: Wing, draft: readonly Order[], tables: Tables): Muster {
  const tasks = tasksOf(wing, draft);
  const wished = forcesOf(wing, tasks, tables);
  const blocked = wished.flatMap((force) => {
    const obstacle = obstacleFor(wing, force, wished, draft);
    const own = force.tasks.filter((task) => task.duty.mission.kind === force.duty.mission.kind);
    return obstacle ? own.map((task) => ({ task, obstacle })) : [];
  });
  for (const { task, obstacle } of blocked) holdInstead(task, obstacle);
  return { tasks, forces: blocked.length > 0 ? forcesOf(wing, tasks, tables) : wished };
}

function sortiesOf(wing: Wing, { tasks, forces }: Muster): Sortie[] {
  const label = labeller(wing);
  const lines = forces.flatMap((force) =>
    force.tasks.map((task) => {
      const duty = { ...task.duty, stance: force.duty.stance };
      return { ship: task.ship, duty, source: task.setback ? ("idle" as const) : task.source, force };
    }),
  );
  // A ship in reserve is no part of a force, but may be in its carrier's repair bay.
  const docked = tasks.flatMap((task) => {
    const force = forces.find(
      ({ movers }) => movers[0]?.type === "carrier" && movers[0].squadron === task.ship.squadron,
    );
    return force && !isFlying(task.ship) && task.duty.mission.kind === "repair" ? [{ ...task, force }] : [];
  });
  const keyOf = ({ duty, source, force }: (typeof lines)[number]): string =>
    [formatDuty(duty), source, force.trail.join(), force.trail.length > 1 && force.speed].join("\n");
  return groupBy([...lines, ...docked], keyOf).map((group) => {
    const { duty, source, force } = group[0];
    const { trail, blind, toGo, speed, translight } = force;
    const ships = group.map((line) => line.ship);
    return { who: label(ships), ships: namesOf(ships), duty, source, trail, blind, toGo, speed, translight };
  });
}

function warningsOf(wing: Wing, { tasks, forces }: Muster, tables: Tables): Warning[] {
  const label = labeller(wing);
  const warnings: Warning[] = [];
  const setbacks = tasks.filter((task) => task.setback);
  for (const group of groupBy(setbacks, (task) => JSON.stringify(task.setback))) {
    const who = label(shipsOf({ tasks: group }));
    warnings.push({ kind: "holds-instead", who, ...required(group[0].setback, "setback") });
  }
  for (const force of forces) {
    const { kind } = force.duty.mission;
    const modifier = kind === "sneak" ? sneakModifier(shipsOf(force), tables) : 0;
    if (modifier >= BEST_SNEAK) warnings.push({ kind: "sure-to-be-seen", who: label(shipsOf(force)), modifier });
    if (kind === "attack" && !force.translight && force.legs.some((leg) => leg.hex !== force.from)) {
      warnings.push({ kind: "cannot-attack", who: label(shipsOf(force)) });
    }
  }
  const purgers = tasks.flatMap(({ ship, duty: { mission } }) =>
    isJourney(mission) && mission.kind === "purge" ? [{ ship, hex: mission.hex }] : [],
  );
  for (const group of groupBy(purgers, ({ hex }) => hex)) {
    const bpv = bpvOf(group.map(({ ship }) => ship));
    if (bpv < LEAST_PURGE_BPV) warnings.push({ kind: "too-weak", hex: group[0].hex, bpv });
  }
  const mending = tasks.filter((task) => task.duty.mission.kind === "repair").map((task) => task.ship.squadron);
  for (const squadron of new Set(mending)) {
    if (partsOf(squadronOf(wing, squadron)) === 0) warnings.push({ kind: "no-parts", squadron });
  }
  return warnings;
}

const blankRoster = (wing: Wing): Roster => ({
  sorties: [],
  purchases: [],
  declarations: [],
  warnings: [],
  cash: balanceOf(wing.cash),
  outfit: null,
});

export const rosterInSetup = (wing: Wing): Roster => ({ ...blankRoster(wing), outfit: outfitOf(wing) });

export function rosterOf(wing: Wing, draft: readonly Order[], tables: Tables): Roster {
  const mustered = muster(wing, draft, tables);
  return {
    ...blankRoster(wing),
    sorties: sortiesOf(wing, mustered),
    purchases: purchasesOf(wing, draft, mustered.forces, tables),
    declarations: ordersOf(draft, "declare").map(({ house, peace }) => ({ house, peace })),
    warnings: warningsOf(wing, mustered, tables),
  };
}

/** From the reveal on, the orders are no longer in doubt. */
export function rosterUnderWay(wing: Wing): Roster {
  const label = labeller(wing);
  const sorties = wing.flights.flatMap(({ duty, trail, ships: names }): Sortie[] => {
    const ships = shipsNamed(wing, names).filter(isFlying);
    const course = { trail, blind: false, toGo: 0, speed: trail.length - 1, translight: true };
    return ships.length > 0 ? [{ who: label(ships), ships: namesOf(ships), duty, source: "given", ...course }] : [];
  });
  return { ...blankRoster(wing), sorties };
}
