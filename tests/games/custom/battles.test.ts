import { expect, test } from "vitest";
import { road, UNITS } from "./editions.ts";
import { damaged, destroyed, Table } from "./table.ts";

const STAR = { Ash: {}, Bay: {}, Cove: {}, Dale: {}, Hub: { links: ["Ash", "Bay", "Cove", "Dale"] } };
const THREE = { Espan: ["Ash", "Alpha: 2 Foot"], Colos: ["Dale", "Omega: 2 Foot"], Sigurd: ["Bay", "Sigma: 1 Foot"] };
const RESULTS = {
  victory: {},
  rout: { loser: "destroyed", score: 2, money: 30, counters: [{ name: "Glory", by: 3 }] },
};

/** Espan attacks Colos, which holds the hub. */
function assault(more = {}) {
  const table = new Table({ units: UNITS, places: STAR, results: RESULTS, counters: ["Glory"], ...more }, THREE);
  table.turn({ Colos: "Omega: move Hub" });
  table.turn({ Espan: "Alpha: move Hub" });
  return table;
}

test("a beaten attacker goes back where it came from", () => {
  const table = assault();
  table.report(1, "Colos");
  table.sees({ "Espan/Alpha.place": "Ash", "Hub.owner": "Colos", "battle 1.result": "victory" });
});

test.for([
  ["its own place", {}, "Dale"],
  ["an ally's", { "Dale.owner": "none", "Colos.allies": "Sigurd" }, "Bay"],
  ["the first that is free", { "Dale.owner": "none", "Ash.guard": 10 }, "Cove"],
  ["nowhere", { "Dale.owner": "none", "Ash.guard": 10, "Cove.guard": 10, "Dale.guard": 10 }, null],
])("a beaten defender retreats to %s, as its briefing said", ([, facts, place]) => {
  const table = assault();
  table.set(facts);
  expect(table.view("Colos").game.holdings[0].retreats).toEqual([{ battle: 1, force: "Omega", to: place }]);
  table.report(1, "Espan");
  table.sees({
    "Colos/Omega.place": place,
    "Hub.owner": "Espan",
    "Cove.owner": "none",
    "Colos/Omega 1.status": place ? "active" : "destroyed",
  });
});

test("after a draw, those that entered retreat", () => {
  const table = assault();
  table.report(1, null);
  table.sees({ "Espan/Alpha.place": "Ash", "Colos/Omega.place": "Hub", "Hub.owner": "Colos", "battle 1.result": null });
});

test("a grade destroys the loser and pays the winner", () => {
  const table = assault();
  const refusal = (winner, grade) =>
    table.try({ kind: "report", battle: 1, by: null, outcome: { winner, grade, losses: [], stakes: [] } }).refusal.kind;
  expect([refusal("Espan", "triumph"), refusal(null, "rout")]).toEqual(["no-such-grade", "grade-without-winner"]);
  table.report(1, "Espan", { grade: "ROUT" });
  table.sees({
    "Colos/Omega.place": null,
    "Colos/Omega 2.status": "destroyed",
    "Espan.score": 2,
    "Espan.money": 30,
    "Espan.Glory": 3,
    "Colos.Glory": 0,
  });
});

test("two reports that differ only in their grade do not confirm each other", () => {
  const table = assault();
  const report = (by, grade) =>
    table.act({ kind: "report", battle: 1, by, outcome: { winner: "Espan", grade, losses: [], stakes: [] } });
  report("Espan", "rout");
  report("Colos", undefined);
  table.sees({ "battle 1.status": "reported" });
  report("Espan", "victory");
  table.sees({ "battle 1.result": "victory", "Colos/Omega.place": "Dale" });
});

test("a concession costs no unit, even where the default grade destroys", () => {
  const table = assault({ results: { massacre: { loser: "destroyed" } } });
  table.act({ kind: "concede", battle: 1, by: "Colos" });
  table.act({ kind: "confirm", battle: 1, by: "Espan" });
  table.sees({ "Colos/Omega.place": "Dale", "Hub.owner": "Espan" });
});

test("a unit gains 1 for surviving and 1 for each kill", () => {
  const table = assault({ ranks: { Veteran: 2, Elite: 3 } });
  const by = { house: "Espan", ship: "Alpha 1" };
  table.report(1, "Espan", { losses: [destroyed("Colos", "Omega 1", { by }), damaged("Espan", "Alpha 2", 4)] });
  table.sees({
    "Espan/Alpha 1.xp": 2,
    "Espan/Alpha 1.rank": "Veteran",
    "Espan/Alpha 2.xp": 1,
    "Espan/Alpha 2.rank": "none",
    "Espan/Alpha 2.damage": 4,
    "Colos/Omega 1.xp": 0,
    "Colos/Omega.points": 100,
  });
});

test("a postponed battle holds its forces and its place, and its loser retreats as the turn of its report ends", () => {
  const table = assault();
  table.act({ kind: "postpone", battle: 1, by: null });
  table.sees({ "campaign.turn": 3, "Hub.owner": "Colos" });
  expect(table.refusal("Espan", "Alpha: move Ash")).toBe("held");
  table.report(1, "Espan", { losses: [destroyed("Colos", "Omega 1")] });
  table.sees({ "Colos/Omega 1.status": "destroyed", "Colos/Omega.place": "Hub", "Hub.owner": "Colos" });
  expect(table.refusal("Espan", "Alpha: move Ash")).toBe("held");
  table.turn({ Sigurd: "Sigma: move Hub" });
  table.sees({ "battle 2.place": null, "Colos/Omega.place": "Dale", "Hub.owner": "Espan", "campaign.turn": 4 });
  table.turn();
  table.sees({ "battle 2.houses": "Espan, Sigurd" });
});

test("allies fight as one side, the stronger takes the place, and an ally of both stays out", () => {
  const table = new Table({ units: UNITS, places: STAR }, THREE);
  table.set({ "Espan.allies": "Sigurd" });
  table.turn({ Espan: "Alpha: move Hub", Colos: "Omega: move Hub", Sigurd: "Sigma: move Hub" });
  table.report(1, "Sigurd");
  table.sees({ "Hub.owner": "Espan", "Sigurd/Sigma.place": "Hub", "Colos/Omega.place": "Dale" });
  table.set({ "Sigurd.allies": "Espan, Colos" });
  table.turn({ Colos: "Omega: move Hub" });
  table.sees({ "battle 2.houses": "Colos, Espan" });
});

test("a pact broken at the reveal lets the traitor attack in the same turn", () => {
  const table = new Table(
    { rules: { forces: "none" }, places: road("Ash Bay Cove") },
    { Espan: ["Ash"], Colos: ["Bay"], Sigurd: ["Cove"] },
  );
  table.set({ "Espan.allies": "Colos" });
  expect(table.refusal("Espan", "attack Bay")).toBe("allys-place");
  table.turn({ Espan: "break with Colos; attack Bay" });
  table.sees({ "battle 1.houses": "Colos, Espan", "Espan.allies": "none" });
});

test("banners get points for support, fortifying, defences and trailing", () => {
  const rules = {
    forces: "banners",
    places_per_banner: 1,
    support_points: 200,
    fortify_points: 300,
    underdog_points: 7,
  };
  const table = new Table(
    { rules, features: { wall: { defence: 50 } }, places: { ...STAR, Hub: { ...STAR.Hub, features: ["wall"] } } },
    { Espan: ["Ash"], Colos: ["Dale"] },
  );
  table.turn({ Colos: "Banner 1: move Hub" });
  table.turn({ Colos: "Banner 1: fortify" });
  table.turn({ Espan: "Banner 1: move Hub" });
  // Colos has two banners at home beside the hub; Espan has one, and one place fewer.
  table.sees({ "battle 1.Colos.points": 1000 + 400 + 300 + 50, "battle 1.Espan.points": 1000 + 200 + 7 });
  table.report(1, "Espan");
  // With one place, Colos keeps two banners: the highest number goes.
  table.sees({ "Colos/Banner 1.fortified": "no", "Colos/Banner 3.place": null, "Espan/Banner 3.place": "Ash" });
});

test("a house that has lost its home raises banners in its nearest place, and one with nothing is out", () => {
  const table = new Table(
    { rules: { forces: "banners", places_per_banner: 2 }, places: road("Ash Bay Cove Dale Elm") },
    { Espan: ["Ash"], Colos: ["Elm"] },
  );
  table.set({ "Ash.owner": "none", "Dale.owner": "Espan", "Cove.owner": "Espan", "Espan/Banner 1.place": "Dale" });
  table.turn();
  table.sees({ "Espan/Banner 2.place": "Cove" });
  table.turn({ Espan: "Banner 1: move Elm" });
  table.report(1, "Espan");
  // Dale, which Espan has left, is open to the loser, who then has a force but no place.
  table.sees({ "Colos/Banner 1.place": "Dale", "Colos.places": 0, "Colos.out": "no" });
  table.turn({ Espan: "Banner 2: move Dale" });
  table.report(2, "Espan");
  table.sees({ "Colos/Banner 1.place": "Cove" });
  table.act({ kind: "remove-ships", house: "Colos", names: ["Banner 1"] });
  table.turn();
  table.sees({ "Colos.out": "yes", "campaign.winner": "Espan" });
});

test("with no forces, rivals who attack one place fight each other and its guard", () => {
  const table = new Table(
    { rules: { forces: "none" }, places: { ...STAR, Hub: { ...STAR.Hub, guard: 600 } } },
    { Espan: ["Ash"], Colos: ["Dale"] },
  );
  expect([table.refusal("Espan", "attack Ash"), table.refusal("Espan", "attack Bay")]).toEqual([
    "own-place",
    "not-linked",
  ]);
  table.turn({ Espan: "attack Hub", Colos: "attack Hub" });
  table.sees({ "battle 1.houses": "Colos, Espan, Neutrals" });
  table.report(1, "Neutrals");
  table.sees({ "Hub.owner": "none", "Hub.guard": 600 });
  table.turn({ Espan: "attack Hub" });
  table.act({ kind: "report", battle: 2, by: "Espan", outcome: { winner: "Espan", losses: [], stakes: [] } });
  table.sees({ "Hub.owner": "Espan", "Hub.guard": 0 });
  table.say("Espan", "attack Bay");
  expect(table.refusal("Espan", "attack Cove")).toBe("too-many-attacks");
  table.turn({ Espan: "attack Cove; call off Bay" });
  table.sees({ "Cove.owner": "Espan", "Bay.owner": "none" });
});
