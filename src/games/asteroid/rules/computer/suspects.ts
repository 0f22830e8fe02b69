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

/** What last turn's attack on this house's base here has shown, if there was one. */
function probed({ view, fleet, own }: Outlook, house: string, area: Area): "hit" | "missed" | undefined {
  const went = fleet.lastOrders.some(
    ({ order }) => order.kind === "attack" && order.target === "base" && order.house === house && order.area === area,
  );
  if (!went) return undefined;
  const fought = view.battles.some(
    ({ turn, place, houses }) =>
      turn === view.turn - 1 && place === area && houses.includes(house) && houses.includes(own.name),
  );
  return fought ? "hit" : "missed";
}

function oddsOf(outlook: Outlook, house: string, area: Area): number {
  const { view, fleet, own } = outlook;
  const { merchant } = view.game;
  if (merchant?.house === house) return merchant.area === area ? SURE : 0;
  const moves = lastMovesOf(outlook, house);
  const scouts = (verb: string): boolean => verb === "patrol" || verb === "attack";
  const probe = probed(outlook, house, area);
  // At its base this order would have been shown as "at base".
  if (probe === "missed" || moves.some((move) => move.area === area && !scouts(move.verb))) return 0;
  if (probe === "hit" || fleet.finds.some((find) => find.house === house && find.area === area && !find.gone))
    return SURE;
  if (fleet.sightings.some((sighting) => sighting.area === area && view.turn - sighting.turn <= 2 * FRESH)) return 0;

  // A battle of others in the exterior is mostly over the base of one of them.
  const fight = view.battles.findLast(({ place, houses }) => place === area && houses.includes(house));
  if (fight && view.turn - fight.turn <= FRESH && !fight.houses.includes(own.name)) return SURE / 4;
  // Ships without FTL keep a house's work near its home.
  const work = moves.flatMap((move) =>
    move.area && ringOf(move.area) === "A" && !scouts(move.verb) ? [move.area] : [],
  );
  const steps = Math.min(...work.map((each) => distance(each, area)));
  return steps === 1 ? 4 : steps === 2 ? 2 : 1;
}

/** Where the bases that would still score may be, from this house's reports and what is public. */
export const suspectsOf = (outlook: Outlook): Suspect[] =>
  outlook.enemies
    .filter(({ name }) => !outlook.fleet.scored.includes(name))
    .flatMap(({ name }) => areasOf("E").map((area) => ({ house: name, area, odds: oddsOf(outlook, name, area) })))
    .filter(({ odds }) => odds > 0);
