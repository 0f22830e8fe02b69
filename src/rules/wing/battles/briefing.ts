import { type Battle, type Combatant, sidesLeft } from "../../../engine/battle.ts";
import { grubId } from "../brood.ts";
import { BROOD } from "../figures.ts";
import { parseHex } from "../hex.ts";
import { describe, siteIn } from "../sites.ts";
import type { Grub, Ship } from "../state.ts";
import { tablesOf } from "../tables.ts";
import type { Briefing, SideBriefing, WingCampaign, WingGame } from "../types.ts";
import { shipsNamed, tpvOf, wingOf } from "../wing.ts";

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

function sideBriefing(
  campaign: WingCampaign,
  { detail }: Battle<WingGame>,
  house: string,
  names: string[],
): SideBriefing {
  if (house === BROOD) {
    const crews = grubsOf(campaign, names).map(({ name, piloting, gunnery }) => ({
      ship: name,
      piloting,
      gunnery,
      luck: 0,
    }));
    return { house, crews, unreliable: [], short: [], crits: [] };
  }
  const ships = survivors(campaign, house, names);
  return {
    house,
    crews: ships.flatMap(({ name, crew }) =>
      crew ? [{ ship: name, piloting: crew.piloting, gunnery: crew.gunnery, luck: crew.luck }] : [],
    ),
    unreliable: detail.unreliable.find((side) => side.house === house)?.ships ?? [],
    short: ships.filter((ship) => ship.fired > 0).map(({ name, fired }) => ({ ship: name, fired })),
    crits: ships.filter((ship) => ship.crits > 0).map(({ name, crits }) => ({ ship: name, crits })),
  };
}

export const briefing = (campaign: WingCampaign, battle: Battle<WingGame>): Briefing => ({
  terrain: describe(siteIn(campaign.game.sites, parseHex(battle.place))),
  sides: sidesLeft(battle).map(({ house, ships }) => sideBriefing(campaign, battle, house, ships)),
  fleeing: battle.detail.fleeing?.house ?? null,
  waived: battle.detail.waived,
  tableRules: tablesOf(campaign).table_rules,
});
