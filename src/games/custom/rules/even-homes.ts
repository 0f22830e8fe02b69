import { sum } from "../../../engine/lists.ts";
import { type Board, distancesFrom } from "./board.ts";

/** With more marked homes than this, dealing the farthest is even enough. */
const MOST_HOMES = 24;

/**
 * Swaps dealt homes for free ones while that leaves the houses less crowded. On a ring of six, dealing the farthest
 * each time would wedge the fourth house between two others.
 */
export function evenHomes(board: Board, picked: readonly string[], dealt: readonly string[]): readonly string[] {
  const marked = board.places.filter(({ home }) => home).map(({ name }) => name);
  if (marked.length > MOST_HOMES || marked.length <= picked.length + dealt.length) return dealt;
  const distances = new Map([...marked, ...picked].map((home) => [home, distancesFrom(board, [home])]));
  const nearness = (a: string, b: string): number => (a === b ? 0 : 1 / (distances.get(a)?.get(b) ?? Infinity));
  // Squared, so that one house with many close neighbours weighs more than several with a few.
  const crowding = (homes: readonly string[]): number => {
    const all = [...picked, ...homes];
    return sum(all.map((home) => sum(all.map((other) => nearness(home, other))) ** 2));
  };
  for (let homes = dealt; ; ) {
    const now = homes;
    const free = marked.filter((home) => !picked.includes(home) && !now.includes(home));
    const swaps = now.flatMap((_, at) => free.map((home) => now.with(at, home)));
    const toBeat = crowding(now) - 1e-9;
    const better = swaps.find((each) => crowding(each) < toBeat);
    if (!better) return now;
    homes = better;
  }
}
