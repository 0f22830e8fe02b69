import { describe, expect, test } from "vitest";
import { ASTEROID_SHEET } from "../../src/games/asteroid/intake/sheet.ts";
import { looksLikeSheet } from "../../src/intake/sheet/detect.ts";
import { CSV, joined, read } from "./sheet-support.ts";

const DART = {
  class: "Dart",
  points: 60,
  drive: 15,
  hull: 20,
  squadron: "Dart",
  ftl: false,
  piloting: null,
  gunnery: null,
};
const DARTS = ["Dart 1", "Dart 2"].map((name) => ({ name, ...DART }));
const FIGURES = "(60 pts, drive 15, hull 20)";

test.each([
  `2x Dart ${FIGURES}`,
  `2 × Dart ${FIGURES}.`,
  `2 Dart ${FIGURES}`,
  `- Dart x2 ${FIGURES}`,
  `1. **Dart** ×2 ${FIGURES}`,
  `Dart ${FIGURES} x2`,

  `2x Dart ${FIGURES} 🚀`,
  "• 2x Dart: 60 points each, Speed 15, HULL 20, no FTL",
  "2x Dart - hull: 20; drive=15; cost: 60",
  "2x Dart 60pts drive15 hull20",
  "2x Dart @ 60pts/drive 15/hull 20",
  "2x Dart 60 pts 15 drive 20 hull",
  "2x Dart [60 pts] drive 15 and hull 20, ftl: no",
  "Dart, qty 2, 60 pts, drive 15, hull 20",
  "Dart 1 drive 15 hull 20 pts 60 class Dart sqn Dart\nDart 2 60 pts drive 15 hull 20 sqn Dart class Dart",
  `My fleet:\n\n2x Dart ${FIGURES}\n-----\nTotal: 120 pts`,
  `Espan fleet (120 pts)\n2x Dart ${FIGURES}`,
])("a list: %s", async (text) => {
  expect((await read(text)).ships).toEqual(DARTS);
  expect(looksLikeSheet(text, ASTEROID_SHEET)).toBe(true);
});

test("every column can be given in a list", async () => {
  const text = "Old Oak (class Heavy Cruiser, 1,200 pts, drive 7, hull 84, FTL, sqn Red Two, piloting 5, gunnery 8)";
  const figures = { points: 1200, drive: 7, hull: 84, ftl: true, piloting: 5, gunnery: 8 };
  expect((await read(text)).ships).toEqual([
    { name: "Old Oak", class: "Heavy Cruiser", squadron: "Red Two", ...figures },
  ]);
});

test.each(["Type 42", "Hull Breaker", "X-Wing", "Fleet Runner", "Total War", "__proto__", "@everyone", "Mk. II"])(
  "%s is a name in a list",
  async (name) => {
    const { ships } = await read(`${name} ${FIGURES}; Lance ${FIGURES}`);
    expect(ships.map((ship) => ship.name)).toEqual([name, "Lance"]);
    expect((await read(`Lance ${FIGURES}; ${name} ${FIGURES}`)).ships[1].name).toBe(name);
  },
);

test.each(["; ", ", ", " ", " and "])("ships share a line with “%s” between them", async (gap) => {
  const { ships } = await read([`2x Dart ${FIGURES}`, `Lance ${FIGURES}`].join(gap));
  expect(ships.map((ship) => ship.name)).toEqual(["Dart 1", "Dart 2", "Lance"]);
});

test.each([
  `Alpha:\n- Dart ${FIGURES}\nBravo:\n- Lance ${FIGURES}`,
  `## Alpha\nDart ${FIGURES}\n**Bravo**\nLance ${FIGURES}`,
  `Alpha squadron (60 pts)\nDart ${FIGURES}\nSquadron Bravo\nLance ${FIGURES}`,
  `Squadron: Alpha\nDart ${FIGURES}\nSquadron: Bravo\nLance ${FIGURES}`,
  `Alpha: Dart ${FIGURES}; Bravo: 1x Lance ${FIGURES}`,
  `Dart ${FIGURES} in Alpha squadron\nLance ${FIGURES}, squadron: Bravo`,
])("squadrons: %s", async (text) => {
  expect((await read(text)).ships.map((ship) => `${ship.squadron}/${ship.name}`)).toEqual([
    "Alpha/Dart",
    "Bravo/Lance",
  ]);
});

test("with no brackets, a flag is no part of a name, and a cost starts the next ship", async () => {
  const { ships } = await read("Dart FTL 60 pts drive 15 hull 20, Long Jump 90 pts drive 9 hull 30");
  expect(ships).toMatchObject([
    { name: "Dart", ftl: true },
    { name: "Long Jump", ftl: false, points: 90 },
  ]);
});

test("what a list says besides is named as ignored", async () => {
  const { ships, said } = await read("2x Dart (60 pts, drive 15, hull 20, shields 3)");
  expect(ships).toEqual(DARTS);
  expect(said).toContain("Ignored: “shields 3” (row 1)");
});

test("a heading with no ships under it is named as ignored", async () => {
  expect((await read(`2x Dart ${FIGURES}\n**Condor**`)).said).toContain("Condor");
});

test.each([
  [`Dart (2) ${FIGURES}`, "I cannot read “2”"],
  [`Six Darts ${FIGURES}`, "could be “6x Darts” or “1x Six Darts”"],
  ["2x Dart (121 pts total, drive 15, hull 20)", "does not divide by 2"],
  ["2x Dart (60 pts, drive 15)", "Line 1 gives no `hull`"],
  ["2x Dart (60 pts, drive fast, hull 20)", "Line 1, drive: “fast” must be a whole number"],
  [`2x Dart ${FIGURES}\nCondor`, "Line 2: I cannot read “Condor”"],
  [`3x Lance\n2x Dart ${FIGURES}`, "Line 1 gives no `points`"],
  ["Dart (60 pts, drive 15, hull 20, hull 30)", "Line 1, hull: “30” is a second value"],
  ["Dart (60 pts, drive 15, hull 20, maybe FTL)", "I cannot read “maybe FTL”"],
  ["Dart 1 200 pts drive 15 hull 20", "could be “Dart, 1 200” or “Dart 1, 200”"],
  [`1000000000x Dart ${FIGURES}`, "past 1,000 ships"],
])("refused: %s", async (text, words) => {
  expect(await read(text)).toMatchObject({ refusal: { scope: "sheet" }, said: expect.stringContaining(words) });
});

describe("telling a sheet from other messages", () => {
  test.each([
    CSV,
    joined("    "),
    `My fleet\n${joined(" | ")}`,
    "name,class,points,drive\nDart,Dart,60,15",
    "6x Dart (60 pts)",
    `6x Attack Boat ${FIGURES}`,
    `Hold Fast ${FIGURES}`,
    "Dart (60 pts, drive 15, hull 20, with FTL)",
  ])("a sheet: %s", (text) => expect(looksLikeSheet(text, ASTEROID_SHEET)).toBe(true));

  test.each([
    "",
    "Dart 1, Dart 2: patrol E9",
    "base E3\nMiners: mine A5; Alpha: protect Miners\nsubmit",
    "2 darts: move A2",
    "2x Dart move A2",
    "Ship, Hull, Drive: hold\nDart 1, Dart 2, Dart 3: hold",
    "replace Dart 1 with Raptor points 80 drive 14 hull 20 ftl",
    "Dart 1: rebuild as Raptor (80 pts, drive 14, hull 20)",
    "Alpha: patrol E4 // they have 6x Wasp (70 pts, drive 14, hull 20)",
    "Dart 2 damage 7 drive 11; Dart 3 destroyed",
    "lost dart 1 and 2, lance 1 took 7 (drive 11, hull 23)",
    "I have 4000 pts, right?",
    "do I need name, class, points, drive and hull?",
    "thanks!",
  ])("not a sheet: %s", (text) => expect(looksLikeSheet(text, ASTEROID_SHEET)).toBe(false));
});
