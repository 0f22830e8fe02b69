import { averageOf, type Edition, type Word } from "../../rules/edition.ts";
import { islandsOf } from "../../rules/links.ts";
import { canBeEntered, type Measure, openLinks, sharesOf } from "../../rules/shares.ts";

/** A home is unfair once another has this many times as much. */
const UNFAIR = 1.5;
/** With more homes than any campaign has houses, most stay empty, and their shares say nothing. */
const MOST_HOMES = 24;

const counted = (count: number, { one, many }: Word): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

const few = (names: readonly string[]): string =>
  names.length > 8 ? `${names.slice(0, 6).join(", ")} and ${names.length - 6} more` : names.join(", ");

export function summaryOf(edition: Edition): string {
  const { places, grid, rules, words } = edition;
  const open = places.filter((place) => canBeEntered(edition, place)).length;
  const homes = places.filter(({ home }) => home).length;
  const map = `${counted(open, words.place)}${open < places.length ? ` and ${places.length - open} blocked` : ""}${grid ? ` on a ${grid.shape} grid` : ""}`;
  const forces = {
    units: `Houses have ${words.force.many} of lasting ${words.unit.many}.`,
    banners: `Houses have ${words.force.many} with no roster.`,
    none: `Houses attack ${words.place.many}, and nothing stands on the map.`,
  }[rules.forces];
  const ends = [
    ...(rules.last_turn > 0 ? [`after turn ${rules.last_turn}`] : []),
    ...(rules.victory_score > 0 ? [`at a score of ${rules.victory_score}`] : []),
  ];
  const start = homes > 0 ? `with ${counted(homes, { one: "home", many: "homes" })}` : "and a house may start in any";
  return `The map has ${map}, ${start}. ${forces} It ends ${ends.join(" or ") || "when one house is left"}.`;
}

function unfairHomes(edition: Edition): string[] {
  const { places, words } = edition;
  const homes = places.flatMap(({ name, home }, index) => (home ? [{ name, index }] : []));
  if (homes.length < 2 || homes.length > MOST_HOMES) return [];
  const measures: [string, Measure][] = [
    [words.place.many, (each) => ("links" in each ? 1 : 0)],
    ["income", ({ income }) => averageOf(income)],
    ["score", ({ score }) => score],
  ];
  return measures.flatMap(([what, of]) => {
    const shares = sharesOf(
      edition,
      homes.map(({ index }) => index),
      of,
    );
    const totals = homes
      .map(({ name }, home) => ({ name, total: shares[home] ?? 0 }))
      .sort((a, b) => a.total - b.total);
    const [poor, rich] = [totals[0], totals.at(-1)];
    if (!poor || !rich || rich.total <= Math.max(0, poor.total * UNFAIR)) return [];
    const [most, least] = [rich, poor].map(({ total }) => Number(total.toFixed(1)));
    return [
      `The homes are unfair in the ${what} nearest to them: ${rich.name} has ${most}, and ${poor.name} ${least}.`,
    ];
  });
}

export function warningsOf(edition: Edition): string[] {
  const { places, features, finds = [], rules, words } = edition;
  const unlisted = finds.map(({ name }) => name).filter((name) => !places.some((place) => place.finds?.includes(name)));
  const isOpen = places.map((place) => canBeEntered(edition, place));
  const [, ...cutOff] = islandsOf(openLinks(edition)).filter(([first = 0]) => isOpen[first]);
  const unreachable = cutOff.flat().flatMap((index) => places[index]?.name ?? []);
  const isToBeHad = (name: string): boolean =>
    [...places, ...finds].some((place) => place.features.includes(name)) ||
    features.some((feature) => feature.name === name && feature.price !== null);
  return [
    ...(unreachable.length > 0 ? [`No route leads from the rest of the map to ${few(unreachable)}.`] : []),
    ...(places.filter(({ home }) => home).length === 1
      ? [`Only one ${words.place.one} is a home, so the other houses start anywhere.`]
      : []),
    ...unfairHomes(edition),
    ...(unlisted.length > 0 ? [`No ${words.place.one} lists ${few(unlisted)} among its finds.`] : []),
    ...(["build_at", "repair_at"] as const).flatMap((rule) => {
      const name = rules[rule];
      return name === null || isToBeHad(name)
        ? []
        : [`${rule} needs ${name}, which is not on the map and has no price.`];
    }),
  ];
}
