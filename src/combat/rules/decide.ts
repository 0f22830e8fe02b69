import { copyOf } from "../../engine/copy.ts";
import type { Dice } from "../../engine/dice.ts";
import { findName, lookAlike, nameFault, sameName } from "../../engine/names.ts";
import { attempt, type Result } from "../../engine/refusal.ts";
import { withTableDice } from "./dice.ts";
import type { Rules } from "./game.ts";
import { refuse } from "./refusals.ts";
import { attackOf, type FireOrder, hasFired, isActive, sidesOf } from "./ships.ts";
import { type Combat, type Fire, GAMES, MAX_SHIPS, MAX_SIDES, type Stats, statsSchema } from "./state.ts";
import { beginTurn, type TurnBegan } from "./turn.ts";

export interface NewShip {
  side: string;
  name: string;
  stats: Stats;
  /** Hull or criticals lost before the combat. It leaves the ship at least one. */
  damage?: number;
}

/** `dice` are the faces rolled at the table. */
export type CombatAction =
  /** A campaign's ships are `named` already, and two of them may look alike. */
  | { kind: "add"; ships: readonly NewShip[]; named?: boolean }
  | ({ kind: "fire"; dice?: readonly number[] | undefined } & FireOrder)
  | { kind: "next"; dice?: readonly number[] | undefined }
  | { kind: "end" };

export interface Fired {
  kind: "fired";
  ships: string[];
  target: string;
  /** Those of `ships` that had already fired this turn. */
  again: string[];
  fire: Fire;
}

/** A combat has no secrets: every event is public. */
export type CombatEvent = { kind: "added"; ships: string[] } | Fired | TurnBegan | { kind: "ended" };

export interface Decision {
  combat: Combat;
  events: CombatEvent[];
}

export function startCombat(rules: Rules, doubleHull = false): Result<Combat> {
  return attempt(() => {
    if (doubleHull && rules !== "navy") refuse({ kind: "double-hull-is-navy" });
    return {
      rules,
      doubleHull,
      over: false,
      step: 0,
      turn: 1,
      initiative: [],
      ships: [],
      fired: [],
      firedLastTurn: [],
    };
  });
}

function checkedName(of: "ship" | "side", text: string): string {
  const name = text.trim().replace(/ +/g, " ");
  const fault = nameFault(name, () => false);
  // A combat has no order words, and its facts have a prefix, so a station may be called Base.
  return fault && fault !== "reserved" ? refuse({ kind: "bad-name", of, name, fault }) : name;
}

function addShip(combat: Combat, ship: NewShip, isSame: typeof sameName): string {
  const name = checkedName("ship", ship.name);
  if (combat.ships.some((other) => isSame(other.name, name))) refuse({ kind: "name-taken", name });
  if (ship.stats.rules !== combat.rules) refuse({ kind: "other-game", ship: name, rules: combat.rules });
  const side = findName(sidesOf(combat), ship.side) ?? checkedName("side", ship.side);
  const game = GAMES[combat.rules];
  const sheet = game.newSheet(name, statsSchema.parse(ship.stats), combat.doubleHull);
  game.wound(sheet, Math.min(ship.damage ?? 0, game.life(sheet).left - 1));
  combat.ships.push({ name, side, sheet });
  if (combat.ships.length > MAX_SHIPS) refuse({ kind: "too-many", of: "ships", most: MAX_SHIPS });
  if (sidesOf(combat).length > MAX_SIDES) refuse({ kind: "too-many", of: "sides", most: MAX_SIDES });
  return name;
}

function openFire(combat: Combat, order: FireOrder, dice: Dice): Fired {
  const attack = attackOf(combat, order);
  const again = attack.ships.filter((ship) => hasFired(combat, ship)).map((ship) => ship.name);
  const fire = GAMES[combat.rules].fire(attack, dice);
  if (attack.ships.length === 1 && !isActive(attack.target))
    combat.kills = [...(combat.kills ?? []), { target: attack.target.name, by: attack.ships[0].name }];
  const target = combat.ships.indexOf(attack.target);
  for (const ship of attack.ships.map((each) => combat.ships.indexOf(each))) {
    combat.fired = [...combat.fired.filter(([from, at]) => from !== ship || at !== target), [ship, target]];
  }
  return { kind: "fired", ships: attack.ships.map((ship) => ship.name), target: attack.target.name, again, fire };
}

function apply(combat: Combat, action: CombatAction, dice: Dice): CombatEvent {
  switch (action.kind) {
    case "add":
      if (action.ships.length === 0) refuse({ kind: "no-ship-named" });
      return {
        kind: "added",
        ships: action.ships.map((ship) => addShip(combat, ship, action.named ? sameName : lookAlike)),
      };
    case "fire":
      return withTableDice(action.dice ?? [], dice, (table) => openFire(combat, action, table));
    case "next":
      return withTableDice(action.dice ?? [], dice, (table) => beginTurn(combat, table));
    case "end":
      combat.over = true;
      return { kind: "ended" };
  }
}

/** Leaves `before` as it was: to undo a step, go back to it. */
export function decide(before: Combat, action: CombatAction, dice: Dice): Result<Decision> {
  return attempt(() => {
    if (before.over) refuse({ kind: "over" });
    const combat = { ...copyOf(before), step: before.step + 1 };
    const stepDice: Dice = { roll: (name, sides) => dice.roll(`step ${combat.step} ${name}`, sides) };
    return { combat, events: [apply(combat, action, stepDice)] };
  });
}
