import { expect, test } from "vitest";
import { CONDOR, DARTS, duel, sheet, shipsOf } from "./table.ts";

const HULK = "Hulk,Hulk,spac,25,5,5,15,20,,1,First,Grey";

/** Colos is next to Espan, and has just crewed a ship from its reserve, which Espan's last scan did not show. */
function afterSecretCrewing() {
  const table = duel({ colos: sheet(DARTS, CONDOR, HULK), at: "A14-2.4" })
    .set({ "Colos/Hulk.status": "reserve" })
    .start();
  table.say("Colos", "crew Hulk from Dart 1");
  return table;
}

const sightings = (table) =>
  ["Hulk", "Dart 1", "Dart 2"].map((ship) => table.fact(`Colos/${ship}.hex`, "Espan") ?? null);

test.each([
  ["a house's cash", (table) => table.set({ "Colos.cash": 5 })],
  ["the watcher's own cash", (table) => table.set({ "Espan.cash": 5 })],
  [
    "a fleet, by a new ship",
    (table) =>
      table.act({
        kind: "add-ships",
        house: "Espan",
        ships: shipsOf(sheet(CONDOR.replace("Condor", "Kite"))),
        place: null,
      }),
  ],
  ["a fleet, by a ship less", (table) => table.act({ kind: "remove-ships", house: "Espan", names: ["Dart 4"] })],
])("an override of %s shows a neighbour nothing that was done meanwhile", (_, override) => {
  const table = afterSecretCrewing();
  override(table);
  expect(sightings(table)).toEqual([null, "A14-2.4", "A14-2.4"]);
});

test("an override shows what it moved, and the next turn's scan the rest", () => {
  const table = afterSecretCrewing().set({ "Colos/Dart 2.hex": "A14-2.2" });
  expect(sightings(table)).toEqual([null, "A14-2.4", "A14-2.2"]);
  table.turn();
  expect(sightings(table).slice(0, 2)).toEqual(["A14-2.4", null]);
});
