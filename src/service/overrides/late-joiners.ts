import { admitArrivals, arrivalOf, arrivingHouses, rehearse } from "../../engine/arrivals.ts";
import { type Arrival, seatingOf, type World } from "../../engine/campaign.ts";
import { Play, type Roll } from "../../engine/play.ts";
import { cupOf } from "../act.ts";
import type { Binder } from "../binder.ts";
import { deedOf, standingAfter } from "./deeds.ts";

/** What a house that is in play sent in order to enter, up to the end of the turn in which it became ready. */
function firstArrivalOf(binder: Binder, then: World, house: string): Arrival {
  const { ruleset } = binder.game;
  const own = standingAfter(binder, 0).filter(({ action }) => "house" in action && action.house === house);
  const arrival: Arrival = { house, steps: [] };
  let readyOn = Number.POSITIVE_INFINITY;
  for (const entry of own.slice(own.findLastIndex(({ action }) => action.kind === "add-house") + 1)) {
    const deed = deedOf(entry);
    if (entry.turn > readyOn) break;
    if (deed.kind === "fleet") arrival.steps.push({ ships: deed.ships });
    if (deed.kind === "orders")
      arrival.steps.push(...deed.orders.filter((order) => ruleset.isImmediate(order)).map((order) => ({ order })));
    if (rehearse(ruleset, then, arrival).lacks.length === 0) readyOn = entry.turn;
  }
  return arrival;
}

/** A rewind keeps today's seats: a house that has joined since enters the reopened turn as it first entered. */
export function withLateJoiners(binder: Binder, then: World): { world: World; rolls: Roll[] } {
  const today = binder.world.campaign;
  const late = [...seatingOf(today), ...arrivingHouses(today)].filter((house) => !then.campaign.houses.includes(house));
  if (late.length === 0 && arrivingHouses(then.campaign).length === 0) return { world: then, rolls: [] };
  const play = new Play(binder.game.ruleset, then, { ...cupOf(binder), entered: [] });
  play.edit();
  play.campaign.arrivals = late.map((house) => arrivalOf(today, house) ?? firstArrivalOf(binder, then, house));
  admitArrivals(play);
  return { world: { campaign: play.campaign, drafts: play.drafts }, rolls: play.rolls };
}
