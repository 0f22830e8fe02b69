import type { Campaign } from "../../../engine/campaign.ts";
import { type HouseRule, ruleValue } from "../../../engine/house-rules.ts";
import { parseChoice } from "../../../engine/values.ts";
import { FACTIONS, type Faction } from "./tables.ts";

const FACTION: HouseRule<Faction> = {
  name: "faction",
  fallback: "Terran",
  parse: (text) => parseChoice(text, FACTIONS),
};

/** The start replaces `random` with what the D10 picks. */
export const ENEMY_FACTION: HouseRule<Faction | "random"> = {
  name: "enemy",
  fallback: "random",
  parse: (text, { turn }) => parseChoice(text, turn === 0 ? [...FACTIONS, "random" as const] : FACTIONS),
};

export const HOUSE_RULES: readonly HouseRule[] = [FACTION, ENEMY_FACTION];

export function factionsOf(campaign: Pick<Campaign, "houseRules">): { player: Faction; enemy: Faction | null } {
  const enemy = ruleValue(campaign, ENEMY_FACTION);
  return { player: ruleValue(campaign, FACTION), enemy: enemy === "random" ? null : enemy };
}
