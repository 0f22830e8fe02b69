import { describe, expect, test } from "vitest";
import { briefingSections } from "../../../src/games/wing/render/briefing.ts";
import { carrierOf } from "../../../src/games/wing/rules/wing.ts";
import { CONDOR, DARTS, duel, refusalOf, S, sheet } from "./table.ts";

const LANCE = "Lance,Lance,tpac,40,5,5,12,30,,1,First,Green";
const RAIDERS = sheet("Wasp,Wasp,spac,25,4,4,14,18,6,3,First,Blue");
const facts = (table, prefix, ...fields) => fields.map((field) => table.fact(`${prefix}.${field}`));

/** Colos's three Wasps, of 33 TPV each, attack the whole of Espan's squadron at its capital. */
function raided(rp = 0) {
  const table = duel({ espan: sheet(DARTS, LANCE, CONDOR), colos: RAIDERS, at: S(5) }).set({ "Espan/First.rp": rp });
  for (const ship of ["Dart 2", "Condor"]) table.dice(`damage control Espan/${ship}`, 10);
  return table.start().turn({ Colos: `Blue: attack ${S(0)}` });
}

describe("a calculated battle", () => {
  const pair = (face) => {
    const table = duel({
      espan: sheet("Big,Big,escort,6690,5,5,5,300,6,1,First,Blue"),
      colos: sheet("Big,Big,escort,2990,5,5,5,300,6,1,First,Blue"),
    });
    return table
      .dice("battle 1", face)
      .start()
      .turn({ Espan: `Blue: attack ${S(5)} auto`, Colos: `Blue: attack ${S(5)} auto` });
  };

  test("of 6,700 against 3,000 goes to the larger on 1–67, and to the smaller on 68–97", () => {
    expect([67, 68].map((face) => pair(face).fact("battle 1.winner"))).toEqual(["Espan", "Colos"]);
    expect(pair(1).rolls.find(({ name }) => name === "battle 1").sides).toBe(97);
  });

  test("waits for the table unless every side's stance is auto", () => {
    const table = duel()
      .start()
      .turn({ Espan: `Blue: attack ${S(5)} auto`, Colos: `Blue: attack ${S(5)}` });
    expect(table.fact("battle 1.status")).toBe("open");
    table.act({ kind: "auto", battle: 1, by: "Colos" });
    expect(table.fact("battle 1.status")).toBe("done");
  });
});

describe("three houses in one hex", () => {
  /** Espan's Condor of 160 TPV and Sigurd's three Wasps of 33 each meet Colos's Condor. */
  function melee(stance, isPeace) {
    const table = duel().join("Sigurd", RAIDERS, S(14)).dice("battle 1", 259).start();
    table.set({ "Espan/Condor.hex": S(5), "Colos/Condor.hex": S(5) });
    for (const wasp of [1, 2, 3]) table.set({ [`Sigurd/Wasp ${wasp}.hex`]: S(5) });
    if (isPeace) table.set({ "Espan.peace": "Sigurd", "Sigurd.peace": "Espan" });
    // The winner is hit on as many faces of twice the die as its enemies have points.
    table.dice("hit Espan/Condor", 161).dice("wound Espan/Condor", 1);
    return table.turn({ Espan: `Blue: ${stance}`, Colos: `Blue: ${stance}`, Sigurd: `Blue: ${stance}` });
  }

  test("those at peace are one coalition, whose TPV adds up and which does not fire on itself", () => {
    const table = melee("auto", true);
    const { calculation } = table.events.find(({ event }) => event.kind === "battle-account").event;
    expect(calculation.shares.map(({ points, from, to }) => [points, from, to])).toEqual([
      [259, 1, 259],
      [160, 260, 419],
    ]);
    expect([table.fact("battle 1.winner"), table.fact("Espan/Condor.status")]).toEqual(["Espan, Sigurd", "active"]);
  });

  test("a victor that waives the salvage leaves it to its ally", () => {
    const table = melee("fight", true);
    table.say("Espan", "waive salvage");
    table.report("Espan", "Colos/Condor destroyed");
    // Each ally is credited with half of 160 TPV, for an award of 40. The scrap is 15.
    expect([table.fact("Espan.cash"), table.fact("Sigurd.cash")]).toEqual([5080, 5095]);
  });

  test("a house that has conceded takes no share of the kills, and has no say in the salvage", () => {
    const table = melee("fight", false);
    table.act({ kind: "concede", battle: 1, by: "Sigurd" });
    table.act({ kind: "confirm", battle: 1, by: null });
    table.say("Colos", "waive salvage");
    table.report(null, "Colos/Condor destroyed");
    expect([table.fact("Espan.cash"), table.fact("Espan.vp")]).toEqual([5000 + 80 + 15 + 40, 3]);
    expect([table.fact("Sigurd.cash"), table.fact("Sigurd.vp")]).toEqual([5040, 0]);
  });
});

describe("the award and salvage", () => {
  test("half of TPV destroyed less TPV lost; a tenth of all BPV as scrap; wrecks with drive 3", () => {
    const table = raided().report(
      "Espan",
      "Wasp 1 destroyed drive 3; Wasp 2 destroyed drive 2; Wasp 3 destroyed; Dart 1 destroyed drive 9",
    );
    // ⌊(99 − 30) / 2⌋ = 34, and ⌊(75 + 20) / 10⌋ = 9.
    expect([table.fact("Espan.cash"), table.fact("Espan.vp")]).toEqual([5000 + 34 + 9 + 40, 3]);
    expect([table.fact("Colos.cash"), table.fact("Colos.vp", "public")]).toEqual([5040, 1]);
    expect(table.told("Espan", "salvaged")[0].ships).toEqual(["Prize Wasp 1", "Dart 1"]);
    expect(facts(table, "Espan/Prize Wasp 1", "status", "drive", "damage", "hex")).toEqual(["reserve", 3, 17, S(0)]);
  });

  test("a carrier's wreck is salvaged like any other, and can serve its squadron again", () => {
    const espan = sheet(DARTS, "Lance,Lance,tpac,40,5,5,12,30,,1,Second,Green");
    const table = duel({ espan, colos: RAIDERS, at: S(5) })
      .start()
      .turn({ Colos: `Blue: attack ${S(0)}` })
      .report("Espan", "First Carrier destroyed drive 3; Wasp 1-3 destroyed");
    expect(facts(table, "Espan/First Carrier", "status", "squadron", "damage")).toEqual(["reserve", "Second", 149]);
    table.say("Espan", "crew First Carrier with First Carrier crew");
    expect(carrierOf(table.campaign.game.wings[1], "Second").name).toBe("Second Carrier");
    table.say("Espan", "First Carrier: join First");
    expect(table.turn({ Espan: `First: move ${S(-3)}` }).fact("Espan/Dart 1.hex")).toBe(S(-3));
  });

  test("a bad battle is paid for out of a good one", () => {
    const table = duel({ colos: RAIDERS })
      .start()
      .set({ "Espan/Condor.hex": S(5), "Colos/Wasp 1.hex": S(5), "Colos/Wasp 2.hex": S(0), "Colos/Wasp 3.hex": S(0) });
    table.turn().report(null, "Wasp 2 destroyed; Wasp 3 destroyed").report(null, "Condor destroyed");
    // Espan: 66 − 160 is below 0. Colos: (160 − 66) / 2. A draw leaves no salvage.
    expect([table.fact("Espan.cash"), table.fact("Colos.cash")]).toEqual([5040, 5087]);
  });

  test("the victor may waive it", () => {
    const table = raided();
    table.say("Espan", "waive salvage");
    table.report("Espan", "Condor destroyed");
    expect([table.told("Espan", "salvaged"), table.told("Colos", "salvaged")[0].scrap]).toEqual([[], 15]);
  });

  test.for([
    [10, 1],
    [11, 0],
  ])("with the carrier %i hexes off, %i battlefield is worked, and life pods are found likewise", ([hexes, worked]) => {
    const table = duel({ at: "D1-1.1" })
      .start()
      .set({ "Espan/Condor.hex": S(hexes), "Colos/Condor.hex": S(hexes) });
    table.turn().report("Espan", "Espan/Condor destroyed; Colos/Condor destroyed");
    expect(table.told("Espan", "salvaged")).toHaveLength(worked);
    expect(table.campaign.game.wings[1].spares).toHaveLength(worked);
  });

  test("a squadron's two tugs work two battlefields, and its house chooses", () => {
    const places = Object.fromEntries(
      [1, 2, 3].flatMap((n) => [
        [`Espan/Dart ${n}.hex`, S(n)],
        [`Colos/Wasp ${n}.hex`, S(n)],
      ]),
    );
    const table = duel({ colos: RAIDERS }).start().set(places).turn();
    for (const n of [1, 2, 3]) table.report("Espan", `Wasp ${n} destroyed`);
    expect(table.view("Espan").questions[0].options.toSorted()).toEqual(["battle 1", "battle 2", "battle 3"]);
    table.act({ kind: "answer", house: "Espan", option: "battle 2" });
    expect(table.told("Espan", "salvaged").map(({ battle }) => battle)).toEqual([1, 3]);
  });

  test("the channel hears who won, and not what it cost", () => {
    const table = raided().report("Espan", "Wasp 1 destroyed");
    expect(JSON.stringify(table.events.filter(({ audience }) => audience === "public"))).not.toMatch(/Wasp|A14/);
  });
});

describe("crews", () => {
  test("experience and Luck come with the report: a point to each of a crew, so a SPAC's pilot raises one skill", () => {
    const table = raided().report(
      "Espan",
      "Dart 1 kills 1 luck +3; Dart 2 2 kills; Dart 3 piloting +1; Dart 4 kills 2 gunnery +1; Lance kills 1 gunnery +1; Condor kills 2",
    );
    const skills = (ship) => facts(table, `Espan/${ship}`, "piloting", "gunnery", "luck");
    expect(["Dart 1", "Dart 2", "Dart 3", "Dart 4", "Lance", "Condor"].map(skills)).toEqual([
      [5, 6, 3],
      [6, 5, 0],
      [6, 5, 0],
      [5, 6, 0],
      [5, 6, 0],
      [6, 6, 0],
    ]);
  });

  test.for([
    ["Dart 1 luck -1", "luck-overspent"],
    ["Dart 1 gunnery +2", "no-such-mark"],
    ["Dart 1 piloting +1 gunnery +1", "one-skill"],
    ["Dart 1 destroyed pilot killed kills 1", "no-crew-to-mark"],
    ["Dart 1 crits 1 crits 2", "marked-twice"],
  ])("%s is refused", ([text, kind]) => {
    expect(refusalOf(() => raided().report("Espan", text)).kind).toBe(kind);
  });

  test("a pod's crew becomes a spare, and the injured miss one turn", () => {
    const table = raided().report(
      "Espan",
      "Dart 1 destroyed injured; Dart 3 destroyed pilot killed; Dart 4 pilot injured",
    );
    expect(table.campaign.game.wings[1].spares.map(({ name }) => name)).toEqual(["Dart 1 crew"]);
    expect(refusalOf(() => table.say("Espan", "crew Dart 2 with Dart 1 crew"))).toMatchObject({
      kind: "crew-injured",
      fitOn: 3,
    });
    const fighters = () =>
      table
        .turn()
        .view("Espan")
        .battles.at(-1)
        .inside.forces[1].ships.map(({ name }) => name);
    expect(fighters()).not.toContain("Dart 4");
    table.report(null).say("Espan", "crew Dart 2 with Dart 1 crew");
    expect(fighters()).toContain("Dart 4");
  });
});

describe("upkeep", () => {
  test.for([
    [2, 5],
    [3, 7],
  ])("damage control on a D10 of %i, in a spread of 1–2, leaves %i of 7 damage", ([face, left]) => {
    expect(
      raided().dice("damage control Espan/Dart 1", face).report("Espan", "Dart 1 damage 7").fact("Espan/Dart 1.damage"),
    ).toBe(left);
  });

  test("maintenance is 1, 2 and 3 cash points, out of RP worth 5, and only after a battle", () => {
    // Four SPACs, a TPAC and an MPAC are 9, which opens 2 RP.
    const table = raided(10).report("Espan", "Wasp 1-3 destroyed");
    expect([table.fact("Espan/First.rp"), table.fact("Espan/Condor.serviced")]).toEqual([8, "yes"]);
    expect(table.turn().fact("Espan/First.rp")).toBe(8);
  });

  test("an escort's is no more than 3", () => {
    const table = duel({ espan: sheet("Big,Big,escort,900,5,5,5,200,5,5"), at: S(5) }).set({ "Espan/First.rp": 10 });
    table.start().turn({ Colos: `Blue: attack ${S(0)}` });
    // Five escorts are 15, which is 3 RP.
    expect(table.report("Espan").fact("Espan/First.rp")).toBe(7);
  });

  test("damage control removes a crit for 5 of its points, and replaces no ammunition", () => {
    const table = duel({ espan: sheet("Big,Big,escort,900,5,5,5,200,5"), at: S(5) }).dice(
      "damage control Espan/Big",
      6,
    );
    table.start().turn({ Colos: `Blue: attack ${S(0)}` });
    table.report("Espan", "Big damage 4 crits 1 ammo 3");
    expect(facts(table, "Espan/Big", "crits", "damage", "fired")).toEqual([0, 3, 3]);
  });

  test("with no RP none is bought, and the next briefing flags the ship", () => {
    const table = raided(1).report(null).turn();
    expect(table.fact("Espan.cash")).toBe(5040);
    expect(table.view("Colos").battles[1].inside.briefing.sides[1].unreliable).toEqual(["Lance", "Condor"]);
  });

  test("repairs: 1 a box, 1 an armor, 5 a crit, systems at their difference, weapons at two thirds", () => {
    const table = raided(20).report(
      "Espan",
      "Wasp 1-3 destroyed; Condor damage 7 armor 3 crits 2 systems 4 weapons 12 drive 6 ammo 9",
    );
    table.set({ "Espan.ammo": 5 }).turn({ Espan: "Blue: repair" });
    // 7 + 3 + 10 + 4 + 8, and 2 × 2 for the drive, are 36. With the 9 of maintenance that is 9 RP.
    expect(table.told("Espan", "upkeep")[0].repairs).toEqual([{ ship: "Condor", spent: 36, left: 0 }]);
    expect(facts(table, "Espan/Condor", "damage", "drive", "crits", "fired", "order")).toEqual([0, 8, 0, 4, "hold"]);
    expect([table.fact("Espan/First.rp"), table.fact("Espan.ammo")]).toEqual([11, 0]);
  });

  test("a ship flies to its carrier to repair, and mends what the RP will cover", () => {
    const table = duel()
      .start()
      .set({ "Espan/Condor.hex": S(3), "Espan/Condor.damage": 12, "Espan/First.rp": 2 });
    table.turn({ Espan: `Blue: repair; First Carrier: move ${S(-2)}` });
    expect(facts(table, "Espan/Condor", "hex", "damage", "order")).toEqual([S(-2), 2, "repair"]);
  });

  test("a carrier takes its RP down with it", () => {
    const table = raided(10).report("Colos", "First Carrier destroyed");
    expect(table.told("Espan", "books")[0].books.squadrons[0].rp.lines).toContainEqual({ cause: "lost", amount: -10 });
    expect(refusalOf(() => table.say("Espan", "Red: repair")).kind).toBe("no-carrier");
  });
});

test("the next roster warns survivors that they will fight again", () => {
  const table = raided().report("Espan");
  const warnings = () => table.view("Colos").game.wings[0].roster.warnings;
  expect(warnings()).toEqual([{ kind: "beside-hostiles", who: ["Blue"], hex: S(0), house: "Espan" }]);
  table.say("Colos", "Blue: rejoin");
  expect(warnings()).toEqual([]);
});

test("the briefing has the hex's terrain and the text's 37 optional rules", () => {
  const table = duel()
    .set({ [`${S(5)}.contents`]: "nebula" })
    .start()
    .turn({ Espan: `Blue: move ${S(5)}`, Colos: `Blue: move ${S(5)}` });
  const { terrain, tableRules } = table.view("Espan").battles[0].inside.briefing;
  expect([terrain, tableRules.length]).toEqual(["nebula", 37]);
});

test("the referee adds ships, calls a battle and cancels it at no cost", () => {
  const table = duel().start();
  const ships = [
    {
      ...table.view("Colos").game.wings[0].designs[1],
      name: "Gift",
      piloting: 5,
      gunnery: 5,
      luck: 0,
      squadron: "Aid",
      element: null,
    },
  ];
  table.act({ kind: "add-ships", house: "Colos", ships, place: S(0) });
  table.act({ kind: "create-battle", houses: ["Colos", "Espan"], place: S(0) });
  expect(table.view("Espan").battles[0].inside.forces[0].ships.map(({ name }) => name)).toEqual([
    "Aid Carrier",
    "Gift",
  ]);
  table.act({ kind: "cancel-battle", battle: 1 });
  table.act({ kind: "remove-ships", house: "Colos", names: ["Gift"] });
  expect([table.fact("Espan/Condor.serviced"), table.fact("Colos/Gift.hex"), table.fact("Colos.cash")]).toEqual([
    "yes",
    null,
    5000,
  ]);
});

test("the briefing prices Luck at 1, 2, 3, 5 and 10", () => {
  const { inside } = raided().view("Espan").battles[0];
  const lines = briefingSections(inside, () => ({ title: "", lines: [] })).flatMap((section) => section.lines);
  const prices = lines.find((line) => line.includes("Luck buys")).match(/\(\d+\)/g);
  expect(prices).toEqual(["(1)", "(2)", "(3)", "(5)", "(10)"]);
});
