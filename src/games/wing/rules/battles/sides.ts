import type { Combatant } from "../../../../engine/battle.ts";
import { grubId } from "../brood.ts";
import { BROOD } from "../figures.ts";
import type { BattleDetail, Grub, Ship } from "../state.ts";
import type { WingBattle, WingCampaign } from "../types.ts";
import { namesOf, shipsNamed, tpvOf, wingOf } from "../wing.ts";

export const sideOf = (battle: WingBattle, house: string): string[] =>
  battle.sides.find((side) => side.house === house)?.ships ?? [];

export const grubsOf = ({ game }: WingCampaign, ids: readonly string[]): Grub[] =>
  game.grubs.filter((grub) => ids.includes(grubId(grub)));

export const survivors = (campaign: WingCampaign, house: string, names: readonly string[]): Ship[] =>
  shipsNamed(wingOf(campaign, house), names).filter((ship) => !ship.destroyed);

export const grubTpv = (grub: Grub): number => grub.bpv + grub.piloting + grub.gunnery;

const combatant = (ship: Ship | Grub, points: number): Combatant => ({
  name: ship.name,
  class: ship.class,
  points,
  hull: ship.hull,
  damage: ship.damage,
  drive: ship.drive,
  printedDrive: ship.printedDrive,
});

export const combatants = (campaign: WingCampaign, house: string, ships: readonly string[]): Combatant[] =>
  house === BROOD
    ? grubsOf(campaign, ships).map((grub) => combatant(grub, grubTpv(grub)))
    : survivors(campaign, house, ships).map((ship) => combatant(ship, tpvOf(ship)));

/** Who is unreliable is fixed as the battle opens. */
export const detailOf = (sides: readonly { house: string; ships: readonly Ship[] }[]): BattleDetail => ({
  unreliable: sides.map(({ house, ships }) => ({ house, ships: namesOf(ships.filter((ship) => ship.unserviced)) })),
  waived: [],
  fleeing: null,
});
