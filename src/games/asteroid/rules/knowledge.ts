import type { World } from "../../../engine/campaign.ts";
import { type AfterDeals, afterDealsIn, afterDealsOf } from "../../../engine/deals.ts";
import { ruleValue } from "../../../engine/house-rules.ts";
import { balanceOf } from "../../../engine/ledger.ts";
import { required } from "../../../engine/lists.ts";
import { MERCHANT } from "./house-rules.ts";
import type { Knowledge } from "./orders/rule.ts";
import type { House } from "./state.ts";
import type { Asteroid, AsteroidCampaign, AsteroidView, Field, Fleet } from "./types.ts";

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

type Before = Omit<Knowledge, "allies">;

const knowledgeAfter = (known: Before, { allies, givenShips, givenMoney }: AfterDeals): Knowledge => ({
  allies,
  ...known,
  ships: givenShips.length > 0 ? known.ships.filter(({ name }) => !givenShips.includes(name)) : known.ships,
  ore: Math.max(0, known.ore - givenMoney),
});

export function knowledgeOf(world: World<Asteroid>, { name: house, ships, base, ore }: House): Knowledge {
  const { campaign } = world;
  const rivals = campaign.houses.filter((name) => name !== house);
  const known = {
    turn: campaign.turn,
    house,
    rivals,
    ships,
    base,
    ore: balanceOf(ore),
    merchant: merchantOf(campaign),
  };
  return knowledgeAfter(known, afterDealsOf(world, house));
}

export const ownFleet = (view: AsteroidView): Fleet => required(view.game.fleets[0], "fleet");

/** The same knowledge, from a seat's view. */
export function knowledgeIn(view: AsteroidView): Knowledge {
  const { house, ships, base, ore } = ownFleet(view);
  const rivals = view.houses.map(({ name }) => name).filter((name) => name !== house);
  const known = { turn: view.turn, house, rivals, ships, base, ore, merchant: view.game.merchant };
  return knowledgeAfter(known, afterDealsIn(view, house));
}
