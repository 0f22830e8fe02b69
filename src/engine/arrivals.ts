import type { Arrival, Campaign, World } from "./campaign.ts";
import { sortedNames } from "./names.ts";
import { type DiceSource, Play } from "./play.ts";
import { attempt } from "./refusal.ts";
import type { Missing, Ruleset } from "./ruleset.ts";

/** A trial is thrown away, so its dice need no secret. */
const NO_DICE: DiceSource = { secret: "", entered: [] };

export const arrivingHouses = ({ arrivals = [] }: Campaign): string[] => arrivals.map(({ house }) => house);

export const arrivalOf = ({ arrivals = [] }: Campaign, house: string): Arrival | undefined =>
  arrivals.find((arrival) => arrival.house === house);

export function dropArrival(campaign: Campaign, house: string): void {
  campaign.arrivals = campaign.arrivals?.filter((arrival) => arrival.house !== house);
}

/** Enters the house as the game would have before the start, and leaves the campaign looking unstarted. */
function setUp(play: Play, { house, steps }: Arrival): void {
  const { campaign, ruleset } = play;
  dropArrival(campaign, house);
  Object.assign(campaign, { turn: 0, phase: "setup", houses: sortedNames([...campaign.houses, house]) });
  campaign.latecomers = [...(campaign.latecomers ?? []), house];
  ruleset.setup.addHouse?.(play, house);
  // One that play has since made impossible is left out, and the house is asked for it again.
  for (const step of steps) attempt(() => takeStep(play, house, step));
}

export function takeStep(play: Play, house: string, step: Arrival["steps"][number]): void {
  if ("ships" in step) play.ruleset.setup.setFleet(play, house, step.ships);
  else play.ruleset.orders.applyImmediate(play, house, step.order);
}

/** A copy of the world in which the house is being set up. Until it is ready, the game itself knows nothing of it. */
export function trialSetUp(ruleset: Ruleset, world: World, arrival: Arrival): { copy: Play; lacks: Missing[] } {
  const copy = new Play(ruleset, world, NO_DICE);
  copy.edit();
  setUp(copy, arrival);
  return { copy, lacks: ruleset.setup.missing(copy.campaign, arrival.house) };
}

/** Brings every house that is ready into play. Only between turns, or while orders are open. */
export function admitArrivals(play: Play): void {
  const { campaign, ruleset } = play;
  const { turn, phase } = campaign;
  for (const arrival of campaign.arrivals ?? []) {
    if (trialSetUp(ruleset, play, arrival).lacks.length > 0) continue;
    const told = play.events.length;
    setUp(play, arrival);
    // They would be filed under turn 0, and the receipts have said it all.
    play.events.length = told;
    Object.assign(campaign, { turn, phase });
    play.announce("public", { kind: "house-arrived", house: arrival.house });
    ruleset.setup.joinedLate?.(play, arrival.house);
  }
}
