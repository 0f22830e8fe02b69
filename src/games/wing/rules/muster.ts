import { UNSTABLE } from "./figures.ts";
import { type Force, forcesOf, holdInstead, shipsOf, type Task, tasksOf } from "./forces.ts";
import { formatMission, type Order } from "./order.ts";
import { inStore, paidFor, purchasesOf } from "./orders/buy.ts";
import type { Obstacle } from "./refusals.ts";
import type { Wing } from "./state.ts";
import type { Tables } from "./table-shapes.ts";
import type { Purchase } from "./types.ts";
import { isHauler } from "./wing.ts";

/** Why a force cannot carry out its mission, given what the others do. */
function obstacleFor(
  wing: Wing,
  force: Force,
  forces: readonly Force[],
  bought: readonly Purchase[],
): Obstacle | undefined {
  const { mission } = force.duty;
  if (force.speed < UNSTABLE.carefulCost && force.legs.some((leg) => leg.jump === UNSTABLE.carefulCost)) {
    return { kind: "too-slow-for-care", who: force.name, speed: force.speed };
  }
  if (mission.kind === "deploy" && inStore(wing, bought, mission.what) === 0)
    return { kind: "none-in-store", what: mission.what };
  if (mission.kind !== "fetch") return undefined;
  const convoy = forces
    .filter((other) => formatMission(other.duty.mission) === formatMission(mission))
    .flatMap(shipsOf);
  if (!convoy.some(isHauler)) return { kind: "no-shuttle", who: force.name };
  const waiting = [...wing.crates.map((crate) => crate.hex), ...bought.map(({ depot }) => depot)];
  if (!waiting.includes(mission.hex))
    return { kind: "nothing-to-fetch", hex: mission.hex, waiting: [...new Set(waiting)] };
  return undefined;
}

export interface Muster {
  tasks: Task[];
  forces: Force[];
}

export function muster(wing: Wing, draft: readonly Order[], tables: Tables): Muster {
  const tasks = tasksOf(wing, draft);
  const wished = forcesOf(wing, tasks, tables);
  const bought = paidFor(purchasesOf(wing, draft, wished, tables));
  const blocked = wished.flatMap((force) => {
    const obstacle = obstacleFor(wing, force, wished, bought);
    const own = force.tasks.filter((task) => task.duty.mission.kind === force.duty.mission.kind);
    return obstacle ? own.map((task) => ({ task, obstacle })) : [];
  });
  for (const { task, obstacle } of blocked) holdInstead(task, obstacle);
  return { tasks, forces: blocked.length > 0 ? forcesOf(wing, tasks, tables) : wished };
}
