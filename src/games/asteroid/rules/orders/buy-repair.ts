import { only } from "../../../../engine/events.ts";
import { balanceOf, enter } from "../../../../engine/ledger.ts";
import { groupBy } from "../../../../engine/lists.ts";
import { baseStandsAt, dutiesOf, houseNamed, isDamaged, shipNames } from "../house.ts";
import type { House } from "../state.ts";
import { MERCHANT_PRICE } from "../tables.ts";
import type { AsteroidPlay } from "../types.ts";
import { inDock, makeWhole } from "./repair.ts";
import type { OrderRule } from "./rule.ts";

export const buyRepair: OrderRule<"buy-repair"> = {
  finish: buyRepairs,
  repeats: isDamaged,
  destination({ order }, { merchant, rivals }) {
    const house = order.merchant;
    if (!rivals.includes(house)) return { kind: "not-a-rival", house };
    if (merchant?.house !== house) return { kind: "not-a-merchant", house };
    return (merchant.open && merchant.area) || { kind: "merchant-closed", house };
  },
};

function buyRepairs(play: AsteroidPlay, house: House): void {
  for (const queue of groupBy(dutiesOf(house, "buy-repair"), ({ order }) => order.merchant)) {
    const merchant = houseNamed(play.campaign, queue[0].order.merchant);
    const waiting = inDock(play, house, queue, (area) => baseStandsAt(merchant, area));
    if (waiting.length === 0) continue;
    const paid = waiting.slice(0, Math.floor(balanceOf(house.ore) / MERCHANT_PRICE));
    const price = paid.length * MERCHANT_PRICE;
    for (const { ship } of paid) makeWhole(ship);
    enter(house.ore, "repairs bought", -price);
    enter(merchant.ore, "repairs sold", price);
    const unpaid = shipNames(waiting.slice(paid.length));
    play.tell(only(house.name), {
      kind: "repairs-bought",
      merchant: merchant.name,
      ships: shipNames(paid),
      price,
      unpaid,
    });
  }
}
