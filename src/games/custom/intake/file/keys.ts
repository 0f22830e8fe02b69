import type { Rules } from "../../rules/edition.ts";
import { LIMITS } from "./limits.ts";
import { fail, type Raw, shown } from "./raw.ts";
import * as value from "./values.ts";

// Every key of the file, once: how it is read, what it is when left out, and what the handed-out file says of it.

export const SECTIONS = [
  "words",
  "rules",
  "grid",
  "every_place",
  "places",
  "features",
  "finds",
  "units",
  "results",
  "ranks",
  "counters",
  "events",
] as const;
export type Section = (typeof SECTIONS)[number];

/** Each gives the name as it is spelled where it is defined, or fails. */
export interface Names {
  place(raw: Raw): string;
  feature(raw: Raw): string;
  find(raw: Raw): string;
  counter(raw: Raw): string;
  /** Every name of a list that is known. The others are noted as mistakes. */
  all(raw: Raw, read: (item: Raw) => string): string[];
}

export interface Key<V = unknown> {
  help: string;
  fallback: V;
  choices?: readonly string[];
  read(raw: Raw, names: Names): V;
}

export type Keys = Record<string, Key>;
export type Values<K extends Keys> = { [Name in keyof K]: K[Name] extends Key<infer V> ? V : never };

const key = <V>(fallback: NoInfer<V>, read: Key<V>["read"], help: string): Key<V> => ({ fallback, read, help });

const optional = <V>(read: Key<V>["read"], help: string): Key<V | null> =>
  key<V | null>(null, (raw, names) => (value.isNone(raw) ? null : read(raw, names)), help);

const from =
  (least: number, most?: number) =>
  (raw: Raw): number =>
    value.whole(raw, least, most);

const pick = <const C extends string>(choices: readonly [C, ...C[]], help: string): Key<C> => ({
  ...key<C>(choices[0], (raw) => value.choice(raw, choices), help),
  choices,
});

const flag = (help: string): Key<boolean> => ({ ...key(false, value.yesNo, help), choices: ["yes", "no"] });

const income = key(value.fixedAmount(0), value.amount, "Paid each payday: a number, or dice such as 2d6x10.");

const featureOrAnywhere = (help: string): Key<string | null> =>
  optional((raw, names) => (/^anywhere( own)?$/i.test(value.textOf(raw)) ? null : names.feature(raw)), help);

/** `{ Glory: 3 }`, or in a cell `Glory: 3, Shame: -1`. */
function counterChanges(raw: Raw, names: Names): { name: string; by: number }[] {
  const pairs =
    "entries" in raw
      ? raw.entries.map(({ key: text, at, value: by }) => ({ name: { at, text }, by }))
      : value.listOf("text" in raw ? { ...raw, text: raw.text.replace(/[{}]/g, "") } : raw).map((item) => {
          const text = value.textOf(item);
          const [, name = "", by = ""] =
            /^(.+?)(?: ?[:=] ?| )([-+−]?\d+)$/.exec(text.slice(0, 100)) ??
            fail(item.at, `${shown(text)} needs a counter and a number, such as “Glory: 3”.`);
          return { name: { at: item.at, text: name }, by: { at: item.at, text: by } };
        });
  const changes = pairs.map(({ name, by }) => ({ name: names.counter(name), by: value.signed(by) }));
  if (new Set(changes.map(({ name }) => name)).size < changes.length) fail(raw.at, "A counter is named twice here.");
  return changes;
}

const noun = (one: string, help: string) => key({ one, many: value.pluralOf(one) }, value.noun, help);

export const WORD_KEYS = {
  place: noun("place", "Your word for a place, such as system. Add an odd plural after a comma."),
  force: noun("force", "Your word for a force, such as fleet."),
  unit: noun("unit", "Your word for a unit, such as ship."),
  money: key("money", value.clubWord, "Your word for money, such as credits."),
};

export const RULE_KEYS: { [Name in keyof Rules]: Key<Rules[Name]> } = {
  forces: pick(
    ["units", "banners", "none"],
    "units: forces of lasting units. banners: armies with no roster. none: houses attack places.",
  ),
  speed: key(1, from(0, 100), "Movement points of a banner, or of a unit with no speed of its own."),
  fog: key("off", value.fog, "off, contents (what is in a force is secret), or how many links a house sees."),
  control: pick(["enter", "claim"], "enter: a force takes the place where it ends. claim: only by order or battle."),
  fleet_points: key(0, from(0), "The most that a starting sheet may cost. 0 is no limit."),
  money: key(0, value.signed, "Each house's money at the start."),
  income_every: key(1, from(1, 100), "A payday ends each turn whose number this divides."),
  upkeep: key(0, value.perCent, "Per cent of a house's unit points, paid each payday."),
  build_at: featureOrAnywhere("The feature needed to build units. Without one, any own place will do."),
  repair_at: featureOrAnywhere("The feature needed to repair. Without one, any own place will do."),
  repair_cost: key(0, from(0), "Money for each point of damage repaired."),
  battle_points: key(1000, from(0), "A side's points in a battle, where there are no units."),
  support_points: key(0, from(0), "Added for each own or allied banner in a linked place."),
  fortify_points: key(0, from(0), "Added for a side that had fortified."),
  underdog_points: key(0, from(0), "Added for each place by which a side trails its opponent."),
  places_per_banner: key(3, from(1, LIMITS.places), "A house has one banner, and one more for each this many places."),
  banners_for: pick(["all", "unrazed"], "all: every place counts towards banners. unrazed: a razed one does not."),
  razing: pick(["permanent", "recoverable"], "permanent, or recoverable: the order recover restores a razed place."),
  attacks: key(1, from(0, 100), "Attacks a turn, where forces is none."),
  stack: key(0, from(0, 1000), "A house's most forces in one place. 0 is any number."),
  handicap: key(
    0,
    value.perCent,
    "A house with less score nearest to its home than another starts with this per cent of the gap.",
  ),
  last_turn: key(0, from(0, 9999), "The campaign ends after this turn. 0 is never."),
  victory_score: key(0, from(0), "The campaign ends when a house has this score. 0 is never."),
};

export const EVERY_PLACE_KEYS = {
  home: flag("yes, if a house may start here."),
  income,
  score: key(0, value.signed, "Counts towards its owner's score."),
  guard: key(0, from(0), "Points of neutral defenders."),
  features: key([], (raw, names) => names.all(raw, names.feature), "Its terrain and buildings, with commas."),
  finds: key(
    [],
    (raw, names) => names.all(raw, names.find),
    "If it is unexplored: what it may turn out to be, with commas.",
  ),
  links: key([], (raw, names) => names.all(raw, names.place), "The places next to it, with commas. One end is enough."),
  note: optional(value.prose, "Shown in the briefing of a battle here."),
};

export const PLACE_KEYS = {
  cell: optional(value.textOf, "On a grid: its cell, such as B4."),
  ...EVERY_PLACE_KEYS,
  holds: key(
    [],
    (raw, names) => names.all(raw, names.place),
    "For a home: the other places that its house starts with.",
  ),
  at: optional(value.point, "On your own picture: the label of its square, such as K7. Or give pixels."),
  x: optional(value.pixel, "On your own picture: pixels from the left."),
  y: optional(value.pixel, "On your own picture: pixels from the top."),
};

export const FEATURE_KEYS = {
  cost: key(1, from(1, 100), "Movement points to enter."),
  halt: key(0, from(0, 6), "A force fails to enter on a D6 of this or less."),
  blocked: flag("yes, if nothing can enter."),
  hides: flag("yes, if forces here are seen only from within."),
  income,
  score: key(0, value.signed, "Counts towards its owner's score."),
  defence: key(0, value.signed, "Battle points for its owner."),
  price: optional(from(0), "What it costs to build. Without a price it cannot be built."),
};

export const FIND_KEYS = {
  weight: key(1, from(1, 1000), "A find of weight 2 comes twice as often as one of weight 1."),
  income,
  score: EVERY_PLACE_KEYS.score,
  guard: EVERY_PLACE_KEYS.guard,
  features: EVERY_PLACE_KEYS.features,
  note: EVERY_PLACE_KEYS.note,
};

export const UNIT_KEYS = {
  points: optional(from(0), "Its price, and its points in a battle."),
  speed: optional(from(0, 100), "Movement points a turn."),
  hull: optional(from(1, 10_000), "The damage that destroys it. Without one it is whole or destroyed."),
  turns: key(1, from(1, 100), "Turns to build. With 1 it arrives as this turn ends."),
  claims: { ...flag("no, if it cannot take a place by itself, as for a scout."), fallback: true },
};

export const RESULT_KEYS = {
  loser: pick(["retreats", "destroyed"], "What becomes of the loser: retreats or destroyed."),
  score: key(0, value.signed, "Score for the winner."),
  money: key(0, value.signed, "Money for the winner."),
  counters: key([], counterChanges, "The winner's counters, such as Glory: 3."),
};

export const RANK_KEYS = { xp: optional(from(0, 10_000), "The experience that earns it: 1 a battle, and 1 a kill.") };

export const EVENT_KEYS = {
  text: key("", value.prose, "What the channel is told."),
  weight: key(1, from(1, 1000), "An event of weight 2 comes twice as often as one of weight 1."),
  money: optional(value.signed, "Money given, or with a minus taken."),
  to: pick(["all", "leader", "last", "random"], "Whose money: all, leader, last or random."),
  feature: optional((raw, names) => names.feature(raw), "A feature that appears."),
  place: optional(
    (raw, names) => (/^random$/i.test(value.textOf(raw)) ? null : names.place(raw)),
    "Where it appears: a place, or random.",
  ),
  turns: optional(from(1, 9999), "How long it stays. Without this, for good."),
};

export const ABOUT: Record<Section, string> = {
  words: "The words that the bot uses in every message.",
  rules: "A rule that you leave out has its default.",
  grid: "For a map of cells: hex 12x9 or square 12x9, columns by rows. Leave it out for linked places.",
  every_place: "What a place has unless it says otherwise. A place says none to go without.",
  places: "The map. On a grid, list only the cells that differ from every_place.",
  features: "Terrain and buildings alike.",
  finds: "What an unexplored place may turn out to be. One is rolled when a house first gets there.",
  units: "The price list, where forces is units.",
  results: "The grades of victory. The first is the default.",
  ranks: "Titles that units earn with experience.",
  counters: "Your own public tallies for each house.",
  events: "One is rolled as each turn ends. Add one with no effect for quiet turns.",
};
