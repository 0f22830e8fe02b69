import type { Combatant, Force } from "../battle.ts";
import type { NonEmpty } from "../lists.ts";
import type { Conditions } from "./conditions.ts";
import type { Fighter, Lineup } from "./rounds.ts";

/** What points without ships are cut into. */
const EQUAL_SHIPS = 10;
/** The share of its strength that a ship owes to its drive. */
const OF_THE_DRIVE = 0.25;

function strengthOf({ points, hull, damage, drive, printedDrive }: Combatant): number {
  const slowed = printedDrive > drive ? OF_THE_DRIVE * (1 - drive / printedDrive) : 0;
  return Math.max(points, 1) * (Math.max(hull - damage, 1) / hull) * (1 - slowed);
}

function fightersOf(force: Force, { sides }: Conditions): Fighter[] {
  const own = sides.find(({ house }) => house === force.house);
  const firesFrom = !own?.hasEdge && sides.some(({ hasEdge }) => hasEdge) ? 2 : 1;
  const notes = new Map(own?.ships?.map((note) => [note.ship, note]));
  const ships = force.ships.map((ship) => {
    const { skill = 1, stillUntil = 0 } = notes.get(ship.name) ?? {};
    return { strength: strengthOf(ship) * skill, hull: Math.max(ship.hull - ship.damage, 1), firesFrom, stillUntil };
  });
  const equal = { strength: (force.points ?? 0) / EQUAL_SHIPS, hull: 10, firesFrom, stillUntil: 0 };
  return [...ships, ...Array.from({ length: force.points ? EQUAL_SHIPS : 0 }, () => equal)];
}

export interface LineupWithShips {
  lineup: Lineup;
  /** For each side of the lineup: its forces, and whose each of its fighters is. One without a `ship` is only points. */
  sides: { forces: NonEmpty<Force>; ships: { house: string; ship: Combatant | undefined }[] }[];
}

/** Allies withdraw together, so each stays as long as any of them must. */
export function lineUp(alliances: readonly NonEmpty<Force>[], conditions: Conditions = { sides: [] }): LineupWithShips {
  const staysUntil = ({ house }: Force): number =>
    conditions.sides.find((side) => side.house === house)?.staysUntil ?? 1;
  const sides = alliances
    .map((forces) => ({
      forces,
      ships: forces.flatMap((force) =>
        fightersOf(force, conditions).map((fighter, at) => ({ house: force.house, ship: force.ships[at], fighter })),
      ),
    }))
    .filter(({ ships }) => ships.length > 0);
  return {
    sides,
    lineup: {
      cover: conditions.cover ?? 1,
      sides: sides.map(({ forces, ships }) => ({
        staysUntil: Math.max(...forces.map(staysUntil)),
        ships: ships.map(({ fighter }) => fighter),
      })),
    },
  };
}
