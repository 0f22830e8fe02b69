import type { Question } from "../engine/campaign.ts";
import type { Receipt } from "../engine/orders.ts";
import type { GameTypes } from "../engine/ruleset.ts";
import type { BattleInside, View } from "../engine/view.ts";
import type { Brief } from "./brief.ts";
import type { GameGazette } from "./gazette/story.ts";
import type { Live } from "./live/live.ts";
import type { Button, Card, Menu, Picture, Section } from "./post.ts";
import type { GameChronicle } from "./standings.ts";
import type { Wording } from "./wording.ts";

/** Some lines of a report. Passages with one title are gathered under it. */
export interface Passage extends Section {
  buttons?: Button[];
}

export const under = (title: string, ...lines: string[]): Passage[] => [{ title, lines }];

/** A page of `/rules`. */
export interface Topic {
  name: string;
  lines: string[];
}

/** A topic's marks: for what the text leaves open, and for a figure that it lacks. */
export const ruling = (text: string): string => `⚖️ **Ruling:** ${text}`;
export const fallback = (text: string): string => `🏠 **House default:** ${text}`;

/** For a map that is too large to read whole. */
export interface Zoom<T extends GameTypes = GameTypes> {
  /** What this viewer may want to look at, the likeliest first. */
  targets(view: View<T>): Menu["choices"];
  /** Gives the place that some text names, or refuses. */
  find(view: View<T>, text: string): string;
  /** With no place, the whole map. `steps` are the looks that one press leads to. */
  look(
    view: View<T>,
    place: string | null,
  ): { subject?: string; picture: Picture; lines: string[]; steps: { label: string; at: string | null }[] };
}

/** One game's words and pictures, made from views and events alone. */
export interface Presenter<T extends GameTypes = GameTypes> {
  title: string;
  refusals: Wording<never>;
  topics: readonly Topic[];
  /** For a game whose figures and words are each campaign's own: its pages, from the public view. */
  campaignTopics?(view: View<T>): Topic[];
  /** What each house rule does, by its name. */
  houseRules: Readonly<Record<string, string>>;
  /** The starting place: its name, such as "base", and how to choose one. */
  place: { word: string; prompt: string };
  /** Where the order panel has more to offer a house that is ready to start: the label of the button to it. */
  outfitting?: string;
  /** For the report panel: what a report can also say that its menus cannot. */
  reportHint?: string;
  /** A line of order text that this viewer could send. */
  example(view: View<T>): string;

  /** Where a house that has saved nothing does not play its standing orders: what happens instead, in a sentence. */
  absence?: string;

  map(view: View<T>): Picture;
  zoom?: Zoom<T>;
  /** What the referee is shown after putting a picture under the map. */
  newBackdrop?(view: View<T>): Card;
  live?: Live<T>;
  /** For `/help`, where battles are not settled between two players. */
  battleHelp?: string[];
  /** With a `focus`, it is for that house's own report: of public events, only what touches the house. */
  event(event: T["event"], view: View<T>, focus: string | null): Passage[];
  /** Without it, news tells every event in full. */
  brief?: Brief<T>;
  /** Without it, the gazette has the battles, the pacts and each house's `standing`. */
  gazette?: GameGazette<T>;
  /** An order as its author could have written it, for the referee's log. Not yet escaped. */
  spell?(order: T["order"]): string;
  /** A short one leaves out what follows from the orders themselves, such as a route that ends this turn. */
  receipt(receipt: Receipt<T>, isShort?: boolean): Section[];
  /** What a seat's ships will do as things stand. */
  orders(view: View<T>): Section[];
  /** Gets the engine's own lines on each ship, to add to. */
  briefing(
    inside: BattleInside<T>,
    shipLines: (house: string, note: (ship: string) => string) => Section,
    view: View<T>,
  ): Section[];
  question(question: Question<T>): { text: string; describe(option: string): string | undefined };
  /** The public figures of one house, in a line. */
  standing(view: View<T>, house: string): string;
  /** Without it, the standings chart battles won, and the chronicle lists what `orders` showed. */
  gameChronicle?: GameChronicle<T>;
  /** A seat's own ships and holdings. */
  fleet(view: View<T>): Section[];
}

/** Follows every sentence that says that an absent house's standing orders are played. */
export const withAbsence = (sentence: string, { absence }: Pick<Presenter, "absence">): string =>
  absence ? `${sentence} ${absence}` : sentence;

const SHARED_RULES: Record<string, string> = {
  confirm_hours: "A new battle report that nobody disputes stands after this many hours.",
  answer_hours: "A new question that holds up the turn takes its default after this many hours.",
  battle_days: "A new battle is due this many days after it opens.",
  late_battle: "For an overdue battle: ask the referee, calculate it, postpone it once, or call it a draw.",
  postpone_turns: "A postponed battle may wait this many turns, and then holds up the turn's end; 0 allows none.",
  reveal: "when_ready: the last seal reveals the turn. at_deadline: the turn waits for its deadline, if it has one.",
  last_turn: "The campaign ends after this turn, and whoever leads wins; 0 for no limit.",
  end_date: "The turn that is open at this moment is the last.",
  diplomacy:
    "on: houses may make pacts and gifts. off: they make no new ones, and a pact that stands can still be broken.",
  calculation: "fought: a calculated battle is fought in rounds. quick: one die decides it, in proportion to points.",
  auto_kill: "In a quick calculated battle, a hit destroys on a D6 of this or less.",
};

export const aboutHouseRule = (presenter: Presenter, name: string): string =>
  presenter.houseRules[name] ?? SHARED_RULES[name] ?? "";
