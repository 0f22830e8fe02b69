import { expect, test } from "vitest";
import { casualtyLines } from "../../src/render/battle.ts";

const casualty = (house, ship, loss, damage = 0) => ({
  before: { name: ship, damage, drive: 15, hull: 20 },
  loss: { house, ship, destroyed: false, ...loss },
});

test("ships of one house that fared alike share a line, and no others do", () => {
  const casualties = [
    casualty("Colos", "Lance_1", { destroyed: true }),
    ...[1, 2, 3].map((number) => casualty("Colos", `Wasp ${number}`, { destroyed: true })),
    casualty("Colos", "Wasp 4", { destroyed: true, pilotKilled: true }),
    casualty("Colos", "Wasp 5", { destroyed: true }),
    casualty("Espan", "Dart 1", { destroyed: true }),
    casualty("Espan", "Dart 2", { damage: 7 }),
    casualty("Espan", "Dart 3", { damage: 7 }),
    casualty("Espan", "Dart 4", { damage: 7 }, 2),
  ];
  expect(casualtyLines(casualties, [])).toEqual([
    "Colos/Lance\\_1, Wasp 1–3, Wasp 5: **destroyed**",
    "Colos/Wasp 4: **destroyed**, pilot killed",
    "Espan/Dart 1: **destroyed**",
    "Espan/Dart 2–3: damage 0 → 7 of 20",
    "Espan/Dart 4: damage 2 → 7 of 20",
  ]);
});
