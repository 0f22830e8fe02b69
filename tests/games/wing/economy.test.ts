import { describe, expect, test } from "vitest";
import { HOUSE_DEFAULTS } from "../../../src/games/wing/rules/tables.ts";
import { CONDOR, DARTS, duel, refusalOf, S, sheet } from "./table.ts";

const contents = (things) =>
  Object.fromEntries(Object.entries(things).map(([hexes, what]) => [`${S(Number(hexes))}.contents`, what]));

test("income is 20 a system or belt, 20 more for the capital, and 5 a terrain but a wormhole", () => {
  const table = duel()
    .set(contents({ 1: "system", 2: "asteroid belt", 3: "nebula", 4: "wormhole" }))
    .start();
  table.set(Object.fromEntries([1, 2, 3, 4].map((hexes) => [`${S(hexes)}.owner`, "Espan"]))).turn();
  expect([table.fact("Espan.cash"), table.fact("Colos.cash")]).toEqual([5085, 5040]);
});

describe("capture", () => {
  test("an unclaimed hex is taken from within hostiles range", () => {
    const table = duel()
      .set(contents({ 1: "system", 7: "nebula", [-7]: "system" }))
      .start();
    table.turn({ Espan: `Red: capture ${S(1)}; Blue: capture ${S(7)}` });
    expect([table.fact(`${S(1)}.owner`), table.fact("Espan/Dart 1.hex"), table.fact(`${S(7)}.owner`)]).toEqual([
      "Espan",
      S(0),
      "Espan",
    ]);
    expect(table.fact("Espan.cash")).toBe(5065);
  });

  test("a rival's only from inside it, and a lost capital pays its taker 20", () => {
    const table = duel({ at: S(7) })
      .start()
      .turn({ Espan: `Blue: capture ${S(7)}`, Colos: `First: move ${S(20)}` });
    expect(table.fact(`${S(7)}.owner`)).toBe("Colos");
    table.turn();
    expect([table.fact(`${S(7)}.owner`, "Colos"), table.fact("Espan.vp")]).toEqual(["Espan", 20]);
    expect([table.fact("Espan.cash"), table.fact("Colos.cash")]).toEqual([5100, 5040]);
  });

  test.for(["Espan", "Colos"])("a defended one only by the winner, here %s", (winner) => {
    const table = duel({ at: S(5) })
      .start()
      .turn({ Espan: `Blue: capture ${S(5)}` })
      .report(winner);
    expect(table.fact(`${S(5)}.owner`)).toBe(winner);
    expect(table.told("Espan", "foiled")).toMatchObject(winner === "Espan" ? [] : [{ force: "Blue" }]);
  });

  test("from outside, not while a hostile is in it: the house is told, and the order stands", () => {
    const table = duel()
      .set(contents({ 1: "system" }))
      .start()
      .set({ "Colos/Condor.hex": S(1) })
      .turn({ Espan: `Red: capture ${S(1)}` });
    expect(table.told("Espan", "not-captured")).toMatchObject([{ fault: "guarded" }]);
    expect(table.turn({ Colos: "Blue: rejoin" }).fact(`${S(1)}.owner`)).toBe("Espan");
  });

  test("a receipt warns of a hex that is charted as empty, and not of an unknown one", () => {
    const { review } = duel()
      .start()
      .say("Espan", `Red: capture ${S(1)}; Blue: capture ${S(6)}`);
    expect(review.warnings).toEqual([{ kind: "nothing-to-capture", who: ["Red"], hex: S(1) }]);
  });

  test("two houses equally near take nothing", () => {
    const table = duel({ at: S(2) })
      .set(contents({ 1: "system" }))
      .start();
    expect(
      table.turn({ Espan: `Red: capture ${S(1)}`, Colos: `Red: capture ${S(1)}` }).fact(`${S(1)}.owner`),
    ).toBeNull();
  });
});

describe("merchants", () => {
  const MULE = "Mule,Mule,shuttle,20,4,1,6,30,6,1,First,Supply";

  test("a carrier at the depot takes goods aboard at once", () => {
    const table = duel()
      .start()
      .turn({ Espan: "buy 10 rp; buy 2 Darts; First: buy 1 satellite; buy 1 crew piloting 6 gunnery 4" });
    // 50, and by the house default 125% of 40, 120% of 25 and 150% of 10.
    expect(table.fact("Espan.cash")).toBe(5000 - 50 - 50 - 30 - 15 + 40);
    expect(
      ["/First.rp", "/Dart 6.status", ".satellite", "/Recruit 1.piloting"].map((key) => table.fact(`Espan${key}`)),
    ).toEqual([10, "reserve", 1, 6]);
  });

  test("elsewhere a shuttle fetches what fits in its hold, at 5 slots an RP", () => {
    const table = duel({ espan: sheet(DARTS, CONDOR, MULE), at: "D1-1.1" })
      .start()
      .turn({ Espan: `First: move ${S(5)}` });
    expect(refusalOf(() => table.say("Espan", `Supply: fetch ${S(0)}`)).kind).toBe("nothing-to-fetch");
    expect(refusalOf(() => table.say("Espan", `buy 9 rp; Blue: fetch ${S(0)}`)).kind).toBe("no-shuttle");
    table.turn({ Espan: `buy 250 rp at ${S(0)}; Supply, Blue: fetch ${S(0)}` });
    expect([table.fact("Espan.cash"), table.fact("Espan/First.rp"), table.fact("Espan/Condor.order")]).toEqual([
      5080 - 1250,
      0,
      "rejoin",
    ]);
    table.turn();
    expect([table.fact("Espan/First.rp"), table.fact("Espan/Mule.order")]).toEqual([200, "hold"]);
    expect(table.turn({ Espan: `First: move ${S(0)}` }).fact("Espan/First.rp")).toBe(250);
  });

  test("a purchase needs the cash and a charted depot, and can be taken back", () => {
    const table = duel().start();
    expect(refusalOf(() => table.say("Espan", "buy 1001 rp")).kind).toBe("too-dear");
    expect(refusalOf(() => table.say("Espan", `buy 1 rp at ${S(10)}`)).kind).toBe("no-known-depot");
    expect(refusalOf(() => table.say("Espan", "Dart 1: buy 1 luck")).kind).toBe("only-in-setup");
    table.say("Espan", "buy 30 rp");
    expect(table.turn({ Espan: "sell 20 rp" }).fact("Espan/First.rp")).toBe(10);
  });
});

describe("a clutchworld", () => {
  function purging(bpv, attention = 11, order = "purge") {
    const table = duel({ espan: sheet(`Big,Big,escort,${bpv},5,5,5,300,6,1,First,Blue`), at: "D1-1.1" });
    table
      .set(contents({ 2: "clutchworld" }))
      .dice(`brood ships ${S(2)}`, ...Array(18).fill(1))
      .dice(`attention ${S(2)}`, attention);
    return table.start().turn({ Espan: `Blue: ${order} ${S(2)}` });
  }
  const hasFallen = (table) => table.fact(`${S(2)}.contents`) === "system";

  test.for([
    [2999, [false, false, false, false]],
    [3000, [false, false, true]],
    [5999, [false, false, true]],
    [6000, [false, true]],
    [8999, [false, true]],
    [9000, [true]],
  ])("falls to %i BPV turn by turn as %j", ([bpv, turns]) => {
    const table = purging(bpv).report("Espan", "Mite 1-9 destroyed");
    expect(turns.map((_, at) => hasFallen(at === 0 ? table : table.turn()))).toEqual(turns);
  });

  test("the turns count from the defenders' end, whichever order destroyed them", () => {
    const table = purging(3000, 11, "attack").report("Espan", "Mite 1-9 destroyed");
    expect([hasFallen(table.turn({ Espan: `Blue: purge ${S(2)}` })), hasFallen(table.turn())]).toEqual([false, true]);
  });

  test("the turn in which a force comes back is no full one", () => {
    const table = purging(6000).report("Espan", "Mite 1-9 destroyed");
    table.turn({ Espan: `Blue: move ${S(3)}` }).turn({ Espan: `Blue: purge ${S(2)}` });
    expect([hasFallen(table), hasFallen(table.turn())]).toEqual([false, true]);
  });

  test("takes its defenders along when the referee removes it", () => {
    const table = purging(9000)
      .report(null)
      .set(contents({ 2: "system" }));
    expect(table.turn().campaign.battles).toHaveLength(1);
  });

  test("stands while one defender does", () => {
    const table = purging(9000).report("Espan", "Mite 1-8 destroyed");
    expect(hasFallen(table)).toBe(false);
    table.turn().report("Espan", "Mite 9 destroyed");
    expect([hasFallen(table), table.fact("Espan.vp")]).toEqual([true, 9 + 30]);
  });

  test.for([
    [10, 2],
    [11, 1],
  ])("draws the Brood's attention on a D100 of 10 or less: %i makes %i battles", ([face, battles]) => {
    expect(purging(9000, face).report("Espan", "Mite 1-9 destroyed").turn().campaign.battles).toHaveLength(battles);
  });
});

describe("echelon missions", () => {
  const ordered = (...faces) =>
    duel()
      .rule("echelon", 10)
      .dice("echelon Colos", ...Array(16).fill(99))
      .dice("echelon Espan", ...faces, ...Array(12).fill(99));

  test("four D100 a turn each give one on 10 or less, and a deed meets one", () => {
    const table = ordered(10, 11, 1, 100)
      .dice("mission Espan", 3, 3)
      .set(contents({ 1: "system" }))
      .start();
    expect(table.rolls.filter(({ name }) => name === "echelon Espan")).toHaveLength(4);
    expect(table.told("Espan", "echelon")).toHaveLength(2);
    table.turn({ Espan: `Red: capture ${S(1)}` });
    expect([table.fact("Espan.cash"), table.fact("Espan.vp")]).toEqual([5000 + 50 + 60, 2]);
    expect(table.turn().turn().told("Espan", "echelon")).toMatchObject([{ stage: "failed" }]);
  });

  test("command may ask for one element", () => {
    const table = ordered(1, 99, 99, 99).dice("mission Espan", 2, 6, 1).start();
    const [{ element, hex }] = table.view("Espan").game.wings[0].missions;
    expect(element).toBe("Blue");
    table.turn({ Espan: `Blue: move ${hex}` }).turn();
    expect(table.fact("Espan.vp")).toBe(3);
  });
});

describe("the end", () => {
  test("comes at the victory points", () => {
    const table = duel().start().set({ "Espan.vp": 299 }).turn();
    expect(table.campaign.phase).toBe("orders");
    expect(table.set({ "Espan.vp": 300 }).turn().fact("campaign.winner")).toBe("Espan");
  });

  test("or after the last turn, where a tie is shared", () => {
    expect(duel().rule("last_turn", 2).start().turn().turn().fact("campaign.winner")).toBe("Colos, Espan");
  });

  test("or with one wing left", () => {
    const table = duel({ colos: sheet(CONDOR) })
      .start()
      .set({ "Colos.vp": 50, "Colos/Condor.status": "destroyed", "Colos/First Carrier.status": "destroyed" });
    expect(table.turn().fact("campaign.winner")).toBe("Espan");
  });
});

test("replaced tables are the ones played", () => {
  const table = duel();
  table.act({ kind: "tables", tables: { ...HOUSE_DEFAULTS, carrier: { ...HOUSE_DEFAULTS.carrier, lyd: 2 } } });
  expect(
    table
      .start()
      .turn({ Espan: `First: move ${S(5)}` })
      .fact("Espan/Dart 1.hex"),
  ).toBe(S(2));
});
