import { admitArrivals } from "./arrivals.ts";
import { type Battle, housesOf, isSettled } from "./battle.ts";
import { dueTurnOf, isLastTurn, revealsAtDeadline } from "./calendar.ts";
import { blankDraft, unsubmittedIn, type World, withDraft } from "./campaign.ts";
import { lazy } from "./memo.ts";
import { sortedNames } from "./names.ts";
import type { Play } from "./play.ts";
import { callOffBetweenAllies, revealDeals } from "./reveal-deals.ts";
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

function startTurn(play: Play): void {
  const { campaign, ruleset } = play;
  for (const side of campaign.battles.filter(isSettled).flatMap(({ sides }) => sides)) side.ships = [];
  campaign.turn += 1;
  campaign.phase = "orders";
  campaign.rolled = [];
  play.drafts = [];
  ruleset.turn.open(play);
}

export function openNextTurn(play: Play): void {
  startTurn(play);
  if (!takesSeals(play)) return;
  admitArrivals(play);
  for (const house of idleHouses(play.ruleset, play))
    play.drafts = withDraft(play.drafts, { ...blankDraft(house), submitted: true });
  play.announce("public", { kind: "turn-opened" });
  revealIfAllIn(play);
}

function wouldEndCampaign(play: Play): boolean {
  if (isLastTurn(play)) return true;
  const trial = play.trial();
  const isOver = (): boolean => trial.campaign.phase === "over";
  trial.ruleset.turn.close?.(trial);
  if (!isOver()) startTurn(trial);
  return isOver();
}

/** Marks the postponed battles that the turn cannot close without. Those in `known` have been announced. */
function callInPostponed(play: Play, known: readonly Battle[]): void {
  const { campaign } = play;
  const isEnding = lazy(() => wouldEndCampaign(play));
  for (const battle of campaign.battles) {
    const { number, postponed } = battle;
    if (!postponed || isSettled(battle)) continue;
    const isLate = campaign.turn >= dueTurnOf(campaign, postponed.on);
    if (!isLate && !isEnding()) continue;
    postponed.due = isLate ? "time" : "end";
    if (!known.includes(battle))
      play.announce("public", { kind: "postponed-due", number, houses: housesOf(battle), why: postponed.due });
  }
}

/** Lets the game go as far as it can without anybody's word. */
export function advance(play: Play): void {
  const { campaign, ruleset } = play;
  const isRunning = (): boolean => play.campaign.phase === "battles";
  if (!isRunning()) return;
  // A postponed battle holds up only the turn's close, and never a battle elsewhere.
  const due = campaign.battles.filter(({ postponed }) => postponed?.due);
  for (const { postponed } of due) delete postponed?.due;
  if (ruleset.turn.advance(play) === "waiting" || !isRunning()) return;
  callInPostponed(play, due);
  if (campaign.battles.some(({ postponed }) => postponed?.due)) return;
  ruleset.turn.close?.(play);
  if (!isRunning()) return;
  if (isLastTurn(play)) endCampaign(play, ruleset.turn.finish(play));
  else openNextTurn(play);
}

export function reveal(play: Play): void {
  play.snapshot();
  const unsubmitted = unsubmittedIn(play);
  play.campaign.phase = "battles";
  play.announce("public", { kind: "revealed", unsubmitted });
  revealDeals(play);
  play.ruleset.turn.reveal(play);
  callOffBetweenAllies(play);
  advance(play);
}

/** Seals are taken in a setup too, once the campaign has started: some games set up again between missions. */
export const takesSeals = ({ campaign }: World): boolean =>
  campaign.phase === "orders" || (campaign.phase === "setup" && campaign.turn > 0);

export function revealIfAllIn(play: Play): void {
  if (play.hasDeadline && revealsAtDeadline(play.campaign)) return;
  if (takesSeals(play) && unsubmittedIn(play).length === 0) reveal(play);
}
