import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { CSV, FLEET, joined, ROWS, read, withCell } from "./sheet-support.ts";

const [HEADER, ...BODY] = ROWS;
const fence = "```";
const quotedRows = ROWS.map((row) => row.map((cell) => `"${cell}"`));
const markdown = `| ${joined(" | ", [HEADER, HEADER.map(() => ":--"), ...BODY], " |\n| ")} |`;
const linedUp = ROWS.map((row) => row.map((cell) => `${cell}`.padEnd(13)));
const reversed = ROWS.map((row) => row.toReversed());

describe("the same fleet comes of", () => {
  test.each([
    ["commas", CSV],
    ["semicolons", joined(";")],
    ["tabs", joined("\t")],
    ["tabs that became four spaces", joined("    ")],
    ["columns lined up with spaces", joined("", linedUp)],
    ["a Markdown table", markdown],
    ["a Markdown table with bold and no outer bars", joined(" | ").replace("Dart", "**Dart**")],
    ["CRLF", joined(",", ROWS, "\r\n")],
    ["CR", joined(",", ROWS, "\r")],
    ["mixed line ends", CSV.replace("\n", "\r\n")],
    ["every cell quoted", joined(",", quotedRows)],
    ["spaces before the quotes", joined(", ", quotedRows)],
    ["whole lines quoted", `"${joined(",", ROWS, '"\n"')}"`],
    ["Excel's sep= line", `sep=;\r\n${joined(";")}`],
    ["a code block", `${fence}csv\n${CSV}\n${fence}`],
    ["a code block after a greeting", `here it is\n${fence}\n${CSV}\n${fence}`],
    ["a spoiler", `||${CSV}||`],
    ["a quote", `> ${joined(",", ROWS, "\n> ")}`],
    ["one line, as in a command's option", joined(",", ROWS, "; ")],
    ["a title and empty rows", `House Espan; first fleet, 1st draft\n\n,,,\n${CSV}\n,,,\n`],
    ["an empty first column", `,${joined(",", ROWS, "\n,")}`],
    ["a separator at each row's end", joined(",", [HEADER, ...BODY.map((row) => [...row, ""])])],
    ["columns in another order", joined(",", reversed)],
    ["headers in capitals", joined(",", [HEADER.map((cell) => cell.toUpperCase()), ...BODY])],
    ["a repeated header", joined(",", [HEADER, BODY[0], HEADER, BODY[1]])],
    ["unticked boxes below the ships", `${CSV}\n,,0,,,,,FALSE,,\n,,0,,,,,FALSE,,`],
    ["the budget under the ships", `${CSV}\nBudget,,4000\nPoints left,,2680`],
    ["a footer", `${CSV}\n\nPrinted on Tuesday`],
    ["no-break and zero-width spaces", CSV.replace("Gun Ship", "\u200bGun\u00a0Ship ")],
  ])("%s", async (_, text) => {
    expect(await read(text)).toMatchObject({ ships: FLEET, account: { ships: 3, points: 1320 } });
  });

  test.each([
    "Ship,Class,Pts,Speed,Hull,Qty,Sqn,FTL?,Pilot skill,Gunnery",
    "Ship Name,Type,Cost,Drive,HP,Quantity,Squad,Jump,Piloting,Gunnery",
    "ship_name,ship-class,TPV,speed,hull points,qty.,group,FTL (y/n),piloting,gunnery",
    "Vessel,Design,Cost (each),Thrust,Hull*,Amount,Sqdn,Has FTL,Piloting,Gunnery",
  ])("the header %s", async (header) => {
    expect((await read(`${header}\n${joined(",", BODY)}`)).ships).toEqual(FLEET);
  });

  test.each([
    ["utf8", false, "UTF-8"],
    ["utf8", true, "UTF-8"],
    ["utf16le", true, "UTF-16"],
    ["utf16be", true, "UTF-16"],
    ["utf16le", false, "UTF-16"],
    ["utf16be", false, "UTF-16"],
    ["utf32le", true, "UTF-32"],
    ["win1252", false, "Windows-1252"],
  ])("%s, with a mark: %s", async (codec, addBOM, encoding) => {
    const bytes = iconv.encode(joined("\t", ROWS, "\r\n"), codec, { addBOM });
    const { ships, said } = await read(bytes);
    expect(ships).toEqual(FLEET);
    expect(/I took the text for (\S+)\./.exec(said)?.[1]).toBe(encoding.startsWith("UTF") ? undefined : encoding);
  });

  test.each([
    ...["1,200", "1.200", "1 200", "1\u202f200", "1'200", "1200.0", "1.2E+03", "01200", "１２００"],
    ...["1200 pts", "1,200pts.", "$1,200.00", "1.200,00 €"],
  ])("%s points", async (points) => {
    expect((await read(joined(";", withCell("points", points)))).ships).toEqual(FLEET);
  });

  test.each(["yes", "Y", "x", "TRUE", "✓", "✔️", "1", "WAHR", "FTL"])("%s for yes", async (yes) => {
    expect((await read(joined(",", withCell("ftl", yes)))).ships).toEqual(FLEET);
  });

  test.each(["no", "N", "FALSE", "0", "", "-", "✗", "n/a"])("%s for no", async (no) => {
    expect((await read(joined(",", withCell("ftl", no)))).ships[2].ftl).toBe(false);
  });
});

test("what is left out has a default, and the account says so", async () => {
  const { ships, said } = await read("name class points drive hull\nDart Scout 60 15 20");
  const figures = { points: 60, drive: 15, hull: 20, ftl: false, piloting: null, gunnery: null };
  expect(ships).toEqual([{ name: "Dart", class: "Scout", squadron: "Dart", ...figures }]);
  expect(said).toContain("No squadron is given");
});

test("an empty cell survives tabs becoming spaces, and the row's name is then its ships' squadron", async () => {
  const { ships, said } = await read(joined("    ", [HEADER, BODY[0].with(6, ""), BODY[1]]));
  expect(ships.map((ship) => `${ship.squadron} ${ship.piloting}`)).toEqual(["Dart 6", "Dart 6", "Heavy 5"]);
  expect(said).toContain("No squadron in row 2");
});

test("a squadron is one in any letter case", async () => {
  expect((await read(joined(",", withCell("squadron", "ALPHA")))).ships[2].squadron).toBe("Alpha");
});

test("the account names the format, the sum and all that was ignored", async () => {
  const rows = [["@everyone's fleet"], [...HEADER, "Notes", "Cost"], [...BODY[0], "fast", 120], BODY[1].with(5, 0)];
  expect((await read(joined(";", rows))).said.split("\n")).toEqual([
    "Read 2 ships, 120 points, from a table with semicolons.",
    "Ignored columns: “Notes” and “Cost”.",
    "Ignored: “@\u200beveryone's fleet” (row 1).",
    "Left out for a count of 0: row 4.",
  ]);
});

test("a column that numbers the rows is no count", async () => {
  const { ships } = await read("#,name,class,points,drive,hull\n1,Ada,Scout,60,15,20\n2,Bo,Scout,60,15,20");
  expect(ships.map((ship) => ship.name)).toEqual(["Ada", "Bo"]);
});

describe("a total is skipped and checked", () => {
  test.each([
    ["Total,,1320,,,3,,,,", "The total in row 4 agrees."],
    ['TOTAL:,,"1,320 pts"', "The total in row 4 agrees."],
    [",Grand total,1320", "The total in row 4 agrees."],
    ["Total,1320", "The total in row 4 agrees."],
    ["Total points: 1320", "The total in row 4 agrees."],
    ["Total,3 ships,1320,23,80,3", "The total in row 4 agrees."],
    [",,1320,,,3", "The total in row 4 agrees."],
    ["Total,,1400", "says 1,400, but the ships come to 1,320"],
    ["Total,,1260", "says 1,260, which leaves out the counts"],
    ["Total,,,,,3", "no points to check"],
  ])("%s", async (total, words) => {
    expect(await read(`${CSV}\n${total}`)).toMatchObject({ ships: FLEET, said: expect.stringContaining(words) });
  });

  test("a subtotal, against its own rows", async () => {
    const rows = [HEADER, BODY[0], ["Alpha total", "", 120], BODY[1], ["Subtotal", "", 1200]];
    expect((await read(joined(",", rows))).said).toContain("agrees");
  });

  test.each(["Total", "Total Eclipse", "Total War"])("but a ship called %s is a ship", async (name) => {
    const text = joined(",", withCell("name", name));
    expect((await read(text)).ships[2].name).toBe(name);
    expect((await read(text.replace(",8,60,", ",8,,"))).refusal.kind).toBe("empty-cell");
  });
});
