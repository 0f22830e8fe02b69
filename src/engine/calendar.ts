import type { Campaign } from "./campaign.ts";
import { LAST_TURN, POSTPONE_TURNS, REVEAL, ruleValue } from "./house-rules.ts";
import type { Play } from "./play.ts";
import type { Ruleset } from "./ruleset.ts";

/** The turn after which the campaign ends at the latest, if it has one. */
export function lastTurnOf(ruleset: Ruleset, campaign: Campaign): number | undefined {
  const own = ruleset.options.houseRules.find(({ name }) => name === LAST_TURN.name);
  const byRule = Number(ruleValue(campaign, own ?? LAST_TURN));
  const turns = [byRule, campaign.endDateTurn ?? 0].filter((turn) => turn > 0);
  return turns.length > 0 ? Math.min(...turns) : undefined;
}

export const isLastTurn = ({ ruleset, campaign }: Play): boolean =>
  campaign.turn >= (lastTurnOf(ruleset, campaign) ?? Infinity);

/** A battle postponed in turn `on` holds up the end of this one. */
export const dueTurnOf = (campaign: Pick<Campaign, "houseRules">, on: number): number =>
  on + ruleValue(campaign, POSTPONE_TURNS);

/** The end date has passed. */
export function makeLastTurn(play: Play): void {
  play.require("setup", "orders", "battles");
  play.campaign.endDateTurn = play.campaign.turn;
  play.announce("public", { kind: "last-turn" });
}

export const revealsAtDeadline = (campaign: Pick<Campaign, "houseRules">): boolean =>
  ruleValue(campaign, REVEAL) === "at_deadline";
