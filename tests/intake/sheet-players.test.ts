import { describe, expect, test } from "vitest";
import { ASTEROID_SHEET } from "../../src/games/asteroid/intake/sheet.ts";
import { MISSIONS_SHEET } from "../../src/games/missions/intake/sheet.ts";
import { WING_SHEET } from "../../src/games/wing/intake/sheet.ts";
import { looksLikeSheet } from "../../src/intake/sheet/detect.ts";
import { read, workbook } from "./sheet-support.ts";

/** Each ship as `squadron/name points drive hull`, or what the refusal says. */
async function brief(input) {
  const { ships, said } = await read(input);
  return (
    ships?.map((ship) => `${ship.squadron}/${ship.name} ${ship.points} ${ship.drive} ${ship.hull}`).join("; ") ?? said
  );
}

const asps = (squadron = "Asp") => `${squadron}/Asp 1 30 15 12; ${squadron}/Asp 2 30 15 12`;
const STATS = "drive 15, hull 12";

test.each([
  "Name,Class,Qty,Unit Cost,Points,Drive,Hull\nAsp,Asp,2,30,60,15,12\nTotal,,2,,60,,",
  "Name,Qty,Pts,Cost,Drive,Hull\nAsp,2,60,30,15,12",
  "Name,Qty,Each,Points,Drive,Hull\nAsp,2,30,60,15,12",
  "Name,Qty,Points per model,Line total,Drive,Hull\nAsp,2,30,60,15,12",
  "Name,Anzahl,Points,Total,Drive,Hull\nAsp,2,30,60,15,12",
  "Name,#,Points,Total pts,Drive,Hull\nAsp,2,30,60,15,12",
  "Name,Qty,Total cost,Drive,Hull\nAsp,2,60,15,12\nTotal,,60",
  "Name,Qty,Points,Drive,Hull\nAsp,2,60,15,12\nTotal,,60",
  "Name,Qty,Points,Drive,Hull\nAsp,2,30,15,12\nTotal,,60",
  "Name,Qty,Cost (each),Drive,Hull\nAsp,2,30,15,12\nTotal,,30",
  "Rim League - 60 pts\nName,Qty,Points,Drive,Hull\nAsp,2,60,15,12",
  "Name,Cost,Total,Drive,Hull\n2x Asp,30,60,15,12",
  "Name,Unit cost,Points,Drive,Hull\n2x Asp,30,60,15,12",
  ...["2x Asp", "2 x Asp", "2X Asp", "2×Asp", "Asp x2", "Asp × 2", "Asp (x2)", "Asp [2x]", "(2) Asp", "2 Asps"].map(
    (name) => `Name,Class,Points,Drive,Hull\n${name},Asp,30,15,12`,
  ),
  "Name,Class,Points,Drive,Hull\nAsp,2x Scout,30,15,12",
  "Name,Qty,Points,Drive,Hull\n2x Asp,2,30,15,12",
  ...["# of ships", "#Ships", "No. of ships", "Number of Ships", "Num ships", "Ships", "Units", "Ship count"].map(
    (header) => `Name,${header},Points,Drive,Hull\nAsp,2,30,15,12`,
  ),
  "Class,Ships,NPV,Thrust,Hull\nAsp,2,30,15,12",
  "Class,Pts,Move,HP\nAsp,30,15,12\nAsp,30,15,12",
  ...["Hull #", "Hull No.", "Hull (#)", "Hull number", "Hull %"].map(
    (header) => `${header},Name,Qty,Points,Drive,HP\n77,Asp,2,30,15,12`,
  ),
  ...['15"', "15”", "15''", "15 in", "15 inches", "15cm"].map(
    (speed) => `Ship;Qty;CRAT;Speed;Hull\nAsp;2;30;${speed};12`,
  ),
  "Ship,Class,Qty,BPV,TPV,Engines,Hull\nAsp,,2,19,30,15,12",
  ...[
    "2 x Asp @ 30 = 60 pts,",
    "2 x Asp @ 30 = 60,",
    "2x Asp @30pts = 60pts,",
    "2x Asp @ 30 pts (60 pts),",
    "2x Asp 30 pts = 60,",
    "2x Asp = 60 pts,",
    "2x Asp (60 pts total),",
    "2x Asp (total: 60),",
    "2x Asp (30 pts each, 60 total)",
    "2x Asp [60 pts] (30 each):",
    "2x Asp (30 pts/ship)",
    "2x Asp (30):",
    "2x Asp (NPV 30, mass 9)",
    "2x Asp, cost: 30 pts,",
    "2x Asp 30 pts:",
    "Asp (2 x 30 pts)",
    "Asp (2 x 30 = 60 pts)",
    "Asp (30 pts x2)",
    "Asp (2 ships, 30 pts)",
    "2x Asp [30pts]: 2x Pulse Lance, Marines (elite),",
  ].map((line) => `${line} ${STATS}`),
  ...[
    "2x class 3 beams",
    "class 2 beam x3",
    "3x Type-A batteries",
    "2x fighter group",
    "2x point defence",
    "beam (F)",
  ].flatMap((gear) => [
    `2x Asp (30 pts, ${gear}, ${STATS})`,
    ...(gear.includes("fighter") ? [] : [`2x Asp 30 pts, ${STATS}, ${gear}`]),
  ]),
  '2x Asp (30 pts, speed 15", hull 12)',
  "2x Asp (30 pts, speed 15 in, hull 12)",
  `Rim League - 1000 pts\n2x Asp (30 pts, ${STATS})`,
  `Rim League [1,000 Points]\nFaction: Rim\n2x Asp (30 pts, ${STATS})`,
  `Rim League\nPoints: 1000\n\n2x Asp (30 pts, ${STATS})`,
  `2x Asp (60 pts, ${STATS})\nTotal: 60/1000 pts`,
  `++++++\n+ TOTAL ARMY POINTS: 60pts\n++++++\n2x Asp (60 pts): ${STATS}\nExported with App Version: v1.2`,
  "2x Asp (30 pts)\n  Thrust: 15\n  Hull: 12\n  Weapons: 2x beam, PDS",
  "(30) 2x Asp\nHull: 12 11 10 9 8 7 6 5 4 3 2 1\nEngines: 15 12 9 9 3\nShields: 3 2 1\nWeapons: 1:[V] 2:[W]",
  "Name: Asp x2\nPoints: 30\nDrive: 15\nHull: 12",
  `1000 point fleet\nBattle Size: Strike Force\n2 Asp @ 30 each (60), ${STATS}\nRemaining: 940 pts`,
  `2026 League list\n60 pts - 2x Asp, ${STATS}\n60/1000 pts`,
  `2x Asp [3 PL, 60pts]: ${STATS}\n++ Total: [3 PL, 60pts] ++`,
  ...[
    "beams (x3)",
    "armour: 5",
    "Proton Torpedoes (12)",
    "beams: 3x",
    "pulser (class 3)",
    "class 3 pulser",
    "fighter group",
  ].map((gear) => `2x Asp (30 pts, ${gear}, ${STATS})`),
  "Name,Qty,Points,Speed,Engines,HP,Structure\nAsp,2,30,15,2,12,3",
  "Name,Qty,Points,Drive,Hull\nAsp,2,30,15,12\nTotal,2,30,15,12",
  "2x Asp\nPoints: 30\nDrive: 15 | Hull: 12",
  "Asp [30pts]\n. Categories: Escort\n. Unit: Asp: Speed:15|Hull:12\nAsp [30pts]\n• Afterburner [5pts]\n• 2x Beam\n• Speed 15, Hull 12",
  `1x Asp (30 pts, ${STATS})\n1x Asp (30 pts, ${STATS})`,
])("two Asps at 30: %j", async (text) => {
  expect(await brief(text)).toBe(asps());
  expect(looksLikeSheet(text, ASTEROID_SHEET)).toBe(true);
});

test.each([
  ["## Pickets [60 pts]", "Pickets"],
  ["Pickets (60 points)", "Pickets"],
  ["Pickets [60]", "Pickets"],
  ["+ Pickets [3 PL, 60pts] +", "Pickets"],
  ["Pickets - 60pts", "Pickets"],
  ["Pickets: 60 pts", "Pickets"],
  ["**Pickets** (2 ships, 60 pts):", "Pickets"],
  ["== Pickets (60 pts) ==", "Pickets"],
  ["++ Fleet Roster (Rim League) [60pts] ++\n+ Pickets +", "Pickets"],
  ["# Rim League - [60 pts]\n## Pickets", "Pickets"],
  ["412 Squadron (60 pts):", "412 Squadron"],
  ["Squadron 412 [60pts]", "Squadron 412"],
  ["Patrol squadron, 60 pts", "Patrol squadron"],
  ["Task Force 58 (60 pts)", "Task Force 58"],
])("the heading %j settles the price on either reading", async (heading, squadron) => {
  for (const points of [30, 60])
    expect(await brief(`${heading}\n2x Asp (${points} pts): ${STATS}`)).toBe(asps(squadron));
});

const HEADER = "Name,Qty,Points,Drive,Hull";
const [ASP, NEWT] = ["Asp,2,30,15,12", "Newt,1,80,14,30"];
const [ASP_LINE, NEWT_LINE] = [`2x Asp (30 pts, ${STATS})`, "Newt (80 pts, drive 14, hull 30)"];
const TWO = `${asps("Alpha")}; Bravo/Newt 80 14 30`;

test.each([
  `${HEADER}\nAlpha Squadron,,,,\n${ASP}\nBravo Squadron,,,,\n${NEWT}`,
  `${HEADER}\nAlpha\n${ASP}\nBravo\n${NEWT}`,
  `${HEADER}\n--- Alpha ---\n${ASP}\nSubtotal,,60\n\nBravo:\n${NEWT}\nSubtotal,,80`,
  `${HEADER}\nAlpha Squadron,,60,,\nAsp,2,60,15,12\nBravo Squadron,,80,,\n${NEWT}`,
  `Sqn,${HEADER}\nAlpha\n,${ASP}\nBravo\n,${NEWT}`,
  `Alpha\n${HEADER}\n${ASP}\n\nBravo\n${HEADER}\n${NEWT}`,
  `Sqn,Name,Points,Drive,Hull\nAlpha,Asp 1,30,15,12\n,Asp 2,30,15,12\nBravo,Newt,80,14,30`,
  `Alpha\n${ASP_LINE}\n\nBravo\n${NEWT_LINE}`,
  `Alpha (60 pts)\n- ${ASP_LINE}\nBravo (80 pts)\n- ${NEWT_LINE}`,
])("two squadrons: %j", async (text) => expect(await brief(text)).toBe(TWO));

test("a design in two squadrons goes on counting, and a first heading is no title where others follow", async () => {
  const again = "Away Fleet/Asp 3 30 15 12; Away Fleet/Asp 4 30 15 12";
  expect(await brief(`Home Fleet:\n${ASP_LINE}\nAway Fleet:\n${ASP_LINE}`)).toBe(`${asps("Home Fleet")}; ${again}`);
  expect(await brief(`Sqn,${HEADER}\nHome Fleet,${ASP}\nAway Fleet,${ASP}`)).toBe(`${asps("Home Fleet")}; ${again}`);
});

test("an empty squadron to the right of the name, or a dash, is the ship's own", async () => {
  const own = `${asps("Alpha")}; Newt/Newt 80 14 30`;
  expect(await brief(`${HEADER},Sqn\n${ASP},Alpha\n${NEWT},`)).toBe(own);
  expect(await brief(`Sqn,${HEADER}\nAlpha,${ASP}\n-,${NEWT}`)).toBe(own);
});

test("a file with no accents gets no remark on its encoding", async () => {
  expect((await read(Buffer.from(`Sqn,${HEADER}\nAlpha,${ASP}`))).said).toBe(
    "Read 2 ships, 60 points, from a table with commas.",
  );
});

test("a squadron's number is given a word", async () => {
  expect(await brief(`Sqn #,${HEADER}\n412,${ASP}`)).toBe(asps("Squadron 412"));
  expect(await brief(`412 Squadron: ${ASP_LINE}`)).toBe(asps("412 Squadron"));
});

test("merged cells reach each of their rows, under a header of two rows", async () => {
  const rows = [
    ["Sqn", "Name", "Points", "Drive", "Hull", "Crew"],
    [null, null, null, null, null, "Plt"],
    ["Alpha", "Asp 1", 30, 15, 12, 6],
    [null, "Asp 2", 30, null, 12, 5],
    ["Bravo", "Newt", 80, 14, 30, 4],
  ];
  const merged = ["A1:A2", "B1:B2", "C1:C2", "D1:D2", "E1:E2", "A3:A4", "D3:D4"];
  const bytes = workbook({ Notes: [["paint"]], Ours: rows }, {}, { Ours: merged });
  expect(await brief(bytes)).toBe(TWO);
  expect((await read(bytes)).ships.map((ship) => ship.piloting)).toEqual([6, 5, 4]);
});

test("the account shows a price that was shared out, and with no sum the price is one ship's", async () => {
  expect((await read(`2x Asp (60 pts, ${STATS})\nTotal 60`)).said).toContain("shared among its ships: 2 × 30 (row 1)");
  expect((await read(`2x Asp (60 pts, ${STATS})`)).said).toContain("Read 2 ships, 120 points");
  expect((await read(`Pickets (100 pts):\n${ASP_LINE}`)).said).toContain("says 100, but the ships come to 60");
});

test.each(["TIE Advanced x1", "101 Airborne", "X-Wing", "Viper 1-1"])("%s is one ship's name", async (name) => {
  expect(await brief(`Name,Points,Drive,Hull\n${name},30,15,12`)).toBe(`${name}/${name} 30 15 12`);
});

test.each([
  [`2 x Asp @ 30 = 70 pts, ${STATS}`, "2 × 30 comes to 60, not 70"],
  [`Pickets (61 pts)\n2x Asp (61 pts, ${STATS})`, "is for all 2 ships, and does not divide by 2"],
  [`${ASP_LINE}\nCondor (400 pts)\n${NEWT_LINE}`, "Line 2 gives no `drive`"],
  [`${ASP_LINE}\n- Condor (400 pts, drive 8)`, "Line 2 gives no `hull`"],
  [`${ASP_LINE}\n- 2x Lance (90 pts)`, "Line 2 gives no `drive`"],
  [`${ASP_LINE}, 3x Missile Boat`, "Line 1 gives no `points`"],
  [`Asp (30 pts, ${STATS}, beams, x2)`, "I cannot read “x2”"],
  ["Asp (30 pts, drive 15)\nHull: 2-2-1-1", "Line 2"],
  ["Name,Qty,Unit Cost,Points,Drive,Hull\nAsp,two,30,60,15,12", "column B (Qty): “two” must be"],
  ["**Van** (Asp 1–2): Scout, drive 15 (4 areas), hull 12, 30 pts", "my summary of a fleet"],
  [`Asp (2) ${STATS}`, "I cannot read “2”"],
  [`${ASP_LINE}, 3x Lance`, "Line 1 gives no `points`"],
  [`2x Asp (30 pts, ${STATS}, beam 5 pts)`, "I cannot read “beam 5 pts”"],
  [`2x Asp (30 pts, ${STATS}, +5)`, "+5”"],
  [`2x Asp (30 pts, ${STATS})\nHull: 14`, "hull: “14” is a second value"],
  ["Pickets [135 pts]\n3x Tern [135 pts]", "gives no `drive`"],
  ["Name,Qty,Unit Cost,Points,Drive,Hull\nAsp,2,30,70,15,12", "Row 2, column D (Points): 2 × 30 comes to 60, not 70"],
  ["Name,Qty,Unit Cost,Points,Drive,Hull\nAsp,2,,60,15,12", "Row 2, column C (Unit Cost) is empty"],
  ["Name,Qty,Total,Drive,Hull\nAsp,2,60,15,12", "could be for one ship or for the whole row"],
  ["Name,NPV,CPV,Thrust,Hull\nAsp,30,28,15,12", "could both be `points`"],
  ["Name,Hull #,Points,Drive\nAsp,77,30,15", "no `hull` column"],
  ["Name,Ship #,Points,Drive,Hull\nAsp,4,30,15,12", "could count the ships or only label them"],
  [`${HEADER}\n4x Asp,2,30,15,12`, "could be “2x Asp” or “4x Asp”"],
  ...["Asp (4)", "Asp 1-4", "Asp X4"].map((name) => [
    `Name,Points,Drive,Hull\n${name},30,15,12`,
    "could be “4x Asp” or",
  ]),
  [`${HEADER}\nAsp,2,30¹,15,12`, "must be a whole number"],
  [`${HEADER}\n${ASP}\nCondor\n${NEWT}`, "Row 3, column C (Points) is empty"],
  [`${HEADER}\n${NEWT}\n${NEWT}`, "is already the name of a ship"],
  [`${NEWT_LINE}\n${NEWT_LINE}`, "is already the name of a ship"],
])("refused: %j", async (text, words) => {
  expect(await read(text)).toMatchObject({ refusal: { scope: "sheet" }, said: expect.stringContaining(words) });
});

describe("the other games", () => {
  test.each([
    "Ship,Type,Qty,BPV,Plt,Gnr,TPV,Drive,Hull\nFirst Squadron\nRed Flight\nDart,SPAC,2,20,6,5,31,15,12",
    "Class,Type,Sqn,Element,Unit cost,Cost,Plt,Gnr,Speed,Hull\n2x Dart,fighter,First,Red,20,40,6,5,15,12",
    "First squadron:\nRed element (40 pts)\n2x Dart (spac, bpv 40, plt 6, gnr 5, drive 15, hull 12, 2x class 1 lasers)",
    "First:\nRed flight:\n2 x Dart @ 20 = 40, spac, plt 6, gnr 5, drive 15, hull 12",
  ])("a wing: %j", async (text) => {
    const { ships, said } = await read(text, WING_SHEET);
    const dart = { class: "Dart", type: "spac", bpv: 20, piloting: 6, gunnery: 5, squadron: "First", element: "Red" };
    expect(ships ?? said).toMatchObject([1, 2].map((number) => ({ ...dart, name: `Dart ${number}` })));
  });

  test.each([
    "Ship,Rep,# of ships,Cost,Total\nVan Squadron\nLynx,4,2,100,200",
    "Ship,Crew,Total pts\nVan:\nLynx x2,veteran,200\nTotal,,200",
    "Van (200 pts)\n- 2x Lynx (veteran, 200 pts, 2x class 3 beams)",
  ])("a patrol: %j", async (text) => {
    const { ships, said } = await read(text, MISSIONS_SHEET);
    const lynx = { class: "Lynx", quality: 4, points: 100, squadron: "Van" };
    expect(ships ?? said).toMatchObject([1, 2].map((number) => ({ ...lynx, name: `Lynx ${number}` })));
  });
});
