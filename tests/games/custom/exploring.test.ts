import { expect, test } from "vitest";
import { mistakesIn, read } from "./file/support.ts";
import { game, Table } from "./table.ts";

// On the die of 4 for Bay or Cove, 1 and 2 are waste, 3 is the mine and 4 the outlaws.
const file = (rules, more = "") => `
rules: { ${rules} }
units: { Scout: { points: 50, speed: 3 } }
features: { wood: { hides: yes }, tower: { defence: 200 } }
finds:
  waste: { weight: 2 }
  mine: { income: d6x10, score: 2, features: [wood] }
  outlaws: { guard: 150, features: [tower], note: They hold the hill. }
places:
  Ash: { home: yes, finds: [outlaws], links: [Bay] }
  Bay: { income: 5, score: 1, finds: [waste, mine, outlaws], links: [Cove], note: By the sea. }
  Cove: { finds: [waste, mine, outlaws], links: [Dale] }
  Dale: { links: [Elm] }
  Elm: { home: yes ${more} }
`;

async function under(rules, more) {
  const forces = (name) => (rules.includes("forces") ? [] : [`${name}: 1 Scout`]);
  const houses = { Espan: ["Ash", ...forces("Alpha")], Colos: ["Elm", ...forces("Omega")] };
  return new Table(await read(file(rules, more)), houses);
}

const found = (table, who) => table.heard(who, "found").map(({ place, find }) => `${place} ${find.name}`);

test("a place is rolled for once, when a force first enters, and its find adds to it", async () => {
  const table = await under("fog: off");
  table.sees({ "Bay.find": "unexplored", "Dale.find": "none", "Ash.find": "none", "Ash.guard": 0 }, "public");
  table.dice("find Bay", 3, 4);
  table.dice("income Bay", 4, 1);
  table.turn({ Espan: "Alpha: move Bay" });
  expect(found(table, "public")).toEqual(["Bay mine"]);
  table.sees({ "Bay.find": "mine", "Bay.features": "wood", "Espan.money": 45, "Espan.score": 3 }, "public");
  table.sees({ "Cove.find": "unexplored", "Espan/Alpha.place": null }, "Colos");
  table.turn({ Espan: "Alpha: raze" });
  expect(found(table, "public")).toEqual([]);
  table.sees({ "Bay.find": "mine", "Bay.features": "none", "Espan.money": 45, "Espan.score": 0 });
});

test("a guard that is found stops the force and fights it, and the briefing has both notes", async () => {
  const table = await under("fog: off");
  table.dice("find Bay", 4);
  table.turn({ Espan: "Alpha: move Dale" });
  table.sees({ "Espan/Alpha.place": "Bay", "battle 1.Neutrals.points": 150, "Cove.find": "unexplored" });
  const { briefing } = game.ruleset.battles;
  expect(briefing(table.campaign, table.campaign.battles[0]).note).toBe("By the sea.\nThey hold the hill.");
  table.report(1, "Espan");
  table.sees({ "Bay.owner": "Espan", "Bay.guard": 0, "Bay.features": "tower" });
});

test("under fog, only those who pass or see a place learn its find, and none learns who was first", async () => {
  const table = await under("fog: 0");
  const unknown = () => JSON.stringify([table.view("Colos").game.sites, table.view("public").game.sites]);
  const before = unknown();
  table.dice("find Bay", 3);
  table.dice("find Cove", 1);
  table.turn({ Espan: "Alpha: move Ash via Cove" });
  table.sees({ "Espan/Alpha.place": "Bay", "Cove.find": "waste", "Cove.owner": "none" }, "Espan");
  expect(["Espan", "Colos", "public"].map((who) => found(table, who))).toEqual([["Bay mine", "Cove waste"], [], []]);
  expect(unknown()).toBe(before);
  table.turn({ Colos: "Omega: move Cove" });
  expect(["Espan", "Colos"].map((who) => found(table, who))).toEqual([[], ["Cove waste"]]);
  table.sees({ "Bay.find": null }, "Colos");
});

test("a force that retreats into a place explores it as the turn ends", async () => {
  const table = await under("fog: 0");
  table.set({ "Espan/Alpha.place": "Dale" });
  table.dice("find Cove", 4);
  table.turn({ Colos: "Omega: move Dale" });
  table.report(1, "Colos");
  table.sees({ "Espan/Alpha.place": "Cove", "Cove.guard": 150, "Cove.owner": "none" }, "Espan");
  expect(["Espan", "Colos"].map((who) => found(table, who))).toEqual([["Cove outlaws"], []]);
});

test("with no forces, an attack explores", async () => {
  const table = await under("forces: none, fog: 0");
  table.dice("find Bay", 4);
  table.turn({ Espan: "attack Bay" });
  table.sees({ "Bay.find": "outlaws", "battle 1.Neutrals.points": 150 }, "Espan");
  table.sees({ "Bay.find": null }, "Colos");
});

test("the referee sets a find, or has it rolled again, and a new file cannot drop one that is in use", async () => {
  const table = await under("fog: off");
  table.set({ "Bay.find": "Outlaws", "Cove.find": "none" });
  table.sees({ "Bay.guard": 150, "Bay.features": "tower", "Cove.find": "none" });
  const without = await read(file("fog: off").replaceAll("outlaws", "rebels"));
  expect(table.try({ kind: "tables", tables: without }).refusal).toMatchObject({ kind: "in-use", finds: ["outlaws"] });
  table.set({ "Bay.find": "unexplored" });
  table.act({ kind: "tables", tables: without });
  table.sees({ "Bay.guard": 0, "Bay.find": "unexplored" });
});

test("a house starts with what its home holds, and raises banners for it", async () => {
  const table = await under("forces: banners", ", holds: [Dale, Cove]");
  table.sees({ "Colos.places": 3, "Cove.owner": "Colos", "Colos/Banner 2.place": "Elm", "Espan.places": 1 });
  table.dice("find Cove", 4);
  table.turn();
  table.sees({ "Cove.find": "outlaws", "Cove.guard": 0 });
});

test("the computer leaves alone an unexplored place whose guard it would expect to lose to", async () => {
  const goalOf = async (guard) => {
    const edition = await read(file("fog: off").replace("guard: 150", `guard: ${guard}`));
    const table = new Table(edition, { Espan: ["Ash", "Alpha: 1 Scout"], Colos: ["Elm", "Omega: 1 Scout"] });
    return table.computerOrders("Espan")[0].task.to;
  };
  // One place in four has it, so the 50 points expect to meet 25 or 100.
  expect([await goalOf(100), await goalOf(400)]).toEqual(["Bay", undefined]);
});

test("mistakes in finds and holds are named", async () => {
  expect(
    await mistakesIn(`features: { cliff: { blocked: yes } }
finds: { peak: { features: [cliff] }, Unexplored: {} }
places:
  Ash: { home: yes, finds: [peek], holds: [Bay, Elm, Crag] }
  Bay: { holds: [Cove] }
  Cove: {}
  Crag: { features: [cliff] }
  Elm: { home: yes, holds: [Bay] }`),
  ).toEqual([
    "Line 2: “Unexplored” means something else in orders. Choose another name.",
    "Line 2: “peak” is found by entering, and so cannot be blocked.",
    "Line 4: There is no find called “peek”. Did you mean “peak”?",
    "Line 4: “Elm” is a home, and cannot be held as well.",
    "Line 4: “Crag” is blocked, and cannot be held.",
    "Line 5: “Bay” is not a home, so no house starts with what it holds.",
    "Line 8: “Bay” is held by “Ash” already.",
  ]);
});
