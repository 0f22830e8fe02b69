import { sealedFace } from "../../src/engine/dice.ts";
import { fightOut } from "../../src/engine/fought/result.ts";

export const force = (house, count, points = 100, fields = {}) => ({
  house,
  ships: Array.from({ length: count }, (_, at) => ({
    name: `Ship ${at + 1}`,
    class: "Ship",
    points,
    hull: 20,
    damage: 0,
    drive: 10,
    printedDrive: 10,
    ...fields,
  })),
});

export const army = (house, points) => ({ house, ships: [], points });

/** One battle on a campaign's kind of dice. `face` is entered for its own roll. */
export const fought = (forces, seed, conditions = undefined, face = undefined) =>
  fightOut(1, forces, conditions, {
    roll: (name, sides) =>
      face && name === "battle 1"
        ? { sides, face, entered: true }
        : { sides, face: sealedFace(`seed ${seed}`, 1, name, 1, sides), entered: false },
  });

/** What must never happen: a loser without a loss, or a loss that changes nothing. */
function isFaulty(forces, { winner, losses }) {
  const isReal = ({ house, ship, destroyed, damage }) => {
    const before = forces.find((each) => each.house === house).ships.find(({ name }) => name === ship);
    return destroyed || (damage > before.damage && damage < before.hull);
  };
  const losers = forces.filter(({ house, ships }) => house !== winner && ships.length > 0);
  return !losses.every(isReal) || losers.some(({ house }) => !losses.some((loss) => loss.house === house));
}

/** Over that many seeds: the percentage that house A wins, its mean ships destroyed, and the faulty results. */
export function measure(forces, seeds, conditions = undefined) {
  const outcomes = Array.from({ length: seeds }, (_, seed) => fought(forces, seed, conditions).outcome);
  return {
    wins: (100 * outcomes.filter(({ winner }) => winner === "A").length) / seeds,
    lost:
      outcomes.flatMap(({ losses }) => losses.filter((loss) => loss.house === "A" && loss.destroyed)).length / seeds,
    faults: outcomes.filter((outcome) => isFaulty(forces, outcome)).length,
  };
}

const EQUAL = [45, 55];
const DOUBLE = [85, 95];
const TRIPLE = [96, 100];

/** The forces, and the least and the most of the battles that A may win, in percent. */
export const TABLE_OF_ODDS = [
  ["Equal: 1 ship each", [force("A", 1), force("B", 1)], EQUAL],
  ["Equal: 6 ships each", [force("A", 6), force("B", 6)], EQUAL],
  ["Equal: 50 ships each", [force("A", 50), force("B", 50)], EQUAL],
  ["Equal: 1 large ship against 8 small", [force("A", 1, 800, { hull: 90 }), force("B", 8)], EQUAL],
  ["Equal: hulls of 1 against hulls of 20", [force("A", 3, 100, { hull: 1 }), force("B", 3)], EQUAL],
  ["Equal: points without ships", [army("A", 1000), army("B", 1000)], EQUAL],
  ["2 to 1: 1 ship each", [force("A", 1, 200), force("B", 1)], DOUBLE],
  ["2 to 1: 2 ships against 1", [force("A", 2), force("B", 1)], DOUBLE],
  ["2 to 1: 50 ships against 25", [force("A", 50), force("B", 25)], DOUBLE],
  ["2 to 1: 1 large ship against 4 small", [force("A", 1, 800, { hull: 90 }), force("B", 4)], DOUBLE],
  ["2 to 1: points without ships", [army("A", 2000), army("B", 1000)], DOUBLE],
  ["3 to 1: 3 ships against 1", [force("A", 3), force("B", 1)], TRIPLE],
  ["3 to 1: 30 ships against 10", [force("A", 30), force("B", 10)], TRIPLE],
  [
    "A fortieth of its hull against 1 fresh ship",
    [force("A", 1, 300, { hull: 40, damage: 39 }), force("B", 1, 300)],
    [0, 4.9],
  ],
  [
    "A fortieth of its hull against 5 fresh ships",
    [force("A", 1, 300, { hull: 40, damage: 39 }), force("B", 5, 60)],
    [0, 4.9],
  ],
];
