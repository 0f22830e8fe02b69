import { expect, test } from "vitest";
import { AREAS, areasOf, distance, neighboursOf, reachOf } from "../../../src/games/asteroid/rules/map.ts";

test("three rings of 4, 12 and 24 areas, with 92 links", () => {
  expect(["I", "A", "E"].map((ring) => areasOf(ring).length)).toEqual([4, 12, 24]);
  expect(AREAS.flatMap(neighboursOf).length / 2).toBe(92);
});

test("four A areas touch each I area, and three E areas each A area", () => {
  expect(neighboursOf("I1").sort()).toEqual(["A1", "A2", "A3", "A4", "I2", "I4"]);
  expect(neighboursOf("I4").sort()).toEqual(["A1", "A10", "A11", "A12", "I1", "I3"]);
  expect(neighboursOf("A12").sort()).toEqual(["A1", "A11", "E1", "E23", "E24", "I4"]);
  expect(neighboursOf("E2").sort()).toEqual(["A1", "E1", "E3"]);
});

test("the ruling's distances", () => {
  expect([distance("E9", "A2"), distance("E3", "A5"), distance("E3", "E17"), distance("I1", "I3")]).toEqual([
    3, 4, 5, 2,
  ]);
  expect(Math.max(...AREAS.flatMap((from) => AREAS.map((to) => distance(from, to))))).toBe(6);
});

test.for([
  [0, 0],
  [1, 0],
  [2, 1],
  [10, 3],
  [13, 3],
  [14, 4],
  [15, 4],
])("drive %i moves %i areas", ([drive, reach]) => {
  expect(reachOf({ drive, ftl: false })).toBe(reach);
});
