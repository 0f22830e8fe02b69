import { allianceOf, type Force, type Loss, type ShipRef } from "./battle.ts";
import { groupBy } from "./lists.ts";
import { findNamed } from "./names.ts";
import { refuse } from "./refusals.ts";
import { parseWhole } from "./values.ts";

/** A game's own record of a ship. */
interface Scorer {
  kills?: number | undefined;
}

/** The ships that could have destroyed one of this house's. */
export function enemiesOf(forces: readonly Force[], house: string): Force[] {
  const own = allianceOf(forces.find((force) => force.house === house) ?? { house });
  return forces.filter((force) => allianceOf(force) !== own);
}

export function checkKiller(forces: readonly Force[], loss: Loss, by: ShipRef): ShipRef {
  if (!loss.destroyed) refuse({ kind: "kill-without-wreck", ship: loss.ship });
  const ships = enemiesOf(forces, loss.house).find(({ house }) => house === by.house)?.ships ?? [];
  const killer = findNamed(ships, by.ship) ?? refuse({ kind: "killer-not-enemy", ship: loss.ship, killer: by.ship });
  return { house: by.house, ship: killer.name };
}

/** Each ship that these losses credit, with how many it destroyed. */
export const killersIn = (losses: readonly Loss[]): (ShipRef & { kills: number })[] =>
  groupBy(
    losses.flatMap(({ by }) => by ?? []),
    ({ house, ship }) => JSON.stringify([house, ship]),
  ).map((credits) => ({ ...credits[0], kills: credits.length }));

export function addKills(ship: Scorer, kills: number): void {
  if (kills > 0) ship.kills = (ship.kills ?? 0) + kills;
}

export function setKills(text: string, { ship }: { ship: Scorer }): void {
  ship.kills = parseWhole(text, 0, 100_000);
}
