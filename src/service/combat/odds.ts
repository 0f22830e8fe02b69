import type { Result } from "../../engine/refusal.ts";
import type { FireOrder } from "../../rules/combat/ships.ts";
import type { Combat } from "../../rules/combat/state.ts";
import type { OddsReport } from "../../rules/combat/views.ts";
import { threadIn } from "../../thread.ts";

export interface OddsQuestion {
  combat: Combat;
  order: FireOrder;
}

/** A long salvo takes most of a second to count, which would hold up every other player. */
export const countOdds = threadIn<OddsQuestion, Result<OddsReport>>("combat-odds-counter.js");
