import { type Battle, housesOf, seatsLeft } from "./battle.ts";
import { dueTurnOf, lastTurnOf } from "./calendar.ts";
import { only } from "./events.ts";
import { POSTPONE_TURNS, ruleValue } from "./house-rules.ts";
import { checkOutcome, settle } from "./outcome.ts";
import type { Play } from "./play.ts";
import { refuse } from "./refusals.ts";
import type { Speaker } from "./reports.ts";
import { advance } from "./turn.ts";
import type { View } from "./view.ts";

export interface PostponeWord {
  by: Speaker;
  /** Computer houses, which always agree. */
  agreeing?: string[];
}

export type PostponeObstacle = "game" | "house-rule" | "already" | "last-turn";

/** Why a battle cannot be postponed, if it cannot. It is public. */
export function postponeObstacle(
  { turn, lastTurn, houseRules, postpones }: Pick<View, "turn" | "lastTurn" | "houseRules" | "postpones">,
  battle: Pick<Battle, "postponed">,
): PostponeObstacle | undefined {
  if (!postpones) return "game";
  if (battle.postponed) return "already";
  if (ruleValue({ houseRules }, POSTPONE_TURNS) === 0) return "house-rule";
  return turn >= (lastTurn ?? Infinity) ? "last-turn" : undefined;
}

/** Gives whether every side has now asked. */
function addRequest(play: Play, battle: Battle, by: string, agreeing: readonly string[]): boolean {
  const { number, postponeAskedBy: earlier = [] } = battle;
  if (battle.proposal) refuse({ kind: "report-pending", number });
  const waitingFor = seatsLeft(battle).filter((house) => ![by, ...earlier, ...agreeing].includes(house));
  if (waitingFor.length === 0 || play.ruleset.battles.agreement === "one") return true;
  if (earlier.includes(by)) refuse({ kind: "already-agreed", number, waitingFor });
  battle.postponeAskedBy = [...earlier, by];
  play.announce(only(...waitingFor), { kind: "postpone-asked", number, by });
  return false;
}

export function askToPostpone(play: Play, battle: Battle, { by, agreeing = [] }: PostponeWord): void {
  const { campaign, ruleset } = play;
  const { turn, houseRules } = campaign;
  const { number } = battle;
  const lastTurn = lastTurnOf(ruleset, campaign);
  const postpones = !!ruleset.battles.postpone;
  const why = postponeObstacle({ turn, houseRules, postpones, lastTurn }, battle);
  if (why) refuse({ kind: "cannot-postpone", number, why });
  if (by !== null && !addRequest(play, battle, by, agreeing)) return;

  battle.postponed = { on: turn };
  if (!battle.proposal) battle.status = "postponed";
  delete battle.postponeAskedBy;
  const until = Math.min(dueTurnOf(campaign, turn), lastTurn ?? Infinity);
  play.announce("public", { kind: "postponed", number, houses: housesOf(battle), until });
  ruleset.battles.postpone?.(play, battle);
  advance(play);
}

/** For an overdue battle: no winner, and no losses. */
export function callDraw(play: Play, battle: Battle): void {
  settle(play, battle, checkOutcome(play, battle, { winner: null, losses: [], stakes: [] }), "overdue");
  advance(play);
}
