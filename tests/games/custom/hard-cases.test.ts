import { describe, expect, test } from "vitest";
import { road, UNITS } from "./editions.ts";
import { destroyed, game, Table } from "./table.ts";

const HOUSES = { Espan: ["Ash", "Alpha: 2 Scout", "Bravo: 2 Scout"], Colos: ["Gap", "Omega: 2 Scout"] };
const under = (rules, keys = {}, houses = HOUSES) =>
  new Table(
    {
      rules,
      units: UNITS,
      features: { wood: { hides: true } },
      results: { victory: {}, rout: { loser: "destroyed" } },
      places: road("Ash Bay Cove Dale Elm Fell Gap", keys),
    },
    houses,
  );

describe("what a house remembers", () => {
  test("a place that it loses, and can then no longer see, is its conqueror's", () => {
    const table = under({ fog: 1, money: 100 });
    table.set({ "Elm.owner": "Espan" });
    table.turn({ Colos: "Omega: move Elm" });
    table.sees({ "Elm.owner": "Colos", "Colos/Omega.place": "Elm" }, "Espan");
    expect(table.refusal("Espan", "build 1 Scout at Elm")).toBe("not-yours");
  });

  test("a place that it is driven from is the winner's", () => {
    const table = under({ fog: 0 }, { Dale: { guard: 50 } });
    table.set({ "Espan/Alpha.place": "Cove", "Colos/Omega.place": "Elm" });
    table.turn({ Espan: "Alpha: move Dale", Colos: "Omega: move Dale" });
    table.report(1, "Colos");
    table.sees({ "Espan/Alpha.place": "Cove", "Dale.owner": "Colos", "Dale.guard": 0 }, "Espan");
  });

  test.for(["none", "Colos"])("a place that the referee takes from it belongs to %s", (owner) => {
    const table = under({ fog: 1 });
    table.set({ "Dale.owner": "Espan" });
    table.set({ "Dale.owner": owner });
    table.sees({ "Dale.owner": owner }, "Espan");
  });

  test("a place that its new ally has lost since is not the ally's", () => {
    const table = under({ fog: 1 });
    table.set({ "Dale.owner": "Colos", "Espan/Alpha.place": "Cove" });
    table.set({ "Espan/Alpha.place": "Ash" });
    table.set({ "Dale.owner": "none", "Espan.allies": "Colos" });
    table.sees({ "Dale.owner": "none" }, "Espan");
  });

  test("a force that the referee moves away learns nothing by it", () => {
    const table = under({ fog: 1 });
    table.set({ "Espan/Alpha.place": "Dale" });
    table.set({ "Espan/Alpha.place": "Ash" });
    table.set({ "Colos/Omega.place": "Dale", "Dale.owner": "Colos" });
    table.sees({ "Dale.owner": "none", "Colos/Omega.place": null }, "Espan");
  });
});

describe("a postponed battle", () => {
  test("has no hold on a new force with the name of one that it destroyed", () => {
    const table = under({});
    table.set({ "Espan/Alpha.place": "Fell" });
    table.turn({ Colos: "Omega: move Fell" });
    table.act({ kind: "postpone", battle: 1, by: null });
    table.report(1, "Colos", { grade: "rout", losses: [destroyed("Espan", "Alpha 1"), destroyed("Espan", "Alpha 2")] });
    table.turn({ Espan: "Bravo 1: form Alpha\nAlpha: move Bay" });
    table.sees({ "Espan/Bravo 1.status": "active", "Espan/Alpha.place": "Bay", "Bay.owner": "Espan" });
  });

  test("holds up a turn that a score would end", () => {
    const table = under({ victory_score: 3 }, { Bay: { score: 3 } });
    table.set({ "Espan/Alpha.place": "Fell" });
    table.turn({ Colos: "Omega: move Fell" });
    table.act({ kind: "postpone", battle: 1, by: null });
    table.turn({ Espan: "Bravo: move Bay" });
    expect(table.campaign.phase).toBe("battles");
    table.report(1, "Colos");
    expect(table.campaign.phase).toBe("over");
  });
});

test("a latecomer that has not yet entered play is not out", () => {
  const table = under({});
  table.set({ "Espan.allies": "Colos" });
  table.act({ kind: "add-house", house: "Yoka" });
  table.turn();
  expect([table.campaign.phase, table.heard("public", "out")]).toEqual(["orders", []]);
});

test("an override that puts a force in hiding does not tell where", () => {
  const table = under({}, { Cove: { features: ["wood"] } });
  table.events = [];
  table.set({ "Espan/Alpha.place": "Cove" });
  expect(JSON.stringify(table.events.filter(({ audience }) => audience === "public"))).not.toMatch(/Cove/);
});

test.for([
  [0, [[2, "Bravo"]]],
  [1, [[1, null]]],
])("the panel takes back purchase %i alone", ([at, left]) => {
  const table = under({ money: 500 });
  table.say("Espan", "build 1 Scout at Ash\nbuild 2 Scout at Ash into Bravo");
  const { entries } = game.choices(table.view("Espan"));
  const { orders } = entries.find(({ label }) => label === "Take back").next().entries[at];
  const { receipt } = table.act({ kind: "orders", house: "Espan", orders, submit: false });
  expect(receipt.review.purchases.map(({ count, into }) => [count, into])).toEqual(left);
});

describe("a given unit", () => {
  test("does not take the name, and with it the orders, of a force that its new house is forming", () => {
    const table = under({}, {}, { ...HOUSES, Colos: ["Gap", "Delta: 1 Scout"] });
    table.turn({ Espan: "Alpha 1: form Delta\nDelta: move Bay", Colos: "give Delta 1 to Espan" });
    table.sees({ "Espan/Alpha 1.force": "Delta", "Espan/Delta.place": "Bay", "Espan/Delta 2.place": "Gap" });
  });

  test.for(["contents", 1])("is not named in public under fog %s", (fog) => {
    const table = under({ fog });
    table.turn({ Espan: "give Alpha 1 to Colos" });
    table.sees({ "Colos/Alpha 1.status": "active" });
    expect(JSON.stringify(table.events.filter(({ audience }) => audience === "public"))).not.toMatch(/Alpha 1/);
  });
});
