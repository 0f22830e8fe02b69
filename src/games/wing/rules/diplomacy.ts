import { type AfterDeals, shipsGivenBy } from "../../../engine/deals.ts";
import type { Diplomacy, GiftBar } from "../../../engine/diplomacy.ts";
import { balanceOf, enter } from "../../../engine/ledger.ts";
import { required } from "../../../engine/lists.ts";
import { byName, foldTyped, freshName, sortedNames } from "../../../engine/names.ts";
import { type Pact, pactBetween, partnerIn, setPact } from "../../../engine/pacts.ts";
import { isInstallation } from "./figures.ts";
import { ownWing } from "./known.ts";
import { namesInUse } from "./names.ts";
import { IDLE } from "./order.ts";
import type { Ship, Wing } from "./state.ts";
import type { WingGame, WingPlay } from "./types.ts";
import { carrierOf, isAtPeace, shipNamed, wingOf } from "./wing.ts";

/** The wing as its own deals will leave it, which is what its roster is planned for. */
export const wingAfter = <W extends Wing>(wing: W, { allies, givenShips, givenMoney }: AfterDeals): W => ({
  ...wing,
  offers: allies,
  offered: allies,
  ...(givenShips.length > 0 && { ships: wing.ships.filter(({ name }) => !givenShips.includes(name)) }),
  ...(givenMoney > 0 && { cash: { opening: Math.max(0, balanceOf(wing.cash) - givenMoney), lines: [] } }),
});

function barOf(ship: Ship): GiftBar | undefined {
  if (ship.destroyed) return "destroyed";
  if (ship.held) return "in-battle";
  if (ship.free) return "free";
  if (ship.type === "carrier") return "carrier";
  if (isInstallation(ship.type)) return "fixed";
  if (!ship.crew) return "aboard";
  return ship.cargo.length > 0 ? "laden" : undefined;
}

/** It comes with its crew, as an element of its own in the first squadron that has a carrier. */
function handOver(play: WingPlay, from: string, to: string, shipName: string): string {
  const { campaign } = play;
  const [giver, taker] = [wingOf(campaign, from), wingOf(campaign, to)];
  const ship = shipNamed(giver, shipName);
  const taken = new Set([...namesInUse(taker), ...shipsGivenBy(play, to)].map(foldTyped));
  const nameFor = (name: string): string => freshName(name, (each) => taken.has(foldTyped(each)));
  const name = nameFor(ship.name);
  const squadron = required(
    taker.squadrons.find((each) => carrierOf(taker, each.name)) ?? taker.squadrons[0],
    "squadron",
  );
  const crew = ship.crew && { ...ship.crew, name: ship.crew.name === ship.name ? name : nameFor(ship.crew.name) };
  giver.ships = giver.ships.filter((each) => each !== ship);
  taker.ships.push({ ...ship, name, crew, squadron: squadron.name, element: name, duty: IDLE });
  return name;
}

/** The referee's override of whom a house has declared peace with. */
export function setOffer(play: WingPlay, house: string, rival: string, peace: boolean): void {
  const pact = pactBetween(play.campaign, house, rival);
  const isMet = pact !== undefined && (pact.by === rival || pact.stage !== "offered");
  if (peace) setPact(play, house, rival, isMet ? "allied" : "offered");
  else setPact(play, rival, house, isMet ? "offered" : null);
}

export const diplomacy: Diplomacy<WingGame> = {
  pacts: "secret",
  money: {
    currency: () => "cash",
    held: (view) => balanceOf(ownWing(view).cash),
    isPublic: () => false,
    pay({ campaign }, from, to, amount) {
      enter(wingOf(campaign, from).cash, "given", -amount);
      enter(wingOf(campaign, to).cash, "received", amount);
    },
  },
  ships: {
    owned(view) {
      const { ships, capital } = ownWing(view);
      return ships.map((ship) => ({
        name: ship.name,
        bar: barOf(ship),
        betrays: ship.hex === capital ? "capital" : undefined,
      }));
    },
    handOver,
  },
  changed({ campaign: { game, pacts = [] } }) {
    for (const wing of game.wings) {
      const partners = (end: "by" | "to"): string[] =>
        sortedNames(
          pacts.flatMap(
            (pact) => ((pact.stage === "allied" || pact[end] === wing.house) && partnerIn(pact, wing.house)) || [],
          ),
        );
      wing.offers = partners("by");
      wing.offered = partners("to");
    }
  },
  stored: ({ wings }) =>
    wings.flatMap((wing) =>
      wing.offers.flatMap((to): Pact[] => {
        const stage = isAtPeace(wing, to) ? "allied" : "offered";
        return stage === "allied" && byName(wing.house, to) > 0 ? [] : [{ by: wing.house, to, stage, isPublic: false }];
      }),
    ),
};
