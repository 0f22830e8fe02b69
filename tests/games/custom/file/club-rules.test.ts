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
