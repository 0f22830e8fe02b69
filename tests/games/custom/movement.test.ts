import { expect, test } from "vitest";
import { road, UNITS } from "./editions.ts";
import { Table } from "./table.ts";

const onRoad = (keys, more = {}, espan = "Alpha: 1 Scout", colos = "Omega: 1 Scout") =>
  new Table(
    { units: UNITS, places: road("Ash Bay Cove Dale Elm Fell Gap", keys), ...more },
    { Espan: ["Ash", espan], Colos: ["Gap", colos] },
  );

test("a force goes at its slowest unit's speed, takes only where it ends, and goes on next turn", () => {
  const table = new Table(
    { units: UNITS, places: road("Ash Bay Cove Dale Elm Fell Gap") },
    { Espan: ["Ash", "Alpha: 1 Scout", "Bravo: 1 Horse"], Colos: ["Gap", "Omega: 1 Foot"] },
  );
  table.turn({ Espan: "Bravo 1: form Alpha; Alpha: move Elm" });
  table.sees({
    "Espan/Alpha.place": "Cove",
    "Espan/Bravo.place": null,
    "Bay.owner": "none",
    "Cove.owner": "Espan",
    "Ash.owner": "Espan",
  });
  table.turn();
  table.sees({ "Espan/Alpha.place": "Elm", "Espan.places": 3 });
  table.turn();
  table.sees({ "Espan/Alpha.place": "Elm" });
});

test("the first step is always taken, and a later one must be paid for in full", () => {
  const table = onRoad({ Bay: { features: ["bog"] }, Dale: { features: ["bog"] } }, { features: { bog: { cost: 4 } } });
  table.turn({ Espan: "Alpha: move Elm" });
  table.sees({ "Espan/Alpha.place": "Bay" });
  table.turn();
  table.sees({ "Espan/Alpha.place": "Cove" });
});

const DIAMOND = {
  Ash: { links: ["Bay", "Cove"] },
  Bay: {},
  Cove: {},
  Dale: { links: ["Bay", "Cove", "Gap"] },
  Gap: {},
};
const pathOf = (table, text) => table.say("Espan", text).review.tasks[0].path;

test("the route is the cheapest, the file's order breaks a tie, and `via` overrules both", () => {
  const houses = { Espan: ["Ash", "Alpha: 1 Foot"], Colos: ["Gap", "Omega: 1 Foot"] };
  const table = new Table(
    { units: UNITS, places: DIAMOND, features: { bog: { cost: 2 }, wall: { blocked: true } } },
    houses,
  );
  expect(pathOf(table, "Alpha: move Dale")).toEqual(["Bay", "Dale"]);
  table.set({ "Bay.features": "bog" });
  expect(pathOf(table, "Alpha: move Dale")).toEqual(["Cove", "Dale"]);
  expect(pathOf(table, "Alpha: move Dale via Bay")).toEqual(["Bay", "Dale"]);
  table.set({ "Bay.features": "wall", "Cove.features": "wall" });
  expect(table.refusal("Espan", "Alpha: move Bay")).toBe("blocked");
  expect(table.refusal("Espan", "Alpha: move Dale")).toBe("no-route");
});

test("a stop on the way is not visited twice", () => {
  const table = onRoad({}, {}, "Alpha: 1 Foot");
  table.set({ "Espan/Alpha.place": "Cove" });
  table.turn({ Espan: "Alpha: move Ash via Dale" });
  table.turn();
  table.turn();
  table.sees({ "Espan/Alpha.place": "Bay" });
});

test.for([
  [2, "Ash"],
  [3, "Cove"],
])("rough ground with halt 2, on a %d, leaves the force in %s", ([face, place]) => {
  const table = onRoad({ Bay: { features: ["marsh"] } }, { features: { marsh: { halt: 2 } } });
  table.dice("halt Espan/Alpha", face);
  table.turn({ Espan: "Alpha: move Cove" });
  table.sees({ "Espan/Alpha.place": place });
});

test("a force stops at a guard or an enemy, and its move ends with the battle", () => {
  const table = onRoad({ Bay: { guard: 40 } });
  table.turn({ Espan: "Alpha: move Dale" });
  table.sees({ "battle 1.place": "Bay", "battle 1.Neutrals.points": 40, "battle 1.Espan.points": 50 });
  table.act({ kind: "report", battle: 1, by: "Espan", outcome: { winner: "Espan", losses: [], stakes: [] } });
  table.turn();
  table.sees({ "Espan/Alpha.place": "Bay", "Bay.guard": 0, "Bay.owner": "Espan" });
  table.turn({ Espan: "Alpha: move Elm", Colos: "Omega: move Elm" });
  table.sees({ "battle 2.place": "Elm" });
});

test.for([
  [3, "Cove"],
  [4, "Dale"],
])("forces that would swap places meet, on a %d, in %s", ([face, place]) => {
  const table = onRoad();
  table.set({ "Espan/Alpha.place": "Cove", "Colos/Omega.place": "Dale" });
  // On 1 to 3 Colos, the first in the alphabet, goes through.
  table.dice("crossing Cove Dale", face);
  table.turn({ Espan: "Alpha: move Fell", Colos: "Omega: move Ash" });
  table.sees({ "battle 1.place": place, "Espan/Alpha.place": place, "Colos/Omega.place": place });
});

test.for([
  [[2, 3], { "Espan/Alpha.place": "Fell", "Fell.owner": "none", "battle 1.place": null }],
  [[1, 3], { "Espan/Alpha.place": "Gap", "battle 1.place": "Gap" }],
])("speed 3 evades speed 1 only with the higher total (%j)", ([faces, facts]) => {
  const table = onRoad({}, {}, "Alpha: 1 Scout", "Omega: 1 Foot");
  table.set({ "Espan/Alpha.place": "Elm" });
  table.dice("evade Espan/Alpha", ...faces);
  table.turn({ Espan: "Alpha: move Gap evade" });
  table.sees(facts);
});

test("under `stack`, the force that would overfill a place stays behind, but two may swap", () => {
  const table = new Table(
    { rules: { forces: "banners", stack: 1, places_per_banner: 1 }, places: road("Ash Bay Cove Dale Elm") },
    { Espan: ["Ash"], Colos: ["Elm"] },
  );
  table.turn({ Espan: "all: move Bay" });
  table.sees({ "Espan/Banner 1.place": "Bay", "Espan/Banner 2.place": "Ash" });
  table.turn({ Espan: "Banner 1: move Cove; Banner 2: move Bay" });
  table.turn({ Espan: "Banner 1: move Bay; Banner 2: move Cove" });
  table.sees({ "Espan/Banner 1.place": "Bay", "Espan/Banner 2.place": "Cove" });
});

test("under `control: claim`, only a claim or a victory takes a place", () => {
  const table = onRoad({ Fell: { guard: 10 } }, { rules: { control: "claim" } });
  table.turn({ Espan: "Alpha: move Bay", Colos: "Omega: move Fell" });
  table.report(1, "Colos");
  table.sees({ "Bay.owner": "none", "Fell.owner": "Colos" });
  table.turn({ Espan: "Alpha: claim" });
  table.sees({ "Bay.owner": "Espan" });
});

test("a house that picks no home is dealt the one farthest from the others", () => {
  const homes = { Ash: { home: true }, Bay: { home: true }, Elm: { home: true, guard: 50 } };
  const table = new Table(
    { rules: { forces: "none" }, places: road("Ash Bay Cove Dale Elm", homes) },
    { Espan: ["Ash"], Colos: [] },
    { start: false },
  );
  expect([table.refusal("Colos", "home Ash"), table.refusal("Colos", "home Cove")]).toEqual([
    "home-taken",
    "not-a-home",
  ]);
  table.act({ kind: "start" });
  table.sees({ "Colos.home": "Elm", "Elm.owner": "Colos", "Elm.guard": 0 });
  expect(table.refusal("Colos", "home Bay")).toBe("home-is-set");
});
