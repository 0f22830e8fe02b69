import type { NonEmpty } from "../../engine/lists.ts";
import { findNamed } from "../../engine/names.ts";
import type { Aim, Attack, Life } from "./game.ts";
import { refuse } from "./refusals.ts";
import { type Combat, type CombatShip, GAMES, type Sheet } from "./state.ts";

export interface FireOrder extends Aim {
  ships: readonly string[];
  target: string;
}

export const lifeOf = ({ sheet }: CombatShip): Life => GAMES[sheet.rules].life(sheet);

export const isActive = (ship: CombatShip): boolean => lifeOf(ship).left > 0;

export const canFire = (ship: CombatShip): boolean => isActive(ship) && GAMES[ship.sheet.rules].isArmed(ship.sheet);

export const sidesOf = (combat: Combat): string[] => [...new Set(combat.ships.map((ship) => ship.side))];

export const sidesLeft = (combat: Combat): string[] =>
  sidesOf(combat).filter((side) => combat.ships.some((ship) => ship.side === side && isActive(ship)));

export const enemiesOf = (combat: Combat, ship: CombatShip): CombatShip[] =>
  combat.ships.filter((other) => other.side !== ship.side && isActive(other));

export const hasFired = (combat: Combat, ship: CombatShip): boolean =>
  combat.fired.some(([from]) => combat.ships[from] === ship);

/** `#3` stands for a name wherever one is taken, and fits in a button. No name can look like it: a name has a letter. */
export const shipTag = (combat: Combat, ship: CombatShip): string => `#${combat.ships.indexOf(ship) + 1}`;

export function findShip(combat: Combat, name: string): CombatShip {
  const tag = /^#(\d+)$/.exec(name.trim());
  const ship = tag ? combat.ships[Number(tag[1]) - 1] : findNamed(combat.ships, name);
  return ship ?? refuse({ kind: "no-such-ship", name, ships: combat.ships.map((each) => each.name) });
}

export function activeShip(combat: Combat, name: string): CombatShip {
  const ship = findShip(combat, name);
  return isActive(ship) ? ship : refuse({ kind: "destroyed", ship: ship.name });
}

export function firingShips(combat: Combat, names: readonly string[]): NonEmpty<CombatShip> {
  const [first, ...rest] = new Set(names.map((name) => activeShip(combat, name)));
  if (!first) refuse({ kind: "no-ship-named" });
  const stranger = rest.find((ship) => ship.side !== first.side);
  if (stranger) refuse({ kind: "mixed-sides", ships: [first.name, stranger.name] });
  return [first, ...rest];
}

export function attackOf(combat: Combat, order: FireOrder): Attack<Sheet> {
  const ships = firingShips(combat, order.ships);
  const target = activeShip(combat, order.target);
  if (target.side === ships[0].side) refuse({ kind: "own-side", target: target.name, side: target.side });
  return { ships, target, weapon: order.weapon, range: order.range, guns: order.guns };
}
