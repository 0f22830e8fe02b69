import { expect, test } from "vitest";
import { attempt } from "../../../src/engine/refusal.ts";
import { missions } from "../../../src/games/missions/rules/ruleset.ts";
import { readTables } from "../../../src/intake/tables.ts";
import { TABLES_REFUSALS } from "../../../src/render/intake/tables.ts";

const FILE = "# mine\nenemy_sheet:\n  - class: Black Talon\n    points: 1000\n";

function read(text) {
  const result = attempt(() => readTables(missions.options.tables, missions.options.tables.defaults, text));
  return result.ok ? result.value.enemy_sheet : TABLES_REFUSALS[result.refusal.kind](result.refusal);
}

test.each([
  ["Windows line ends", FILE.replaceAll("\n", "\r\n")],
  ["old Mac line ends", FILE.replaceAll("\n", "\r")],
  ["no-break spaces", FILE.replaceAll(" ", "\u00a0")],
  ["a comma in a thousand", FILE.replace("1000", "1,000")],
  ["a code fence", `\`\`\`yaml\n${FILE}\`\`\`\n`],
])("a file with %s reads the same", (_, text) => {
  expect(read(text)).toEqual([{ class: "Black Talon", points: 1000 }]);
});

test.each([
  ["1.000", "1.000 can mean 1000 or about 1"],
  ["1,00", "in digits alone"],
  ['"1000"', "without quotes"],
  ["2.5", "a whole number"],
  ["", "no value"],
])("points: %s is refused, with its line and the fix", (points, fix) => {
  expect(read(FILE.replace("1000", points))).toMatch(new RegExp(`Line 4\\b.*${fix}`));
});

test("in braces, a comma in a number is refused", () => {
  expect(read("enemy_sheet: [{ class: Talon, points: 1,200 }]")).toContain("1,200 can be one number or two");
});
