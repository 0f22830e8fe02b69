import { expect, test } from "vitest";
import { road, UNITS } from "./editions.ts";
import { destroyed, Table } from "./table.ts";

const HOUSES = {
  Espan: ["Ash", "Alpha: 2 Scout"],
  Colos: ["Gap", "Omega: 2 Scout"],
  Sigurd: ["Dale", "Sigma: 1 Foot"],
};
const under = (fog, keys = {}) =>
  new Table(
    {
      rules: { fog, money: 9 },
      units: UNITS,
      features: { wood: { hides: true }, wall: { blocked: true } },
      places: road("Ash Bay Cove Dale Elm Fell Gap", keys),
    },
    HOUSES,
  );

test.for([
  [
    "off",
    {
      "Colos/Omega.place": "Gap",
      "Colos/Omega.points": 100,
      "Colos/Omega 1.force": "Omega",
      "Colos.money": 9,
      "Colos.places": 1,
      "Gap.owner": "Colos",
    },
  ],
  [
    "contents",
    {
      "Colos/Omega.place": "Gap",
      "Colos/Omega.points": null,
      "Colos/Omega 1.force": null,
      "Colos.money": null,
      "Colos.places": 1,
      "Gap.owner": "Colos",
    },
  ],
  [
    3,
    {
      "Sigurd/Sigma.points": 100,
      "Sigurd/Sigma 1.force": null,
      "Dale.owner": "Sigurd",
      "Elm.owner": null,
      "Colos/Omega.place": null,
      "Colos.places": null,
      "Colos.score": 0,
    },
  ],
])("what a house sees of its rivals under fog %s", ([fog, facts]) => under(fog).sees(facts, "Espan"));

test("a house remembers what it last saw, until it looks again", () => {
  const table = under(1);
  table.set({ "Espan/Alpha.place": "Cove" });
  table.turn({ Espan: "Alpha: move Ash" });
  table.turn({ Sigurd: "Sigma: move Elm" });
  table.set({ "Dale.owner": "Colos" });
  table.sees({ "Sigurd/Sigma.place": "Dale", "Dale.owner": "Sigurd" }, "Espan");
  table.turn({ Espan: "Alpha: move Cove" });
  table.sees({ "Sigurd/Sigma.place": null, "Dale.owner": "Colos", "Elm.owner": null }, "Espan");
});

test("allies share their sight", () => {
  const table = under(1);
  table.set({ "Espan.allies": "Sigurd" });
  table.sees({ "Elm.owner": "none", "Sigurd/Sigma.place": "Dale", "Fell.owner": null, "Sigurd.money": null }, "Espan");
});

test("a battle's place, points and losses go to its sides and to those who see the place", () => {
  const table = under(1);
  table.set({ "Espan/Alpha.place": "Elm", "Colos/Omega.place": "Fell" });
  table.turn({ Colos: "Omega: move Elm" });
  table.sees({ "battle 1.place": "Elm", "battle 1.Colos.points": 100, "Colos/Omega 1.force": null }, "Sigurd");
  table.sees({ "Colos/Omega 1.force": "Omega" }, "Espan");
  table.report(1, "Espan", { losses: [destroyed("Colos", "Omega 1")] });
  table.sees(
    { "battle 1.winner": "Espan", "battle 1.place": null, "battle 1.Colos.points": null, "Colos/Omega 1.status": null },
    "public",
  );
  table.sees({ "Colos/Omega 1.status": "destroyed", "Colos/Omega 2.force": null, "Colos/Omega.place": null }, "Sigurd");
  expect(table.heard("Sigurd", "retreated")).toMatchObject([{ place: "Elm", to: null }]);
  expect(JSON.stringify(table.events.filter(({ audience }) => audience === "public"))).not.toMatch(/Elm|Omega/);
});

test("a move is told only as far as it was seen", () => {
  const table = under(1);
  table.turn({ Espan: "Alpha: move Cove" });
  expect(["Espan", "Sigurd", "Colos"].map((house) => table.heard(house, "moved").map(({ path }) => path))).toEqual([
    [["Ash", "Bay", "Cove"]],
    [[null, "Cove"]],
    [],
  ]);
});

test("a route goes by what the house knows, and the force stops at what it finds", () => {
  const table = under(0);
  table.set({ "Cove.features": "wall" });
  table.turn({ Espan: "Alpha: move Cove" });
  table.sees({ "Espan/Alpha.place": "Bay" });
  expect(table.heard("Espan", "stopped")).toMatchObject([{ why: "blocked", before: "Cove" }]);
});

test.for([
  ["goes round it", { Bay: { links: ["Elm"] } }, "Elm", []],
  ["gives up, with a warning, where there is no other way", {}, "Bay", ["no-route"]],
])("a force that has met an obstacle in the fog %s", ([, keys, place, warnings]) => {
  const table = under(0, keys);
  table.set({ "Cove.features": "wall", "Cove.owner": "Colos", "Sigurd/Sigma.place": "Fell" });
  table.turn({ Espan: "Alpha: move Dale" });
  table.sees({ "Espan/Alpha.place": "Bay", "Cove.owner": null }, "Espan");
  expect(table.view("Espan").game.sites.find((site) => site.place === "Cove")).toMatchObject({ owner: null });
  expect(table.refusal("Espan", "Alpha: move Cove")).toBe("blocked");
  expect(table.refusal("Sigurd", "Sigma: move Cove")).toBe(undefined);
  table.turn();
  expect(table.heard("Espan", "stopped")).toEqual([]);
  expect(table.heard("Espan", "lapsed").map(({ why }) => why.kind)).toEqual(warnings);
  expect(table.heard("Espan", "moved")[0]?.path[1] ?? "Bay").toBe(place);
});

test("an obstacle that an event brought is remembered only for as long as it lasts", () => {
  const events = [{ name: "Snow", feature: { name: "wall", place: "Bay", turns: 2 } }, { name: "Calm" }];
  const table = new Table(
    { rules: { fog: 0 }, units: UNITS, features: { wall: { blocked: true } }, events, places: road("Ash Bay Gap") },
    { Espan: HOUSES.Espan, Colos: HOUSES.Colos },
  );
  table.dice("event", 1, 2, 2);
  table.turn();
  table.turn({ Espan: "Alpha: move Bay" });
  expect(table.refusal("Espan", "Alpha: move Bay")).toBe("blocked");
  table.turn();
  expect(table.refusal("Espan", "Alpha: move Bay")).toBe(undefined);
});

test.for([
  ["off", 100],
  ["contents", null],
])("when fog %s gives way to a fog of links, a house remembers what it could see", ([fog, points]) => {
  const table = under(fog, { Dale: { features: ["wood"] } });
  table.turn({ Colos: "Omega: move Fell" });
  table.set({ "campaign.fog": 0 });
  table.turn({ Colos: "Omega: move Elm" });
  table.sees(
    {
      "Fell.owner": "Colos",
      "Elm.owner": "none",
      "Colos/Omega.place": "Fell",
      "Colos/Omega.points": points,
      "Sigurd/Sigma.place": null,
    },
    "Espan",
  );
});

test("a fog that is set before the start has shown nothing", () => {
  const table = new Table({ units: UNITS, places: road("Ash Bay Cove Dale Gap") }, HOUSES, { start: false });
  table.set({ "campaign.fog": 0 });
  table.act({ kind: "start" });
  table.sees({ "Colos/Omega.place": null, "Bay.owner": null }, "Espan");
});

test("a retreat hint does not know of an enemy in the fog", () => {
  const table = under(0);
  table.set({ "Espan/Alpha.place": "Elm", "Colos/Omega.place": "Fell" });
  table.turn({ Colos: "Omega: move Elm" });
  expect(table.view("Espan").game.holdings[0].retreats).toMatchObject([{ to: "Dale" }]);
  table.report(1, "Colos");
  table.sees({ "Espan/Alpha.place": "Fell" });
});

test("a feature that hides works with no fog too", () => {
  const table = under("off", { Bay: { features: ["wood"] } });
  table.turn({ Espan: "Alpha: move Bay" });
  table.sees({ "Espan/Alpha.place": null, "Bay.owner": "Espan" }, "Colos");
  table.sees({ "Espan/Alpha.place": "Bay" }, "Espan");
  expect(table.heard("Colos", "moved")).toMatchObject([{ path: ["Ash", null] }]);
});

test("a latecomer whose pick a rival holds is dealt another, and cannot tell beforehand", () => {
  const table = under(0);
  table.turn({ Espan: "Alpha: move Bay" });
  table.act({ kind: "add-house", house: "Yoka" });
  table.say("Yoka", "home Bay");
  table.act({
    kind: "fleet",
    house: "Yoka",
    ships: [{ name: "Kite", class: "Foot", points: null, speed: null, hull: null, force: null }],
  });
  table.sees({ "Bay.owner": "Espan", "Yoka.home": "Cove", "Yoka/Reserve.place": "Cove", "Yoka.money": 9 });
});
