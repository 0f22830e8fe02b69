import type { Dice, Die } from "../../../engine/dice.ts";
import { sum } from "../../../engine/lists.ts";
import type { Attack } from "../game.ts";
import { BYPASS, type Defence, defenceOf, soak, toHit } from "./defence.ts";
import { type Box, blastOf, D10, type KnightsSheet, standing } from "./sheet.ts";
import { declare, type Shot, type WeaponKind } from "./weapons.ts";

export interface Strike {
  die: Die;
  /** The column's place on the sheet. */
  column: number;
  damage: number;
  boxes: Box[];
  /** Criticals from exploding torpedoes. */
  blast: number;
  /** Criticals from damage past the bottom of the column. */
  overflow: number;
}

export interface Hit {
  bypassed: boolean;
  /** The points that each took. */
  shields: number;
  armor: number;
  strike?: Strike;
}

export interface ShotFired {
  weapon: string;
  kind: WeaponKind;
  damage: number;
  defence: Defence;
  die: Die;
  hit?: Hit;
}

export interface KnightsFire {
  rules: "knights";
  range: number | undefined;
  shots: ShotFired[];
  /** Declared, but not rolled because the target was already destroyed. */
  wasted: number;
}

function strike(sheet: KnightsSheet, damage: number, die: Die): Strike {
  const column = sheet.stats.columns.findIndex(({ to }) => die.face <= to);
  const struck = standing(sheet, column).slice(0, damage);
  const blast = sum(struck.map(blastOf));
  const overflow = damage - struck.length;
  sheet.lost[column] = (sheet.lost[column] ?? 0) + struck.length;
  sheet.criticals = Math.max(0, sheet.criticals - blast - overflow);
  return { die, column, damage, boxes: struck.map(({ box }) => box), blast, overflow };
}

function shoot(sheet: KnightsSheet, { weapon, damage }: Shot, dice: Dice): ShotFired {
  const defence = defenceOf(sheet);
  const shot = { weapon: weapon.name, kind: weapon.kind, damage, defence, die: dice.roll("to hit", D10) };
  if (shot.die.face > toHit(defence)) return shot;
  const bypassed = defence.shields > 0 && shot.die.face <= BYPASS;
  const shields = bypassed ? 0 : Math.min(defence.shields, damage);
  const { layers, taken } = soak(sheet.armor, damage - shields);
  sheet.armor = layers;
  const hit = { bypassed, shields, armor: taken };
  const through = damage - shields - taken;
  return { ...shot, hit: through > 0 ? { ...hit, strike: strike(sheet, through, dice.roll("column", D10)) } : hit };
}

function launch(sheet: KnightsSheet, { weapon: { kind, column, row } }: Shot): void {
  if (kind === "beam") return;
  const box = sheet.launched.find((each) => each.column === column && each.row === row);
  if (box) box.rounds++;
  else sheet.launched.push({ column, row, rounds: 1 });
}

export function fire({ ships, target, ...aim }: Attack<KnightsSheet>, dice: Dice): KnightsFire {
  const declared = declare(ships, aim);
  const shots: ShotFired[] = [];
  for (const shot of declared) {
    launch(ships[0].sheet, shot);
    if (target.sheet.criticals > 0) shots.push(shoot(target.sheet, shot, dice));
  }
  return { rules: "knights", range: aim.range, shots, wasted: declared.length - shots.length };
}
