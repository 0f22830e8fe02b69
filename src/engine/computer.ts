import type { Question } from "./campaign.ts";
import type { Deal } from "./deals.ts";
import type { Dice } from "./dice.ts";
import type { GameTypes } from "./ruleset.ts";
import type { View } from "./view.ts";

/** Plays a seat from that seat's view alone. `privateDice` are its own secret dice, for choices that rivals must not foresee. */
export interface Computer<T extends GameTypes = GameTypes> {
  /** In a setup, what it lacks of a starting place; otherwise this turn's orders. */
  orders(view: View<T>, privateDice: Dice): (T["order"] | Deal)[];
  /** Whether it accepts that house's offer. Without it, it declines them all. */
  wantsPact?(view: View<T>, house: string): boolean;
  answer(view: View<T>, question: Question<T>): string;
}
