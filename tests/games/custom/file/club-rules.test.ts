import { expect, test } from "vitest";
import { Table } from "../table.ts";
import { read } from "./support.ts";

test("a force of classes that do not claim takes no place, until another class is with it", async () => {
  const edition = await read(`units: { Scout: { points: 10, claims: no }, Foot: { points: 20 } }
places: { Keep: { links: [Mill] }, Mill: { links: [Tower] }, Tower: {} }`);
  const table = new Table(edition, {
    Espan: ["Keep", "Eyes: 1 Scout", "Host: 1 Foot"],
    Colos: ["Tower", "Host: 1 Foot"],
  });
  const ownerAfter = (orders) => {
    table.say("Espan", orders);
    table.act({ kind: "reveal" });
    return table.campaign.game.sites.find(({ place }) => place === "Mill")?.owner ?? null;
  };
  expect(ownerAfter("Eyes: move Mill")).toBe(null);
  const orders = [{ kind: "assign", forces: ["Eyes"], task: { kind: "claim" } }];
  expect(table.try({ kind: "orders", house: "Espan", orders, submit: false }).refusal.kind).toBe("cannot-claim");
  expect(ownerAfter("Host: move Mill")).toBe("Espan");
});

test.each([
  [2, [3, 3]],
  [3, [2, 2, 2]],
  [4, [1, 1, 2, 2]],
])("%i houses are dealt homes evenly round a ring of six", async (count, gaps) => {
  const ring = [0, 1, 2, 3, 4, 5].map((at) => `  P${at}: { home: yes, links: [P${(at + 1) % 6}] }`);
  const edition = await read(["rules: { forces: none }", "places:", ...ring].join("\n"));
  const houses = ["Espan", "Colos", "Vega", "Rigel"].slice(0, count).map((house) => [house, []]);
  const homes = new Table(edition, Object.fromEntries(houses)).campaign.game.houses.map(({ home }) => +home[1]).sort();
  const between = homes.map((home, at) => (homes[(at + 1) % count] - home + 6) % 6);
  expect(between.toSorted()).toEqual(gaps);
  // No house is wedged between two neighbours.
  expect(between.some((gap, at) => gap === 1 && between[(at + 1) % count] === 1)).toBe(false);
});

test("a razed place can be left out of the count of banners, and recovered", async () => {
  const edition =
    await read(`rules: { forces: banners, places_per_banner: 2, banners_for: unrazed, razing: recoverable }
features: { mill: { income: 5 }, wall: { price: 0 } }
places: { Keep: { links: [Farm] }, Farm: { score: 2, features: [mill], links: [Hill] }, Hill: { links: [Moor] }, Moor: { links: [Tower] }, Tower: {} }`);
  const table = new Table(edition, { Espan: ["Keep"], Colos: ["Tower"] });
  table.turn({ Espan: "Banner 1: move Farm" });
  expect(table.refusal("Espan", "Banner 1: recover")).toBe("not-razed");
  table.turn({ Espan: "build wall at Farm" });
  table.sees({ "Espan/Banner 2.place": "Keep", "Farm.features": "mill, wall" });
  table.turn({ Espan: "Banner 1: raze" });
  table.sees({ "Espan/Banner 2.place": null, "Espan.places": 2, "Espan.score": 0, "Espan.money": 10 });
  table.set({ "campaign.razing": "permanent" });
  expect(table.refusal("Espan", "Banner 1: recover")).toBe("razing-is-permanent");
  table.set({ "campaign.razing": "recoverable" });
  expect(table.computerOrders("Espan")[0].task.kind).toBe("recover");
  table.turn({ Espan: "Banner 1: recover" });
  table.sees({ "Espan/Banner 2.place": "Keep", "Farm.features": "mill", "Espan.score": 2, "Espan.money": 15 });
});

test("houses with less score nearest to their homes start with a share of the gap", async () => {
  // A has 6 and half of Between, B the other half and its own 6, and C has 6 and all of Beyond: 8, 8 and 15.
  const edition = await read(`rules: { forces: none, handicap: 50% }
every_place: { score: 6 }
places: { A: { links: [Between] }, Between: { score: 4, links: [B] }, B: { links: [C] }, C: { links: [Beyond] }, Beyond: { score: 9 } }`);
  const table = new Table(edition, { Espan: ["A"], Colos: ["B"], Vega: ["C"] });
  table.sees({ "Espan.score": 10, "Colos.score": 10, "Vega.score": 6 }, "public");
});
