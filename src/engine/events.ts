import type { Combatant, Loss, Stake } from "./battle.ts";
import type { Question } from "./campaign.ts";
import type { Die } from "./dice.ts";
import type { DiplomacyEvent } from "./diplomacy.ts";
import type { Telling } from "./fought/result.ts";
import type { GameTypes } from "./ruleset.ts";
import type { BattleView, Viewer } from "./view.ts";

/** The referee may read everything; `referee` is for what nobody else may. */
export type Audience = "public" | "referee" | { houses: string[] };

export const only = (...houses: string[]): Audience => ({ houses });

export function mayHear(viewer: Viewer, audience: Audience): boolean {
  if (viewer.kind === "referee" || audience === "public") return true;
  return viewer.kind === "seat" && audience !== "referee" && audience.houses.includes(viewer.house);
}

/** A ship before a battle, and what the battle did to it. */
export interface Casualty {
  before: Combatant;
  loss: Loss;
}

export interface Calculation {
  die: Die;
  /** Each side's faces of that die, lowest first. */
  shares: { house: string; points: number; from: number; to: number }[];
}

export type Ending = "agreed" | "referee" | "conceded" | "calculated" | "unopposed" | "cancelled" | "overdue";

export interface FactChange {
  key: string;
  from: string | number | null;
  to: string | number | null;
}

export type EngineEvent<T extends GameTypes = GameTypes> =
  | { kind: "started" }
  | { kind: "house-arrived"; house: string }
  | { kind: "turn-opened" }
  | { kind: "last-turn" }
  | { kind: "revealed"; unsubmitted: string[] }
  | { kind: "battle-opened"; number: number; houses: string[]; teams?: string[][]; place: string | null }
  | { kind: "briefing"; battle: BattleView<T> }
  | { kind: "proposed"; battle: BattleView<T> }
  | { kind: "disputed"; number: number; by: string; concession: boolean }
  | { kind: "sent-back"; number: number }
  | { kind: "auto-asked"; number: number; by: string; waitingFor: string[] }
  | { kind: "date-proposed"; number: number; by: string; at: number }
  | { kind: "date-agreed"; number: number; houses: string[]; at: number }
  | { kind: "postpone-asked"; number: number; by: string }
  | { kind: "postponed"; number: number; houses: string[]; until: number }
  | { kind: "postponed-due"; number: number; houses: string[]; why: "time" | "end" }
  | { kind: "side-conceded"; number: number; house: string }
  | {
      kind: "battle-done";
      number: number;
      houses: string[];
      teams?: string[][];
      winner: string | null;
      grade?: string;
      ending: Ending;
      /** Cancelled because its houses are now allies. */
      byPact?: true;
      destroyed: { house: string; ships: string[] }[];
    }
  | {
      kind: "battle-account";
      number: number;
      casualties: Casualty[];
      stakes: Stake[];
      calculation: Calculation | null;
      telling?: Telling;
    }
  | { kind: "asked"; question: Question<T> }
  | { kind: "face-dropped"; roll: string; face: number; sides: number }
  | { kind: "house-rule-set"; name: string; value: string | number }
  | { kind: "tables-set"; names: string[] }
  | { kind: "backdrop-set"; isRemoved: boolean }
  | { kind: "facts-set"; changes: FactChange[]; reason: string | null }
  | { kind: "hidden-fact-set" }
  | { kind: "fleet-changed"; house: string }
  | { kind: "ships-changed"; how: "added" | "removed"; ships: string[] }
  | { kind: "battle-arranged"; houses: string[] }
  | { kind: "whispered"; text: string }
  | { kind: "ended"; winners: string[]; byReferee: boolean }
  | { kind: "diplomacy"; event: DiplomacyEvent }
  | { kind: "game"; event: T["event"] };

export interface AddressedEvent<T extends GameTypes = GameTypes> {
  turn: number;
  audience: Audience;
  event: EngineEvent<T>;
}
