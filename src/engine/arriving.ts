import { admitArrivals, arrivalOf, takeStep, trialSetUp } from "./arrivals.ts";
import type { Arrival } from "./campaign.ts";
import { required } from "./lists.ts";
import type { Play } from "./play.ts";
import { takesSeals } from "./turn.ts";

/** Checks and keeps what a late house sends. With the last thing that it lacked, it enters play. */
export function prepareArrival(play: Play, house: string, steps: Arrival["steps"]): void {
  play.require("setup", "orders", "battles");
  play.edit();
  const arrival = required(arrivalOf(play.campaign, house), "arrival");
  const { copy } = trialSetUp(play.ruleset, play, arrival);
  for (const step of steps) takeStep(copy, house, step);
  const isNewSheet = steps.some((step) => "ships" in step);
  arrival.steps = [...arrival.steps.filter((step) => !(isNewSheet && "ships" in step)), ...steps];
  if (takesSeals(play)) admitArrivals(play);
}
