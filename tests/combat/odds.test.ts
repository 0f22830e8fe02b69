import fc from "fast-check";
import { expect, test } from "vitest";
import { decide } from "../../src/combat/rules/decide.ts";
import { combatDice } from "../../src/combat/rules/dice.ts";
import { oddsOf } from "../../src/combat/rules/views.ts";
import { unwrap } from "../../src/engine/refusal.ts";
import { runs } from "../support/runs.ts";
import { table } from "./table.ts";

const duel = (rules, a, b) =>
  table(rules, [
    ["Red", "A", a],
    ["Blue", "B", b],
  ]).combat;
const navy = (guns, shields) =>
  duel("navy", `class 3; guns ${guns}; shields 0; hull 4`, `class 3; guns 1; shields ${shields}; hull 4`);
const knights = (weapons, target) => duel("knights", `profile 5; criticals 1; 1-10: ${weapons}`, target);
const ORDER = { ships: ["A"], target: "B", weapon: "all", range: 4 };
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);

function predicted(combat) {
  const { odds } = unwrap(oddsOf(combat, ORDER));
  if (odds.rules === "navy") return [odds.twoPasses, odds.onePass, odds.noPass, odds.destroy, odds.damage];
  expect(odds.counted).toBe(odds.shots.length);
  return [odds.hit, odds.through, odds.destroy, odds.damage.armor, odds.damage.systems, odds.damage.criticals];
}

/** The same figures for one firing, read off the resolver's sheets. */
function observed(combat, dice) {
  const decision = unwrap(decide(combat, { kind: "fire", ...ORDER }, dice));
  const [before, after, { fire }] = [combat.ships[1].sheet, decision.combat.ships[1].sheet, decision.events[0]];
  if (fire.rules === "navy") {
    const passes = fire.rolls.filter((roll) => roll.passed).length;
    return [passes === 2, passes === 1, passes === 0, after.hull === 0, before.hull - after.hull].map(Number);
  }
  const [systems, criticals] = [total(after.lost) - total(before.lost), before.criticals - after.criticals];
  const armor = total(before.armor) - total(after.armor);
  return [
    fire.shots.some((shot) => shot.hit),
    systems + criticals > 0,
    after.criticals === 0,
    armor,
    systems,
    criticals,
  ].map(Number);
}

/** Plays every sequence of faces through the resolver, like an odometer. */
function enumerated(combat) {
  const [wheels, sums] = [[], []];
  do {
    let place = 0;
    const roll = (_, sides) => {
      wheels[place] ??= { sides, face: 1 };
      return { ...wheels[place++], entered: false };
    };
    const figures = observed(combat, { roll });
    const weight = wheels.reduce((chance, { sides }) => chance / sides, 1);
    for (const [at, figure] of figures.entries()) sums[at] = (sums[at] ?? 0) + figure * weight;
    while (wheels.length > 0 && ++wheels.at(-1).face > wheels.at(-1).sides) wheels.pop();
  } while (wheels.length > 0);
  return sums;
}

const near = (figures) => figures.map((figure) => expect.closeTo(figure, 10));

test.each([
  [2, 2, [1, 10, 25, 0, 1]],
  [5, 2, [9, 18, 9, 0, 27]],
  [5, 0, [25, 10, 1, 25, 100]],
  [9, 0, [25, 10, 1, 25, 100]],
  [1, 2, [0, 6, 30, 0, 0]],
])("Star Navy, %i guns on %i shields and 4 hull, in 36ths", (guns, shields, parts) => {
  const expected = near(parts.map((part) => part / 36));
  expect(predicted(navy(guns, shields))).toEqual(expected);
  expect(enumerated(navy(guns, shields))).toEqual(expected);
});

test("Galactic Knights, one shot worked by hand", () => {
  // 1 to 6 hit and cost two armor boxes. Only 1 and 2 get through, for two boxes, and half of those find the torpedoes.
  const bulwark = "profile 5; armor 6, 6; criticals 4; 1-5: shield, shield, engine; 6-10: torpedoes, beam 4/3/2";
  expect(predicted(knights("beam 4/3/2", bulwark))).toEqual(near([0.6, 0.2, 0.1, 1.2, 0.4, 0.4]));
});

test("odds equal enumeration for any small ship", () => {
  const column = fc.array(fc.constantFrom("shield", "ecm", "torpedoes", "engine"), { maxLength: 3 });
  const ship = fc.record({
    profile: fc.integer({ min: 2, max: 6 }),
    armor: fc.array(fc.integer({ min: 1, max: 3 }), { maxLength: 2 }),
    criticals: fc.integer({ min: 1, max: 7 }),
    columns: fc.tuple(column, column, column),
    beams: fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 })),
  });
  const agree = ({ profile, armor, criticals, columns: [a, b, c], beams }) => {
    const target = `profile ${profile}; armor ${armor.join() || 0}; criticals ${criticals}; 1-3: ${a}; 4-6: ${b}; 7-10: ${c}`;
    const combat = knights(beams.map((damage) => `beam ${damage}/0/0`).join(), target);
    expect(predicted(combat)).toEqual(near(enumerated(combat)));
  };
  fc.assert(fc.property(ship, agree), { seed: 6, numRuns: runs(4, 12) });
});

test("odds equal enumeration for three shots at a damaged ship that has fired its torpedoes", () => {
  const t = table("knights", [
    ["Red", "A", "profile 5; criticals 1; 1-10: beam 3/0/0, beam 2/0/0, beam 4/0/0"],
    ["Blue", "B", "profile 2; armor 2, 3; criticals 2; 1-4: engine, shield; 5-8: shield; 9-10: torpedoes, ecm"],
  ]);
  t.fire("B", "A", { weapon: "torpedoes", dice: [9, 9, 9, 9, 9] });
  t.fire("A", "B", { weapon: "beam 1", range: 1, dice: [1, 1] });
  expect(predicted(t.combat)).toEqual(near(enumerated(t.combat)));
});

test.each([
  [
    "missiles",
    knights(
      "missiles",
      "profile 5; armor 3; criticals 6; 1-2: shield, engine; 3-4: ecm, shield; 5-9: 3 cargo; 10: torpedoes",
    ),
  ],
  [
    "beams and torpedoes",
    knights("2x beam 5/0/0, torpedoes", "profile 6; armor 4, 2; criticals 5; 1-5: 2 shields; 6-10: 4 cargo"),
  ],
  ["guns", navy(5, 1)],
])("the resolver's frequencies match the odds of %s", (_, combat) => {
  const runs = Array.from({ length: 2000 }, (_, seed) => observed(combat, combatDice(`seed ${seed}`)));
  for (const [at, exact] of predicted(combat).entries()) {
    const mean = total(runs.map((run) => run[at])) / runs.length;
    const standardError = Math.sqrt(total(runs.map((run) => (run[at] - mean) ** 2))) / runs.length;
    expect(Math.abs(mean - exact)).toBeLessThan(4 * standardError + 0.002);
  }
});

test("a salvo too long to count gives the exact odds of its first shots, and says how many", () => {
  const columns = Array.from({ length: 10 }, (_, at) => `${at + 1}: ${at} cargo, shield, ${9 - at} cargo`);
  const combat = knights("10x beam 12/0/0", `profile 8; criticals 30; ${columns.join(";")}`);
  const { odds } = unwrap(oddsOf(combat, ORDER));
  expect(odds.counted).toBeLessThan(10);
  expect(odds.through).toBeCloseTo(1 - 0.1 ** 10, 12);
  const first = unwrap(oddsOf(combat, { ...ORDER, guns: odds.counted })).odds;
  expect([first.counted, first.damage.criticals]).toEqual([odds.counted, expect.closeTo(odds.damage.criticals, 9)]);
});
