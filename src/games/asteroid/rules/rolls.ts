import type { RollName } from "../../../engine/ruleset.ts";
import { AREAS, areasOf } from "./map.ts";
import type { AsteroidView } from "./types.ts";

const SHIP_ROLLS = ["radiation", "flare", "repair", "replacement", "pilot", "hit", "wound"];

/** A rival's ships are unknown to a referee who plays, so for them any ship's name is taken. */
export function rollNames({ houses, game }: AsteroidView): RollName[] {
  const exact = (name: string): RollName => ({ name, open: false });
  return [
    ...areasOf("A").flatMap((area) => [`richness ${area}`, `asteroids ${area}`].map(exact)),
    ...houses.flatMap(({ name: house }) => {
      const ships = game.fleets.find((fleet) => fleet.house === house)?.ships;
      const areas = AREAS.flatMap((area) => [`patrol ${house} ${area}`, `search ${house} ${area}`]);
      const forShips = ships
        ? ships.flatMap((ship) =>
            (ship.role === "miner" ? ["mine", ...SHIP_ROLLS] : SHIP_ROLLS).map((roll) =>
              exact(`${roll} ${house}/${ship.name}`),
            ),
          )
        : ["mine", ...SHIP_ROLLS].map((roll) => ({ name: `${roll} ${house}/`, open: true }));
      return [...forShips, ...[...areas, `base ${house}`].map(exact)];
    }),
  ];
}
