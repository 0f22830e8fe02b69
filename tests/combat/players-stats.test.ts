import fc from "fast-check";
import { expect, test } from "vitest";
import { parseNewShips, shipsOfTable } from "../../src/combat/intake/ships.ts";
import { parseStats } from "../../src/combat/intake/stats.ts";
import { sheetText, shipFigures } from "../../src/combat/render/summary.ts";
import { boxName, facesOf } from "../../src/combat/render/words.ts";
import { newSheet as knightsSheet } from "../../src/combat/rules/knights/sheet.ts";
import { newSheet as navySheet } from "../../src/combat/rules/navy/sheet.ts";
import { unwrap } from "../../src/engine/refusal.ts";
import { textTable } from "../../src/intake/table/parse.ts";

const column = (boxes) => parseStats(`profile 5; criticals 4; 1-10: ${boxes}`);

test.each([
  ["torpedoes", ["5 torpedoes", "five torps", "5x torpedo", "torpedoes x5", "torpedoes (5)", "torpedo tubes"]],
  ["torpedoes", ["photon torpedoes (front arc)", "torpedo salvo", "1 torpedo", "torpedo bay (5)"]],
  ["torpedoes, torpedoes", ["10 torpedoes", "2x torpedoes", "2 torpedo tubes", "2 boxes of torpedoes"]],
  ["missiles", ["10 missiles", "missile rack", "Missile Launcher", "guided missiles x10", "missile-pod"]],
  ["missiles, missiles", ["20 missiles", "2 missile racks"]],
  ["shield", ["deflector shield", "deflectors", "shield generator", "force field", "energy screen", "front shield"]],
  ["shield, shield", ["two shields", "2*shield", "deflector shield (x2)", "shield + shield"]],
  ["ECM", ["ECM suite", "E.C.M.", "jammer", "electronic countermeasures", "E.C.M. pod"]],
  ["engine", ["main engine", "ion engines"]],
  ["beam 4/3/2", ["beam 4/3/2 (front arc)", "beam (F) 4/3/2", "laser 4/3/2 [FP/F/FS]", "beam 4/3/2 (360°)"]],
  ["beam 4/3/2", ["beam 4/3/2 (front, left and right)", "beam 4/3/2 fore", "beam 4/3/2, front arc", "beam 2 (4/3/2)"]],
  ["beam 4/3/2, beam 4/3/2", ["2x beam 4/3/2 (rear)", "beam 4/3/2 x2 (aft)"]],
  ["anti-missile laser, tractor beam, cargo 2, bridge", ["anti-missile laser, tractor beam, cargo 2, bridge"]],
])("%s may be written %j", (boxes, spellings) => {
  const boxesIn = (text) => column(text).value?.columns[0].boxes.map(boxName).join(", ") ?? `refused: ${text}`;
  expect(spellings.map(boxesIn)).toEqual(spellings.map(() => boxes));
});

test.each([
  ["rounds-or-boxes", ["3 torpedoes", "5 missiles", "5 torpedo tubes", "missiles x6", "torpedoes (2)"]],
  ["doubtful-box", ["heavy torpedoes", "double shield", "shiled", "torpedoes (spent)"]],
  ["bad-beam", ["laser", "heavy beam", "phaser 4", "beam 4/3 (front)"]],
  [
    "unclear-box",
    [
      "beam 4/3/2 (range 6)",
      "beam 4/3/2 (ignores armor)",
      "beam 4/3/2/1",
      "beam 4/3/2.5",
      "beam 2 4/3/2",
      "missiles 10",
    ],
  ],
])("%s: %j", (kind, spellings) => {
  expect(spellings.map((text) => column(text).refusal?.fault.kind ?? text)).toEqual(spellings.map(() => kind));
});

test.each([
  ["profile 5; armor 2*6; criticals 4; 1-10: engine", "not-a-number"],
  ["class 3; guns 2; shields 1; hull 4²", "not-a-number"],
  ["class 3; guns 2; shields 1; hull 3/4", "not-a-number"],
  ["class 3; guns 2; shields 1; hull 5,000", "out-of-bounds"],
])("no digit of %j is dropped or joined", (text, kind) => {
  expect(parseStats(text).refusal.fault.kind).toBe(kind);
});

const NAVY = "class 3; guns 2; shields 1; hull 4";
const FRIGATE = { rules: "navy", class: 3, guns: 2, shields: 1, hull: 4, hangars: 0, fighters: false };
const FRIGATES = ["Asp 1", "Asp 2"].map((name) => ({ side: "Red", name, stats: FRIGATE }));
const shipsIn = (text, rules = "navy") => shipsOfTable(rules, textTable({ text }), "Red");

test.each([
  `Ship Name,# of ships,Stats\nAsp,2,${NAVY}`,
  `Vessel,Stats\n2x Asp,${NAVY}\nTotal,`,
  `name,class,hull,count,stats\nAsp,Frigate,9,2 ships,${NAVY}`,
  "Red fleet\nHull #,Ship,Qty,Class,Guns,Shields,Hull,Hangars\n77,Asp,2,3,2,1,4,",
])("a sheet of two frigates: %j", (text) => expect(shipsIn(text)).toEqual({ ok: true, value: FRIGATES }));

test("a count may stand in the ship option, and a column that may be one is refused", () => {
  expect(unwrap(parseNewShips("navy", { side: "Red", ship: "2x Asp", stats: NAVY }))).toEqual(FRIGATES);
  expect(shipsIn(`Name,No.,Stats\nAsp,2,${NAVY}`).refusal.kind).toBe("unclear-column");
});

test.each(["Armor 1", "Shields"])("the column %s is not passed over", (part) => {
  const { refusal } = shipsIn(`Ship,Profile,Crits,${part},1-10\nAsp,5,3,2,engine`, "knights");
  expect(refusal.fault).toEqual({ kind: "unknown-part", part });
});

test("a column adds what the stats leave out", () => {
  expect(unwrap(shipsIn(`Name,Hangars,Stats\nAsp,1,${NAVY}`))[0].stats).toEqual({ ...FRIGATE, hangars: 1 });
  const [{ stats }] = unwrap(shipsIn("Ship,Profile,Armour,Crits,1-5,6-10\nAsp,5,6/4,3,shield,", "knights"));
  const columns = [
    { from: 1, to: 5, boxes: [{ kind: "shield" }] },
    { from: 6, to: 10, boxes: [] },
  ];
  expect(stats).toEqual({ rules: "knights", profile: 5, armor: [6, 4], criticals: 3, columns });
});

const between = (min, max) => fc.integer({ min, max });

test("a Star Navy ship's figures, as shown, read back the same", () => {
  const figures = { class: between(0, 9), guns: between(0, 50), shields: between(0, 20), hull: between(1, 60) };
  const sameAgain = fc.property(fc.record({ ...figures, fighters: fc.boolean() }), (given) => {
    const stats = { ...given, rules: "navy", class: given.fighters ? 0 : given.class, hangars: 0 };
    expect(unwrap(parseStats(shipFigures({ sheet: navySheet("Asp", stats, false) })))).toEqual(stats);
  });
  fc.assert(sameAgain, { seed: 15 });
});

test("a Galactic Knights ship's columns and weapons, as shown, read back the same", () => {
  const box = fc.oneof(
    fc.constantFrom("shield", "ecm", "engine", "torpedoes", "missiles").map((kind) => ({ kind })),
    fc.tuple(between(1, 20), between(0, 20), between(0, 20)).map((damage) => ({ kind: "beam", damage })),
    fc.constantFrom("bridge", "cargo 2", "tractor beam").map((name) => ({ kind: "other", name })),
  );
  const boxes = fc.array(box, { minLength: 1, maxLength: 5 });
  const sameAgain = fc.property(between(1, 9), boxes, boxes, (split, first, second) => {
    const columns = [
      { from: 1, to: split, boxes: first },
      { from: split + 1, to: 10, boxes: second },
    ];
    const stats = { rules: "knights", profile: 5, armor: [], criticals: 4, columns };
    const ship = { name: "Asp", side: "Red", sheet: knightsSheet(stats) };
    const shown = columns.map((each) => `${facesOf(each)}: ${each.boxes.map(boxName).join(", ")}`);
    expect(unwrap(parseStats(["Profile 5", "criticals 4/4", ...shown].join("\n")))).toEqual(stats);
    const weapons = ["beam", "torpedoes", "missiles"].flatMap((kind) =>
      [...first, ...second].filter((each) => each.kind === kind),
    );
    expect(unwrap(column(/Weapons: (.*?)\. Sys/.exec(sheetText(ship))[1])).columns[0].boxes).toEqual(weapons);
  });
  fc.assert(sameAgain, { seed: 15 });
});
