import { shipsGivenBy } from "../../../engine/deals.ts";
import type { Diplomacy, GiftBar } from "../../../engine/diplomacy.ts";
import { enter } from "../../../engine/ledger.ts";
import { required } from "../../../engine/lists.ts";
import { foldTyped, freshName } from "../../../engine/names.ts";
import { houseNamed } from "./house.ts";
import { GIFT_ORE } from "./house-rules.ts";
import { ownFleet } from "./knowledge.ts";
import type { Ship } from "./state.ts";
import type { Asteroid, AsteroidPlay } from "./types.ts";

function barOf({ role, status, held }: Ship): GiftBar | undefined {
  if (role !== "warship") return "free";
  if (status !== "active") return status;
  return held && "in-battle";
}

/** It joins its new house as a squadron of its own, and holds until it is given an order. */
function handOver(play: AsteroidPlay, from: string, to: string, given: string): string {
  const { campaign } = play;
  const [giver, taker] = [houseNamed(campaign, from), houseNamed(campaign, to)];
  const ship = required(
    giver.ships.find(({ name }) => name === given),
    "ship",
  );
  const taken = new Set(
    [...taker.ships.flatMap(({ name, squadron }) => [name, squadron]), ...shipsGivenBy(play, to)].map(foldTyped),
  );
  const name = freshName(given, (each) => taken.has(foldTyped(each)));
  giver.ships = giver.ships.filter((each) => each !== ship);
  taker.ships.push({ ...ship, name, squadron: name, givenOn: campaign.turn });
  return name;
}

export const diplomacy: Diplomacy<Asteroid> = {
  pacts: "public",
  money: {
    currency: () => "ore",
    held: (view) => ownFleet(view).ore,
    limit: GIFT_ORE,
    isPublic: () => true,
    pay({ campaign }, from, to, amount) {
      const [giver, taker] = [houseNamed(campaign, from), houseNamed(campaign, to)];
      enter(giver.ore, "gifts made", -amount);
      enter(taker.ore, "gifts received", amount);
      giver.gifts = (giver.gifts ?? 0) - amount;
      taker.gifts = (taker.gifts ?? 0) + amount;
    },
  },
  ships: {
    owned(view) {
      const { ships, base } = ownFleet(view);
      const sites = [base?.area, base?.state === "lifted" ? base.to : undefined];
      return ships.map((ship) => ({
        name: ship.name,
        bar: barOf(ship),
        betrays: ship.area && sites.includes(ship.area) ? "base" : undefined,
      }));
    },
    handOver,
  },
};
