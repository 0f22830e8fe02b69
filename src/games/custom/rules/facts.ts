import { factsIn } from "../../../engine/fact-table.ts";
import { type Fact, factsUnder } from "../../../engine/facts.ts";
import { byName } from "../../../engine/names.ts";
import type { RollName } from "../../../engine/ruleset.ts";
import { boardOf, placeAt } from "./board.ts";
import { isAlive, pointsOf, rankOf, unitsIn } from "./house.ts";
import { groundIn, placesIn } from "./known-places.ts";
import { UNEXPLORED } from "./names.ts";
import { BATTLE_FACTS, FORCE_FACTS, HOUSE_FACTS, PLACE_AND_FIND_FACTS, SIDE_FACTS, UNIT_FACTS } from "./overrides.ts";
import { incomesOf } from "./turn/payday.ts";
import type { CustomView, Field } from "./types.ts";

function forceFacts(field: Field, isStarted: boolean): Fact[] {
  const { rules, forces, holdings } = field;
  const waiting = holdings.flatMap((own) =>
    own.forces.map(({ name }) => ({
      house: own.house,
      name,
      place: null,
      points: pointsOf(unitsIn(own, name)),
      isFortified: false,
    })),
  );
  return (isStarted ? forces : waiting).flatMap(({ house, name, place, points, isFortified }) =>
    factsIn(`${house}/${name}`, FORCE_FACTS, {
      place,
      points: rules.forces === "banners" ? rules.battle_points : points,
      fortified: isFortified,
    }),
  );
}

function unitFacts(field: Field): Fact[] {
  const { edition } = boardOf(field);
  const rosters = [...field.holdings, ...field.rosters];
  const listed = new Set(rosters.flatMap(({ house, units }) => units.map(({ name }) => `${house}/${name}`)));
  const wrecks = field.battles.flatMap(({ sides }) =>
    sides.flatMap(({ house, lost }) => lost.map((unit) => `${house}/${unit}`)),
  );
  return [
    ...rosters.flatMap(({ house, units }) =>
      units.flatMap((unit) =>
        factsIn(`${house}/${unit.name}`, UNIT_FACTS, {
          ...unit,
          status: isAlive(unit) ? "active" : "destroyed",
          rank: rankOf(edition, unit) ?? "none",
        }),
      ),
    ),
    ...[...new Set(wrecks)]
      .filter((key) => !listed.has(key))
      .flatMap((key) => factsUnder(key, { status: "destroyed" })),
  ];
}

export function facts({ game: field, turn, battles }: CustomView): Fact[] {
  const hasFinds = boardOf(field).finds.size > 0;
  return [
    ...field.standings.flatMap(({ name, money, score, places, home, isOut, counters }) => [
      ...factsIn(name, HOUSE_FACTS, { money, score, places, home, out: isOut }),
      ...counters.map((counter) => ({ key: `${name}.${counter.name}`, value: counter.value })),
    ]),
    ...placesIn(field).flatMap(({ place, sight, owner, guard, features, isRazed, find, prospects }) =>
      factsIn(place.name, PLACE_AND_FIND_FACTS, {
        owner: owner ?? "none",
        guard,
        features: features.join(", ") || "none",
        razed: isRazed,
        find: find?.name ?? (prospects.length > 0 ? UNEXPLORED : "none"),
      })
        .filter(({ key }) => hasFinds || !key.endsWith(".find"))
        .map((fact) => (sight === "unseen" ? { ...fact, value: null } : fact)),
    ),
    ...forceFacts(field, turn > 0),
    ...unitFacts(field),
    ...field.battles.flatMap(({ number, sides }) =>
      sides.flatMap(({ house, points }) => factsIn(`battle ${number}.${house}`, SIDE_FACTS, { points })),
    ),
    ...battles.flatMap(({ number, grade }) => factsIn(`battle ${number}`, BATTLE_FACTS, { result: grade ?? null })),
  ];
}

/** A referee who plays may enter the faces of a rival's force by its name, which the fog may keep from this list. */
export function rollNames({ game: field, houses }: CustomView): RollName[] {
  const ground = groundIn(field);
  const { board } = ground;
  const isRolled = [...board.features.values(), ...board.finds.values()].some(({ income }) => income.count > 0);
  const crossings = board.places.flatMap(({ name, links }) =>
    links
      .map((index) => placeAt(board, index).name)
      .filter((other) => byName(name, other) < 0)
      .map((other) => `crossing ${name} ${other}`),
  );
  const ofForces = (names: readonly string[]): string[] => names.flatMap((name) => [`halt ${name}`, `evade ${name}`]);
  const hasForces = field.rules.forces !== "none";
  const exact = [
    ...(board.edition.events.length > 0 ? ["event", "event house", "event place"] : []),
    ...board.places
      .filter(({ name }) => isRolled || incomesOf(ground, name).some(({ count }) => count > 0))
      .map(({ name }) => `income ${name}`),
    ...board.places.flatMap(({ name, finds }) => (finds ? [`find ${name}`] : [])),
    ...ofForces(field.forces.map(({ house, name }) => `${house}/${name}`)),
    ...(hasForces ? crossings : []),
  ];
  const open = hasForces ? ofForces(houses.map(({ name }) => `${name}/`)) : [];
  return [...exact.map((name) => ({ name, open: false })), ...open.map((name) => ({ name, open: true }))];
}
