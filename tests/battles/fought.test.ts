import { describe, expect, test } from "vitest";
import { alliancesByPoints } from "../../src/engine/calculate.ts";
import { TO_THE_END } from "../../src/engine/fought/conditions.ts";
import { lineUp } from "../../src/engine/fought/lineup.ts";
import { countOdds } from "../../src/engine/fought/odds.ts";
import { casualtiesOf } from "../../src/engine/outcome.ts";
import { asteroid } from "../../src/games/asteroid/rules/ruleset.ts";
import { missions } from "../../src/games/missions/rules/ruleset.ts";
import { wing } from "../../src/games/wing/rules/ruleset.ts";
import { foughtLines } from "../../src/render/fought.ts";
import { army, force, fought, measure, TABLE_OF_ODDS } from "../support/fought.ts";

const EVEN = [force("A", 4), force("B", 4)];
const NAMES = EVEN[0].ships.map(({ name }) => name);
const oddsOf = (forces, conditions) => countOdds(lineUp(alliancesByPoints(forces), conditions).lineup).sides;
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

test.each(TABLE_OF_ODDS)("%s", (_, forces, [least, most]) => {
  const { wins, faults } = measure(forces, 600);
  expect(wins).toBeGreaterThanOrEqual(least);
  expect(wins).toBeLessThanOrEqual(most);
  expect(faults).toBe(0);
});

test.each([
  ["one large ship and two swarms", [force("A", 1, 1000, { hull: 90 }), force("B", 10), force("C", 10)]],
  ["two large ships and a guard", [force("A", 1, 1000), force("B", 1, 1000), army("C", 1000)]],
])("three sides of equal points each win about a third: %s", (_, forces) => {
  for (const { wins } of oddsOf(forces)) expect(Math.abs(wins - 1 / 3)).toBeLessThan(0.06);
});

test("the odds that are shown are those of the battle that is fought", () => {
  const forces = [force("A", 5), force("B", 4, 100, { damage: 2 })];
  const [{ wins, lost }] = oddsOf(forces);
  const real = measure(forces, 1500);
  expect(Math.abs(100 * wins - real.wins)).toBeLessThan(4);
  expect(Math.abs(lost - real.lost)).toBeLessThan(0.15);
});

describe("what a briefing says tips an even battle", () => {
  const side = (house, fields) => ({
    house,
    setsUpAfter: [],
    staysUntil: 6,
    guardsBase: false,
    deadInSpace: [],
    exhausted: false,
    crews: NAMES.map((ship) => ({ ship, piloting: null, gunnery: null })),
    ...fields,
  });
  const inBelt = (fields, ring = "E") => asteroid.battles.conditions({ ring, sides: [side("A", fields), side("B")] });
  const inHex = (fields, more) =>
    wing.battles.conditions({
      terrain: "empty",
      fleeing: null,
      sides: [fields, {}].map((own, at) => ({
        house: "AB"[at],
        crews: [],
        unreliable: [],
        short: [],
        crits: [],
        ...own,
      })),
      ...more,
    });
  const crews = (skill) => NAMES.map((ship) => ({ ship, piloting: skill, gunnery: skill }));
  const quality = (value) =>
    missions.battles.conditions({ qualities: NAMES.map((ship) => ({ house: "A", ship, quality: value })) });

  test.each([
    ["nothing", inBelt({}), 0],
    ["good crews", inBelt({ crews: crews(7) }), 1],
    ["exhaustion, where the sheet gives no skills", inBelt({ exhausted: true }), -1],
    ["the attacker's edge", inBelt({ setsUpAfter: ["B"] }), 1],
    ["lying dead in space", inBelt({ deadInSpace: [{ ships: NAMES, turns: 6 }] }), -1],
    ["nothing in the hex campaign", inHex({}), 0],
    ["poor crews", inHex({ crews: crews(3) }), -1],
    ["missed maintenance", inHex({ unreliable: NAMES }), -1],
    ["crits", inHex({ crits: NAMES.map((ship) => ({ ship, crits: 1 })) }), -1],
    ["short ammunition", inHex({ short: NAMES.map((ship) => ({ ship, fired: 5 })) }), -1],
    ["being caught in retreat", inHex({}, { fleeing: "A" }), -1],
    ["elite crews", quality(5), 1],
    ["raw crews", quality(2), -1],
  ])("%s", (_, conditions, way) => {
    const lead = oddsOf(EVEN, conditions)[0].wins - 0.5;
    expect(Math.abs(lead) < 0.02 ? 0 : Math.sign(lead)).toBe(way);
  });

  test("lost hull and lost drive", () => {
    for (const fields of [{ damage: 4 }, { drive: 5 }])
      expect(oddsOf([force("A", 4, 100, fields), force("B", 4)])[0].wins).toBeLessThan(0.48);
  });

  test("terrain spares a side that must stay", () => {
    const lostIn = (ring) => oddsOf([force("A", 4), force("B", 8)], inBelt({ staysUntil: 10 }, ring))[1].lost;
    expect(lostIn("A")).toBeLessThan(lostIn("I"));
    expect(lostIn("I")).toBeLessThan(lostIn("E"));
    const terrains = ["nebula", "asteroid belt with depot", "system with depot", "one-way wormhole"];
    expect(terrains.map((terrain) => inHex({}, { terrain }).cover)).toEqual([0.75, 0.75, 1, 1]);
  });

  test("a base's guard may not withdraw", () => {
    expect(inBelt({ guardsBase: true }).sides[0].staysUntil).toBe(TO_THE_END);
  });
});

test("a side withdraws no sooner than it may, and one that may not loses every ship", () => {
  const lostBy = (staysUntil) =>
    seeds(100)
      .map((seed) => fought([force("A", 6), force("B", 4)], seed, { sides: [{ house: "B", staysUntil }] }))
      .filter(({ outcome }) => outcome.winner === "A");
  const withdrawals = (staysUntil) =>
    lostBy(staysUntil).flatMap(({ telling: { sides } }) => (sides[0].end === "withdrew" ? [sides[0].round] : []));
  expect(Math.min(...withdrawals(1))).toBeLessThan(10);
  expect(Math.min(...withdrawals(10))).toBe(10);
  const wrecks = lostBy(TO_THE_END).map(({ outcome }) => outcome.losses.filter((l) => l.house === "B" && l.destroyed));
  expect(new Set(wrecks.map(({ length }) => length))).toEqual(new Set([4]));
});

test("allies are one side, whose largest force is named, and every wreck has an enemy's name on it", () => {
  const forces = [{ ...force("A", 2), team: "Pact" }, { ...force("B", 4), team: "Pact" }, force("C", 6), force("D", 5)];
  const outcomes = seeds(200).map((seed) => fought(forces, seed).outcome);
  expect(new Set(outcomes.map(({ winner }) => winner))).toEqual(new Set(["B", "C", "D"]));
  const kills = outcomes.flatMap(({ losses }) => losses.filter(({ destroyed }) => destroyed));
  expect([...new Set(kills.map(({ house, by }) => by.house + house))].sort().join()).toBe(
    "AC,AD,BC,BD,CA,CB,CD,DA,DB,DC",
  );
});

test("points without ships lose no ship and score no kill, and their losses are told as a share", () => {
  const forces = [army("A", 2000), force("B", 4)];
  const { outcome, telling } = fought(forces, 0, { sides: [{ house: "B", staysUntil: TO_THE_END }] }, 1);
  expect(outcome.losses).toEqual(NAMES.map((ship) => ({ house: "B", ship, destroyed: true })));
  const lines = (battle) => foughtLines(battle.telling, [], []).join("\n");
  expect(telling.sides.map(({ end }) => end)).toEqual(["wiped out", "holds"]);
  expect(lines(fought([army("A", 1000), army("B", 1000)], 0, undefined, 40))).toMatch(
    /B withdrew, with 4\d% of the force lost\.\nA held the field, with \d+% of the force lost\.$/,
  );
});

test("an entered die gives the low faces to the largest force", () => {
  const forces = [force("A", 3), force("B", 4)];
  const winners = [1, 25, 50, 90, 100].map((face) => fought(forces, 0, undefined, face).outcome.winner);
  expect(winners.join("")).toBe("BBBAA");
});

test("a battle of 1,000 a side is told in a few lines", () => {
  const forces = [force("A", 1000), force("B", 1000)];
  const { outcome, telling } = fought(forces, 0);
  expect(foughtLines(telling, casualtiesOf(forces, outcome.losses), [], {}).length).toBeLessThan(12);
});
