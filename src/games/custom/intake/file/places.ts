import { required } from "../../../../engine/lists.ts";
import type { Where } from "../../../../intake/campaign-file.ts";
import type { Place } from "../../rules/edition.ts";
import { cellsOf, type Grid, neighboursOf } from "./grid.ts";
import { EVERY_PLACE_KEYS, type Names, PLACE_KEYS } from "./keys.ts";
import { type Entry, keyOf, type Mistakes, type Raw, shown } from "./raw.ts";
import { entriesByKey, readValues } from "./reading.ts";
import { textOf } from "./values.ts";

/** A place whose name and cell are known, so that others can refer to it, but whose keys are still unread. */
export interface Named {
  name: string;
  cell: string | null;
  at: Where;
  given: Map<keyof typeof PLACE_KEYS, Raw>;
}

const PLACE_KEY_NAMES = Object.keys(PLACE_KEYS) as (keyof typeof PLACE_KEYS)[];

/** On a grid, every cell in its order. One that has no cell of its own comes last, and is a mistake. */
export function namePlaces(entries: readonly Entry[], grid: Grid | null, mistakes: Mistakes): Named[] {
  const listed = entries.map(({ key: name, at, value }): Named => {
    return { name, at, cell: null, given: entriesByKey(value, PLACE_KEY_NAMES, "a key of a place", mistakes) };
  });
  if (!grid) {
    const cell = listed.map(({ given }) => given.get("cell")).find(Boolean);
    if (cell) mistakes.add(cell.at, "A cell needs a grid. Add one, such as “hex 12x9”.");
    return listed;
  }
  const cells = cellsOf(grid);
  const indexes = new Map(cells.map((cell, index) => [keyOf(cell), index]));
  const indexOf = (text: string): number | undefined => indexes.get(keyOf(text).replace(/(?<=\D)0+/, ""));
  const places = cells.map((cell): Named => ({ name: cell, cell, at: null, given: new Map() }));
  const range = `The grid runs from A1 to ${cells.at(-1)}.`;
  for (const place of listed) {
    const given = place.given.get("cell");
    const text = given ? mistakes.or("", () => textOf(given)) : place.name;
    const at = given?.at ?? place.at;
    const [index = -1, byName = index] = [indexOf(text), indexOf(place.name)];
    const there = places[index];
    if (!there) mistakes.add(at, `${shown(text)} ${given ? "is not a cell" : "needs a cell"}. ${range}`);
    else if (there.at) mistakes.add(at, `${there.cell} is already the cell of ${shown(there.name)}.`);
    else if (byName !== index) mistakes.add(place.at, `${shown(place.name)} is the name of another cell.`);
    else {
      places[index] = { ...place, cell: there.cell, name: indexOf(place.name) === index ? there.name : place.name };
      continue;
    }
    places.push(place);
  }
  return places;
}

export function readPlaces(
  named: readonly Named[],
  everyPlace: Raw | undefined,
  grid: Grid | null,
  names: Names,
  mistakes: Mistakes,
): Place[] {
  const shared = Object.keys(EVERY_PLACE_KEYS) as (keyof typeof EVERY_PLACE_KEYS)[];
  const given = entriesByKey(everyPlace, shared, "a key of every_place", mistakes);
  const defaults = readValues(EVERY_PLACE_KEYS, given, names, mistakes);
  const indexes = new Map(named.map(({ name }, index) => [name, index]));
  const linked = named.map((_, index) => new Set(grid ? neighboursOf(grid, index) : []));

  const places = named.map((place, index) => {
    const { links, at, x, y, income, score, features, home, guard, note, finds, holds } = readValues(
      PLACE_KEYS,
      place.given,
      names,
      mistakes,
      defaults,
    );
    for (const other of links.map((name) => required(indexes.get(name), "place"))) {
      const own = place.given.get("links");
      if (other === index && own) mistakes.add(own.at, `${shown(place.name)} is linked to itself.`);
      if (other === index) continue;
      linked[index]?.add(other);
      linked[other]?.add(index);
    }
    const [hasAt, hasX, hasY] = (["at", "x", "y"] as const).map((key) => place.given.has(key));
    if (hasX !== hasY || (hasAt && hasX))
      mistakes.add(place.at, `${shown(place.name)} needs both x and y, or else at.`);
    const position: Place["at"] = at ?? (x === null || y === null ? null : [x, y]);
    const lists = { ...(finds.length > 0 && { finds }), ...(holds.length > 0 && { holds }) };
    return { name: place.name, cell: place.cell, income, score, features, home, guard, note, ...lists, at: position };
  });

  const isPlaced = ({ given }: Named): boolean => given.has("at") || given.has("x") || given.has("y");
  if (!grid && named.some(isPlaced))
    for (const { name, at } of named.filter((place) => !isPlaced(place)))
      mistakes.add(at, `${shown(name)} has no position on the picture, as others do. Give every place one, or none.`);

  const inPixels = places.findIndex(({ at }) => Array.isArray(at));
  if (inPixels >= 0 && places.some(({ at }) => typeof at === "string"))
    mistakes.add(
      named[inPixels]?.at ?? null,
      "This place is given in pixels, and others by their squares. Use one way for all.",
    );

  return places.map(({ name, cell, ...rest }, index) => {
    return { name, cell, links: [...(linked[index] ?? [])].sort((a, b) => a - b), ...rest };
  });
}

/** A place goes to one house at the start, and only with a place that a house can start in. */
export function checkHolds(
  places: readonly Place[],
  named: readonly Named[],
  blocked: readonly string[],
  mistakes: Mistakes,
): void {
  const byName = new Map(places.map((place) => [place.name, place]));
  const hasHomes = places.some(({ home }) => home);
  const holders = new Map<string, string>();
  for (const [index, { name, home, holds = [] }] of places.entries()) {
    const add = (problem: string): void => mistakes.add(named[index]?.given.get("holds")?.at ?? null, problem);
    if (holds.length > 0 && hasHomes && !home)
      add(`${shown(name)} is not a home, so no house starts with what it holds.`);
    for (const held of holds) {
      const [place, first] = [byName.get(held), holders.get(held)];
      if (place?.home) add(`${shown(held)} is a home, and cannot be held as well.`);
      else if (place?.features.some((feature) => blocked.includes(feature)))
        add(`${shown(held)} is blocked, and cannot be held.`);
      else if (first && hasHomes) add(`${shown(held)} is held by ${shown(first)} already.`);
      else holders.set(held, name);
    }
  }
}
