import { admitArrivals, arrivalOf, arrivingHouses, trialSetUp } from "../../engine/arrivals.ts";
import { type Arrival, seatingOf, type World } from "../../engine/campaign.ts";
import { Play, type Roll } from "../../engine/play.ts";
import { diceSourceOf } from "../act.ts";
import type { LoadedCampaign } from "../loaded-campaign.ts";
import { journalActionOf, standingAfter } from "./journal.ts";

/** What a house that is in play sent in order to enter, up to the end of the turn in which it became ready. */
function firstArrivalOf(loaded: LoadedCampaign, then: World, house: string): Arrival {
  const { ruleset } = loaded.game;
  const own = standingAfter(loaded, 0).filter(({ action }) => "house" in action && action.house === house);
  const arrival: Arrival = { house, steps: [] };
  let readyOn = Number.POSITIVE_INFINITY;
  for (const entry of own.slice(own.findLastIndex(({ action }) => action.kind === "add-house") + 1)) {
    const action = journalActionOf(entry);
    if (entry.turn > readyOn) break;
    if (action.kind === "fleet") arrival.steps.push({ ships: action.ships });
    if (action.kind === "orders")
      arrival.steps.push(
        ...action.orders.filter((order) => ruleset.orders.isImmediate(order)).map((order) => ({ order })),
      );
    if (trialSetUp(ruleset, then, arrival).lacks.length === 0) readyOn = entry.turn;
  }
  return arrival;
}

/** A rewind keeps today's seats: a house that has joined since enters the reopened turn as it first entered. */
export function withLateJoiners(loaded: LoadedCampaign, then: World): { world: World; rolls: Roll[] } {
  const today = loaded.world.campaign;
  const late = [...seatingOf(today), ...arrivingHouses(today)].filter((house) => !then.campaign.houses.includes(house));
  if (late.length === 0 && arrivingHouses(then.campaign).length === 0) return { world: then, rolls: [] };
  const play = new Play(loaded.game.ruleset, then, { ...diceSourceOf(loaded), entered: [] });
  play.edit();
  play.campaign.arrivals = late.map((house) => arrivalOf(today, house) ?? firstArrivalOf(loaded, then, house));
  admitArrivals(play);
  return { world: { campaign: play.campaign, drafts: play.drafts }, rolls: play.rolls };
}
