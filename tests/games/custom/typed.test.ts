import { expect, test } from "vitest";
import { formatOrder } from "../../../src/games/custom/rules/order.ts";
import { UNITS } from "./editions.ts";
import { Table } from "./table.ts";

const places = {
  "São Tomé": { links: ["New Avalon", "Keep"] },
  "New Avalon": { links: ["Tam’ru Gate"] },
  Keep: { links: ["Tam’ru Gate"] },
  "Tam’ru Gate": { links: ["Avalon"] },
  Avalon: {},
};
const table = new Table(
  {
    rules: { money: 900 },
    units: { ...UNITS, "Heavy Cruiser": { points: 200 } },
    features: { yard: { price: 10 } },
    places,
  },
  { Espan: ["sao tome", "Alpha: 2 Scout", "Bravo: 1 Foot"], Colos: ["Avalon", "Omega: 1 Foot"] },
);

test.for([
  ["Alpha: move new avalon", "Alpha: move New Avalon"],
  ["send alpha to Tam'ru Gate via keep, evading", "Alpha: move Tam’ru Gate via Keep evade"],
  ["Alpha goes to Avalon via New Avalon and Tamru Gate", "Alpha: move Avalon via New Avalon, Tam’ru Gate"],
  ["Alpha attack Keep, Bravo dig in", "Alpha: move Keep | Bravo: fortify"],
  ["Alpha: move from Sao Tome to Keep", "Alpha: move Keep"],
  ["everyone hold at São Tomé", "Alpha, Bravo: hold"],
  [
    "Alpha 2: form 2nd Home Fleet; 2nd Home Fleet: move Keep; Alpha: raze",
    "Alpha 2: form 2nd Home Fleet | 2nd Home Fleet: move Keep | Alpha: raze",
  ],
  ["Bravo join alpha", "Bravo 1: form Alpha"],
  ["build 2 heavy cruisers at sao tome into Delta", "build 2 heavy cruiser at São Tomé into Delta"],
  ["recruit a Scout in Sao Tome", "build 1 scout at São Tomé"],
  ["build yard at Sao Tome", "build 1 yard at São Tomé"],
  [
    "Note: if Colos attacks, we don't hold: move Keep?; Bravo: hold",
    "note if Colos attacks, we don't hold: move Keep? | Bravo: hold",
  ],
])("%s", ([text, spelled]) => {
  const read = table.read("Espan", text);
  expect(read.refusal).toBeUndefined();
  expect(read.value.orders.map(formatOrder).join(" | ")).toBe(spelled);
  expect(table.refusal("Espan", text)).toBeUndefined();
});

test.for([
  ["Alpha 1: move Keep", "part-of-force"],
  ["Alpha: fortify Keep", "not-there"],
  ["Alpha: move Keep or Avalon", "one-only"],
  ["attack Keep", "not-under-forces"],
  ["Alpha 1: form Bravo 1", "name-taken"],
  ["build 2 yard at Sao Tome", "feature-is-single"],
  [`note ${"x".repeat(501)}`, "note-too-long"],
])("%s is refused as %s", ([text, kind]) => expect(table.refusal("Espan", text)).toBe(kind));

test("a mistyped place gets its nearest spelling", () => {
  expect(table.read("Espan", "Alpha: move New Avlon").refusal.suggestion).toBe("Alpha: move New Avalon");
});

test("on a grid, a named cell goes by both names, and T3 is a cell and not a turn", () => {
  const cell = (column, row) => (column === 1 && row === 0 ? { name: "Old Mill" } : {});
  const grid = new Table(
    { rules: { forces: "banners" }, grid: { columns: 28, rows: 3 }, cell },
    { Espan: ["a1"], Colos: ["AB3"] },
  );
  const goals = ["Banner 1: move b1", "banner 1 to go to old mill", "banner 1 go to T3", "all: march aa2"].map(
    (text) => grid.read("Espan", text).value?.orders[0].task.to,
  );
  expect(goals).toEqual(["Old Mill", "Old Mill", "T3", "AA2"]);
  expect(grid.refusal("Espan", "Banner 1: move A9")).toBe("no-such-place");
});
