import { MAX_NAME_LENGTH, type NameFault, nameFault } from "../../../../engine/names.ts";
import type { Where } from "../../../../intake/campaign-file.ts";
import type { Keys, Names, Values } from "./keys.ts";
import { type Entry, fail, isBlank, keyOf, type Mistakes, type Raw, shown, suggestion, wordOf } from "./raw.ts";
import { listOf, textOf } from "./values.ts";

const SPELLINGS = new Map([
  ["defense", "defence"],
  ["experience", "xp"],
]);

const NAME_FAULTS: Record<NameFault, string> = {
  empty: "is empty. Give it a name.",
  "too-long": `has over ${MAX_NAME_LENGTH} characters. Shorten it.`,
  "bad-character": "has a comma, colon, semicolon or hidden character, which orders cannot spell. Take it out.",
  reserved: "means something else in orders. Choose another name.",
  "no-letter": "has no letter in it. Give it one, as in “Sector 12”.",
};

const placeOf = (at: Where): string => (at === null ? "" : "line" in at ? `line ${at.line}` : at.cell);

/** The entries of a mapping by their right keys. Unknown and repeated keys are noted, and blank ones left out. */
export function entriesByKey<Key extends string>(
  raw: Raw | undefined,
  known: readonly Key[],
  what: string,
  mistakes: Mistakes,
): Map<Key, Raw> {
  const found = new Map<Key, Raw>();
  if (!raw || isBlank(raw)) return found;
  if (!("entries" in raw)) {
    mistakes.add(raw.at, `Keys and their values belong here, such as “${known[0]}: …”.`);
    return found;
  }
  for (const { key: typed, at, value } of raw.entries) {
    const word = wordOf(typed);
    const key = known.find((each) => each.replaceAll("_", "") === (SPELLINGS.get(word) ?? word));
    if (!key) mistakes.add(at, `${shown(typed)} is not ${what}. ${suggestion(typed, known)}`);
    else if (found.has(key)) mistakes.add(at, `${shown(key)} is given twice. Keep one.`);
    else if (!isBlank(value)) found.set(key, value);
  }
  return found;
}

export function readValues<K extends Keys>(
  keys: K,
  given: Map<keyof K & string, Raw>,
  names: Names,
  mistakes: Mistakes,
  defaults: Partial<Values<K>> = {},
): Values<K> {
  const values = Object.entries(keys).map(([name, key]) => {
    const raw = given.get(name);
    const fallback = defaults[name] ?? key.fallback;
    return [name, raw ? mistakes.or(fallback, () => key.read(raw, names)) : fallback];
  });
  return Object.fromEntries(values) as Values<K>;
}

/** A list's item is a bare name, `name: …` among its keys, or one name with its keys under it. */
function itemAsEntry(item: Raw): Entry {
  if (!("entries" in item)) return { key: textOf(item), at: item.at, value: { at: item.at, text: "" } };
  const name = item.entries.find(({ key }) => wordOf(key) === "name");
  const [only, second] = item.entries;
  if (!name) return only && !second ? only : fail(item.at, "This needs a “name”.");
  const entries = item.entries.filter((entry) => entry !== name);
  return { key: textOf(name.value), at: name.value.at, value: { at: item.at, entries } };
}

export interface Naming {
  section: string;
  most: number;
  /** Names that mean something else where these are used. */
  isReserved(name: string): boolean;
  /** Never typed in an order, so any short text will do. */
  isFreeText?: boolean;
}

/** The things that a section defines. Past its limit, nothing more is read. */
export function namedIn(raw: Raw | undefined, naming: Naming, mistakes: Mistakes): Entry[] {
  if (!raw) return [];
  const { section, most } = naming;
  const listed = "entries" in raw ? raw.entries : listOf(raw);
  if (listed.length > most)
    mistakes.stop(
      listed[most]?.at ?? raw.at,
      `There are ${listed.length.toLocaleString("en")} ${section}, and the limit is ${most.toLocaleString("en")}.`,
    );
  const seen = new Map<string, Entry>();
  for (const item of listed) {
    const entry = "key" in item ? item : mistakes.or(null, () => itemAsEntry(item));
    if (!entry) continue;
    const { at } = entry;
    const name = textOf({ at, text: entry.key });
    const form = nameFault(name, () => false);
    const isAllowed = form === "reserved" || (naming.isFreeText && (form === "bad-character" || form === "no-letter"));
    // In a workbook, a row called `name` is the header.
    const fault = naming.isReserved(name) || wordOf(name) === "name" ? "reserved" : isAllowed ? undefined : form;
    if (fault) mistakes.add(at, `${shown(name)} ${NAME_FAULTS[fault]}`);
    else if (/^[#[]/.test(name)) mistakes.add(at, `${shown(name)} cannot start with ${name[0]}.`);
    const first = seen.get(keyOf(name));
    if (first) mistakes.add(at, `${shown(name)} is there already, at ${placeOf(first.at)}. Keep one.`);
    else seen.set(keyOf(name), { ...entry, key: name });
  }
  return [...seen.values()];
}

/** Finds a name however it is typed. `spellings` pairs each way of writing one with the name itself. */
export function finder(what: string, spellings: readonly (readonly [string, string])[]): (raw: Raw) => string {
  const byKey = new Map(spellings.map(([spelling, name]) => [keyOf(spelling), name]));
  return (raw) => {
    const text = textOf(raw);
    const known = (): string[] => [...new Set(spellings.map(([spelling]) => spelling))];
    return (
      byKey.get(keyOf(text)) ?? fail(raw.at, `There is no ${what} called ${shown(text)}. ${suggestion(text, known())}`)
    );
  };
}
