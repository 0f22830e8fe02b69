import fc from "fast-check";
import { expect, test } from "vitest";
import { generateGalaxy, generateZone } from "../../../src/games/wing/rules/galaxy.ts";
import {
  distance,
  HEXES,
  hexAt,
  neighbours,
  parseHex,
  spotOf,
  stepToward,
  within,
  ZONES,
  zoneOf,
} from "../../../src/games/wing/rules/hex.ts";
import { HOUSE_DEFAULTS } from "../../../src/games/wing/rules/tables.ts";
import { CONDOR, duel, refusalOf, sealedDice, sheet, Table } from "./table.ts";

const anyHex = fc.constantFrom(...HEXES);
const SEEDED = { seed: 8, numRuns: 200 };

test.for([
  ["A14-2.3", 32, 8],
  ["B23-3.5", 43, 20],
  ["C32-4.2", 19, 47],
  ["A1-1.1", 1, 1],
  ["D35-5.5", 70, 50],
])("%s is column %i, row %i", ([hex, x, y]) => {
  expect(spotOf(parseHex(hex))).toEqual({ x, y });
  expect(hexAt(x, y)).toBe(hex);
});

test("the map is 140 zones of 25 hexes, and even columns sit lower", () => {
  expect([new Set(HEXES).size, ZONES.length]).toEqual([3500, 140]);
  expect(neighbours("A14-5.3").sort()).toEqual(["A14-4.2", "A14-4.3", "A14-5.2", "A14-5.4", "B8-1.2", "B8-1.3"]);
  expect(distance("A14-2.3", "C32-4.2")).toBe(45);
});

test.for(["A36-1.1", "E1-1.1", "A0-1.1", "A1-6.1", "A1-1.0", "A14", "A14-2", "A14-2.33"])("%s is no hex", (text) => {
  expect(refusalOf(() => parseHex(text)).kind).toBe("no-such-hex");
});

test("every hex's name reads back, however it is typed", () => {
  const spellings = [(h) => h, (h) => h.toLowerCase(), (h) => h.replace("-", " "), (h) => h.replace(".", ",")];
  fc.assert(
    fc.property(anyHex, fc.constantFrom(...spellings), (hex, spell) => {
      const { x, y } = spotOf(parseHex(spell(hex)));
      expect(hexAt(x, y)).toBe(hex);
    }),
    SEEDED,
  );
});

/** Steps from one hex to all others, by a search that knows only which hexes touch. */
function search(from) {
  const steps = new Map([[from, 0]]);
  for (const [hex, count] of steps) {
    const { x, y } = spotOf(hex);
    const low = x % 2 === 0 ? 1 : -1;
    for (const [dx, dy] of [
      [0, -1],
      [0, 1],
      [-1, 0],
      [1, 0],
      [-1, low],
      [1, low],
    ]) {
      const next = hexAt(x + dx, y + dy);
      if (next && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return steps;
}

test("distances and ranges are those that a search finds", () => {
  fc.assert(
    fc.property(anyHex, fc.integer({ min: 0, max: 6 }), (from, range) => {
      const steps = search(from);
      expect(HEXES.filter((hex) => distance(from, hex) !== steps.get(hex))).toEqual([]);
      expect(within(from, range)).toEqual(HEXES.filter((hex) => steps.get(hex) <= range));
    }),
    { ...SEEDED, numRuns: 15 },
  );
});

test("a path steps between neighbours, stays on the map and is a shortest one", () => {
  const corner = fc.constantFrom("A1-1.1", "B7-5.1", "C29-1.5", "D35-5.5");
  fc.assert(
    fc.property(fc.oneof(anyHex, corner), fc.oneof(anyHex, corner), (from, to) => {
      let at = from;
      for (let left = distance(from, to); left > 0; left--) {
        const next = stepToward(at, to);
        expect(distance(at, next)).toBe(1);
        at = next;
      }
      expect(at).toBe(to);
    }),
    SEEDED,
  );
});

/** Gives the faces listed under each roll's first word, and the highest face when they run out. */
function loaded(faces) {
  return { roll: (name, sides) => ({ sides, face: faces[name.split(" ")[0]]?.shift() ?? sides, entered: true }) };
}

test.for([
  [[1, 1], 1],
  [[2, 3], 1],
  [[3, 3], 2],
  [[4, 5], 3],
  [[8, 7], 6],
  [[8, 8], 7],
])("2D8 of %j gives %i systems", ([systems, count]) => {
  const place = [1, 1, 3, 1, 5, 1, 7, 1, 9, 1, 1, 3, 3, 3];
  expect(generateZone(loaded({ systems, place, terrain: [1] }), "A1", HOUSE_DEFAULTS)).toHaveLength(count);
});

test("a zone: D10s halved place things, a taken hex is rolled again, a belt replaces and an effect modifies", () => {
  // D4 of 4 is three terrain: a belt on the first system, an effect on the one left, and a nebula.
  const dice = loaded({ systems: [3, 3], place: [3, 6, 4, 5, 9, 10, 1, 2], terrain: [4, 25, 1, 26, 1, 46] });
  expect(generateZone(dice, "B23", HOUSE_DEFAULTS)).toMatchObject([
    { hex: "B23-2.3", kind: "belt" },
    { hex: "B23-5.5", kind: "system", feature: "gravity well" },
    { hex: "B23-1.1", kind: "terrain", feature: "nebula" },
  ]);
});

test("every zone has 1 to 7 systems and at most 3 terrain, and wormholes come in pairs of four types", () => {
  const types = new Set();
  for (const secret of ["a", "b", "c", "d"]) {
    const { sites, links } = generateGalaxy(sealedDice(secret), HOUSE_DEFAULTS);
    expect(new Set(sites.map(({ hex }) => hex)).size).toBe(sites.length);
    for (const zone of ZONES) {
      const systems = sites.filter(
        ({ hex, kind }) => zoneOf(hex) === zone && kind !== "terrain" && kind !== "wormhole",
      );
      expect(systems.length).toBeGreaterThanOrEqual(1);
      expect(systems.length).toBeLessThanOrEqual(7);
      const terrain = sites.filter(
        ({ hex, kind, feature }) => zoneOf(hex) === zone && (feature || kind === "belt" || kind === "wormhole"),
      );
      expect(terrain.length, zone).toBeLessThanOrEqual(3);
    }
    for (const { hex, wormhole } of sites.filter((site) => site.wormhole)) {
      const ways = links.filter(({ from, to }) => from === hex || to === hex);
      expect(ways).toHaveLength(wormhole === "one-way" ? 1 : 2);
      const other = ways[0].from === hex ? ways[0].to : ways[0].from;
      expect(sites.find((site) => site.hex === other).wormhole).toBe(wormhole);
      types.add(wormhole);
    }
  }
  expect(types.size).toBe(4);
});

test("the referee draws on any hex, and what was drawn outlasts the generation", () => {
  const table = new Table().join("Espan", sheet(CONDOR), "A14-2.3");
  table.set({ "D1-1.1.contents": "unstable wormhole to C2-2.2", "A14-2.3.contents": "nebula" }).start();
  expect(["D1-1.1.exit", "C2-2.2.wormhole", "A14-2.3.contents"].map((key) => table.fact(key))).toEqual([
    "C2-2.2",
    "unstable",
    "system",
  ]);
  table.set({
    "A14-2.4.contents": "system with gravity well and depot",
    "A14-2.4.owner": "Espan",
    "D1-1.1.contents": "empty",
  });
  expect(["contents", "effect", "depot", "owner"].map((field) => table.fact(`A14-2.4.${field}`, "Espan"))).toEqual([
    "system",
    "gravity well",
    "yes",
    "Espan",
  ]);
  expect(table.fact("C2-2.2.exit")).toBeNull();
  expect(refusalOf(() => table.set({ "A1-1.1.contents": "cheese" })).kind).toBe("no-such-contents");
  expect(refusalOf(() => table.set({ "D1-1.1.owner": "Espan" })).kind).toBe("nothing-there");
  expect(refusalOf(() => table.rule("galaxy", "empty")).kind).toBe("galaxy-made");
});

test("two houses may choose one capital: a roll picks its holder, and they fight", () => {
  const table = duel({ at: "A14-2.3" }).dice("capital A14-2.3", 2).start();
  expect(table.fact("A14-2.3.owner")).toBe("Espan");
  expect(table.turn().fact("battle 1.hex")).toBe("A14-2.3");
});

test("a table of nothing but wormholes still gives each its other end", () => {
  const dice = sealedDice("holes");
  const full = { roll: (name, sides) => (/^terrain/.test(name) ? { sides, face: sides } : dice.roll(name, sides)) };
  expect(generateGalaxy(full, HOUSE_DEFAULTS).sites.filter(({ wormhole }) => wormhole)).toHaveLength(140 * 3 * 2);
});
