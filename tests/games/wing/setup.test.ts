import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { WING_SHEET } from "../../../src/games/wing/intake/sheet.ts";
import { FACTIONS } from "../../../src/games/wing/rules/figures.ts";
import { sheetOf } from "../../../src/games/wing/rules/fleet.ts";
import { writeFleet } from "../../../src/intake/sheet/write.ts";
import { CONDOR, DARTS, duel, refusalOf, sample, sheet, shipsOf, Table } from "./table.ts";

const joined = (...rows) => new Table().join("Espan", sheet(...rows), "A14-2.3");
const why = (...rows) => refusalOf(() => joined(...rows))?.kind;

test.for([
  [8990, 5000],
  [9390, 4600],
  [9990, 4000],
])("a ship of %i BPV with skills 5 and 5 leaves $%i", ([bpv, cash]) => {
  expect(joined(`Big,Big,escort,${bpv},5,5,5,300`).fact("Espan.cash")).toBe(cash);
});

test("ships and crews may cost $10,000 and no more, spare crews and reserve ships included", () => {
  const rows = ["Big,Big,escort,9960,5,5,5,300", "Hulk,Dart,spac,20,0,0,15,20"];
  const table = joined(...rows, "Ace,Crew,crew,0,5,5,0,0");
  expect([table.fact("Espan/Hulk.status"), table.fact("Espan/Hulk.tpv"), table.fact("Espan/Big.tpv")]).toEqual([
    "reserve",
    20,
    9970,
  ]);
  expect(refusalOf(() => joined(...rows, "Ace,Crew,crew,0,6,5,0,0"))).toMatchObject({
    kind: "over-budget",
    cost: 10_001,
  });
});

test("each squadron has a free carrier", () => {
  const table = joined(DARTS, "Lance,Lance,tpac,40,5,5,12,30,,1,Second,Gold");
  expect(["First", "Second"].map((name) => table.fact(`Espan/${name} Carrier.lyd`))).toEqual([5, 5]);
  expect(table.view("Espan").game.wings[0].roster.outfit.fleetCost).toBe(170);
});

test("the second budget buys supplies at book value, RP at $5 and ten missiles for $1", () => {
  const table = joined(DARTS);
  table.say(
    "Espan",
    "buy 100 rp; buy 2 satellites; buy an outpost; buy 3 mines; buy 50 missiles; buy 7 ammo; Dart 1: buy 5 luck",
  );
  expect(table.fact("Espan.cash")).toBe(5000 - 500 - 50 - 300 - 150 - 5 - 7 - 5);
  expect(["Espan/First.rp", "Espan.ammo", "Espan/Dart 1.luck"].map((key) => table.fact(key))).toEqual([100, 12, 5]);
  table.say("Espan", "sell 40 rp");
  expect(table.fact("Espan.cash")).toBe(4183);
  expect(refusalOf(() => table.say("Espan", "sell 61 rp")).kind).toBe("not-bought");
});

test("what was kept of the first budget buys no supplies", () => {
  const table = joined(DARTS);
  table.say("Espan", "buy 800 rp");
  expect(refusalOf(() => table.say("Espan", "buy 1 rp"))).toMatchObject({ kind: "over-outfit", left: 0 });
  table.act({ kind: "fleet", house: "Espan", ships: shipsOf(sheet("Dart,Dart,spac,20,5,5,15,20,,4,Other")) });
  expect([table.fact("Espan/Other.rp"), table.fact("Espan.cash")]).toEqual([800, 1000]);
});

test("bought Luck may not exceed Piloting", () => {
  expect(joined("Dart,Dart,spac,20,5,7,15,20,,1,,,5").fact("Espan.cash")).toBe(4995);
  expect(why("Dart,Dart,spac,20,5,7,15,20,,1,,,6")).toBe("luck-above-piloting");
  expect(refusalOf(() => joined(DARTS).say("Espan", "Dart 1: buy 6 luck")).kind).toBe("luck-above-piloting");
});

test("three custom designs, one ship of each", () => {
  const custom = (name, count = 1) => `${name},${name},spac,20,5,5,15,20,,${count},,,,yes`;
  expect(why(custom("Xa"), custom("Xb"), custom("Xc"))).toBeUndefined();
  expect(why(custom("Xa"), custom("Xb"), custom("Xc"), custom("Xd"))).toBe("too-many-customs");
  expect(why(custom("Xa", 2))).toBe("one-prototype");
});

test("no name means two things", () => {
  expect(why(DARTS, "Red,Lance,tpac,40,5,5,12,30,,1,First,Gold")).toBe("name-in-use");
  expect(why(DARTS, "First Carrier,Lance,tpac,40,5,5,12,30")).toBe("name-in-use");
  expect(why(DARTS, "Lance,Lance,tpac,40,5,5,12,30,,1,Second,Red")).toBe("mixed-squadrons");
  expect(refusalOf(() => new Table().join("Night Brood", sheet(DARTS))).kind).toBe("bad-name");
});

test("a wing has a faction of the seventeen, a name, a motto and a colour, which all may see", () => {
  const table = joined(DARTS);
  table.say("Espan", "faction qraj\nname The Iron Wolves\nmotto Never again, if we can help it!\ncolor dark red");
  expect(["faction", "title", "motto", "colour"].map((trait) => table.fact(`Espan.${trait}`, "public"))).toEqual([
    "Q’Raj Void Protectorate",
    "The Iron Wolves",
    "Never again, if we can help it!",
    "dark red",
  ]);
  expect(FACTIONS).toHaveLength(17);
  expect(refusalOf(() => table.say("Espan", "faction House")).kind).toBe("no-such-faction");
});

test("crews rotate at the carrier, and only there", () => {
  const table = duel({
    espan: sheet(DARTS, CONDOR, "Hulk,Lance,tpac,40,0,0,12,30,,1,First,Gold", "Ace,Crew,crew,0,9,8,0,0"),
  }).start();
  expect(refusalOf(() => table.say("Espan", "Hulk: move A14-2.4")).kind).toBe("no-crew");
  table.say("Espan", "crew Hulk from Dart 1; crew Dart 2 with Ace");
  expect(
    ["Hulk.tpv", "Dart 1.status", "Dart 2.tpv", "Dart 2 crew.gunnery"].map((key) => table.fact(`Espan/${key}`)),
  ).toEqual([50, "reserve", 37, 5]);
  table.turn({ Espan: "First Carrier: move A14-2.1" });
  expect(table.fact("Espan/Dart 1.hex")).toBe("A14-2.1");
  expect(refusalOf(() => table.say("Espan", "crew Dart 3 with Dart 2 crew")).kind).toBe("not-at-carrier");
});

test("ships form an element and change squadron", () => {
  const table = duel({ espan: sheet(DARTS, "Lance,Lance,tpac,40,5,5,12,30,,1,Second,Green") }).start();
  table.turn({ Espan: "Dart 1, Dart 2: form Gold; Gold: move A14-2.4" });
  table.say("Espan", "Gold: join Second; Dart 3: join Green");
  const of = (ship) => ["hex", "squadron", "element"].map((field) => table.fact(`Espan/${ship}.${field}`));
  expect(of("Dart 2")).toEqual(["A14-2.4", "Second", "Gold"]);
  expect(of("Dart 3")).toEqual(["A14-2.3", "Second", "Green"]);
});

test.for(readdirSync(new URL("../../../src/games/wing/samples", import.meta.url)))(
  "the sample %s is legal, and its export reads back",
  (file) => {
    const ships = shipsOf(sample(file.replace(".csv", "")));
    const table = new Table().join("Espan", sample(file.replace(".csv", "")));
    const exported = shipsOf(writeFleet(sheetOf(table.view("Espan").game.wings[0]), WING_SHEET));
    expect(exported).toEqual(ships);
  },
);
