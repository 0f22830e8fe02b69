import { fold, nameFault } from "../../../../engine/names.ts";
import type { Edition, Grade, TableEvent } from "../../rules/edition.ts";
import { UNEXPLORED } from "../../rules/names.ts";
import * as keys from "./keys.ts";
import { laidOut } from "./layout.ts";
import { LIMITS } from "./limits.ts";
import { checkHolds, namePlaces, readPlaces } from "./places.ts";
import { type Entry, fail, keyOf, type Mistakes, type Raw, shown } from "./raw.ts";
import { entriesByKey, finder, type Naming, namedIn, readValues } from "./reading.ts";
import * as value from "./values.ts";

export const PLAIN_VICTORY: Grade = { name: "victory", loser: "retreats", score: 0, money: 0, counters: [] };

const among =
  (...words: string[]) =>
  (name: string): boolean =>
    words.includes(fold(name));

const isEngineWord = (name: string): boolean => nameFault(name, () => false) === "reserved";

const NAMING = {
  places: { isReserved: (name) => isEngineWord(name) || among("random", "neutrals")(name) },
  features: { isReserved: among("none", "anywhere", "anywhere own") },
  finds: { isReserved: among("none", UNEXPLORED) },
  units: { isReserved: among("none") },
  results: { isReserved: among("none", "draw") },
  ranks: { isReserved: among("none") },
  // A counter is a fact of its house, beside these.
  counters: { isReserved: among("none", "money", "score", "places", "home", "submitted") },
  events: { isReserved: () => false, isFreeText: true },
} satisfies Record<string, Omit<Naming, "section" | "most">>;

function eventOf(name: string, event: keys.Values<typeof keys.EVENT_KEYS>): TableEvent {
  const { text, weight, money, to, feature, place, turns } = event;
  return {
    name,
    text,
    weight,
    money: money === null ? null : { amount: money, to },
    feature: feature === null ? null : { name: feature, place, turns },
  };
}

/** `Veteran: 2` is short for `Veteran: { xp: 2 }`, and a sheet may head that column `value`. */
const asRank = (entry: Entry): Entry => {
  const { at, value: raw } = entry;
  const entries = "entries" in raw ? raw.entries : [{ key: "xp", at, value: raw }];
  const renamed = entries.map((each) => (keyOf(each.key) === "value" ? { ...each, key: "xp" } : each));
  return { ...entry, value: { at, entries: renamed } };
};

/** The one checker of both forms. `current` is the edition that this one replaces, whose layout it may keep. */
export function checkFile(file: Raw, mistakes: Mistakes, current: Edition | null): Edition {
  if (!("entries" in file))
    mistakes.stop(
      null,
      "It has no sections, such as “places”. Send YAML, or a whole workbook as .xlsx and not as CSV.",
    );
  const sections = entriesByKey(file, keys.SECTIONS, "a section", mistakes);
  const named = (section: keyof typeof NAMING): Entry[] =>
    namedIn(sections.get(section), { section, most: LIMITS[section], ...NAMING[section] }, mistakes);

  const gridText = sections.get("grid");
  const grid = gridText ? mistakes.or(undefined, () => value.grid(gridText)) : null;
  if (grid && grid.columns * grid.rows > LIMITS.places) {
    const [cells, most] = [grid.columns * grid.rows, LIMITS.places].map((each) => each.toLocaleString("en"));
    mistakes.stop(gridText?.at ?? null, `The grid has ${cells} cells, and the limit is ${most}.`);
  }
  // With a grid that cannot be read, every cell would be one more mistake.
  const places = grid === undefined ? [] : namePlaces(named("places"), grid, mistakes);
  if (grid === null && places.length === 0) mistakes.add(null, "The file needs “places” or a “grid”.");

  const [features, finds, counters] = [named("features"), named("finds"), named("counters")];
  const spelled = (entries: Entry[]): [string, string][] => entries.map(({ key }) => [key, key]);
  const names: keys.Names = {
    place:
      grid === undefined
        ? value.textOf
        : finder(
            "place",
            places.flatMap(({ name, cell }) => [[name, name] as const, [cell ?? name, name] as const]),
          ),
    feature: finder("feature", spelled(features)),
    find: finder("find", spelled(finds)),
    counter: finder("counter", spelled(counters)),
    all(raw, read) {
      const items = value.listOf(raw);
      if (items.length > LIMITS.links) fail(raw.at, `A list holds at most ${LIMITS.links} names.`);
      return [...new Set(items.flatMap((item) => mistakes.or([], () => [read(item)])))];
    },
  };

  function read<K extends keys.Keys>(table: K, raw: Raw | undefined, what: string) {
    const given = entriesByKey(raw, Object.keys(table) as (keyof K & string)[], what, mistakes);
    return { given, values: readValues(table, given, names, mistakes) };
  }

  /** `needs` gives each key that cannot be left out, with the keys that call for it; `name` is always there. */
  function rows<K extends keys.Keys>(table: K, entries: Entry[], what: string, needs: Record<string, string[]> = {}) {
    return entries.map(({ key: name, at, value: raw }) => {
      const { given, values } = read(table, raw, `a key of ${what}`);
      for (const [needed, callers] of Object.entries(needs)) {
        const caller = callers.find((key) => key === "name" || given.has(key));
        const found = given.get(needed);
        if (caller && (!found || value.isNone(found)))
          mistakes.add(at, `${shown(name)} needs “${needed}”${caller === "name" ? "" : ` to go with “${caller}”`}.`);
      }
      return { name, ...values };
    });
  }

  const rules = read(keys.RULE_KEYS, sections.get("rules"), "a rule").values;
  const words = read(keys.WORD_KEYS, sections.get("words"), "one of the words");
  if (rules.forces === "banners" && !words.given.has("force")) words.values.force = { one: "banner", many: "banners" };
  const units = named("units");
  const results = rows(keys.RESULT_KEYS, named("results"), "a result");
  const edition: Edition = {
    words: words.values,
    rules,
    grid: grid ?? null,
    isLaidOut: false,
    places: readPlaces(places, sections.get("every_place"), grid ?? null, names, mistakes),
    features: rows(keys.FEATURE_KEYS, features, "a feature"),
    ...(finds.length > 0 && { finds: rows(keys.FIND_KEYS, finds, "a find") }),
    units: rows(keys.UNIT_KEYS, units, "a unit", { points: ["name"] }).map((unit) => {
      return { ...unit, points: unit.points ?? 0 };
    }),
    results: results.length > 0 ? results : [PLAIN_VICTORY],
    ranks: rows(keys.RANK_KEYS, named("ranks").map(asRank), "a rank", { xp: ["name"] })
      .map(({ name, xp }) => ({ name, xp: xp ?? 0 }))
      .sort((a, b) => a.xp - b.xp),
    counters: counters.map(({ key, at, value: raw }) => {
      if ("entries" in raw ? raw.entries.length > 0 : !("text" in raw && /^0?$/.test(raw.text)))
        mistakes.add(at, "A counter is only a name, and starts at 0.");
      return key;
    }),
    events: rows(keys.EVENT_KEYS, named("events"), "an event", { money: ["to"], feature: ["place", "turns"] }).map(
      ({ name, ...event }) => eventOf(name, event),
    ),
  };

  for (const { key, at } of units)
    if (edition.features.some(({ name, price }) => price !== null && keyOf(name) === keyOf(key)))
      mistakes.add(at, `${shown(key)} is also a feature with a price, so “build” could mean either. Rename one.`);
  const blocked = edition.features.filter((feature) => feature.blocked).map(({ name }) => name);
  for (const [index, { name, home, features: has }] of edition.places.entries())
    if (home && has.some((feature) => blocked.includes(feature)))
      mistakes.add(places[index]?.at ?? null, `${shown(name)} is a home, and so cannot be blocked.`);
  for (const [index, { name, features: has }] of (edition.finds ?? []).entries())
    if (has.some((feature) => blocked.includes(feature)))
      mistakes.add(finds[index]?.at ?? null, `${shown(name)} is found by entering, and so cannot be blocked.`);
  checkHolds(edition.places, places, blocked, mistakes);
  mistakes.refuseIfAny();
  if (JSON.stringify(edition).length > LIMITS.edition)
    mistakes.stop(null, "With every place's defaults filled in, this is over 2 MB. Use fewer links or shorter notes.");
  return laidOut(edition, current);
}
