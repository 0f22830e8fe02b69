import type { Alliances, Battle } from "./battle.ts";
import { sortedNames } from "./names.ts";
import { areAllies, type HasPacts, pactBetween } from "./pacts.ts";

const friendsAmong = (holder: HasPacts, house: string, houses: readonly string[]): string[] =>
  sortedNames(houses.filter((other) => other === house || areAllies(holder, house, other)));

export const areOneSide = (holder: HasPacts, houses: readonly string[]): boolean =>
  houses.every((a) => houses.every((b) => a === b || areAllies(holder, a, b)));

/** Those of the houses that meet which are allied to two enemies among them. The rest fall into clean sides. */
export const stayingOut = (holder: HasPacts, houses: readonly string[]): string[] =>
  houses.filter((house) => !areOneSide(holder, friendsAmong(holder, house, houses)));

/** Joins the sides of allies. Whoever sees the battle then knows of their pact. No house's name has a comma. */
export function joinAllies(holder: HasPacts, { sides }: Battle): void {
  const houses = sides.map(({ house }) => house);
  const teamOf = (house: string): string => friendsAmong(holder, house, houses).join(", ");
  for (const side of sides) {
    for (const { house } of sides) {
      const pact = pactBetween(holder, side.house, house);
      if (pact?.stage !== "allied" || teamOf(house) !== teamOf(side.house)) continue;
      side.team = teamOf(house);
      pact.isPublic = true;
    }
  }
}

/** The house that is named as the winner, and its allies in the battle. */
export function winnersOf(battle: Pick<Battle, "sides" | "winner">, winner = battle.winner): string[] {
  if (winner === null) return [];
  const team = battle.sides.find(({ house }) => house === winner)?.team;
  return team === undefined ? [winner] : battle.sides.filter((side) => side.team === team).map(({ house }) => house);
}

/** The same, from a view or an event. */
export const winnersIn = ({ teams = [], winner }: Alliances & { winner: string | null }): string[] =>
  winner === null ? [] : (teams.find((team) => team.includes(winner)) ?? [winner]);
