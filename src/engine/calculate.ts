import { allianceOf, type Force, type Loss, type Outcome } from "./battle.ts";
import type { Dice } from "./dice.ts";
import type { Calculation } from "./events.ts";
import { groupBy, type NonEmpty, required, sum } from "./lists.ts";
import { byName } from "./names.ts";

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export const pointsOf = (force: Force): number => sum(force.ships.map((ship) => ship.points)) + (force.points ?? 0);

/** The largest alliance first, and within each its largest force. */
export function alliancesByPoints(forces: readonly Force[]): NonEmpty<Force>[] {
  const total = (allies: readonly Force[]): number => sum(allies.map(pointsOf));
  return groupBy(
    forces.toSorted((a, b) => pointsOf(b) - pointsOf(a)),
    allianceOf,
  ).sort((a, b) => total(b) - total(a) || byName(allianceOf(a[0]), allianceOf(b[0])));
}

/** One die with the fewest faces that keep the odds exact; the low faces are the largest force's. */
function shareFaces(forces: readonly Force[]): Calculation["shares"] {
  const sides = alliancesByPoints(forces).map((team) => ({
    house: allianceOf(team[0]),
    points: sum(team.map(pointsOf)),
  }));
  const divisor = sides.map((side) => side.points).reduce(gcd);
  let to = 0;
  return sides.map((side) => {
    const from = to + 1;
    to += side.points / divisor;
    return { ...side, from, to };
  });
}

/** A `quick` battle: one die, in proportion to points. `killOn` is the highest D6 on which a hit destroys. */
export function calculate(
  number: number,
  forces: readonly Force[],
  dice: Dice,
  killOn: number,
): { outcome: Outcome; calculation: Calculation } {
  const shares = shareFaces(forces);
  const sides = required(shares.at(-1), "side").to;
  const die = dice.roll(`battle ${number}`, sides);
  const victor = required(
    shares.find((share) => die.face >= share.from && die.face <= share.to),
    "winner",
  ).house;
  const [largest] = forces.filter((force) => allianceOf(force) === victor).sort((a, b) => pointsOf(b) - pointsOf(a));
  const winner = required(largest, "winner").house;

  const losses: Loss[] = [];
  for (const force of forces) {
    const { house, ships } = force;
    const own = required(
      shares.find((share) => share.house === allianceOf(force)),
      "share",
    );
    const enemyFaces = sides - (own.to - own.from + 1);
    for (const ship of ships) {
      // Twice the faces halves the winner's chance of a hit.
      if (dice.roll(`hit ${house}/${ship.name}`, own.house === victor ? 2 * sides : sides).face > enemyFaces) continue;
      const damage = ship.damage + Math.max(1, Math.floor((ship.hull - ship.damage) / 2));
      const destroyed = dice.roll(`wound ${house}/${ship.name}`, 6).face <= killOn || damage >= ship.hull;
      losses.push({ house, ship: ship.name, destroyed, ...(destroyed ? {} : { damage }) });
    }
  }
  return { outcome: { winner, losses, stakes: [] }, calculation: { die, shares } };
}
