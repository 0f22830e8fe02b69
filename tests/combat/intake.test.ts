import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFaces, parseShipList } from "../../src/combat/intake/lists.ts";
import { sampleShips, shipsOfTable } from "../../src/combat/intake/ships.ts";
import { parseStats } from "../../src/combat/intake/stats.ts";
import { statsSchema } from "../../src/combat/rules/state.ts";
import { unwrap } from "../../src/engine/refusal.ts";

function sheetShips(lines, side) {
  const rows = lines.map((cells, at) => ({ number: at + 1, cells, width: cells.length }));
  return shipsOfTable("navy", { grids: [{ format: "workbook", rows }] }, side);
}

const formatBox = ({ kind, damage, name }) => (kind === "beam" ? `beam ${damage.join("/")}` : (name ?? kind));
const formatColumn = ({ from, to, boxes }) =>
  `${from === to ? from : `${from}-${to}`}: ${boxes.map(formatBox).join(", ") || "none"}`;

/** In the manual's spelling. */
function formatStats({ rules, fighters, columns, ...stats }) {
  if (rules === "knights") {
    const head = `profile ${stats.profile}; armor ${stats.armor.join(", ") || 0}; criticals ${stats.criticals}`;
    return [head, ...columns.map(formatColumn)].join("; ");
  }
  const given = Object.entries(stats).filter(([stat, value]) => stat !== "hangars" || value > 0);
  return [...given.map((pair) => pair.join(" ")), ...(fighters ? ["fighters"] : [])].join("; ");
}

const NAVY = "class 3; guns 2; shields 1; hull 4";
const KNIGHTS = "profile 5; armor 6, 6; criticals 4; 1-5: shield, shield, engine; 6-10: torpedoes, beam 4/3/2";

test.each([
  [NAVY, NAVY],
  ["Class 3 Guns 2 Shields 1 Hull 4", NAVY],
  ["hull: 4, shield = 1, guns2, class 3.", NAVY],
  ["class 3, 2 guns, 1 shield, 4 hull points", NAVY],
  ["class 3 2 guns 1 shield 4 hull", NAVY],
  ["- **class** 3\n- guns\u00a02\r\n- shields 1\n- hull 4\n", NAVY],
  ["class 3; guns 2; no shields; hull 4; hangers 1", "class 3; guns 2; shields 0; hull 4; hangars 1"],
  ["fighters; guns 1; hull 2", "class 0; guns 1; shields 0; hull 2; fighters"],
  [KNIGHTS, KNIGHTS],
  ["Profile: 5\nArmour 6/6\n4 crits\n6–0: Torps, heavy laser 4 / 3 / 2\n1 to 5: 2 shields and engine", KNIGHTS],
  ["profile 5, armor 6, 6, critical hits 4, 1-5: sheild x2, engines, 6-10: torpedo, beam 4-3-2", KNIGHTS],
  ["`profile 5 armor 6 6 criticals 4 1 - 5: 2x shield, engine 6-10: torpedoes, beam (4/3/2)`", KNIGHTS],
  [
    "profile 2; crits 1; 1-9 tractor beam, missile defence, beam 2/-/-, ECM; 10:",
    "profile 2; armor 0; criticals 1; 1-9: tractor beam, missile defence, beam 2/0/0, ecm; 10: none",
  ],
])("%j is read", (text, read) => {
  expect(formatStats(unwrap(parseStats(text)))).toBe(read);
});

const BARE = "profile 5; criticals 4";

test.each([
  ["navy", "class 3; guns two; shields 1; hull 4", { kind: "not-a-number", part: "guns two" }],
  ["navy", "class 3; guns 2; shields 1", { kind: "missing", stat: "hull" }],
  ["navy", `${NAVY}; thrust 3`, { kind: "unknown-part", part: "thrust 3" }],
  ["navy", `${NAVY}; guns 3`, { kind: "twice", stat: "guns" }],
  ["navy", "class 3; guns -2; shields 1; hull 4", { kind: "out-of-bounds", part: "guns -2" }],
  ["navy", KNIGHTS, { kind: "other-game" }],
  ["knights", NAVY, { kind: "other-game" }],
  ["knights", "profile 9; criticals 4; 1-10: engine", { kind: "out-of-bounds", least: 2, most: 8 }],
  ["knights", `${BARE}; armor 2x6; 1-10: engine`, { kind: "not-a-number", part: "armor 2x6" }],
  ["knights", `${BARE}; 1-4: engine; 7-10: engine`, { kind: "faces-missing", faces: [5, 6] }],
  ["knights", `${BARE}; 1-5: engine; 5-10: ecm`, { kind: "face-twice", face: 5, part: "5-10: ecm" }],
  ["knights", `${BARE}; 1-12: engine`, { kind: "bad-faces" }],
  ["knights", `${BARE}; 1-10: beam 4/3`, { kind: "bad-beam", part: "beam 4/3" }],
  ["knights", `${BARE}; 1-10: beam`, { kind: "bad-beam" }],
  ["knights", `${BARE}; 1-10: shield 2`, { kind: "unclear-box" }],
  ["knights", `${BARE}; 1-10: shield shield`, { kind: "unclear-box" }],
  ["knights", `${BARE}; 1-10: shield beam 4/3/2`, { kind: "unclear-box" }],
  ["knights", `${BARE}; 1-10: 999999999999 shields`, { kind: "out-of-bounds" }],
])("%s refuses %j", (rules, text, fault) => {
  expect(parseStats(text, rules).refusal).toMatchObject({ kind: "bad-stats", rules, fault });
});

test("any edit of a sample is refused, or read into valid stats that read back the same", () => {
  const samples = [...sampleShips("knights"), ...sampleShips("navy")].map(({ stats }) => formatStats(stats));
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(4),
    fc.constantFrom("", " ", ";", ",", ":", "-", "/", "0", "7", "x", "é", "."),
  );
  const holds = (sample, edits) => {
    const text = edits.reduce(
      (s, [at, cut, put]) => s.slice(0, at % s.length) + put + s.slice((at % s.length) + cut),
      sample,
    );
    const read = parseStats(text);
    if (!read.ok) return expect(read.refusal.kind).toBe("bad-stats");
    return expect(parseStats(formatStats(statsSchema.parse(read.value)))).toEqual(read);
  };
  fc.assert(
    fc.property(fc.constantFrom(...samples), fc.array(edit, { maxLength: 2 }), (...args) => void holds(...args)),
    { seed: 6, numRuns: 3000 },
  );
});

test.each([
  ["Frigate 1, frigate 2", ["Frigate 1", "Frigate 2"]],
  ["frigates 1–3", ["Frigate 1", "Frigate 2", "Frigate 3"]],
  ["Frigate 1, 2, and 3", ["Frigate 1", "Frigate 2", "Frigate 3"]],
  ["Fire and Fury, Frigate 1 & Nobody", ["Fire and Fury", "Frigate 1", "Nobody"]],
  ["Mk 1-2", ["Mk 1-2"]],
  ["#1,#3", ["#1", "#3"]],
])("the ships %j", (text, ships) => {
  expect(parseShipList(text, ["Frigate 1", "Frigate 2", "Frigate 3", "Fire and Fury", "Mk 1-2"])).toEqual(ships);
});

test("dice text", () => {
  expect(unwrap(parseFaces(" [2], 10 and 3."))).toEqual([2, 10, 3]);
  expect(unwrap(parseFaces(undefined))).toEqual([]);
  for (const part of ["2d6", "-1", "2.5"])
    expect(parseFaces(`1 ${part}`).refusal).toMatchObject({ kind: "bad-dice", part });
});

test("a sheet adds many, and a bad row is named", () => {
  const rows = [
    ["My fleet"],
    ["Stats", "Ship", "Qty", "Side"],
    [NAVY, "Dart", "2", ""],
    [],
    [NAVY, "Wasp", "", "Blue"],
    ["", "Total"],
  ];
  const ships = unwrap(sheetShips(rows, "Red"));
  expect(ships.map(({ side, name }) => `${side}/${name}`)).toEqual(["Red/Dart 1", "Red/Dart 2", "Blue/Wasp"]);
  expect(sheetShips([...rows, ["class 3", "Gnat"]], "Red").refusal).toMatchObject({
    kind: "bad-stats",
    row: 7,
  });
  expect(sheetShips(rows).refusal).toMatchObject({ kind: "empty-cell", column: "side", row: 3 });
  expect(sheetShips([["name"], ["Dart"]]).refusal).toMatchObject({ kind: "no-column", column: "stats" });
});
