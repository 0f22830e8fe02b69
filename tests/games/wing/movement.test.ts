import { describe, expect, test } from "vitest";
import { sum } from "../../../src/engine/lists.ts";
import { HOUSE_DEFAULTS } from "../../../src/games/wing/rules/tables.ts";
import { CONDOR, DARTS, duel, refusalOf, S, sheet } from "./table.ts";

const at = (table, ship) => table.fact(`${ship}.hex`);

describe("reach", () => {
  test("one hex without translight, and LY/D rounded down with it; the rest is offered again", () => {
    const table = duel({ at: "D1-1.1" })
      .start()
      .turn({ Espan: `Red: move ${S(2)}; Blue: move ${S(10)}` });
    expect([at(table, "Espan/Dart 1"), at(table, "Espan/Condor")]).toEqual([S(1), S(6)]);
    table.turn();
    expect([at(table, "Espan/Dart 1"), at(table, "Espan/Condor"), table.fact("Espan/Condor.order")]).toEqual([
      S(2),
      S(10),
      "hold",
    ]);
  });

  test("craft ride with their carrier on the same order, and an element's order goes before its squadron's", () => {
    const table = duel({ at: "D1-1.1" })
      .start()
      .turn({ Espan: `Blue: move ${S(9)} via ${S(-1)}; First: move ${S(9)}` });
    expect(["First Carrier", "Dart 1", "Condor"].map((ship) => at(table, `Espan/${ship}`))).toEqual([S(5), S(5), S(4)]);
    expect(table.fact("Espan/Condor.order")).toBe(`move ${S(9)}`);
  });

  test("a wing that hands in no roster holds, and keeps its standing orders", () => {
    const table = duel({ at: "D1-1.1" })
      .start()
      .turn({ Espan: `Red: move ${S(3)}` });
    table.act({ kind: "reveal" });
    expect([at(table, "Espan/Dart 1"), table.fact("Espan/Dart 1.order")]).toEqual([S(1), `move ${S(3)}`]);
  });

  test.for([
    [`blue go to a21-2.4`, `move ${S(6)}`, "fight"],
    [`scout A21 2.4 with Blue, retreat`, `scout ${S(6)}`, "retreat"],
    [`Blue: auto; Blue: attack ${S(6)}`, `attack ${S(6)}`, "auto"],
    [`Blue: sneak to ${S(6)} via A14-1.1 and A14-1.2`, `sneak ${S(6)} via A14-1.1, A14-1.2`, "fight"],
    ["Blue attack Colos at A21-2.3", "attack A21-2.3", "fight"],
    ["Blue: repair at the carrier", "repair", "fight"],
    ["Blue: hold retreat", "hold", "retreat"],
    ["condor fly home", "move A14-2.3", "fight"],
  ])("%s is read", ([text, order, stance]) => {
    const table = duel().start();
    table.say("Espan", text);
    expect([table.fact("Espan/Condor.order"), table.fact("Espan/Condor.stance")]).toEqual([order, stance]);
  });
});

describe("meetings", () => {
  const HEAD_ON = { Espan: `Blue: move ${S(12)}`, Colos: `Blue: move ${S(-2)}` };

  test("hostile forces stop where they meet", () => {
    const table = duel().start().turn(HEAD_ON);
    expect([table.fact("battle 1.hex"), at(table, "Espan/Condor"), at(table, "Colos/Condor")]).toEqual([
      S(5),
      S(5),
      S(5),
    ]);
    expect(table.fact("battle 1.hex", "public")).toBeNull();
  });

  test.for([
    [1, S(4)],
    [2, S(5)],
  ])("those that would swap hexes meet where a roll of %i says", ([face, hex]) => {
    const table = duel({ at: S(9) })
      .dice(`meeting ${S(4)} ${S(5)}`, face)
      .start()
      .turn(HEAD_ON);
    expect([table.fact("battle 1.hex"), at(table, "Espan/Condor"), at(table, "Colos/Condor")]).toEqual([hex, hex, hex]);
  });

  test("a force without translight stops short, and does nothing else in a turn in which it moves", () => {
    const table = duel({ at: S(2) })
      .start()
      .turn({ Espan: `Red: attack ${S(2)}` });
    table.turn();
    expect([at(table, "Espan/Dart 1"), table.campaign.battles.length]).toEqual([S(1), 0]);
    table.set({ "Espan.satellite": 1 }).turn({ Espan: `Red: deploy satellite at ${S(0)}` });
    expect(at(table, "Espan/Satellite 1")).toBeNull();
    expect(at(table.turn(), "Espan/Satellite 1")).toBe(S(0));
  });

  test("without translight it scouts, or shoots down a satellite, in the turn after its move", () => {
    const table = duel({ at: S(7) })
      .set({ "Colos.satellite": 1, [`${S(7)}.contents`]: "system", [`${S(-7)}.contents`]: "nebula" })
      .start()
      .turn({ Colos: `Blue: deploy satellite at ${S(1)}` })
      .set({ "Espan/Dart 1.hex": S(-4) });
    const state = () => [table.fact(`${S(-7)}.contents`, "Espan"), table.fact("Colos/Satellite 1.status")];
    // A SPAC charts 1 hex off, and 2 as a scout.
    table.set({ "Colos/Condor.hex": S(7) }).turn({ Espan: `Dart 1: scout ${S(-5)}; Dart 2: attack ${S(1)}` });
    expect(state()).toEqual([null, "active"]);
    table.turn();
    expect([...state(), table.fact("Espan/Dart 1.order")]).toEqual(["nebula", "destroyed", "hold"]);
  });

  test("one battle a hex, with any number of sides", () => {
    const table = duel({ at: S(4) })
      .join("Sigurd", sheet(CONDOR), S(-4))
      .start();
    table.turn({ Colos: `Blue: attack ${S(0)}`, Sigurd: `Blue: attack ${S(0)}` });
    expect([table.campaign.battles.length, table.fact("battle 1.houses")]).toEqual([1, "Colos, Espan, Sigurd"]);
  });

  test("houses are hostile unless both declare peace", () => {
    expect(
      duel()
        .start()
        .turn({ ...HEAD_ON, Espan: `${HEAD_ON.Espan}; peace with Colos` }).campaign.battles,
    ).toHaveLength(1);
    const table = duel()
      .start()
      .turn({ Espan: `${HEAD_ON.Espan}; peace Colos`, Colos: `${HEAD_ON.Colos}; peace Espan` });
    expect([table.campaign.battles.length, at(table, "Espan/Condor")]).toEqual([0, S(6)]);
    expect(table.turn({ Colos: "war on Espan" }).fact("battle 1.hex")).toBe(S(0));
  });

  test("an outpost stops a hostile and fights; a satellite is only shot down", () => {
    const table = duel().set({ "Colos.outpost": 1, "Colos.satellite": 1 }).start();
    table.turn({ Colos: `Blue: deploy satellite at ${S(4)}` }).turn({ Colos: `Blue: deploy outpost at ${S(7)}` });
    table.turn({ Colos: `Blue: move ${S(10)}`, Espan: `Blue: attack ${S(4)}` });
    expect([table.fact("Colos/Satellite 1.status"), table.campaign.battles.length]).toEqual(["destroyed", 0]);
    expect(table.turn({ Espan: `Blue: move ${S(9)}` }).fact("battle 1.hex")).toBe(S(7));
  });
});

describe("sneaking", () => {
  const FORCE = sheet(
    "Dart,Dart,spac,20,5,5,15,20,6,1,First,Red",
    "Lance,Lance,tpac,20,5,5,15,20,6,1,First,Red",
    "Condor,Condor,mpac,20,5,5,15,20,6,1,First,Red",
    "Bastion,Bastion,escort,20,5,5,15,20,6,1,First,Red",
  );
  const sneak = (who, ...faces) =>
    duel({ espan: FORCE, at: S(3) })
      .dice(`sneak Espan/${who}`, ...faces)
      .start()
      .turn({ Espan: `${who}: sneak ${S(4)}` });

  test("2D10 must exceed 1 + 2 + 3 + 5", () => {
    expect(sneak("Red", 5, 6).fact("battle 1.hex")).toBe(S(3));
    const table = sneak("Red", 6, 6);
    expect([table.campaign.battles.length, at(table, "Espan/Dart")]).toEqual([0, S(4)]);
    expect(table.fact("Espan/Dart.hex", "Colos")).toBeNull();
  });

  test("a carrier adds 10", () => {
    expect(sneak("First", 10, 10).told("Espan", "sneaked")).toMatchObject([{ modifier: 21, unseen: false }]);
  });
});

describe("retreat", () => {
  const ship = ({ lyd = 6, drive = 8, piloting = 5 }) =>
    sheet(`Condor,Condor,mpac,150,${piloting},5,${drive},60,${lyd},1,First,Blue`);
  function chased(own, theirs, ...faces) {
    const table = duel({ espan: ship(own), colos: ship(theirs) })
      .dice("retreat Espan/Blue", ...faces.map(([a]) => a))
      .dice("retreat Colos/Blue", ...faces.map(([, b]) => b));
    return table
      .start()
      .set({ "Colos/Condor.hex": S(1), "Espan/First Carrier.hex": S(-5) })
      .turn({ Espan: `Blue: move ${S(1)} retreat` });
  }

  test.for([
    ["translight", { lyd: 1, drive: 1 }, { lyd: "", drive: 20 }, true],
    ["speed", { lyd: 7, drive: 1 }, { lyd: 6.9 }, true],
    ["speed", { lyd: 5.9, drive: 20 }, {}, false],
    ["drive", { lyd: 6.1, drive: 9, piloting: 1 }, { lyd: 6.9 }, true],
    ["drive", { drive: 7, piloting: 9 }, {}, false],
    ["piloting", { piloting: 6 }, {}, true],
    ["piloting", { piloting: 4 }, {}, false],
  ])("%s decides between %j and %j", ([edge, own, theirs, escapes]) => {
    const table = chased(own, theirs);
    expect(table.told("Espan", "retreated")).toMatchObject([{ edge, to: escapes ? S(0) : null }]);
    expect([table.campaign.battles.length, at(table, "Espan/Condor")]).toEqual(escapes ? [0, S(0)] : [1, S(1)]);
  });

  test("last comes a roll, and a tie is rolled again", () => {
    expect(chased({}, {}, [4, 4], [7, 6]).campaign.battles).toHaveLength(0);
    expect(chased({}, {}, [4, 4], [6, 7]).campaign.battles).toHaveLength(1);
  });

  test("the faster force gets away even from a hex that is hemmed in", () => {
    // The corner A1-1.1 touches only A1-2.1 and A1-1.2.
    const table = duel({ espan: ship({}) })
      .start()
      .set({ "Espan/Condor.hex": "A1-1.1", "Colos/Dart 1.hex": "A1-1.1" })
      .set({ "Colos/Dart 2.hex": "A1-2.1", "Colos/Dart 3.hex": "A1-1.2" })
      .turn({ Espan: "Blue: retreat" });
    // Of the hexes two off, those of the third column are nearest to its capital.
    expect([table.campaign.battles.length, at(table, "Espan/Condor")]).toEqual([0, "A1-3.1"]);
  });

  test("a pursuer may decline", () => {
    const table = chased({ lyd: 2 }, {});
    table.act({ kind: "answer", house: "Colos", option: "let them go" });
    expect([table.campaign.turn, at(table, "Espan/Condor"), table.fact("Espan/Condor.serviced")]).toEqual([
      2,
      S(0),
      "yes",
    ]);
  });
});

describe("the Night Brood", () => {
  const wild = () => duel({ at: "D1-1.1" }).rule("brood", 5).start();

  test("each hex entered has a 5% chance of 3D4 ships", () => {
    const table = wild()
      .dice("brood Espan/Blue", 6, 100, 5)
      .dice(`brood ships ${S(3)}`, 1, 2, 4, 1, 4, 5, 7, 8, 9, 10);
    table.turn({ Espan: `Blue: move ${S(6)}` });
    expect([table.fact("battle 1.hex"), table.fact("battle 1.houses")]).toEqual([S(3), "Espan, Night Brood"]);
    const { ships } = table.view("Espan").battles[0].inside.forces[1];
    expect(ships.map(({ name }) => name)).toEqual([
      "Mite 1",
      "Mite 2",
      "Borer 1",
      "Borer 2",
      "Weevil 1",
      "Weevil 2",
      "Matron 1",
    ]);
    table.report("Espan", "Mite 1 destroyed drive 9; Matron 1 destroyed");
    // Their 22 + 117 TPV count towards the award, but nothing of theirs is salvaged.
    expect([table.fact("Espan.cash"), table.fact("Espan.vp"), table.campaign.game.grubs]).toEqual([
      5000 + 69 + 40,
      2,
      [],
    ]);
  });

  test("by a house rule, only the hex where a force stops", () => {
    const table = wild()
      .rule("brood_roll", "stop")
      .dice("brood Espan/Blue", 1)
      .turn({ Espan: `Blue: move ${S(6)} auto` });
    expect([table.fact("battle 1.hex"), table.fact("battle 1.status")]).toEqual([S(6), "done"]);
  });

  test("none are rolled for a hex that a force stops short of", () => {
    const table = wild()
      .set({ "Colos/Condor.hex": S(1) })
      .dice("brood Espan/Red", 1)
      .turn({ Espan: `Red: move ${S(1)}` });
    expect([table.campaign.battles.length, table.told("Espan", "brood-met")]).toEqual([0, []]);
  });

  test("a group is seldom worth over 500 points", () => {
    // Every way in which 3D4 and a D10 for each ship can fall.
    const faces = HOUSE_DEFAULTS.brood.ships.flatMap(({ to, bpv, piloting, gunnery }, row, rows) =>
      Array(to - (rows[row - 1]?.to ?? 0)).fill(bpv + piloting + gunnery),
    );
    const known = new Map();
    const over = (ships, left) => {
      if (left < 0 || ships === 0) return Number(left < 0);
      const key = `${ships} ${left}`;
      if (!known.has(key)) known.set(key, sum(faces.map((tpv) => over(ships - 1, left - tpv))) / faces.length);
      return known.get(key);
    };
    const ways = [1, 3, 6, 10, 12, 12, 10, 6, 3, 1];
    expect(sum(ways.map((count, extra) => count * over(3 + extra, 500))) / 64).toBeLessThan(0.1);
  });

  test("a force without translight turns back from them", () => {
    const table = wild()
      .dice("brood Espan/Red", 5)
      .turn({ Espan: `Red: move ${S(1)}` });
    expect([at(table, "Espan/Dart 1"), table.campaign.battles.length]).toEqual([S(0), 0]);
  });
});

describe("wormholes", () => {
  const holed = (type) =>
    duel({ at: "B1-1.1" })
      .set({ [`${S(1)}.contents`]: `${type} wormhole to D1-1.1` })
      .start();

  test("an unexplored one stops ships at its exit; after that it costs 1 to enter and 1 to cross", () => {
    const table = holed("stable").turn({ Espan: `Blue: move D8-1.5 via ${S(1)}` });
    expect([at(table, "Espan/Condor"), table.fact("D1-1.1.exit", "Espan")]).toEqual(["D1-1.1", S(1)]);
    table.turn({ Espan: `First Carrier: move D8-1.5 via ${S(1)}` });
    expect([at(table, "Espan/First Carrier"), at(table, "Espan/Condor")]).toEqual(["D1-1.4", "D8-1.2"]);
  });

  test("a one-way one has no way back", () => {
    const table = holed("one-way")
      .turn({ Espan: `Blue: jump ${S(1)}` })
      .turn({ Espan: "Blue: jump D1-1.1" });
    expect([at(table, "Espan/Condor"), table.told("Espan", "moved")[0].passages[0].halt]).toEqual([
      "D1-1.1",
      "no-way-in",
    ]);
  });

  test("an unstable one is closed on 10 or less, and batters a carrier for all that it carries", () => {
    const table = holed("unstable").dice("closed Espan/First", 10, 11).dice("wormhole Espan/First Carrier", 1);
    expect(at(table.turn({ Espan: `First: jump ${S(1)}` }), "Espan/Dart 1")).toBe(S(1));
    table.turn();
    expect([
      at(table, "Espan/Dart 1"),
      table.fact("Espan/First Carrier.damage"),
      table.fact("Espan/Dart 1.damage"),
    ]).toEqual(["D1-1.1", 75, 0]);
    expect(table.rolls.filter(({ name }) => name.startsWith("wormhole")).map(({ sides }) => sides)).toEqual([6]);
  });

  test("3 LY/D make it a D12, on which 7 is safe", () => {
    const table = holed("unstable").dice("closed Espan/Blue", 50, 50).dice("wormhole Espan/Condor", 7, 12);
    table.turn({ Espan: `Blue: jump ${S(1)} carefully` }).turn({ Espan: `Blue: move ${S(9)} via D1-1.1 carefully` });
    expect([at(table, "Espan/Condor"), table.fact("Espan/Condor.damage")]).toEqual([S(4), 0]);
    expect(table.rolls.find(({ name }) => name === "wormhole Espan/Condor").sides).toBe(12);
    expect(refusalOf(() => table.say("Espan", `Red: jump ${S(1)} carefully`)).kind).toBe("too-slow-for-care");
  });

  test("a shifting one lets out at random, and stops ships every time", () => {
    const table = holed("shifting")
      .set({ "C1-1.1.contents": "stable wormhole to D35-1.1" })
      .dice("shift Espan/Blue", 3, 2);
    expect(at(table.turn({ Espan: `Blue: move ${S(9)} via ${S(1)}` }), "Espan/Condor")).toBe("D35-1.1");
    table.set({ "Espan/Condor.hex": S(1) }).turn({ Espan: `Blue: move ${S(9)} via ${S(1)}` });
    expect(at(table, "Espan/Condor")).toBe("D1-1.1");
  });

  test("a force that retreats from the far end does not set off for the near one again", () => {
    const table = holed("stable")
      .set({ "Colos/Dart 1.hex": "D1-1.1" })
      .turn({ Espan: `Blue: jump ${S(1)} retreat` });
    expect([table.told("Espan", "retreated")[0].hex, table.fact("Espan/Condor.order")]).toEqual(["D1-1.1", "hold"]);
  });

  test("a jump is checked against the chart, not the truth", () => {
    expect(refusalOf(() => holed("stable").say("Espan", "Blue: jump D1-1.1")).kind).toBe("no-known-wormhole");
  });
});

describe("sensors", () => {
  test("terrain shows further off than hostiles, and an old sighting keeps its turn", () => {
    const table = duel({ at: S(3) })
      .set({ [`${S(-4)}.contents`]: "system" })
      .start();
    const seen = (...keys) => keys.map((key) => table.fact(key, "Espan"));
    expect(seen(`${S(3)}.owner`, `${S(-3)}.contents`, `${S(-4)}.contents`, "Colos/Condor.hex")).toEqual([
      "Colos",
      "empty",
      null,
      null,
    ]);
    table.turn({ Espan: `Blue: scout ${S(1)}` }).turn({ Espan: `Blue: move ${S(-1)}` });
    table.set({ "Colos/Condor.hex": S(9) }).turn();
    expect(seen("Colos/Condor.hex", "Colos/Condor.seen")).toEqual([S(3), 2]);
  });

  test.for([
    ["satellite", "Satellite 1", CONDOR, false],
    ["mines", "Minefield 1", "Big,Big,escort,900,5,5,5,200,5", false],
    ["whisper", "Whisper outpost 1", CONDOR, false],
    ["whisper", "Whisper outpost 1", "Big,Big,escort,900,5,5,5,200,5", true],
    ["outpost", "Outpost 1", CONDOR, true],
  ])("%s next door, %s, to %s: %s", ([what, name, row, isSeen]) => {
    const table = duel({ espan: sheet(DARTS, row), at: S(1) })
      .set({ [`Colos.${what}`]: 1 })
      .start();
    table.turn({ Colos: `Blue: deploy ${what}` });
    expect(table.fact(`Colos/${name}.hex`, "Espan")).toBe(isSeen ? S(1) : null);
  });

  test("a satellite shows from its own hex", () => {
    const table = duel().set({ "Colos.satellite": 1 }).start();
    table.turn({ Colos: `Blue: deploy satellite at ${S(5)}` }).turn({ Colos: "Blue: rejoin" });
    expect(table.turn({ Espan: `Blue: move ${S(5)}` }).fact("Colos/Satellite 1.hex", "Espan")).toBe(S(5));
  });

  test("a passed sighting cannot be told from an invented one, and changes no fact", () => {
    const world = (text, contents) => {
      const table = duel({ at: "D1-1.1" })
        .set({ [`${S(1)}.contents`]: contents })
        .start();
      table.say("Espan", text);
      return {
        view: table.view("Colos"),
        told: table.told("Colos", "rumour"),
        fact: table.fact(`${S(1)}.contents`, "Colos"),
      };
    };
    const truth = world(`share ${S(1)} with Colos`, "asteroid belt");
    expect(world(`share ${S(1)} with Colos as asteroids`, "nebula")).toEqual(truth);
    expect(truth).toMatchObject({ told: [{ rumour: { contents: "asteroid belt" } }], fact: null });
  });
});
