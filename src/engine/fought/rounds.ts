import { required, sum } from "../lists.ts";

/** A battle as bare numbers, which another thread can count too. Allies are one side. */
export interface Lineup {
  cover: number;
  sides: { staysUntil: number; ships: Fighter[] }[];
}

export interface Fighter {
  strength: number;
  /** What it has left. */
  hull: number;
  firesFrom: number;
  stillUntil: number;
}

export interface ShipResult {
  fighter: Fighter;
  side: SideResult;
  /** Of its strength. At 0 it is destroyed. */
  left: number;
  target: ShipResult | undefined;
  killer: ShipResult | undefined;
}

export interface SideResult {
  ships: ShipResult[];
  afloat: ShipResult[];
  strength: number;
  left: number;
  fortune: number;
  staysUntil: number;
  /** The round in which it withdrew or lost its last ship. The winner has none. */
  outIn: number | undefined;
  /** The ship that its enemies picked last as a target. */
  pressed?: ShipResult | undefined;
}

export interface Fought {
  rounds: number;
  /** In the lineup's order, as are their ships. */
  sides: SideResult[];
  firstLoss: { round: number; ship: ShipResult } | undefined;
}

/** From 0 up to 1. */
export type Random = () => number;

/** Mulberry32. A sealed roll gives the seed, so a battle's thousands of shots need no die of their own. */
export function seeded(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return (((bits ^ (bits >>> 14)) >>> 0) + 0.5) / 2 ** 32;
  };
}

/** The share of its strength that a ship's fire takes from the enemy in an average round. */
const FIRE = 0.05;
/** After this round the range closes and fire grows, so that every battle ends. */
const LONG_BATTLE = 12;
/** A side that is losing withdraws once it is down to this share of its strength. */
const BEATEN = 0.6;
const WHILE_STILL = 2;
/** How often a ship takes the target that was picked last. Without it, small ships would never bring down a large one. */
const GANGING_UP = 0.7;
/** Luck with single shots evens out in a large battle. A side's fortune does not, and so sets the table of odds. */
const FORTUNE = 1.52;

export const shareLeft = ({ left, strength }: SideResult): number => left / strength;

/** In whole points of hull. A scratch of less than one is none. */
export const damageTo = ({ fighter: { hull, strength }, left }: ShipResult): number =>
  left === 0 ? hull : Math.min(hull - 1, Math.floor(hull * (1 - left / strength)));

const isIn = (side: SideResult): boolean => side.outIn === undefined;

function muster({ sides }: Lineup, random: Random): SideResult[] {
  const luck = sides.map(() => random() + random() + random());
  const mean = sum(luck) / luck.length;
  return sides.map(({ ships, staysUntil }, at) => {
    const strength = sum(ships.map((ship) => ship.strength));
    const fortune = Math.exp(FORTUNE * (required(luck[at], "luck") - mean));
    const side: SideResult = { ships: [], afloat: [], strength, left: strength, fortune, staysUntil, outIn: undefined };
    side.ships = ships.map((fighter) => ({
      fighter,
      side,
      left: fighter.strength,
      target: undefined,
      killer: undefined,
    }));
    side.afloat = [...side.ships];
    return side;
  });
}

/** The stronger of two enemies draws more of the fire. */
function pickEnemy(own: SideResult, sides: readonly SideResult[], random: Random): SideResult | undefined {
  let enemy: SideResult | undefined;
  let seen = 0;
  for (const side of sides) {
    if (side === own || !isIn(side)) continue;
    seen += side.left;
    if (!enemy || random() * seen < side.left) enemy = side;
  }
  return enemy;
}

function pickTarget(enemy: SideResult, random: Random): ShipResult | undefined {
  if (!enemy.pressed?.left || random() > GANGING_UP)
    enemy.pressed = enemy.afloat[Math.floor(random() * enemy.afloat.length)];
  return enemy.pressed;
}

/**
 * A ship keeps its target until that is gone. What is left of its fire goes to the next, so size wastes none. Among
 * several enemies it picks afresh each round, or all fire would gather on the side whose ships last longest.
 */
function fire(battle: Fought, ship: ShipResult, power: number, random: Random): void {
  const { rounds: round, sides } = battle;
  let enemy: SideResult | undefined;
  for (let unspent = power; unspent > 0; ) {
    if (!enemy || !isIn(enemy)) enemy = pickEnemy(ship.side, sides, random);
    if (!enemy) return;
    if (!ship.target?.left || ship.target.side !== enemy) ship.target = pickTarget(enemy, random);
    const { target } = ship;
    if (!target) return;
    const { side } = target;
    const exposure = round <= target.fighter.stillUntil ? WHILE_STILL : 1;
    const taken = Math.min(target.left, unspent * exposure);
    target.left -= taken;
    side.left -= taken;
    if (target.left > 0) return;
    unspent -= taken / exposure;
    target.killer = ship;
    battle.firstLoss ??= { round, ship: target };
    side.afloat.splice(side.afloat.indexOf(target), 1);
    if (side.afloat.length === 0) side.outIn = round;
  }
}

function withdraw({ rounds: round, sides }: Fought): void {
  const present = sides.filter(isIn);
  const best = Math.max(...present.map(shareLeft));
  for (const side of present) {
    const isBeaten = shareLeft(side) <= BEATEN && shareLeft(side) < best;
    if (isBeaten && round >= side.staysUntil && side.ships.some((ship) => damageTo(ship) > 0)) side.outIn = round;
  }
}

/** Fights until one side is left. Ships fire one by one, so there always is one. */
export function fight(lineup: Lineup, random: Random): Fought {
  const battle: Fought = { rounds: 0, sides: muster(lineup, random), firstLoss: undefined };
  const order: ShipResult[] = [];
  for (const side of battle.sides) {
    for (const ship of side.ships) {
      const at = Math.floor(random() * (order.length + 1));
      order.push(order[at] ?? ship);
      order[at] = ship;
    }
  }
  while (battle.sides.filter(isIn).length > 1) {
    const round = ++battle.rounds;
    const rate = FIRE * lineup.cover * Math.max(1, round / LONG_BATTLE);
    for (const ship of order) {
      if (ship.left > 0 && isIn(ship.side) && round >= ship.fighter.firesFrom)
        fire(battle, ship, ship.left * rate * ship.side.fortune * 2 * random(), random);
    }
    withdraw(battle);
  }
  return battle;
}

export const winnerOf = ({ sides }: Fought): number => sides.findIndex(isIn);
