import type { Battle } from "../../../engine/battle.ts";
import type { Campaign } from "../../../engine/campaign.ts";
import type { Account } from "../../../engine/ledger.ts";
import type { Play } from "../../../engine/play.ts";
import type { Refusal } from "../../../engine/refusal.ts";
import type { View } from "../../../engine/view.ts";
import type { Edition, Rules } from "./edition.ts";
import type { CustomEvent } from "./events.ts";
import type { Order, OrderOf, Task } from "./order.ts";
import type { BattleDetail, Cause, Memory, Purchase, SheetUnit, Site, State, Step, Unit } from "./state.ts";

export type Words = Edition["words"];

export interface Standing {
  name: string;
  home: string | null;
  score: number;
  /** `null` where the fog keeps it from this viewer. */
  places: number | null;
  money: number | null;
  counters: { name: string; value: number }[];
  isOut: boolean;
}

export interface KnownForce {
  house: string;
  name: string;
  place: string;
  /** `null` for a banner, and where the fog hides them. */
  points: number | null;
  isFortified: boolean;
  /** The turn in which it was last seen there, or `null` if it is in sight. */
  seenOn: number | null;
}

/** The map as one viewer knows it. `placesIn` spells it out place by place. */
export interface Sight {
  /** With `null`, every place is. */
  inSight: string[] | null;
  /** The places out of sight that the viewer has seen before. */
  remembered: Memory["seen"];
  /** As they are, or as they were last seen. */
  sites: Site[];
  forces: KnownForce[];
}

export interface PlannedTask {
  force: string;
  /** Where it stands. */
  place: string;
  task: Task;
  /** No order was given: it holds, or goes on with its move. */
  isDefault: boolean;
  /** The places that it means to enter, in order. Empty unless it moves. */
  path: string[];
  /** How many of them it reaches this turn, if nothing stops it. */
  reach: number;
  /** What its repairs cost. */
  cost: number;
}

/** What a house's orders will do, as far as it can know. */
export interface Plan {
  words: Words;
  /** Before the start: the home that it has picked, or `null`. */
  home?: string | null;
  forms: OrderOf<"form">[];
  tasks: PlannedTask[];
  /** Forces in a battle, which take no orders. */
  held: { force: string; battle: number }[];
  purchases: Purchase[];
  attacks: { from: string; to: string }[];
  notes: string[];
  /** What it has before the purchases and repairs, and what they cost. */
  money: number;
  spent: number;
  /** Orders that were sound when given, and that an override or a new file has since made impossible. */
  lapsed: { order: Order; why: Refusal }[];
}

/** One of a house's own forces. */
export interface OwnForce {
  name: string;
  /** `null` before the start. */
  place: string | null;
  isFortified: boolean;
  task: Task;
  /** The battle that holds it. */
  heldBy: number | null;
}

/** What only a house itself, and the referee, know of it. */
export interface Holdings {
  house: string;
  money: Account<Cause>;
  forces: OwnForce[];
  units: Unit[];
  purchases: Purchase[];
  /** Where each force in a battle would go if beaten, as far as the house knows. With `null`, nowhere. */
  retreats: { battle: number; force: string; to: string | null }[];
  /** Empty unless orders are open. */
  plan: Plan;
}

/** A battle whose place the viewer knows. */
export interface KnownBattle {
  number: number;
  turn: number;
  place: string;
  isSettled: boolean;
  sides: { house: string; points: number; lost: string[] }[];
}

export interface Field extends Sight {
  /** Read it with `boardOf`. Its `rules` are the file's, and those below are the ones in force. */
  edition: string;
  backdrop: string | null;
  rules: Rules;
  standings: Standing[];
  /** The rosters of other houses that the viewer may read: all with no fog, else those that it faces in battle. */
  rosters: { house: string; units: Unit[] }[];
  /** The latest moves, retreats and attacks, a link each, as far as the viewer saw them. */
  steps: Omit<Step, "seenBy">[];
  battles: KnownBattle[];
  /** A seat's own; every house's for the referee. */
  holdings: Holdings[];
}

export interface Briefing {
  words: Words;
  place: string;
  note: string | null;
  features: string[];
  owner: string | null;
  grades: Edition["results"];
  ranks: Edition["ranks"];
  sides: (Pick<BattleDetail["sides"][number], "house" | "points" | "sources"> & {
    forces: { name: string; isFortified: boolean; units: Unit[] }[];
  })[];
}

export interface Custom {
  state: State;
  ship: SheetUnit;
  order: Order;
  review: Plan;
  view: Field;
  event: CustomEvent;
  battle: BattleDetail;
  briefing: Briefing;
  topic: never;
}

export type CustomCampaign = Campaign<Custom>;
export type CustomPlay = Play<Custom>;
export type CustomView = View<Custom>;
export type CustomBattle = Battle<Custom>;
