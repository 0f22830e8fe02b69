// This game's part in the soak run. `tests/support/soak/games.ts` says what each export is for.
import { namesFor, row, THREE } from "../../support/soak/fleets.ts";

export const kinds = [
  { name: "missions solo", seats: { cy: "Sigurd" } },
  { name: "missions co-op", seats: THREE },
];

const box = ({ below }) => `${1 + below(6)}-${1 + below(6)}`;

export const moves = {
  sheet: (house, dice) => [
    "name,class,quality,count,squadron,stats",
    ...namesFor(house, dice).map((name) =>
      row(
        name,
        name,
        dice.pick(["green", "veteran", "elite"]),
        3 + dice.below(2),
        `${name}ers`,
        "class 3; guns 2; shields 1; hull 4",
      ),
    ),
  ],
  extra: (name) => `name,class,quality\n${name},${name},green`,
  combatRules: "navy",
  place: box,
  shipsOf: ({ game }, house) => game.ships.filter((ship) => ship.house === house),
  order({ game }, house, dice) {
    const { pick, odds } = dice;
    const own = game.forces.filter((force) => force.house === house);
    const { name } = pick(own.filter(({ active }) => active)) ?? pick(own) ?? {};
    if (odds(20))
      return pick(["abort", `${name}: escort convoy`, `${name}: join ${pick(own)?.name}`, `${name}: reserve`]);
    if (!game.mission) return `${name}: deploy ${pick(["1-1", "2-2", "1-2", "6-6"])}`;
    const pursue = `pursue PEF ${pick(game.mission.markers)?.number ?? 1}`;
    return `${name}: ${pick([pursue, pursue, `head for ${box(dice)}`, `move ${pick(["n", "w", "nw", "s"])}`, "hold", "wait"])}`;
  },
  rules: { faction: ["Terran", "nobody"], enemy: ["Terran", "random"] },
  rolls: ["battle 1", "battle 2"],
};

/** The whole board is public. Its secrets are the sealed orders, and the dice, which say what each PEF will be. */
export const knowledge = { board: ({ game }) => game, isOpenBoard: true };
