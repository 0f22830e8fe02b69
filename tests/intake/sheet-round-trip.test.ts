import fc from "fast-check";
import { expect, test } from "vitest";
import { fold, nameFault } from "../../src/engine/names.ts";
import { ASTEROID_SHEET } from "../../src/games/asteroid/intake/sheet.ts";
import { MISSIONS_SHEET } from "../../src/games/missions/intake/sheet.ts";
import { WING_SHEET } from "../../src/games/wing/intake/sheet.ts";
import { writeFleet } from "../../src/intake/sheet/write.ts";
import { runs } from "../support/runs.ts";
import { read } from "./sheet-support.ts";

const LIKE_SOMETHING_ELSE = [
  ...["4x Asp", "Asp x2", "Asp (4)", "Asp 1-4", "Falcon X2", "4 Asps", "(2) Asp", "1x Asp", "Asp x1", "Asp"],
  ...["Total", "Van total", "Alpha Squadron", "412 Squadron", "## Van", "Ships", "name", "Budget", "n/a", "=A1", '6"'],
];
const words = fc
  .oneof(fc.constantFrom(...LIKE_SOMETHING_ELSE), fc.string(), fc.string({ unit: "grapheme", maxLength: 8 }))
  .map((text) => text.replace(/\s+/g, " ").trim())
  .filter((text) => text !== "" && !/\p{Cf}/u.test(text));
const between = (min, max) => fc.integer({ min, max });

const FIGURES = {
  asteroid: (group) => ({
    points: between(1, 4000),
    drive: between(0, 100),
    hull: between(1, 10_000),
    squadron: group,
    ftl: fc.boolean(),
    piloting: fc.option(between(1, 20)),
    gunnery: fc.option(between(1, 20)),
  }),
  missions: (group) => ({
    quality: between(2, 5),
    squadron: fc.option(group),
    flagship: fc.boolean(),
    points: fc.option(between(1, 100_000)),
    hull: between(1, 10_000),
    stats: fc.constantFrom(
      null,
      "class 3; guns 2; shields 1; hull 4",
      "profile 5; armor 6, 6; crits 4; 1-10: 5 torpedoes",
    ),
  }),
  wing: (group) => ({
    type: fc.constantFrom("spac", "tpac", "mpac", "escort", "carrier", "shuttle", "crew"),
    bpv: between(0, 100_000),
    piloting: between(0, 20),
    gunnery: between(0, 20),
    drive: between(0, 100),
    hull: between(0, 10_000),
    lyd: fc.option(between(1, 99_000).map((thousandths) => thousandths / 1000)),
    squadron: fc.option(group),
    element: fc.option(group),
    luck: between(0, 20),
    custom: fc.boolean(),
    control: fc.option(between(0, 10)),
  }),
};

test.each([
  ["asteroid", ASTEROID_SHEET],
  ["missions", MISSIONS_SHEET],
  ["wing", WING_SHEET],
])("any %s fleet, written out and read back, is the same", { timeout: 120_000 }, async (game, sheet) => {
  const name = words.filter((text) => !nameFault(text, sheet.isGameWord));
  const fleets = fc.uniqueArray(name, { minLength: 1, maxLength: 3, selector: fold }).chain((groups) => {
    const ship = fc.record({ name, class: words, ...FIGURES[game](fc.constantFrom(...groups)) });
    return fc.uniqueArray(ship, { minLength: 1, maxLength: 6, selector: (each) => fold(each.name) });
  });
  const sameAgain = fc.asyncProperty(fleets, async (ships) => {
    const back = await read(Buffer.from(writeFleet(ships, sheet)), sheet);
    expect(back.ships ?? back.said).toEqual(ships);
  });
  await fc.assert(sameAgain, {
    seed: Number(process.env.FUZZ_SEED ?? 15),
    numRuns: runs(50, 200),
  });
});
