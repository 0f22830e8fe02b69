import type { FireOrder } from "../../combat/rules/ships.ts";
import type { Combat } from "../../combat/rules/state.ts";
import type { OddsReport } from "../../combat/rules/views.ts";
import type { Result } from "../../engine/refusal.ts";
import { threadIn } from "../../platform/thread.ts";

export interface OddsQuestion {
  combat: Combat;
  order: FireOrder;
}

/** A long salvo takes most of a second to count, which would hold up every other player. */
export const countOdds = threadIn<OddsQuestion, Result<OddsReport>>("combat-odds-counter.js");
