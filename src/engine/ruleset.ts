import type { z } from "zod";
import type { Battle, Combatant, Outcome } from "./battle.ts";
import type { Campaign, Question, World } from "./campaign.ts";
import type { Ending } from "./events.ts";
import type { Fact, Setter } from "./facts.ts";
import type { HouseRule } from "./house-rules.ts";
import type { Play } from "./play.ts";
import type { View, Viewer } from "./view.ts";

/** The shapes that a game gives to the engine's blanks. All are plain JSON. */
export interface GameTypes {
  state: unknown;
  /** One row of the fleet sheet, after counts are multiplied out. */
  ship: unknown;
  order: unknown;
  /** A house's orders as understood, with any warnings. */
  review: unknown;
  view: unknown;
  event: { kind: string };
  /** What the game keeps about a battle. */
  battle: unknown;
  /** What those in a battle are told about it. */
  briefing: unknown;
  topic: unknown;
}

export interface Amended<T extends GameTypes = GameTypes> {
  orders: T["order"][];
  review?: T["review"];
}

/** What a house must still send before it can play. */
export type Lack = "fleet" | "place";

/** With `open`, only the start of a name. */
export interface RollName {
  name: string;
  open: boolean;
}

/** A game's house defaults, which the referee can fetch as a file and replace. The game keeps them in its state. */
export interface GameTables<T extends GameTypes = GameTypes, Tables extends object = object> {
  readonly schema: z.ZodType<Tables>;
  readonly defaults: Tables;
  /** By top-level key: the comment above that table in the file. */
  readonly notes: Readonly<Record<string, string>>;
  of(campaign: Campaign<T>): Tables;
  replace(play: Play<T>, tables: Tables): void;
}

/** One game. Methods that get a `Play` change it in place; those that get a `View` must work from it alone. */
export interface Ruleset<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly houses: { fewest: number; most: number };
  readonly schemas: { [Part in "state" | "order" | "battle" | "topic"]: z.ZodType<T[Part]> };
  readonly houseRules: readonly HouseRule[];
  readonly tables?: GameTables<T>;
  /** The game's word for a place on its map, as in the fact `battle 1.area`. */
  readonly placeWord: string;
  /** Where the players are never each other's rivals, one's report, concession or call for dice needs no other's word. */
  readonly oneWordStands?: boolean;
  /** The channel hears who fought and who won, but not what it cost them. */
  readonly lossesAreSecret?: boolean;
  /** A house knows the map only as far as it has seen it. */
  readonly mapIsSecret?: boolean;
  /** The channel hears every die and every point of damage. */
  readonly lossesArePublic?: boolean;
  /** A report may say what drive a destroyed ship had left. */
  readonly wrecksKeepDrive?: boolean;
  /** Whether a folded name would read as one of the game's orders or places. */
  isGameWord(folded: string): boolean;
  /** The rolls for which this viewer may enter faces. */
  rollNames(view: View<T>): RollName[];

  create(): T["state"];
  addHouse(play: Play<T>, house: string): void;
  /** A house that joined late has been set up as before the start, and now enters the running campaign. */
  welcome?(play: Play<T>, house: string): void;
  removeHouse(play: Play<T>, house: string): void;
  setFleet(play: Play<T>, house: string, ships: readonly T["ship"][]): void;
  lacks(campaign: Campaign<T>, house: string): Lack[];
  houseRuleChanged(play: Play<T>, name: string): void;

  /** An immediate order, such as the choice of a base, is carried out at once and never sealed. */
  isImmediate(order: T["order"]): boolean;
  carryOut(play: Play<T>, house: string, order: T["order"]): void;
  /** Checks new orders and merges them into the draft. Gives its review too, if the check has worked that out. */
  amend(view: View<T>, draft: readonly T["order"][], orders: readonly T["order"][]): Amended<T>;
  review(view: View<T>): T["review"];
  /** A house that has none is sealed at once, for all to see. So say yes wherever that would tell a secret. */
  hasOrdersToGive(view: View<T>): boolean;

  /** The turn's number has just risen. The game may end the campaign here, or go straight to a battle. */
  openTurn(play: Play<T>): void;
  reveal(play: Play<T>): void;
  /** Plays on until a battle or a question is in the way. */
  advance(play: Play<T>): "waiting" | "turn-over";
  answer(play: Play<T>, question: Question<T>, option: string): void;

  combatants(campaign: Campaign<T>, house: string, ships: readonly string[]): Combatant[];
  briefing(campaign: Campaign<T>, battle: Battle<T>): T["briefing"];
  /** Checks the parts of an outcome that only the game understands, and spells out what it implies. */
  completeOutcome(campaign: Campaign<T>, battle: Battle<T>, outcome: Outcome): Outcome;
  applyOutcome(play: Play<T>, battle: Battle<T>, outcome: Outcome, ending: Ending): void;
  /** Refuses anything that is not a place on the map. */
  parsePlace(text: string): string;

  view(world: World<T>, viewer: Viewer): T["view"];
  facts(view: View<T>): Fact[];
  setters(play: Play<T>): Setter[];

  /** The referee's, at any time and at no cost. Both give the ships' names. Without them, the game refuses. */
  addShips?(play: Play<T>, house: string, ships: readonly T["ship"][], place: string | null): string[];
  removeShips?(play: Play<T>, house: string, names: readonly string[]): string[];
  /** Opens a battle that the referee calls for, in the orders phase too. */
  arrangeBattle?(play: Play<T>, houses: readonly string[], place: string): void;
}
