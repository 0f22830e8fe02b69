import { rollMany, totalOf } from "../../../engine/dice.ts";
import { BROOD_DICE } from "./figures.ts";
import type { Hex } from "./hex.ts";
import { rollOn } from "./rolls.ts";
import { siteIn } from "./sites.ts";
import type { Grub, State } from "./state.ts";
import { tablesOf } from "./tables.ts";
import type { WingPlay } from "./types.ts";

/** Nobody meets those that wait for a postponed battle. */
export const grubsIn = ({ grubs }: State, hex: Hex): Grub[] => grubs.filter((grub) => grub.hex === hex && !grub.held);

/** How a battle lists a Brood ship. Numbering them across the map would tell of the others. */
export const grubId = ({ hex, name }: Grub): string => `${hex} ${name}`;

/** Adds one group of 3D4 ships to the hex. */
export function hatch({ campaign, dice }: WingPlay, hex: Hex): void {
  const { game } = campaign;
  const roll = `brood ships ${hex}`;
  const count = totalOf(rollMany(dice, roll, BROOD_DICE.count, BROOD_DICE.sides));
  for (let made = 0; made < count; made++) {
    const { to: _to, ...row } = rollOn(dice, roll, tablesOf(campaign).brood.ships);
    const taken = new Set(game.grubs.filter((grub) => grub.hex === hex).map((grub) => grub.name));
    let number = 1;
    while (taken.has(`${row.class} ${number}`)) number++;
    game.grubs.push({ ...row, name: `${row.class} ${number}`, hex, damage: 0, printedDrive: row.drive });
  }
}

const sleeps = (game: State, hex: Hex): boolean =>
  siteIn(game.sites, hex)?.kind === "clutchworld" && !game.roused.includes(hex);

/** A clutchworld's defenders are rolled when they are first met. */
export function rouse(play: WingPlay, hex: Hex): void {
  const { game } = play.campaign;
  if (!sleeps(game, hex)) return;
  game.roused.push(hex);
  for (let left = tablesOf(play.campaign).brood.clutchworld_groups; left > 0; left--) hatch(play, hex);
}

export const isInfested = (play: WingPlay, hex: Hex): boolean =>
  grubsIn(play.campaign.game, hex).length > 0 ||
  (sleeps(play.campaign.game, hex) && tablesOf(play.campaign).brood.clutchworld_groups > 0);

/** Only a clutchworld's Brood, and those of a postponed battle, stay from one turn to the next. */
export function disperse(game: State): void {
  game.grubs = game.grubs.filter((grub) => grub.held || game.roused.includes(grub.hex));
}
