import { attempt, type Result } from "../../engine/refusal.ts";
import { attackOf, type FireOrder, firingShips, isActive, lifeOf, sidesLeft, sidesOf } from "./ships.ts";
import { type Combat, type FireChoice, GAMES, type Odds } from "./state.ts";

export interface OddsReport {
  ships: string[];
  target: string;
  odds: Odds;
}

export interface CombatResult {
  /** The only side left, if it had an enemy. Otherwise it is for the players to say. */
  winner: string | undefined;
  /** `damage` is the hull or criticals lost, out of `of`. */
  sides: { side: string; destroyed: string[]; survivors: { name: string; damage: number; of: number }[] }[];
  kills: NonNullable<Combat["kills"]>;
}

export function oddsOf(combat: Combat, order: FireOrder): Result<OddsReport> {
  return attempt(() => {
    const attack = attackOf(combat, order);
    const odds = GAMES[combat.rules].odds(attack);
    return { ships: attack.ships.map((ship) => ship.name), target: attack.target.name, odds };
  });
}

/** The third press, after ship and target: each choice's `aim` completes the order. */
export const fireChoices = (combat: Combat, ships: readonly string[]): Result<FireChoice[]> =>
  attempt(() => GAMES[combat.rules].choices(firingShips(combat, ships)));

/** What can follow the dot in a key of `combatFacts`. */
export const COMBAT_FIELDS = ["rules", "turn", "status", "hull", "shields", "armor", "criticals"];

export function combatFacts(combat: Combat): { key: string; value: string | number }[] {
  const ofShips = combat.ships.flatMap((ship) => {
    const own = { ...GAMES[combat.rules].facts(ship.sheet), status: isActive(ship) ? "active" : "destroyed" };
    return Object.entries(own).map(([field, value]) => ({ key: `combat/${ship.name}.${field}`, value }));
  });
  return [{ key: "combat.rules", value: combat.rules }, { key: "combat.turn", value: combat.turn }, ...ofShips];
}

export function resultOf(combat: Combat): CombatResult {
  const sides = sidesOf(combat).map((side) => {
    const ships = combat.ships.filter((ship) => ship.side === side);
    const survivors = ships.filter(isActive).map((ship) => {
      const { left, of } = lifeOf(ship);
      return { name: ship.name, damage: of - left, of };
    });
    return { side, destroyed: ships.filter((ship) => !isActive(ship)).map((ship) => ship.name), survivors };
  });
  const left = sidesLeft(combat);
  return { winner: sides.length > 1 && left.length === 1 ? left[0] : undefined, sides, kills: combat.kills ?? [] };
}
