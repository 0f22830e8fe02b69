import type { Dice } from "../../../engine/dice.ts";
import { required } from "../../../engine/lists.ts";
import type { RollName } from "../../../engine/ruleset.ts";
import { BROOD } from "./figures.ts";
import type { WingView } from "./types.ts";

const FORCE_ROLLS = ["sneak", "brood", "retreat", "closed", "shift"];
const SHIP_ROLLS = ["wormhole", "damage control", "pod", "hit", "wound"];
/** Each is followed by a zone or a hex. */
const MAP_ROLLS = [
  "systems",
  "place",
  "terrain",
  "worlds",
  "other end",
  "capital",
  "meeting",
  "brood ships",
  "attention",
];

const exact = (name: string): RollName => ({ name, open: false });
const open = (name: string): RollName => ({ name, open: true });

/** A rival's forces are unknown to a referee who plays, so for them any name is taken. */
export function rollNames({ houses, game }: WingView): RollName[] {
  return [
    ...houses.flatMap(({ name: house }) => {
      const ships = game.wings.find((wing) => wing.house === house)?.ships;
      const named = (rolls: string[], names: string[]): RollName[] =>
        rolls.flatMap((roll) => [...new Set(names)].map((name) => exact(`${roll} ${house}/${name}`)));
      const forShips = ships
        ? [
            ...named(
              FORCE_ROLLS,
              ships.flatMap((ship) => [ship.element, ship.squadron, ship.name]),
            ),
            ...named(
              SHIP_ROLLS,
              ships.map((ship) => ship.name),
            ),
          ]
        : [...FORCE_ROLLS, ...SHIP_ROLLS].map((roll) => open(`${roll} ${house}/`));
      return [exact(`echelon ${house}`), exact(`mission ${house}`), ...forShips];
    }),
    exact(`retreat ${BROOD}`),
    ...["hit", "wound"].map((roll) => open(`${roll} ${BROOD}/`)),
    ...MAP_ROLLS.map((roll) => open(`${roll} `)),
  ];
}

export const pickBy = <T>(dice: Dice, name: string, items: readonly T[]): T =>
  required(items[dice.roll(name, items.length).face - 1], "choice");

export function rollOn<Row extends { to: number }>(dice: Dice, name: string, rows: readonly Row[]): Row {
  const { face } = dice.roll(name, required(rows.at(-1), "row").to);
  const found = rows.find((row) => face <= row.to);
  return required(found, "row");
}
