import { stayingOut } from "../../../engine/alliances.ts";
import { groupBy } from "../../../engine/lists.ts";
import { areAllies } from "../../../engine/pacts.ts";
import type { CustomCampaign } from "./types.ts";

/** A house is its own friend. Nobody is the friend of an unowned place. */
export const areFriends = (campaign: CustomCampaign, a: string, b: string | null): boolean =>
  b !== null && (a === b || areAllies(campaign, a, b));

/** The sides among houses that meet. A house that is allied to two enemies is on none. */
export function alliancesAmong(campaign: CustomCampaign, houses: readonly string[]): string[][] {
  const neutral = stayingOut(campaign, houses);
  const rest = houses.filter((house) => !neutral.includes(house));
  return groupBy(rest, (house) => rest.find((other) => areFriends(campaign, house, other)) ?? house);
}
