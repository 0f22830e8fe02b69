import { admitArrivals } from "./arrivals.ts";
import { isLastTurn, revealsAtDeadline } from "./calendar.ts";
import { blankDraft, draftOf, type World, withDraft } from "./campaign.ts";
import { sortedNames } from "./names.ts";
import type { Play } from "./play.ts";
import type { GameTypes, Ruleset } from "./ruleset.ts";
import { seat, viewOf } from "./view.ts";

export function endCampaign<T extends GameTypes>(play: Play<T>, winners: readonly string[], byReferee = false): void {
  play.campaign.phase = "over";
  play.campaign.winners = sortedNames(winners);
  play.campaign.questions = [];
  play.drafts = [];
  play.announce("public", { kind: "ended", winners: play.campaign.winners, byReferee });
}

/** The houses that are sealed as a turn opens. None is, where turn after turn would then play itself to no end. */
export function idleHouses(ruleset: Ruleset, world: World): string[] {
  const { houses } = world.campaign;
  const idle = houses.filter((house) => ruleset.orders.hasAny?.(viewOf(ruleset, world, seat(house))) === false);
  return idle.length < houses.length || ruleset.orders.areDueSoon?.(world.campaign) ? idle : [];
}

export function openNextTurn(play: Play): void {
  const { campaign, ruleset } = play;
  for (const side of campaign.battles.flatMap((battle) => battle.sides)) side.ships = [];
  campaign.turn += 1;
  campaign.phase = "orders";
  campaign.rolled = [];
  play.drafts = [];
  ruleset.turn.open(play);
  if (!takesSeals(play)) return;
  admitArrivals(play);
  for (const house of idleHouses(ruleset, play))
    play.drafts = withDraft(play.drafts, { ...blankDraft(house), submitted: true });
  play.announce("public", { kind: "turn-opened" });
  revealIfAllIn(play);
}

/** Lets the game go as far as it can without anybody's word. */
export function advance(play: Play): void {
  if (play.campaign.phase !== "battles") return;
  const isOver = play.ruleset.turn.advance(play) === "turn-over";
  if (!isOver || play.campaign.phase !== "battles") return;
  if (isLastTurn(play)) endCampaign(play, play.ruleset.turn.finish(play));
  else openNextTurn(play);
}

export function reveal(play: Play): void {
  play.snapshot();
  const unsubmitted = play.campaign.houses.filter((house) => !draftOf(play, house).submitted);
  play.campaign.phase = "battles";
  play.announce("public", { kind: "revealed", unsubmitted });
  play.ruleset.turn.reveal(play);
  advance(play);
}

/** Seals are taken in a setup too, once the campaign has started: some games set up again between missions. */
export const takesSeals = ({ campaign }: World): boolean =>
  campaign.phase === "orders" || (campaign.phase === "setup" && campaign.turn > 0);

export function revealIfAllIn(play: Play): void {
  if (play.hasDeadline && revealsAtDeadline(play.campaign)) return;
  if (takesSeals(play) && play.campaign.houses.every((house) => draftOf(play, house).submitted)) reveal(play);
}
