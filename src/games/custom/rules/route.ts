import { oncePer } from "../../../engine/memo.ts";
import { indexOf, placeAt } from "./board.ts";
import type { Ground } from "./sites.ts";

/** What each place costs to enter, by its index. 0 is blocked. */
const costsOn = oncePer((ground: Ground) =>
  Int32Array.from(ground.board.places, ({ name }) => (ground.has(name, "blocked") ? 0 : ground.costOf(name))),
);

/** The places entered on the cheapest way. Of equal ways, each step is to the place that comes first in the file. */
export function routeBetween(ground: Ground, from: string, to: string): string[] | undefined {
  const { board } = ground;
  const [start, goal] = [indexOf(board, from), indexOf(board, to)];
  const costs = costsOn(ground);
  // Spreads back from the goal, the cheapest first. Costs are whole numbers, so a list for each total keeps the order.
  const left = new Float64Array(costs.length).fill(Infinity);
  const waiting: (number[] | undefined)[] = [[goal]];
  left[goal] = 0;
  for (let total = 0; total < waiting.length && total < (left[start] ?? 0); total++) {
    for (const at of waiting[total] ?? []) {
      const through = total + (costs[at] ?? 0);
      if (left[at] !== total || through === total) continue;
      for (const next of placeAt(board, at).links) {
        if (through >= (left[next] ?? 0)) continue;
        left[next] = through;
        waiting[through] ??= [];
        waiting[through].push(next);
      }
    }
  }
  if (left[start] === Infinity) return undefined;
  const path: string[] = [];
  for (let at = start; at !== goal; path.push(placeAt(board, at).name)) {
    const isOnWay = (next: number): boolean => !!costs[next] && (left[next] ?? 0) + (costs[next] ?? 0) === left[at];
    at = placeAt(board, at).links.find(isOnWay) ?? goal;
  }
  return path;
}

/** How many places of a path a force enters in one turn. It may always take its first step. */
export function reachAlong(ground: Ground, path: readonly string[], speed: number): number {
  let spent = 0;
  const short = path.findIndex((place, step) => {
    spent += ground.costOf(place);
    return step > 0 && spent > speed;
  });
  return short < 0 ? path.length : short;
}
