import { type Dice, type Die, rollMany } from "../../../engine/dice.ts";
import { type NonEmpty, sum } from "../../../engine/lists.ts";
import type { Attack, Ship } from "../game.ts";
import { refuse } from "../refusals.ts";
import type { NavySheet } from "./sheet.ts";

/** What the dice are rolled against. */
export interface Volley {
  /** The lowest among the firing ships, for the Gunfire Table. */
  class: number;
  guns: number;
  shields: number;
  pv: number;
  diceCount: number;
}

export interface NavyFire extends Volley {
  rules: "navy";
  rolls: { die: Die; passed: boolean }[];
  effect: "hits" | "shield-lost" | "no-shield-to-lose" | "nothing";
}

export interface NavyOdds extends Volley {
  rules: "navy";
  twoPasses: number;
  onePass: number;
  noPass: number;
  destroy: number;
  /** Expected hull lost. */
  damage: number;
}

export interface NavyChoice {
  rules: "navy";
  aim: { guns: number };
}

function gunsOf(ships: readonly Ship<NavySheet>[]): number {
  const unarmed = ships.find(({ sheet }) => sheet.stats.guns === 0);
  if (unarmed) refuse({ kind: "unarmed", ship: unarmed.name });
  return sum(ships.map(({ sheet }) => sheet.stats.guns));
}

function volleyOf({ ships, target, ...aim }: Attack<NavySheet>): Volley {
  const most = gunsOf(ships);
  if (aim.weapon !== undefined && !/^\s*(guns?|all)?\s*$/i.test(aim.weapon)) {
    refuse({ kind: "no-such-weapon", ship: ships[0].name, weapon: aim.weapon, weapons: ["guns"] });
  }
  const guns = aim.guns ?? most;
  if (!Number.isInteger(guns) || guns < 0 || guns > most) refuse({ kind: "bad-guns", guns, least: 0, most });
  const { shields } = target.sheet;
  return {
    class: Math.min(...ships.map(({ sheet }) => sheet.stats.class)),
    guns,
    shields,
    pv: Math.max(1, guns - shields),
    diceCount: guns === 0 ? 0 : guns < shields ? 1 : 2,
  };
}

/** A 6 never passes. */
export const highestPass = (pv: number): number => Math.min(pv, 5);

export function fire(attack: Attack<NavySheet>, dice: Dice): NavyFire {
  const volley = volleyOf(attack);
  const { sheet } = attack.target;
  const rolled = rollMany(dice, "penetration", volley.diceCount, 6);
  const rolls = rolled.map((die) => ({ die, passed: die.face <= highestPass(volley.pv) }));
  const passes = rolls.filter(({ passed }) => passed).length;
  const onePass = sheet.shields > 0 ? "shield-lost" : "no-shield-to-lose";
  const effect = passes === 2 ? "hits" : passes === 1 ? onePass : "nothing";
  if (effect === "hits") sheet.hull = Math.max(0, sheet.hull - volley.pv);
  if (effect === "shield-lost") sheet.shields--;
  return { rules: "navy", ...volley, rolls, effect };
}

export function odds(attack: Attack<NavySheet>): NavyOdds {
  const volley = volleyOf(attack);
  const { hull } = attack.target.sheet;
  const pass = highestPass(volley.pv) / 6;
  const twoPasses = volley.diceCount === 2 ? pass * pass : 0;
  const noPass = (1 - pass) ** volley.diceCount;
  return {
    rules: "navy",
    ...volley,
    twoPasses,
    onePass: 1 - twoPasses - noPass,
    noPass,
    destroy: volley.pv >= hull ? twoPasses : 0,
    damage: twoPasses * Math.min(volley.pv, hull),
  };
}

/** Every count of effective guns, from all down to none. */
export function choices(ships: NonEmpty<Ship<NavySheet>>): NavyChoice[] {
  const of = gunsOf(ships);
  return Array.from({ length: of + 1 }, (_, fewer) => ({ rules: "navy", aim: { guns: of - fewer } }));
}
