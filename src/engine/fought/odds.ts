import { required, sum } from "../lists.ts";
import { fight, type Lineup, seeded, winnerOf } from "./rounds.ts";

export interface Odds {
  trials: number;
  /** In the lineup's order: the share of trials that it won, and the ships that it lost in the average one. */
  sides: { wins: number; lost: number }[];
}

const MOST_PAIRS = 500;
const FEWEST_PAIRS = 50;
/** A large battle is tried less often, so that no count takes long. */
const SHIPS_IN_ALL = 100_000;

/** The seeds are fixed: the same battle always has the same odds, and they tell nothing of the campaign's dice. */
export function countOdds(lineup: Lineup): Odds {
  const ships = sum(lineup.sides.map((side) => side.ships.length));
  const pairs = Math.max(FEWEST_PAIRS, Math.min(MOST_PAIRS, Math.floor(SHIPS_IN_ALL / ships)));
  const totals = lineup.sides.map(() => ({ wins: 0, lost: 0 }));
  for (let seed = 0; seed < pairs; seed++) {
    // Each trial has a twin with the opposite luck, so that equal forces come out even.
    const twin = seeded(seed);
    for (const random of [seeded(seed), () => 1 - twin()]) {
      const battle = fight(lineup, random);
      required(totals[winnerOf(battle)], "winner").wins++;
      for (const [at, side] of battle.sides.entries())
        required(totals[at], "side").lost += side.ships.length - side.afloat.length;
    }
  }
  const trials = 2 * pairs;
  return { trials, sides: totals.map(({ wins, lost }) => ({ wins: wins / trials, lost: lost / trials })) };
}
