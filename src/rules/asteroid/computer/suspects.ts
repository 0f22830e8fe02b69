import { type Area, areasOf, distance, ringOf } from "../map.ts";
import { lastMovesOf, type Outlook } from "./outlook.ts";

export interface Suspect {
  house: string;
  area: Area;
  /** 1 is an area of which nothing is known. */
  odds: number;
}

/** Odds at which a guess is worth the whole fleet. */
export const SURE = 100;

/** A base that was fought over longer ago may have fallen or moved. */
const FRESH = 3;

/** Nothing came of last turn's attack on this spot. */
function missed({ view, fleet }: Outlook, house: string, area: Area): boolean {
  const went = fleet.lastOrders.some(
    ({ order }) => order.kind === "attack" && order.house === house && order.area === area,
  );
  return went && !view.battles.some(({ turn, place }) => turn === view.turn - 1 && place === area);
}

function oddsOf(outlook: Outlook, house: string, area: Area): number {
  const { view, fleet, own } = outlook;
  const { merchant } = view.game;
  if (merchant?.house === house) return merchant.area === area ? SURE : 0;
  const moves = lastMovesOf(outlook, house);
  const scouts = (verb: string): boolean => verb === "patrol" || verb === "attack";
  // At its base this order would have been shown as "at base".
  if (missed(outlook, house, area) || moves.some((move) => move.area === area && !scouts(move.verb))) return 0;
  if (fleet.finds.some((find) => find.house === house && find.area === area && !find.gone)) return SURE;
  if (fleet.sightings.some((sighting) => sighting.area === area && view.turn - sighting.turn <= 2 * FRESH)) return 0;

  // Nobody fights in the exterior but over a base, so it is the base of one of the sides.
  const fight = view.battles.findLast(({ place, houses }) => place === area && houses.includes(house));
  if (fight && view.turn - fight.turn <= FRESH && area !== fleet.base?.area) {
    return fight.houses.includes(own.name) ? SURE : SURE / 4;
  }
  // Ships without FTL keep a house's work near its home.
  const work = moves.flatMap((move) =>
    move.area && ringOf(move.area) === "A" && !scouts(move.verb) ? [move.area] : [],
  );
  const steps = Math.min(...work.map((each) => distance(each, area)));
  return steps === 1 ? 4 : steps === 2 ? 2 : 1;
}

/** Where the bases that would still score may be, from this house's reports and what is public. */
export const suspectsOf = (outlook: Outlook): Suspect[] =>
  outlook.rivals
    .filter(({ name }) => !outlook.fleet.scored.includes(name))
    .flatMap(({ name }) => areasOf("E").map((area) => ({ house: name, area, odds: oddsOf(outlook, name, area) })))
    .filter(({ odds }) => odds > 0);
