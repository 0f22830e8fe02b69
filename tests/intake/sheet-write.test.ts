import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fold, nameFault } from "../../src/engine/names.ts";
import { ASTEROID_SHEET } from "../../src/games/asteroid/intake/sheet.ts";
import { isGameWord } from "../../src/games/asteroid/rules/order.ts";
import { template, writeCsv, writeFleet } from "../../src/intake/sheet/write.ts";
import { packageFile } from "../../src/platform/package-file.ts";
import { runs } from "../support/runs.ts";
import { FLEET, read } from "./sheet-support.ts";

test("a written cell is never a formula, and a number stays a number", () => {
  expect(writeCsv([["=SUM(A1)", "+x", "-x", "@x", "'=x", " =x", "a;=b", 'a "b", c', -3, null, "it's"]])).toBe(
    `"'=SUM(A1)","'+x","'-x","'@x","''=x","' =x","a;=b","a ""b"", c",-3,,it's\r\n`,
  );
});

test("a fleet is written a ship a row, with the mark that Excel needs for accents", () => {
  expect(writeFleet(FLEET.slice(1), ASTEROID_SHEET).split("\r\n")).toEqual([
    "\ufeffname,class,points,drive,hull,squadron,ftl,piloting,gunnery",
    "Dart 2,Interceptor,60,15,20,Alpha,no,6,7",
    "Cóndor,Gun Ship,1200,8,60,Heavy,yes,5,4",
    "",
  ]);
});

test("half a character is not kept, since no file could hold it", async () => {
  expect((await read("Dart\ud800 (60 pts, drive 15, hull 20)")).ships[0].name).toBe("Dart\ufffd");
});

test("the template is a fleet as it stands", async () => {
  expect((await read(template(ASTEROID_SHEET))).account).toMatchObject({ ships: 7, points: 760, notes: [] });
});

const ODD = ["@everyone", "**x**", "<script>", "=SUM(A1)", "__proto__", "constructor", "'=x", "-x", '"Big" Al', "a|b"];
const LIKE_A_SHEET = [
  "Total",
  "Sum",
  "name",
  "no",
  "n/a",
  "# one",
  "> x",
  "```x",
  "sep=x",
  "6x Dart (60 pts)",
  "hull 5",
];
const words = fc
  .oneof(fc.constantFrom(...ODD, ...LIKE_A_SHEET), fc.string(), fc.string({ unit: "grapheme", maxLength: 8 }))
  .map((text) => text.replace(/\s+/g, " ").trim())
  .filter((text) => text !== "" && !/\p{Cf}/u.test(text));
const name = words.filter((text) => !nameFault(text, isGameWord));
const skill = fc.option(fc.integer({ min: 1, max: 20 }));
const fleets = fc.uniqueArray(name, { minLength: 1, maxLength: 4, selector: fold }).chain((squadrons) => {
  const ship = fc.record({
    name,
    class: words,
    points: fc.integer({ min: 1, max: 4000 }),
    drive: fc.nat(100),
    hull: fc.integer({ min: 1, max: 10_000 }),
    squadron: fc.constantFrom(...squadrons),
    ftl: fc.boolean(),
    piloting: skill,
    gunnery: skill,
  });
  return fc.uniqueArray(ship, { minLength: 1, maxLength: 8, selector: (each) => fold(each.name) });
});

test("any fleet, written out and read back, is the same", async () => {
  const sameAgain = fc.asyncProperty(fleets, async (ships) => {
    expect(await read(Buffer.from(writeFleet(ships, ASTEROID_SHEET)))).toMatchObject({ ships, account: { notes: [] } });
  });
  await fc.assert(sameAgain, { seed: 5, numRuns: runs(60, 300) });
});

test.each(readdirSync(packageFile("src/games/asteroid/samples")))(
  "the sample %s is a full, legal fleet",
  async (file) => {
    const { ships, account } = await read(readFileSync(packageFile("src/games/asteroid/samples", file)));
    expect(account.notes).toEqual([]);
    expect(account.points).toBeGreaterThan(3900);
    expect(account.points).toBeLessThanOrEqual(4000);
    const squadrons = [...new Set(ships.map((ship) => ship.squadron))];
    const members = squadrons.map((squadron) => ships.filter((ship) => ship.squadron === squadron));
    expect(members.some((each) => each.length >= 4 && each.every((ship) => ship.ftl))).toBe(true);
  },
);
