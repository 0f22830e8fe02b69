export const fighter = (name, kind = name.replace(/ \d+$/, ""), fields = {}) => ({
  name,
  class: kind,
  points: 60,
  hull: 20,
  damage: 0,
  drive: 15,
  printedDrive: 15,
  ...fields,
});

const fighters = (...names) => names.map((name) => fighter(name));

/** Lance 1 comes to the battle with 4 damage and drive 13. */
export const FORCES = [
  { house: "Colos", ships: fighters("Wasp 1", "Wasp 2", "Wasp 3", "Miner 1", "Miner 2") },
  {
    house: "Espan",
    ships: [
      ...fighters("Dart 1", "Dart 2", "Dart 3", "Condor", "Miner 1", "Miner 2"),
      fighter("Lance 1", "Lance", { hull: 30, damage: 4, drive: 13, printedDrive: 13 }),
    ],
  },
];
