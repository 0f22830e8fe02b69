import { expect, test } from "vitest";
import { road, UNITS } from "./editions.ts";
import { Table } from "./table.ts";

/** Espan's Foot, of 100 points, holds Cove. Colos has 100 points for each of its `count`. */
function taskIn({ count, place, owners = {}, rules = {} }) {
  const table = new Table(
    { rules, units: UNITS, places: road("Ash Bay Cove Dale Elm Fell Gap", { Cove: { score: 2 } }) },
    { Espan: ["Ash", "Alpha: 1 Foot"], Colos: ["Gap", `Omega: ${count} Foot`] },
  );
  table.set({ "Espan/Alpha.place": "Cove", "Cove.owner": "Espan", "Colos/Omega.place": place, ...owners });
  return table.computerOrders("Espan").find(({ kind }) => kind === "assign").task;
}

const BEHIND = { "Bay.owner": "Espan" };
const CUT_OFF = { "Bay.owner": "Colos", "Dale.owner": "Colos" };

test.for([
  ["a far stronger enemy is near its goal", { count: 2, place: "Fell" }, true],
  ["the enemy is its equal", { count: 1, place: "Fell" }, false],
  ["the enemy is far off", { count: 2, place: "Gap" }, false],
])("whether the computer evades when %s", ([, enemy, evade]) => {
  expect(taskIn({ ...enemy, owners: BEHIND })).toEqual({ kind: "move", to: "Dale", via: [], evade });
});

test.for([
  ["it is cut off, and cannot be held", { count: 2, place: "Elm", owners: CUT_OFF }, "raze"],
  ["it can be held", { count: 1, place: "Elm", owners: CUT_OFF }, "move"],
  ["the enemy is near enough to stop it", { count: 2, place: "Dale", owners: CUT_OFF }, "move"],
  ["it is linked to its own", { count: 2, place: "Elm", owners: { ...CUT_OFF, ...BEHIND } }, "move"],
  ["the campaign ends first", { count: 2, place: "Elm", owners: CUT_OFF, rules: { last_turn: 2 } }, "move"],
])("whether the computer razes a place when %s", ([, position, kind]) => {
  expect(taskIn(position).kind).toBe(kind);
});
