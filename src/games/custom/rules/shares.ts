import { sum } from "../../../engine/lists.ts";
import { meanByWeight } from "./drawing.ts";
import type { Edition, Feature, Find, Place } from "./edition.ts";
import { distancesFrom, type Links } from "./links.ts";

// The map as the file has it, shared out among homes.

export type Measure = (each: Place | Find | Feature) => number;

const featuresOf = ({ features }: Edition, place: Place | Find): Feature[] =>
  features.filter(({ name }) => place.features.includes(name));

export const canBeEntered = (edition: Edition, place: Place): boolean =>
  !featuresOf(edition, place).some(({ blocked }) => blocked);

/** Without those to and from blocked places. */
export function openLinks(edition: Edition): Links {
  const isOpen = edition.places.map((place) => canBeEntered(edition, place));
  return edition.places.map(({ links }, index) => (isOpen[index] ? links.filter((other) => isOpen[other]) : []));
}

/** How much lies nearest to each home. A place is split between homes that are as near, and a find counts as its mean. */
export function sharesOf(edition: Edition, homes: readonly number[], measure: Measure): number[] {
  const links = openLinks(edition);
  const distances = homes.map((home) => distancesFrom(links, home));
  const worthOf = (each: Place | Find): number => sum([each, ...featuresOf(edition, each)].map(measure));
  const parts = edition.places.map((place, index) => {
    const steps = distances.map((from) => from[index] ?? Infinity);
    const least = Math.min(...steps);
    const isNearest = steps.map((each) => Number.isFinite(each) && each === least);
    const finds = least === 0 ? [] : (edition.finds ?? []).filter(({ name }) => place.finds?.includes(name));
    const part = (worthOf(place) + meanByWeight(finds, worthOf)) / isNearest.filter(Boolean).length;
    return isNearest.map((is) => (is ? part : 0));
  });
  return homes.map((_, home) => sum(parts.map((each) => each[home] ?? 0)));
}
