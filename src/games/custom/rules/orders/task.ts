import { sum } from "../../../../engine/lists.ts";
import { canClaim } from "../claiming.ts";
import { speedOf, unitsIn } from "../house.ts";
import type { Knowledge } from "../knowledge.ts";
import { parsePlace } from "../names.ts";
import type { Task } from "../order.ts";
import { refuse } from "../refusals.ts";
import { reachAlong, routeBetween } from "../route.ts";
import type { Unit } from "../state.ts";
import type { PlannedTask } from "../types.ts";

/** Units are built and repaired in a place of one's own, which must have the feature if a rule names one. */
export function requireWorks({ ground, rules, house }: Knowledge, to: "build" | "repair", place: string): void {
  const feature = rules[`${to}_at`];
  const has = (each: string): boolean => feature === null || ground.featureNames(each).includes(feature);
  if (ground.ownerOf(place) !== house) refuse(ground.board, { kind: "not-yours", place });
  if (feature !== null && !has(place))
    refuse(ground.board, { kind: "lacks-feature", to, place, feature, places: ground.placesOf(house).filter(has) });
}

export function refuseAllys({ ground, allies }: Knowledge, place: string): void {
  const ally = allies.find((name) => name === ground.ownerOf(place));
  if (ally) refuse(ground.board, { kind: "allys-place", place, ally });
}

export const repairCost = (units: readonly Unit[], { repair_cost }: Knowledge["rules"]): number =>
  repair_cost * sum(units.map(({ damage }) => damage));

function pathThrough({ ground }: Knowledge, start: string, stops: readonly string[]): string[] {
  return stops.flatMap((to, at) => {
    const from = stops[at - 1] ?? start;
    if (to !== from && ground.has(to, "blocked")) refuse(ground.board, { kind: "blocked", place: to });
    return routeBetween(ground, from, to) ?? refuse(ground.board, { kind: "no-route", from, to });
  });
}

/** Checks one force's task, and works out its route or its cost. */
export function planTask(known: Knowledge, { name, place }: { name: string; place: string }, task: Task): PlannedTask {
  const { ground, rules } = known;
  const units = unitsIn(known, name);
  const planned: PlannedTask = { force: name, place, task, isDefault: false, path: [], reach: 0, cost: 0 };
  switch (task.kind) {
    case "move": {
      const [to, via] = [parsePlace(ground.board, task.to), task.via.map((each) => parsePlace(ground.board, each))];
      const path = pathThrough(known, place, [...via, to]);
      if (path.length === 0) return { ...planned, task: { kind: "hold", evade: task.evade } };
      return { ...planned, task: { ...task, to, via }, path, reach: reachAlong(ground, path, speedOf(units, rules)) };
    }
    case "repair":
      if (rules.forces !== "units")
        refuse(ground.board, { kind: "not-under-forces", what: "repair", forces: rules.forces });
      requireWorks(known, "repair", place);
      return { ...planned, cost: repairCost(units, rules) };
    case "claim":
      if (!canClaim(ground.board, units)) refuse(ground.board, { kind: "cannot-claim", force: name });
      refuseAllys(known, place);
      return planned;
    case "raze":
      refuseAllys(known, place);
      return planned;
    case "recover":
      if (rules.razing === "permanent") refuse(ground.board, { kind: "razing-is-permanent" });
      if (!ground.isRazed(place)) refuse(ground.board, { kind: "not-razed", place });
      return planned;
    case "hold":
    case "fortify":
      return planned;
  }
}
