import { ruleValue } from "../../../engine/house-rules.ts";
import { balanceOf } from "../../../engine/ledger.ts";
import { required } from "../../../engine/lists.ts";
import { MERCHANT } from "./house-rules.ts";
import type { Knowledge } from "./orders/rule.ts";
import type { House } from "./state.ts";
import type { AsteroidCampaign, AsteroidView, Field, Fleet } from "./types.ts";

export function merchantOf(campaign: AsteroidCampaign): Field["merchant"] {
  const house = campaign.game.houses.find(({ name }) => name === ruleValue(campaign, MERCHANT));
  if (!house) return null;
  const { base } = house;
  return {
    house: house.name,
    area: base && base.state !== "lost" ? base.area : null,
    open: base?.state === "standing",
  };
}

export const knowledgeOf = (campaign: AsteroidCampaign, house: House): Knowledge => ({
  turn: campaign.turn,
  house: house.name,
  rivals: campaign.houses.filter((name) => name !== house.name),
  ships: house.ships,
  base: house.base,
  ore: balanceOf(house.ore),
  merchant: merchantOf(campaign),
});

export const ownFleet = (view: AsteroidView): Fleet => required(view.game.fleets[0], "fleet");

/** The same knowledge, from a seat's view. */
export function knowledgeIn(view: AsteroidView): Knowledge {
  const { house, ships, base, ore } = ownFleet(view);
  const rivals = view.houses.map(({ name }) => name).filter((name) => name !== house);
  return { turn: view.turn, house, rivals, ships, base, ore, merchant: view.game.merchant };
}
