import { expect, test } from "vitest";
import { CLASS, COUNT, choice, decimal, flag, NAME, optional, text, whole } from "../../src/intake/sheet/columns.ts";
import { defineSheet } from "../../src/intake/sheet/sheet.ts";
import { writeFleet } from "../../src/intake/sheet/write.ts";
import { read } from "./sheet-support.ts";

const sheetOf = (columns) =>
  defineSheet({
    columns: { name: NAME, ...columns, count: COUNT },
    examples: [],
    isGameWord: () => false,
    ship: ({ count: _count, ...row }, name) => ({ ...row, name }),
    cells: (ship) => ship,
    points: (ship) => ship.bpv ?? null,
  });

const WING = sheetOf({
  class: CLASS,
  type: choice([
    ["spac", "spac"],
    ["mpac", "mpac"],
  ]),
  bpv: whole(1, 9999),
  lyd: optional(decimal(0.1, 100, ["ly/d"]), null),
});
const MISSIONS = sheetOf({
  class: CLASS,
  quality: choice([
    [3, "green", "3"],
    [4, "veteran", "4"],
  ]),
  flagship: flag(),
});
const COMBAT = sheetOf({ stats: text(500) });

test.each(["6,8", "6.8", "6.80 LY/D"])("a speed of %s", async (speed) => {
  const { ships } = await read(`Ship;Class;Type;BPV;LY/D\nCondor;Gunship;MPAC;150;${speed}`, WING);
  expect(ships).toEqual([{ name: "Condor", class: "Gunship", type: "mpac", bpv: 150, lyd: 6.8 }]);
});

test("a decimal that could be thousands is refused only where both would do", async () => {
  expect((await read("name;mass\nDart;6,800", sheetOf({ mass: decimal(0, 100) }))).ships[0].mass).toBe(6.8);
  expect((await read("name;mass\nDart;6,800", sheetOf({ mass: decimal(0, 9999) }))).said).toContain("“6800” or “6.8”");
});

test("a choice needs no label in a list, and a fleet needs no points", async () => {
  const { ships, said } = await read("Jaguar (class Frigate, Veteran, flagship)\nLynx (quality 3)", MISSIONS);
  expect(ships).toEqual([
    { name: "Jaguar", class: "Frigate", quality: 4, flagship: true },
    { name: "Lynx", class: "Lynx", quality: 3, flagship: false },
  ]);
  expect(said).toBe("Read 2 ships from a list.");
  expect((await read("name,class,quality\nLynx,Frigate,good", MISSIONS)).said).toContain("must be green or veteran");
});

test("a cell may hold every separator", async () => {
  const ships = [{ name: "Lynx", stats: "profile 5; armor 6, 6; 1-5: shield, engine | beam 4/3/2" }];
  expect((await read(writeFleet(ships, COMBAT), COMBAT)).ships).toEqual(ships);
});
