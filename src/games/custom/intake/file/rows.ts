import { groupBy } from "../../../../engine/lists.ts";
import type { Edition, Place, Word } from "../../rules/edition.ts";
import { neighboursOf } from "./grid.ts";
import * as keys from "./keys.ts";
import { formatAmount, pluralOf } from "./values.ts";

// An edition as its file would say it, for both writers. `null` is a key that is left out.

export type Written = string | number | null | (string | number)[] | Map<string, number>;
export type Fields = Record<string, Written>;

export interface Row {
  name: string;
  fields: Fields;
}

export type Part = { section: keys.Section; keys: keys.Keys } & ({ settings: Fields } | { rows: Row[] });

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function written(value: unknown): Written {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (value === null || (Array.isArray(value) && value.length === 0)) return "none";
  if (typeof value === "object" && "sides" in value) return formatAmount(value as Place["income"]);
  return value as Written;
}

/** Only what differs from its default is written. */
function fieldsOf(table: keys.Keys, values: object, defaults: object = {}): Fields {
  const [given, usual] = [values, defaults].map((each) => new Map(Object.entries(each)));
  return Object.fromEntries(
    Object.entries(table).map(([name, { fallback }]) => {
      const value = given?.get(name);
      return [name, value === undefined || isSame(value, usual?.get(name) ?? fallback) ? null : written(value)];
    }),
  );
}

/** What most places of a grid have, or all linked ones. */
function everyPlaceOf({ grid, places }: Edition): Partial<Place> {
  const shared = (["home", "income", "score", "guard", "features", "finds", "note"] as const).flatMap((key) => {
    const [most = []] = groupBy(places, (place) => JSON.stringify(place[key] ?? null)).sort(
      (a, b) => b.length - a.length,
    );
    return grid || most.length === places.length ? [[key, most[0]?.[key]]] : [];
  });
  return Object.fromEntries(shared);
}

function placeRows({ grid, places, isLaidOut }: Edition, everyPlace: Partial<Place>): Row[] {
  const rows = places.map((place, index) => {
    const { name, cell, at } = place;
    const touching = grid ? neighboursOf(grid, index) : [];
    // At the end with fewer links, so that a hub's list stays within the limit.
    const isListedHere = (other: number): boolean =>
      ((places[other]?.links.length ?? 0) - place.links.length || other - index) > 0;
    const links = place.links.filter((other) => !touching.includes(other) && isListedHere(other));
    const values = {
      ...place,
      finds: place.finds ?? [],
      cell: cell === name ? null : cell,
      links: links.map((other) => places[other]?.name),
      at: isLaidOut ? null : at,
    };
    return { name, fields: fieldsOf(keys.PLACE_KEYS, values, everyPlace) };
  });
  return grid ? rows.filter(({ fields }) => Object.values(fields).some((value) => value !== null)) : rows;
}

const noun = ({ one, many }: Word): Written => (many === pluralOf(one) ? one : [one, many]);

export function partsOf(edition: Edition): Part[] {
  const { words, rules, grid, features, finds = [], units, results, ranks, counters, events } = edition;
  const everyPlace = everyPlaceOf(edition);
  const table = (section: keys.Section, its: keys.Keys, items: readonly { name: string }[]): Part => ({
    section,
    keys: its,
    rows: items.map((item) => ({ name: item.name, fields: fieldsOf(its, item) })),
  });
  const gridKey = { help: keys.ABOUT.grid, fallback: null, read: () => null };
  return [
    {
      section: "words",
      keys: keys.WORD_KEYS,
      settings: { place: noun(words.place), force: noun(words.force), unit: noun(words.unit), money: words.money },
    },
    {
      section: "rules",
      keys: keys.RULE_KEYS,
      settings: { ...rules, build_at: rules.build_at ?? "anywhere", repair_at: rules.repair_at ?? "anywhere" },
    },
    {
      section: "grid",
      keys: { grid: gridKey },
      settings: { grid: grid && `${grid.shape} ${grid.columns}x${grid.rows}` },
    },
    { section: "every_place", keys: keys.EVERY_PLACE_KEYS, settings: fieldsOf(keys.EVERY_PLACE_KEYS, everyPlace) },
    { section: "places", keys: keys.PLACE_KEYS, rows: placeRows(edition, everyPlace) },
    table("features", keys.FEATURE_KEYS, features),
    table("finds", keys.FIND_KEYS, finds),
    table("units", keys.UNIT_KEYS, units),
    {
      section: "results",
      keys: keys.RESULT_KEYS,
      rows: results.map(({ name, loser, score, money, counters: changes }) => ({
        name,
        fields: {
          ...fieldsOf(keys.RESULT_KEYS, { score, money }),
          loser,
          counters: changes.length > 0 ? new Map(changes.map((change) => [change.name, change.by])) : null,
        },
      })),
    },
    table("ranks", keys.RANK_KEYS, ranks),
    table(
      "counters",
      {},
      counters.map((name) => ({ name })),
    ),
    {
      section: "events",
      keys: keys.EVENT_KEYS,
      rows: events.map(({ name, text, weight, money, feature }) => ({
        name,
        fields: {
          ...fieldsOf(keys.EVENT_KEYS, { text }),
          weight,
          ...(money && { money: money.amount, to: money.to }),
          ...(feature && { feature: feature.name, place: feature.place ?? "random", turns: feature.turns }),
        },
      })),
    },
  ];
}

/** Reading takes an apostrophe off what would otherwise be a formula, so one that belongs to the text is doubled. */
export const withApostrophe = (text: string): string => (/^'+\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text);
