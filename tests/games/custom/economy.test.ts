import { expect, test } from "vitest";
import { editionOf, road, UNITS } from "./editions.ts";
import { Table } from "./table.ts";

const FILE = {
  rules: { money: 400, build_at: "yard", repair_at: "yard", repair_cost: 3 },
  features: { yard: { price: 120 }, mine: { income: 25, score: 1 } },
  units: { ...UNITS, Giant: { points: 300, turns: 3 } },
  places: road("Ash Bay Cove Dale", { Ash: { features: ["yard"] }, Dale: { score: 1 } }),
};
const HOUSES = { Espan: ["Ash", "Alpha: 2 Foot"], Colos: ["Dale", "Omega: 1 Scout"] };
const tableWith = (more = {}, rules = {}) =>
  new Table({ ...FILE, ...more, rules: { ...FILE.rules, ...rules } }, HOUSES);

test("purchases add up, are refused past the house's money, and can be taken back", () => {
  const table = tableWith();
  table.say("Espan", "build 2 Foot at Ash");
  expect(table.say("Espan", "build Foot at Ash").review.spent).toBe(300);
  expect(table.refusal("Espan", "build Horse at Ash")).toBe("cannot-afford");
  expect(table.refusal("Espan", "give 101 money to Colos")).toBe("cannot-afford");
  expect(table.say("Espan", "build 0 Foot at Ash; build Horse at Ash").review.spent).toBe(150);
  expect(
    ["build Scout at Bay", "build yard at Ash", "build 0 Scout at Ash"].map((text) => table.refusal("Espan", text)),
  ).toEqual(["not-yours", "already-built", "nothing-to-take-back"]);
  expect(table.refusal("Colos", "build Scout at Dale")).toBe("lacks-feature");
});

test("a built unit takes the lowest free number, and Reserve is numbered where it stands elsewhere", () => {
  const table = tableWith();
  table.turn({ Espan: "build 2 Scout at Ash" });
  table.turn({ Espan: "Reserve: move Bay; build Scout at Ash; build Foot at Ash into Alpha" });
  table.sees({
    "Espan/Scout 2.force": "Reserve",
    "Espan/Scout 3.force": "Reserve 2",
    "Espan/Foot 1.force": "Alpha",
    "Espan.money": 150,
  });
});

test("a slow build arrives as its last turn ends, or is refunded when its place is lost", () => {
  const table = tableWith({}, { money: 600 });
  table.turn({ Espan: "build Giant at Ash" });
  table.turn({ Espan: "build Giant at Ash" });
  table.sees({ "Espan/Giant 1.force": null, "Espan.money": 0 });
  table.turn();
  table.sees({ "Espan/Giant 1.force": "Reserve" });
  table.set({ "Espan/Alpha.place": "Bay", "Espan/Reserve.place": "Bay", "Ash.owner": "Colos" });
  table.turn();
  table.sees({ "Espan/Giant 2.force": null, "Espan.money": 300 });
});

test("a payday pays places and features, rolls dice anew, and rounds upkeep up", () => {
  const places = road("Ash Bay Cove Dale", { Ash: { income: { count: 2, sides: 6, times: 10 }, features: ["mine"] } });
  const table = tableWith({ places }, { money: 0, upkeep: 7, income_every: 2 });
  table.turn();
  table.sees({ "Espan.money": 0 });
  table.dice("income Ash", 3, 5);
  table.turn();
  // 80 + 25 − 14; and 7% of 50 is 3.5.
  table.sees({ "Espan.money": 91, "Colos.money": -4 });
});

test("a repair mends all damage at its price, unless the force fights", () => {
  const table = tableWith();
  table.set({ "Espan/Alpha 1.damage": 4, "Espan/Alpha 2.damage": 1 });
  table.turn({ Espan: "Alpha: repair", Colos: "Omega: move Ash" });
  table.report(1, "Espan");
  table.sees({ "Espan/Alpha 1.damage": 4, "Espan.money": 400 });
  table.turn({ Espan: "Alpha: repair" });
  table.sees({ "Espan/Alpha 1.damage": 0, "Espan/Alpha 2.damage": 0, "Espan.money": 385 });
});

test("razing takes a place's features, income and score", () => {
  const table = tableWith({ places: road("Ash Bay Cove Dale", { Ash: { income: 10, score: 2, features: ["mine"] } }) });
  table.sees({ "Espan.score": 3 });
  table.turn({ Espan: "Alpha: raze" });
  table.sees({ "Espan.score": 0, "Espan.money": 400, "Ash.features": "none", "Ash.owner": "Espan" });
});

test("gifts pass before any move, and a given unit is renamed if its name is taken", () => {
  const table = new Table(FILE, { Espan: ["Ash", "Alpha: 2 Foot"], Colos: ["Dale", "Alpha: 1 Scout"] });
  table.turn({ Espan: "Alpha: move Bay; give Alpha 1 to Colos; give 50 money to Colos" });
  table.sees({
    "Espan/Alpha.points": 100,
    "Espan/Alpha.place": "Bay",
    "Colos/Alpha 2.force": "Alpha 2",
    "Colos/Alpha 2.place": "Ash",
    "Colos.money": 450,
    "Espan.money": 350,
  });
});

test("events go by their weights, pay whom they name, and lend a feature for some turns", () => {
  const events = [
    { name: "Calm", weight: 3 },
    { name: "Tithe", weight: 2, money: { amount: -30, to: "leader" } },
    { name: "Strike", feature: { name: "mine", place: "Ash", turns: 2 } },
  ];
  const table = tableWith({ events });
  table.dice("event", 4, 6, 3, 1, 1);
  table.turn();
  table.sees({ "Colos.money": 370, "Espan.money": 400 });
  table.turn();
  table.sees({ "Ash.features": "yard, mine" });
  for (let turn = 0; turn < 3; turn++) table.turn();
  table.sees({ "Ash.features": "yard", "Espan.money": 450 });
});

test.for([
  ["the last turn, which a tie shares", { last_turn: 1 }, { "Espan.score": 1 }, "Colos, Espan"],
  ["the victory score, where the highest wins", { victory_score: 1 }, { "Espan.score": 5 }, "Espan"],
  ["nothing else", { victory_score: 2 }, {}, null],
])("a campaign ends by %s", ([, rules, facts, winner]) => {
  const table = tableWith({}, rules);
  table.set(facts);
  table.turn();
  table.sees({ "campaign.winner": winner });
});

test("allies win together only once some house is out", () => {
  const table = new Table(
    { rules: { forces: "none" }, places: road("Ash Bay Cove") },
    { Espan: ["Ash"], Colos: ["Bay"], Sigurd: ["Cove"] },
  );
  table.set({ "Colos.allies": "Espan, Sigurd", "Espan.allies": "Colos, Sigurd" });
  table.turn();
  table.sees({ "campaign.winner": null });
  table.set({ "Cove.owner": "none" });
  table.turn();
  table.sees({ "campaign.winner": "Colos, Espan" });
});

test("a sheet is filled in from the price list, and kept within the budget", () => {
  const table = new Table({ ...FILE, rules: { fleet_points: 250 } }, { Espan: [], Colos: [] }, { start: false });
  const row = (name, kind, points = null) => ({ name, class: kind, points, speed: null, hull: null, force: null });
  const send = (...ships) => table.try({ kind: "fleet", house: "Espan", ships }).refusal?.kind;
  expect([
    send(row("Ox", "Troll")),
    send(row("Ox", "giant")),
    send(row("Ox", "giant", 200), row("Imp", "Scout")),
  ]).toEqual(["no-price", "over-budget", undefined]);
});

test("a new file says what changes, keeps play where it is, and refuses to drop what is in use", () => {
  const table = tableWith();
  table.turn({ Espan: "Alpha: move Dale" });
  table.set({ "Bay.features": "mine" });
  const replace = (more) => ({ kind: "tables", tables: editionOf({ ...FILE, ...more }) });
  expect(table.try(replace({ places: road("Ash Dale"), units: { Foot: UNITS.Foot } })).refusal).toMatchObject({
    kind: "in-use",
    places: ["Bay"],
    classes: ["Scout"],
  });
  expect(table.try(replace({ features: { yard: {} } })).refusal).toMatchObject({ kind: "in-use", features: ["mine"] });
  expect(table.try(replace({ rules: { forces: "none" } })).refusal.kind).toBe("forces-are-set");

  table.act(
    replace({
      rules: { ...FILE.rules, upkeep: 10 },
      places: road("Dale Ford BAY Ash", { Ash: { features: ["yard"] }, Dale: { score: 1 } }),
    }),
  );
  expect(table.heard("public", "edition")[0].changes).toEqual([
    { kind: "rule", name: "upkeep", from: "0", to: "10" },
    expect.objectContaining({ section: "places", added: ["Ford", "BAY"], dropped: ["Bay", "Cove"] }),
  ]);
  table.turn();
  table.sees({ "Espan/Alpha.place": "Ford", "BAY.owner": "Espan", "Espan.money": 405 });
});

test("an order that an override has made impossible lapses with a warning, and costs nothing", () => {
  const table = tableWith();
  table.say("Espan", "build Giant at Ash");
  table.set({ "Espan.money": 10 });
  table.turn();
  expect(table.heard("Espan", "lapsed")).toMatchObject([{ why: { kind: "cannot-afford" } }]);
  table.sees({ "Espan.money": 10 });
});
