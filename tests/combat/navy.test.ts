import { expect, test } from "vitest";
import { startCombat } from "../../src/combat/rules/decide.ts";
import { combatDice } from "../../src/combat/rules/dice.ts";
import { resultOf } from "../../src/combat/rules/views.ts";
import { unwrap } from "../../src/engine/refusal.ts";
import { refusalOf, table } from "./table.ts";

const FRIGATES = ["Frigate 1", "Frigate 2", "Frigate 3"];
const FRIGATE = "class 3; guns 2; shields 1; hull 4";
const squadron = () =>
  table("navy", [
    ["Red", "Frigate 1-3", FRIGATE],
    ["Blue", "Cruiser", "class 4; guns 3; shields 2; hull 8"],
  ]);
const duel = (guns, shields) =>
  table("navy", [
    ["Red", "A", `class 3; guns ${guns}; shields 0; hull 4`],
    ["Blue", "B", `class 3; guns 2; shields ${shields}; hull 12`],
  ]);
const left = (t, ship) => [t.fact(`${ship}.shields`), t.fact(`${ship}.hull`)];

test("three frigates knock a shield off a cruiser, then hole it, and the earlier state is untouched", () => {
  const t = squadron();
  expect(t.fire(FRIGATES, "Cruiser", { guns: 5, dice: [1, 5] }).pv).toBe(3);
  expect(left(t, "Cruiser")).toEqual([1, 8]);
  t.next();
  const before = t.combat;
  t.fire(FRIGATES, "Cruiser", { guns: 5, dice: [4, 4] });
  expect(left(t, "Cruiser")).toEqual([1, 4]);
  t.combat = before;
  expect(left(t, "Cruiser")).toEqual([1, 8]);
});

test("had the frigates passed both dice, they would have scored 3 hits", () => {
  const t = squadron();
  t.fire(FRIGATES, "Cruiser", { guns: 5, dice: [1, 3] });
  expect(left(t, "Cruiser")).toEqual([2, 5]);
});

test.each([
  ["a destroyer's 2 guns take a shield off a carrack's 2", 2, 2, [1, 5], [1, 12]],
  ["no pass does nothing", 2, 2, [2, 5], [2, 12]],
  ["fewer guns than shields roll one die", 1, 2, [1], [1, 12]],
  ["a 6 fails at any PV", 9, 1, [5, 6], [0, 12]],
  ["one pass with no shield does nothing", 3, 0, [1, 4], [0, 12]],
  ["hull stops at 0", 20, 0, [5, 5], [0, 0]],
])("%s", (_, guns, shields, dice, after) => {
  const t = duel(guns, shields);
  t.fire("A", "B", { dice });
  expect(left(t, "B")).toEqual(after);
});

test("no effective gun rolls nothing", () => {
  expect(duel(2, 1).fire("A", "B", { guns: 0 })).toMatchObject({ rolls: [], effect: "nothing" });
});

test("concentrated fire has all the guns, and the lowest class", () => {
  const t = squadron();
  t.add("Red", "Big", "class 5; guns 6; shields 4; hull 12");
  expect(t.fire(["Big", "frigate 1", "#1"], "Cruiser", { dice: [6, 6] })).toMatchObject({ class: 3, guns: 8, pv: 6 });
});

test.each([
  ["hull 4", true, 8],
  ["hull 12", true, 24],
  ["hull 12; hangars 2", false, 8],
  ["hull 12; hangars 2", true, 16],
])("%s with double hull %s has %i", (stats, doubled, hull) => {
  expect(table("navy", [["Red", "A", `class 3; guns 1; shields 1; ${stats}`]], doubled).fact("A.hull")).toBe(hull);
});

test.each([
  ["no-such-ship", (t) => t.fire("Frigate 9", "Cruiser")],
  ["no-ship-named", (t) => t.fire([], "Cruiser")],
  ["own-side", (t) => t.fire("Frigate 1", "Frigate 2")],
  ["mixed-sides", (t) => t.fire(["Frigate 1", "Cruiser"], "Frigate 2")],
  ["bad-guns", (t) => t.fire("Frigate 1", "Cruiser", { guns: 3 })],
  ["no-such-weapon", (t) => t.fire("Frigate 1", "Cruiser", { weapon: "beam" })],
  ["no-such-face", (t) => t.fire("Frigate 1", "Cruiser", { dice: [1, 7] })],
  ["faces-left-over", (t) => t.fire("Frigate 1", "Cruiser", { dice: [1, 1, 1] })],
  ["name-taken", (t) => t.add("Red", "New, CRUISER", FRIGATE)],
  ["bad-name", (t) => t.add("Red", "#2", FRIGATE)],
  ["too-many", (t) => t.add("Red", "Gnat 1-97", FRIGATE)],
  ["hangars-take-hull", (t) => t.add("Red", "Husk", `${FRIGATE}; hangars 2`)],
  ["double-hull-is-navy", () => unwrap(startCombat("knights", true))],
])("%s changes nothing", (kind, work) => {
  const t = squadron();
  const before = structuredClone(t.combat);
  expect(refusalOf(() => work(t)).kind).toBe(kind);
  expect(t.combat).toEqual(before);
});

test("the bot rolls when the entered dice run out", () => {
  const bot = { roll: (_, sides) => ({ sides, face: 2, entered: false }) };
  const { fire } = duel(3, 0).act({ kind: "fire", ships: ["A"], target: "B", dice: [5] }, bot);
  expect(fire.rolls.map(({ die }) => [die.face, die.entered])).toEqual([
    [5, true],
    [2, false],
  ]);
});

test("a step taken back meets the same dice, and later steps meet others", () => {
  const t = duel(1, 20);
  const roll = () => t.act({ kind: "fire", ships: ["A"], target: "B" }, combatDice("secret")).fire.rolls[0].die.face;
  const start = t.combat;
  const faces = Array.from({ length: 12 }, roll);
  t.combat = start;
  expect(Array.from({ length: 12 }, roll)).toEqual(faces);
  expect(new Set(faces).size).toBeGreaterThan(1);
});

test("the result names the last side standing, the losses and the damage", () => {
  const t = squadron();
  t.fire("Cruiser", "Frigate 2", { dice: [1, 2] });
  expect(resultOf(t.combat).winner).toBeUndefined();
  t.fire(FRIGATES, "Cruiser", { dice: [1, 1] });
  t.fire(FRIGATES, "Cruiser", { dice: [1, 1] });
  expect(refusalOf(() => t.fire("Cruiser", "Frigate 1")).kind).toBe("destroyed");
  t.act({ kind: "end" });
  expect(resultOf(t.combat)).toEqual({
    winner: "Red",
    sides: [
      { side: "Red", destroyed: [], survivors: [0, 2, 0].map((damage, at) => ({ name: FRIGATES[at], damage, of: 4 })) },
      { side: "Blue", destroyed: ["Cruiser"], survivors: [] },
    ],
    kills: [],
  });
  expect(refusalOf(() => t.next()).kind).toBe("over");
});
