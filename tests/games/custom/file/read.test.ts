import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { warningsOf } from "../../../../src/games/custom/intake/file/warnings.ts";
import { editionSchema } from "../../../../src/games/custom/rules/edition.ts";
import { linksOf, mistakesIn, placeIn, read, workbook } from "./support.ts";

const CLEAN = `words: { place: city }
rules: { fog: 1, money: 1200, upkeep: 10, build_at: yard }
features:
  yard: { price: 150 }
places:
  Sol: { home: yes, income: 100, features: [yard], links: [Café Noir, Crux] }
  Café Noir: { income: 2d6x10, note: "Hold, then fight" }
  Crux: {}
ranks: { Elite: 5, Veteran: 2 }
counters: [Glory]
results:
  rout: { loser: destroyed, counters: { Glory: 3 } }
`;

test("a file's values, defaults and two-way links", async () => {
  const edition = await read(CLEAN);
  expect(editionSchema.parse(edition)).toEqual(edition);
  expect(edition.words.place).toEqual({ one: "city", many: "cities" });
  expect(edition.rules).toMatchObject({ forces: "units", fog: 1, money: 1200, build_at: "yard", repair_at: null });
  expect(edition.rules).toMatchObject({ battle_points: 1000, places_per_banner: 3, attacks: 1, speed: 1 });
  expect(placeIn(edition, "Café Noir")).toMatchObject({
    income: { count: 2, sides: 6, times: 10, plus: 0 },
    note: "Hold, then fight",
    home: false,
  });
  expect([linksOf(edition, "Sol"), linksOf(edition, "Crux")]).toEqual([["Café Noir", "Crux"], ["Sol"]]);
  expect(edition.ranks.map(({ name }) => name)).toEqual(["Veteran", "Elite"]);
  expect(edition.results).toEqual([
    { name: "rout", loser: "destroyed", score: 0, money: 0, counters: [{ name: "Glory", by: 3 }] },
  ]);
});

describe("a file as people save it gives the same campaign", () => {
  const changed = (from, to) => {
    expect(CLEAN).toContain(from);
    return CLEAN.replace(from, to);
  };
  const ways = {
    "Windows-1252": () => iconv.encode(CLEAN, "cp1252"),
    "UTF-16 with CRLF": () => iconv.encode(CLEAN.replaceAll("\n", "\r\n"), "utf16"),
    "curly quotes": () => changed('"Hold, then fight"', "“Hold, then fight”"),
    tabs: () => CLEAN.replace(/^ {2}/gm, "\t"),
    "a code block": () => `\`\`\`yaml\n${CLEAN}\`\`\``,
    "capitals and no accent": () => changed("links: [Café Noir, Crux]", "LINKS: [cafe noir, CRUX]"),
    "a key with a space": () => changed("build_at: yard", "Build At: Yard"),
    "no space after a colon": () => changed("income: 100", "income:100"),
    "TRUE for yes": () => changed("home: yes", "home: TRUE"),
    "spaced dice": () => changed("2d6x10", "2D6 × 10"),
    "a list of names": () => changed("  yard: { price: 150 }", "  - name: yard\n    price: 150"),
    "a workbook with a title, comments, gaps and its own order": () =>
      workbook({
        "# Scratch": [["anything"]],
        Places: [
          ["Our map"],
          [],
          [null, "Income", "Place", "Home", "Links", "Features", "Note", "Comment"],
          [null, "# The core"],
          [null, 100, " Sol ", "x", "Cafe Noir;\nCrux,", "Yard", null, "ours"],
          [],
          [null, "2d6*10", "Café Noir", false, null, null, "Hold,  then fight"],
          [null, { formula: "1-1", result: 0 }, "Crux"],
        ].map((row) => Array.from(row)),
        Rules: [
          ["Fog", 1],
          ["Money", "1,200"],
          ["Upkeep", "10%", "as agreed"],
          ["Build at", "yard"],
        ],
        words: [
          ["name", "value"],
          ["place", "city"],
        ],
        features: [
          ["Feature", "Price"],
          ["yard", 150],
        ],
        ranks: [
          ["name", "experience"],
          ["Veteran", 2],
          ["Elite", 5],
        ],
        counters: [["Glory"]],
        results: [
          ["name", "loser", "counters"],
          ["rout", "Destroyed", "glory +3"],
        ],
      }),
  };
  test.each(Object.keys(ways))("%s", async (way) => expect(await read(await ways[way]())).toEqual(await read(CLEAN)));
});

test("names that YAML would take for something else stay names", async () => {
  const { places } = await read("places:\n  No: { links: [1e3, constructor] }\n  1e3:\n  constructor:\n");
  expect(places.map(({ name }) => name)).toEqual(["No", "1e3", "constructor"]);
});

describe("grids", () => {
  test("hexes in B, D and F sit lower", async () => {
    const edition = await read("grid: hex 4x3");
    expect(linksOf(edition, "B2").sort()).toEqual(["A2", "A3", "B1", "B3", "C2", "C3"]);
    expect(linksOf(edition, "C2").sort()).toEqual(["B1", "B2", "C1", "C3", "D1", "D2"]);
    expect(linksOf(edition, "A1").sort()).toEqual(["A2", "B1"]);
  });

  test("squares touch by an edge, a place names its cell, and AA follows Z", async () => {
    const edition = await read(
      "grid: square 28 x 2\nevery_place: { score: 1 }\nplaces:\n  Keep: { cell: aa1, score: 0, links: [A2] }",
    );
    expect(linksOf(edition, "Keep")).toEqual(["Z1", "AB1", "A2", "AA2"]);
    expect([placeIn(edition, "Keep").score, placeIn(edition, "Z1").score]).toEqual([0, 1]);
  });
});

describe("mistakes", () => {
  test("come all at once, each with its line and the nearest spelling", async () => {
    const file = `rules: { upkep: 10, forces: baners }
features:
  yard: { halt: 7 }
places:
  Sol: { links: [Crucks], features: [yrad] }
  Crux: { income: lots, home: maybe }
  sol: {}
  Murk: { income: 1,000 }
units:
  Frigate: { speed: 2 }
event: []
`;
    expect(await mistakesIn(file)).toEqual([
      "Line 1: “upkep” is not a rule. Did you mean “upkeep”?",
      "Line 1: “baners” is not a choice here. Did you mean “banners”?",
      "Line 3: “7” must be from 0 to 6.",
      "Line 5: There is no feature called “yrad”. Did you mean “yard”?",
      "Line 5: There is no place called “Crucks”. Did you mean “Crux”?",
      "Line 6: “maybe” is neither yes nor no.",
      "Line 6: “lots” is not a whole number.",
      "Line 7: “sol” is there already, at line 5. Keep one.",
      expect.stringContaining("Line 8: A comma ends a value"),
      "Line 10: “Frigate” needs “points”.",
      "Line 11: “event” is not a section. Did you mean “events”?",
    ]);
  });

  test("in a workbook name the sheet and cell, and a wrong heading once", async () => {
    const file = await workbook({
      places: [
        ["name", "incom", "links"],
        ["Sol", 5, "Crucks"],
        [],
        ["Crux", 6, { error: "#REF!" }],
        [null, null, "Sol"],
      ].map((row) => Array.from(row)),
      rules: [["upkeep", 0.1]],
      unit: [["name"]],
    });
    expect(await mistakesIn(file)).toEqual([
      "Sheet places, cell B1: “incom” is not a key of a place. Did you mean “income”?",
      "Sheet places, cell C2: There is no place called “Crucks”. Did you mean “Crux”?",
      "Sheet places, cell C4: The formula gives #REF!. Type the value in its place.",
      "Sheet places, cell C5: This row has no name in column A.",
      expect.stringContaining("Sheet rules, cell B1: Write a whole number of per cent"),
      expect.stringContaining("Sheet unit, cell A1: No section is called “unit”. Did you mean “units”?"),
    ]);
  });

  test.each([
    ["", "has no sections"],
    ["name,links\nSol,Crux", "not as CSV"],
    [`places: [${"a,".repeat(250_000)}]`, "over 250,000 values"],
    ["rules: { fog: 1 }", "needs “places” or a “grid”"],
    ["grid: hex 12", "is not a grid"],
    ["grid: hex 2x2\nplaces: { Keep: { cell: C1 } }", "“C1” is not a cell. The grid runs from A1 to B2"],
    ["grid: hex 2x2\nplaces: { Keep: { cell: A1 }, Fen: { cell: A1 } }", "already the cell of “Keep”"],
    ["grid: hex 2x2\nplaces: { B1: { cell: A1 } }", "the name of another cell"],
    ["places: { Sol: { at: [1, 2] }, Crux: {} }", "“Crux” has no position"],
    ["places: { Sol: { income: 1.000 } }", "can mean two numbers"],
    ["places: { Sol: { income: 2d6+3x10 } }", "not dice that I can roll"],
    ["places: { Sol: { links: [Sol] } }", "linked to itself"],
    ["places: [Sol]\ncounters: [Money]", "means something else"],
    ["places: [Sol]\nwords: { place: '@everyone' }", "letters only"],
    ["places: [Sol]\nevents: [{ name: Tax, to: last }]", "needs “money” to go with “to”"],
    ["places:\n  Sol:\n    note: Beware: mines\n", "Line 3: A value has a colon"],
    ["places:\n  Sol:\n    note: *careful*\n", "must be in quotes"],
    ["features: { sea: { blocked: x } }\nplaces: { Sol: { home: x, features: sea } }", "cannot be blocked"],
    ["grid: hex 100000x100000", "10,000,000,000 cells, and the limit is 4,000"],
    [`places: [${Array.from({ length: 4001 }, (_, at) => `P${at}`)}]`, "4,001 places, and the limit is 4,000"],
  ])("%#: %.40j", async (file, words) => expect(await mistakesIn(file)).toEqual([expect.stringContaining(words)]));

  test.each(["%PDF-1.4\n", "\u0001\u0002\u0003\u0004"])("%j is no campaign file", (file) =>
    expect(read(file)).rejects.toMatchObject({ refusal: { kind: "not-a-campaign-file" } }),
  );
});

describe("the layout", () => {
  const RING =
    "places:\n  Ay: { links: [Bee] }\n  Bee: { links: [Cee] }\n  Cee: { links: [Dee] }\n  Dee: { links: [Ay] }\n";
  const positions = ({ places }) => Object.fromEntries(places.map(({ name, at }) => [name, at]));

  test("is the same each time, and puts linked places nearer than others", async () => {
    const at = positions(await read(RING));
    const apart = (a, b) => Math.hypot(at[a][0] - at[b][0], at[a][1] - at[b][1]);
    expect(positions(await read(RING))).toEqual(at);
    expect(apart("Ay", "Bee")).toBeGreaterThan(80);
    expect(apart("Ay", "Cee")).toBeGreaterThan(1.3 * apart("Ay", "Bee"));
  });

  test("stays while the links do, whatever is reordered or renamed", async () => {
    const old = await read(RING);
    for (const [index, place] of old.places.entries()) place.at = [index, 7];
    const [top, ...rows] = RING.trim().split("\n");
    expect(positions(await read([top, ...rows.reverse()].join("\n"), old))).toEqual(positions(old));
    expect(positions(await read(RING.replaceAll("Cee", "Sea"), old)).Sea).toEqual([2, 7]);
    expect(positions(await read(RING.replace("[Bee]", "[Bee, Cee]"), old)).Cee).not.toEqual([2, 7]);
  });
});

test("warnings name what cannot be reached, and homes that are unfair", async () => {
  const edition = await read(`features: { wall: { blocked: yes } }
places:
  Ay: { home: yes, income: 10, links: [Mid, Mine] }
  Bee: { home: yes, income: 10, links: [Mid, Wall] }
  Mid: { income: 20 }
  Mine: { income: 1d3x10 }
  Wall: { features: [wall], links: [Far] }
  Far: {}`);
  // Ay has 10, half of Mid's 20 and the mine's mean of 20.
  expect(warningsOf(edition)).toEqual([
    "No route leads from the rest of the map to Far.",
    "The homes are unfair in the places nearest to them: Ay has 2.5, and Bee 1.5.",
    "The homes are unfair in the income nearest to them: Ay has 40, and Bee 20.",
  ]);
});
