import type { Dice } from "../../engine/dice.ts";
import type { NonEmpty } from "../../engine/lists.ts";

export const RULES = ["knights", "navy"] as const;
export type Rules = (typeof RULES)[number];

export interface Ship<Sheet> {
  name: string;
  side: string;
  sheet: Sheet;
}

/** The options of `/combat fire` whose meaning depends on the game. */
export interface Aim {
  weapon?: string | undefined;
  range?: number | undefined;
  guns?: number | undefined;
}

/** Live ships of one side, and a live ship of another. */
export interface Attack<Sheet> extends Aim {
  ships: NonEmpty<Ship<Sheet>>;
  target: Ship<Sheet>;
}

/** What keeps a ship alive: hull in one game, criticals in the other. */
export interface Life {
  left: number;
  of: number;
}

export interface Game<Stats, Sheet, Fire, Odds, Choice> {
  /** Absent where the rule text has no initiative. */
  initiativeDie?: number;
  newSheet(name: string, stats: Stats, doubleHull: boolean): Sheet;
  life(sheet: Sheet): Life;
  /** Takes points off its life, in place. */
  wound(sheet: Sheet, points: number): void;
  isArmed(sheet: Sheet): boolean;
  facts(sheet: Sheet): Record<string, number>;
  /** Aims that `fire` accepts, for a player to pick from. */
  choices(ships: NonEmpty<Ship<Sheet>>): Choice[];
  /** Marks the sheets in place: `decide` hands it copies. */
  fire(attack: Attack<Sheet>, dice: Dice): Fire;
  odds(attack: Attack<Sheet>): Odds;
}
