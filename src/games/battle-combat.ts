import type { NewShip } from "../combat/rules/decide.ts";
import type { Combat } from "../combat/rules/state.ts";
import type { CombatResult } from "../combat/rules/views.ts";
import type { Battle, Outcome } from "../engine/battle.ts";
import type { Campaign } from "../engine/campaign.ts";
import type { GameTypes } from "../engine/ruleset.ts";

/** How a game's battles are fought with `/combat`. Only for a game whose fleets are public once they meet. */
export interface BattleCombat<T extends GameTypes = GameTypes> {
  /** The battle's ships, under names unique among them all. It may refuse, as when a ship has no stats. */
  ships(campaign: Campaign<T>, battle: Battle<T>, combat: Pick<Combat, "rules" | "doubleHull">): NewShip[];
  /** The battle's report. `result.winner` is a side of `ships`, or absent for a draw. It may list ships added by hand. */
  outcome(campaign: Campaign<T>, battle: Battle<T>, result: CombatResult): Outcome;
}
