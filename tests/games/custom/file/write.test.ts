import ExcelJS from "exceljs";
import { expect, onTestFinished, test, vi } from "vitest";
import { READY_MADE } from "../../../../src/games/custom/intake/file/ready-made.ts";
import { warningsOf } from "../../../../src/games/custom/intake/file/warnings.ts";
import { writeWorkbook } from "../../../../src/games/custom/intake/file/write-workbook.ts";
import { writeYaml } from "../../../../src/games/custom/intake/file/write-yaml.ts";
import { read, workbook } from "./support.ts";

async function expectBothToReadBack(edition) {
  expect(await read(writeYaml(edition))).toEqual(edition);
  expect(await read(await writeWorkbook(edition))).toEqual(edition);
}

test.each(READY_MADE)("$title is the same campaign as a workbook and as YAML, and draws no warning", async (ready) => {
  const edition = await read(ready.bytes());
  await expectBothToReadBack(edition);
  expect(warningsOf(edition)).toEqual([]);
});

const AWKWARD = String.raw`
words: { unit: [craft, craft], money: £ }
rules: { fog: 0, money: -5, repair_at: "=yard" }
every_place: { note: Usual, features: ["=yard"], income: d6-1, score: 2, finds: ["-1 well"] }
finds: { "-1 well": { weight: 3, income: 2d6x10, score: -1, guard: 5, features: [key], note: "=dry" }, find: {} }
grid: square 3x2
features: { "=yard": { price: 0, income: -3 }, key: {} }
places:
  "=SUM(A1)": { cell: A1, note: '=HYPERLINK("http://example.com")', links: [C2], at: [120, 340] }
  "+Éa's “Rest”": { cell: B1, note: "''=a: “b”, #c _x0041_ <&> \\", features: none, income: 0, score: 0 }
  "null": { cell: C1, note: none, finds: none, holds: [A2, B2] }
  C2: { finds: [find, "-1 well"] }
units: { "1e3": { points: 0, speed: 0, claims: no }, "@all": { points: 5, hull: 3, turns: 2 } }
ranks: { Green: 0 }
counters: [counter, Fame 2]
results: { "true": { counters: { Fame 2: -1, counter: 2 } } }
events: [{ name: "Storm: wet, cold", text: "-1 to hit", money: 0, feature: key, place: C1 }]
`;

test("awkward text reads back from both, and is never a formula", async () => {
  const edition = await read(AWKWARD);
  await expectBothToReadBack(edition);
  const book = await new ExcelJS.Workbook().xlsx.load(await writeWorkbook(edition));
  const cell = book.getWorksheet("places").getCell("A3");
  expect([cell.value, cell.type, cell.numFmt]).toEqual(["=SUM(A1)", ExcelJS.ValueType.String, "@"]);
});

test("the handed-out workbook reads the same with its columns reversed, under a title", async () => {
  const edition = await read(AWKWARD.replace("note: none", 'note: "#hash"').replace("_x0041_", ""));
  const book = await new ExcelJS.Workbook().xlsx.load(await writeWorkbook(edition));
  const sheets = book.worksheets.map((sheet) => {
    const rows = sheet.getSheetValues().filter(Boolean);
    const reversed = rows.map((row) => Array.from({ length: 14 }, (_, at) => row[14 - at] ?? null));
    return [sheet.name, [["Our campaign"], [], ...reversed]];
  });
  expect(await read(await workbook(Object.fromEntries(sheets)))).toEqual(edition);
});

test("a workbook is the same whenever it is written", async () => {
  const edition = await read(AWKWARD);
  const first = await writeWorkbook(edition);
  vi.setSystemTime(Date.now() + 86_400_000);
  onTestFinished(() => vi.useRealTimers());
  expect(Buffer.compare(await writeWorkbook(edition), first)).toBe(0);
});

test("a hub with more links than a list holds reads back", async () => {
  const spokes = Array.from({ length: 110 }, (_, at) => `  P${at}: { links: [Hub] }`);
  await expectBothToReadBack(await read(["places:", "  Hub:", ...spokes].join("\n")));
});
