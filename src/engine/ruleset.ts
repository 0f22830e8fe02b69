import type { z } from "zod";
import type { Battle, Combatant, Outcome } from "./battle.ts";
import type { Campaign, Question, World } from "./campaign.ts";
import type { Diplomacy } from "./diplomacy.ts";
import type { Ending } from "./events.ts";
import type { Fact, Setter } from "./facts.ts";
import type { Conditions } from "./fought/conditions.ts";
import type { HouseRule } from "./house-rules.ts";
import type { Play } from "./play.ts";
import type { Colour, Style } from "./styles.ts";
import type { View, Viewer } from "./view.ts";
import type { Words } from "./words.ts";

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
export type Missing = "fleet" | "place";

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
  /** `replace` tells what changes. Without it, the engine names the tables that did. */
  readonly tellsItsChanges?: boolean;
  of(campaign: Campaign<T>): Tables;
  replace(play: Play<T>, tables: Tables): void;
}

/** What a report may say of a ship, besides its damage, its drive and whether it was destroyed. */
export type ReportField = "pilot" | "wreck-drive";

/**
 * One game. Methods that get a `Play` change it in place; those that get a `View` must work from it alone.
 * A member that may be left out says what happens without it. `defineRuleset` has defaults for some of the others.
 */
export interface Ruleset<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly schemas: { [Part in "state" | "order" | "battle" | "topic"]: z.ZodType<T[Part]> };
  view(world: World<T>, viewer: Viewer): T["view"];

  readonly options: {
    readonly houseRules: readonly HouseRule[];
    /** Without them, `/ref tables` refuses. */
    readonly tables?: GameTables<T>;
    /** Keeps the hash of the picture under its map. Without it, the game takes no picture. */
    setBackdrop?(play: Play<T>, hash: string | null): void;
    /** The colour of a side that no player commands, which no house may pick. */
    readonly enemyColour?: Colour;
    /** The colours and mottoes that a state held before the engine kept them. */
    storedStyles?(state: T["state"]): Style[];
    /** For a house rule that changes the state. Without it, rules are only read where they apply. */
    changed?(play: Play<T>, houseRule: string): void;
  };

  readonly names: {
    /** The game's word for a place on its map, as in the fact `battle 1.area`. */
    readonly placeWord: string;
    /** Refuses anything that is not a place on the map. */
    parsePlace(text: string, campaign: Campaign<T>): string;
    /** Without them, shared messages speak of ships, fleets and areas. */
    words?(campaign: Campaign<T>): Words;
    /** Whether a folded name would read as one of the game's orders or places. */
    isReserved(folded: string): boolean;
  };

  readonly secrecy: {
    /** With `secret`, a house knows the map only as far as it has seen it. */
    readonly map: "open" | "secret";
    /** What the channel hears of a battle's cost: every die and point of damage, the ships destroyed, or nothing. */
    readonly losses: "open" | "wrecks" | "secret";
  };

  readonly setup: {
    readonly houses: { fewest: number; most: number };
    create(): T["state"];
    /** Without it, a house is nothing until it has ships. */
    addHouse?(play: Play<T>, house: string): void;
    removeHouse(play: Play<T>, house: string): void;
    setFleet(play: Play<T>, house: string, ships: readonly T["ship"][]): void;
    missing(campaign: Campaign<T>, house: string): Missing[];
    /** A house has been set up as before the start, and now enters the running campaign. Without it, that is all. */
    joinedLate?(play: Play<T>, house: string): void;
  };

  readonly orders: {
    /** An immediate order, such as the choice of a base, is carried out at once and never sealed. */
    isImmediate(order: T["order"]): boolean;
    applyImmediate(play: Play<T>, house: string, order: T["order"]): void;
    /** Checks new orders and merges them into the draft. Gives its review too, if the check has worked that out. */
    amend(view: View<T>, draft: readonly T["order"][], orders: readonly T["order"][]): Amended<T>;
    review(view: View<T>): T["review"];
    /** A house with no orders to give is sealed at once, for all to see. Without it, every house is always asked. */
    hasAny?(view: View<T>): boolean;
    /** Where no house has any: whether one will in a few turns, which then play themselves. Without it, all are asked. */
    areDueSoon?(campaign: Campaign<T>): boolean;
  };

  /** Without it the players are one side, and pacts and gifts are refused. */
  readonly diplomacy?: Diplomacy<T>;

  readonly turn: {
    /** The turn's number has just risen. The game may end the campaign here, or go straight to a battle. */
    open(play: Play<T>): void;
    reveal(play: Play<T>): void;
    /** Plays on until a battle or a question is in the way. */
    advance(play: Play<T>): "waiting" | "turn-over";
    /** Books the turn, and may end the campaign. A game that postpones must do that here, and not in `advance`. */
    close?(play: Play<T>): void;
    /** The last turn has closed with no victory. Tells how it is decided, and gives the winners. */
    finish(play: Play<T>): string[];
    /** Needed only by a game that asks questions. */
    answer?(play: Play<T>, question: Question<T>, option: string): void;
  };

  readonly battles: {
    /** Whose word a report, a concession or a call for dice needs. `one` suits players who are never rivals. */
    readonly agreement: "all" | "one";
    readonly fields: readonly ReportField[];
    /** The grades of victory that a report may name, the default first. Without them, a win is a win. */
    grades?(campaign: Campaign<T>): string[];
    combatants(campaign: Campaign<T>, house: string, ships: readonly string[]): Combatant[];
    briefing(campaign: Campaign<T>, battle: Battle<T>): T["briefing"];
    /** What a fought battle counts besides points and damage. Without it nothing, and a side may withdraw at once. */
    conditions?(briefing: T["briefing"]): Conditions;
    /** Checks the parts of an outcome that only the game understands, and spells out what it implies. */
    complete(campaign: Campaign<T>, battle: Battle<T>, outcome: Outcome): Outcome;
    /** Whether it costs a house its base, or what serves as one. Silence confirms no such report. */
    takesBase?(campaign: Campaign<T>, battle: Battle<T>, outcome: Outcome): boolean;
    apply(play: Play<T>, battle: Battle<T>, outcome: Outcome, ending: Ending): void;
    /** Holds the ships of a battle that has just been postponed, and what hangs on it. Without it, none can be. */
    postpone?(play: Play<T>, battle: Battle<T>): void;
  };

  readonly facts: {
    /** What can follow the dot in a key. It tells a mistyped key from that of an absent house, ship or battle. */
    fields: readonly string[];
    read(view: View<T>): Fact[];
    setters(play: Play<T>): Setter[];
  };

  /** Without one of its optional members, the referee's command for it refuses. */
  readonly referee: {
    /** The rolls for which this viewer may enter faces. */
    rollNames(view: View<T>): RollName[];
    /** At any time and at no cost. Both give the ships' names. */
    addShips?(play: Play<T>, house: string, ships: readonly T["ship"][], place: string | null): string[];
    removeShips?(play: Play<T>, house: string, names: readonly string[]): string[];
    /** Opens a battle that the referee calls for, in the orders phase too. */
    arrangeBattle?(play: Play<T>, houses: readonly string[], place: string): void;
  };
}
