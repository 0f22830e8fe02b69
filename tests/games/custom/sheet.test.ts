import { expect, test } from "vitest";
import { unwrap } from "../../../src/engine/refusal.ts";
import { readFleet } from "../../../src/intake/sheet/read.ts";
import { writeFleet } from "../../../src/intake/sheet/write.ts";
import { textTable } from "../../../src/intake/table/parse.ts";
import { road, UNITS } from "./editions.ts";
import { game, Table } from "./table.ts";

const read = (text) => unwrap(readFleet(textTable({ text }), game.sheet)).ships;
const briefly = (text) =>
  read(text).map(({ name, class: kind, points, force }) => [name, kind, points, force].join("|"));

test.for([
  ["name,class,count,force\nDart,Frigate,2,Alpha", ["Dart 1|Frigate||Alpha", "Dart 2|Frigate||Alpha"]],
  ["Unit;Army;Pts\nOgre;Horde;90", ["Ogre|Ogre|90|Horde"]],
  ["2x Frigate ()", ["Frigate 1|Frigate||", "Frigate 2|Frigate||"]],
  [
    "Alpha:\n2x Frigate\nBravo:\n1x Cruiser (210 pts)",
    ["Frigate 1|Frigate||Alpha", "Frigate 2|Frigate||Alpha", "Cruiser|Cruiser|210|Bravo"],
  ],
])("%j", ([text, units]) => expect(briefly(text)).toEqual(units));

test.for([0, 50, 420, 100_000])(
  "with a budget of %d, every sample is a sheet that reads back and is taken",
  (budget) => {
    const table = new Table(
      { rules: { fleet_points: budget }, units: UNITS, places: road("Ash Bay") },
      { Espan: [] },
      { start: false },
    );
    const samples = game.samples(table.view("public"));
    expect(samples.length).toBeGreaterThan(0);
    for (const { ships } of samples) {
      const csv = writeFleet(ships, game.sheet);
      expect(csv).toMatch(/^name,class,points,speed,hull,(count,)?force\r/);
      expect(read(csv)).toEqual(ships);
      expect(table.try({ kind: "fleet", house: "Espan", ships }).refusal).toBeUndefined();
    }
  },
);
