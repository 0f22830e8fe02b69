import type { Campaign } from "../../../engine/campaign.ts";
import { figureRule, type HouseRule, ruleValue } from "../../../engine/house-rules.ts";
import { fold } from "../../../engine/names.ts";
import { isNone, parseHouse, parseYesNo } from "../../../engine/values.ts";
import { BASES_TO_WIN } from "./tables.ts";

const FOG: HouseRule<string> = {
  name: "fog",
  fallback: "off",
  parse: (text) => (parseYesNo(text) ? "on" : "off"),
};

export const MERCHANT: HouseRule<string> = {
  name: "merchant",
  fallback: "none",
  parse: (text, campaign) => (isNone(text) || fold(text) === "off" ? "none" : parseHouse(campaign, text)),
};

export const FLEET_POINTS = figureRule("fleet_points", 4000, 1, 1_000_000);
export const VICTORY_ORE = figureRule("victory_ore", 150, 1, 100_000);
export const GIFT_ORE = figureRule("gift_ore", 10, 0, 100_000);
/** 0 goes by the number of houses. */
const VICTORY_BASES = figureRule("victory_bases", 0, 0, 23);

/** The text gives the free ships no figures, so these are house defaults. */
export const FREE_SHIP = {
  miner: {
    points: figureRule("miner_points", 50, 1, 10_000),
    drive: figureRule("miner_drive", 6, 0, 99),
    hull: figureRule("miner_hull", 60, 1, 9999),
  },
  transport: {
    points: figureRule("transport_points", 50, 1, 10_000),
    drive: figureRule("transport_drive", 6, 0, 99),
    hull: figureRule("transport_hull", 60, 1, 9999),
  },
};
export const FREE_CREW = figureRule("free_crew_skill", 5, 1, 10);

export const HOUSE_RULES: readonly HouseRule[] = [
  FOG,
  MERCHANT,
  FLEET_POINTS,
  VICTORY_ORE,
  VICTORY_BASES,
  GIFT_ORE,
  ...Object.values(FREE_SHIP.miner),
  ...Object.values(FREE_SHIP.transport),
  FREE_CREW,
];

type Ruled = Pick<Campaign, "houseRules">;

export const isFoggy = (campaign: Ruled): boolean => ruleValue(campaign, FOG) === "on";

export function basesToWin(campaign: Ruled & { houses: readonly unknown[] }): number {
  const byTable = BASES_TO_WIN.findLast((row) => campaign.houses.length >= row.fromHouses) ?? BASES_TO_WIN[0];
  return ruleValue(campaign, VICTORY_BASES) || byTable.bases;
}
