import type { Dice, Die } from "../../engine/dice.ts";
import { canFire, hasFired, sidesLeft, sidesOf } from "./ships.ts";
import { type Combat, type CombatShip, GAMES } from "./state.ts";

export interface InitiativeRoll {
  side: string;
  die: Die;
}

export interface TurnBegan {
  kind: "turn-began";
  turn: number;
  /** The first throw, then one for each tie for the lead. Empty where the game has no initiative. */
  throws: InitiativeRoll[][];
}

function rollInitiative(sides: readonly string[], faces: number, dice: Dice): InitiativeRoll[][] {
  if (sides.length < 2) return [];
  const rolls = sides.map((side) => ({ side, die: dice.roll("initiative", faces) }));
  const best = Math.max(...rolls.map(({ die }) => die.face));
  const leaders = rolls.filter(({ die }) => die.face === best).map(({ side }) => side);
  return [rolls, ...rollInitiative(leaders, faces, dice)];
}

/** Nothing has been fired or rolled yet. */
export const isOpening = ({ turn, fired, initiative }: Combat): boolean =>
  turn === 1 && fired.length + initiative.length === 0;

export function beginTurn(combat: Combat, dice: Dice): TurnBegan {
  const faces = GAMES[combat.rules].initiativeDie;
  const throws = faces ? rollInitiative(sidesLeft(combat), faces, dice) : [];
  // Turn 1 opens before it has sides, so its initiative is rolled by the first `next`.
  if (throws.length === 0 || !isOpening(combat)) combat.turn++;
  const ranked = throws.toReversed().flatMap((rolls) => rolls.toSorted((a, b) => b.die.face - a.die.face));
  combat.initiative = [...new Set(ranked.map(({ side }) => side))];
  combat.firedLastTurn = combat.fired;
  combat.fired = [];
  return { kind: "turn-began", turn: combat.turn, throws };
}

export const yetToFire = (combat: Combat): CombatShip[] =>
  combat.ships.filter((ship) => canFire(ship) && !hasFired(combat, ship));

/** Absent where sides do not alternate, where nothing has yet set an order, and once every ship has fired. */
export function whoseGo(combat: Combat): string | undefined {
  if (!GAMES[combat.rules].initiativeDie || combat.over || sidesLeft(combat).length < 2) return undefined;
  const last = combat.fired.at(-1);
  if (!last && combat.initiative.length === 0) return undefined;
  const order = [...new Set([...combat.initiative, ...sidesOf(combat)])];
  const next = last ? order.indexOf(combat.ships[last[0]]?.side ?? "") + 1 : 0;
  const waiting = new Set(yetToFire(combat).map((ship) => ship.side));
  return [...order.slice(next), ...order.slice(0, next)].find((side) => waiting.has(side));
}
