import { sidesLeft } from "../../../../engine/battle.ts";
import { BROOD } from "../figures.ts";
import { parseHex } from "../hex.ts";
import { describe, siteIn } from "../sites.ts";
import { tablesOf } from "../tables.ts";
import type { Briefing, SideBriefing, WingBattle, WingCampaign } from "../types.ts";
import { grubsOf, survivors } from "./sides.ts";

function sideBriefing(campaign: WingCampaign, { detail }: WingBattle, house: string, names: string[]): SideBriefing {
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

export const briefing = (campaign: WingCampaign, battle: WingBattle): Briefing => ({
  terrain: describe(siteIn(campaign.game.sites, parseHex(battle.place))),
  sides: sidesLeft(battle).map(({ house, ships }) => sideBriefing(campaign, battle, house, ships)),
  fleeing: battle.detail.fleeing?.house ?? null,
  waived: battle.detail.waived,
  tableRules: tablesOf(campaign).table_rules,
});
