import { groupBy } from "../../../engine/lists.ts";
import { fold, MAX_NAME_LENGTH } from "../../../engine/names.ts";
import { refuse } from "./refusals.ts";
import type { Crew, Ship, Wing } from "./state.ts";
import { isFlying, namesOf } from "./wing.ts";

/** An order names a ship, an element or a squadron by one word, so no word may mean two things. */
export function checkNames(ships: readonly Ship[], spares: readonly Crew[]): void {
  const twice = groupBy([...ships, ...spares], ({ name }) => fold(name)).find((group) => group.length > 1);
  if (twice) refuse({ kind: "name-in-use", name: twice[0].name });
  const shipNames = new Set(ships.map((ship) => fold(ship.name)));
  const squadrons = new Set(ships.map((ship) => fold(ship.squadron)));
  for (const { squadron } of ships) if (shipNames.has(fold(squadron))) refuse({ kind: "name-in-use", name: squadron });
  for (const members of groupBy(ships, (ship) => fold(ship.element))) {
    const { name, element, squadron } = members[0];
    if (members.some((ship) => ship.squadron !== squadron)) refuse({ kind: "mixed-squadrons", element });
    const isOneShip = members.length === 1 && fold(name) === fold(element);
    const isTaken = shipNames.has(fold(element)) || (squadrons.has(fold(element)) && fold(squadron) !== fold(element));
    if (isTaken && !isOneShip) refuse({ kind: "name-in-use", name: element });
    for (const ship of members) ship.element = fold(element) === fold(squadron) ? squadron : element;
  }
}

/** Folded, as names are compared. */
export function namesInUse(wing: Wing): Set<string> {
  const crews = [...wing.spares, ...wing.ships.flatMap((ship) => ship.crew ?? [])];
  return new Set([...wing.ships.flatMap((s) => [s.name, s.element, s.squadron]), ...namesOf(crews)].map(fold));
}

/** `stem` with the lowest number that nothing in the wing is called by. */
export function freshName(wing: Wing, stem: string): string {
  const taken = namesInUse(wing);
  const safe = [...stem.replace(/[;:,]/g, " ")]
    .slice(0, MAX_NAME_LENGTH - 5)
    .join("")
    .trim();
  for (let number = 1; ; number++) if (!taken.has(fold(`${safe} ${number}`))) return `${safe} ${number}`;
}

/** Names ships by their squadron, or else their element, wherever all of it that flies is there. */
export function labeller(wing: Wing): (ships: readonly Ship[]) => string[] {
  const flying = wing.ships.filter(isFlying);
  const sizes = (by: "squadron" | "element"): Map<string, number> =>
    new Map(groupBy(flying, (ship) => ship[by]).map((group) => [group[0][by], group.length]));
  const [squadrons, elements] = [sizes("squadron"), sizes("element")];
  const byElement = (ships: readonly Ship[]): string[] =>
    groupBy(ships, (ship) => ship.element).flatMap((group) => {
      const { element, squadron } = group[0];
      return element !== squadron && group.length === elements.get(element) ? [element] : namesOf(group);
    });
  return (ships) => [
    ...groupBy(ships.filter(isFlying), (ship) => ship.squadron).flatMap((group) =>
      group.length === squadrons.get(group[0].squadron) ? [group[0].squadron] : byElement(group),
    ),
    ...namesOf(ships.filter((ship) => !isFlying(ship))),
  ];
}
