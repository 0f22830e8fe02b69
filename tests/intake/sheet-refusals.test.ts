import { expect, test } from "vitest";
import { CSV, joined, ROWS, read, withCell } from "./sheet-support.ts";

const changed = (column, value) => joined(";", withCell(column, value));
const SHORT = "name,class,points,drive,hull";

test.each([
  [
    "a missing column",
    CSV.replace("hull", "hul"),
    "row 1 has no `hull` column. Add it, or rename a column that I do not know: “hul”",
  ],
  ["a column of row totals for points", CSV.replace("points", "Cost (total)"), "no `points` column"],
  [
    "two columns for one",
    CSV.replace("points", "Pts").replace("gunnery", "Cost"),
    "C (Pts) and J (Cost) could both be `points`",
  ],
  ["a # column that may be a count", CSV.replace("count", "#"), "Row 1, column F (\\#) could count the ships"],
  [
    "a duplicate name",
    changed("name", "dART  2"),
    "Row 3, column A (name): “dART 2” is already the name of a ship in row 2",
  ],
  [
    "a word for a number",
    changed("hull", "lots"),
    "Row 3, column E (hull): “lots” must be a whole number from 1 to 10,000",
  ],
  ["the same under a title", `Fleet\n\n${changed("hull", "lots")}`, "Row 5, column E (hull)"],
  ["a fraction", changed("drive", "6,8"), "“6,8” must be a whole number"],
  ["a negative cost", changed("points", "-60"), "must be a whole number from 1"],
  ["no cost", changed("points", "0"), "must be a whole number from 1"],
  ["two numbers", changed("points", "60 70"), "must be a whole number"],
  ["odd grouping", changed("points", "1,20,0"), "must be a whole number"],
  ["infinity", changed("points", "1e999"), "must be a whole number"],
  ["a formula as text", changed("points", "=2*30"), "Type the result"],
  ["a failed formula", changed("count", "#N/A"), "column F (count): “\\#N/A” is a formula with no result"],
  ["an empty cell", changed("drive", ""), "Row 3, column D (drive) is empty"],
  ["a name with no figures", `${CSV}\nLance`, "Row 4, column B (class) is empty"],
  ["figures with no name", `${CSV}\n,,60,15,20`, "Row 4, column A (name) is empty"],
  ["neither yes nor no", changed("ftl", "maybe"), "“maybe” must be yes or no"],
  ["a name of 41 characters", changed("name", "n".repeat(41)), "is over 40 characters"],
  ["a name that its number makes too long", CSV.replace("Dart", "n".repeat(39)), "n 1” is over 40 characters"],
  ["a class of 41 characters", changed("class", "n".repeat(41)), "column B (class)"],
  ["an order word as a squadron", changed("squadron", "Patrol"), "column G (squadron): “Patrol” means something else"],
  ["a name that its number makes an area", CSV.replace("Dart", "E"), "“E 1” means something else"],
  ["a control character in a class", changed("class", "Gun\0"), "Line 3 has a hidden control character"],
  ["a comma in a name", changed("name", "Red, Dead"), "has a comma"],
  ["a name with no letter", changed("name", "77"), "has no letter"],
  [
    "a count of a billion",
    changed("count", "1000000000"),
    "column F (count): “1000000000” takes the fleet past 1,000 ships",
  ],
  ["1,001 ships", changed("count", "999"), "past 1,000 ships"],
  ["an unquoted 1,200", CSV.replace("1200", "1,200"), "Row 3 has 11 cells, and the header has 10"],
  ["an unquoted 1,100 before an empty cell", `${SHORT},count\nDart,Dart,1,100,15,20,`, "Row 2 has 7 cells"],
  [
    "a gap that spaces hide",
    `${SHORT.replaceAll(",", "  ")}  count  piloting\nDart  Dart  60  15  20     6`,
    "Spaces do not show",
  ],
  ["an open quote", CSV.replace("Interceptor", '"Interceptor'), "Row 2 has a quotation mark"],
  ["no header", joined(",", ROWS.slice(1)), "no header row. Put `name, class, points, drive, hull`"],
  ["no ships", SHORT, "no ships"],
  ["rows run together in a command's option", joined(",", ROWS, " "), "each on a line of its own"],
  ["nothing", " \n", "empty"],
])("refuses %s", async (_, text, words) => {
  expect(await read(text)).toMatchObject({ refusal: { scope: "sheet" }, said: expect.stringContaining(words) });
});

test("takes 1,000 ships, and leaves the budget to the rules", async () => {
  expect((await read(changed("count", "998"))).account).toMatchObject({ ships: 1000, points: 1_197_720 });
});

test("shows a value back as plain text", async () => {
  expect((await read(changed("hull", "**@everyone**"))).said).toContain("“\\*\\*@\u200beveryone\\*\\*”");
});
