import { describe, expect, test } from "vitest";
import { wingChoices } from "../../../src/games/wing/render/panel.ts";
import { rosterSections } from "../../../src/games/wing/render/roster.ts";
import { CONDOR, DARTS, duel, refusalOf, S, sheet } from "./table.ts";

const rosterOf = (table) =>
  rosterSections(table.view("Espan").game.wings[0].roster)
    .flatMap(({ lines }) => lines)
    .join("\n");
const hexesOf = (table, ...ships) => ships.map((ship) => table.fact(`Espan/${ship}.hex`));
const place = (table, hexes, ...ships) =>
  table.set(Object.fromEntries(ships.map((ship) => [`Espan/${ship}.hex`, S(hexes)])));

describe("a supply run", () => {
  const MULE = "Mule,Mule,shuttle,20,4,1,6,30,3,1,First,Supply";
  const HAWK = "Hawk,Hawk,mpac,100,5,5,8,60,6,1,Second,Gold";
  /** The depot is the capital. First's carrier lies 6 hexes from it, the Mule flies 3 a turn and the Hawk 6. */
  const run = () => place(duel({ espan: sheet(MULE, HAWK), at: "D1-1.1" }).start(), 6, "First Carrier");
  const FETCH = `First: buy 20 rp at ${S(0)}; Mule, Hawk: fetch ${S(0)}`;

  test("keeps its escort of another squadron until the goods are home", () => {
    const table = run().turn({ Espan: FETCH }).turn();
    expect(hexesOf(table, "Mule", "Hawk")).toEqual([S(3), S(3)]);
    table.turn();
    expect([...hexesOf(table, "Mule", "Hawk"), table.fact("Espan/First.rp")]).toEqual([S(6), S(6), 20]);
    expect(hexesOf(table.turn(), "Mule", "Hawk")).toEqual([S(6), S(0)]);
  });

  test("flies out at the pace of its slowest ship", () => {
    expect(hexesOf(place(run(), 6, "Mule", "Hawk").turn({ Espan: FETCH }), "Mule", "Hawk")).toEqual([S(3), S(3)]);
  });

  test("has its escort wait at the depot for the shuttle", () => {
    const table = place(place(run(), 6, "Mule", "Second Carrier"), 2, "Hawk")
      .turn({ Espan: FETCH })
      .turn();
    expect(hexesOf(table, "Mule", "Hawk")).toEqual([S(0), S(0)]);
    expect(hexesOf(table.turn(), "Mule", "Hawk")).toEqual([S(3), S(3)]);
  });

  test("lets go of an escort that is given a new order", () => {
    const table = run().turn({ Espan: FETCH }).turn({ Espan: "Hawk: rejoin" });
    expect(hexesOf(table, "Mule", "Hawk")).toEqual([S(3), S(0)]);
  });

  test("takes the goods to their own carrier, whichever ship of the element is first", () => {
    const guard = "Guard,Guard,mpac,100,5,5,8,60,6,1,First,Supply";
    const table = place(duel({ espan: sheet(guard, MULE, HAWK), at: "D1-1.1" }).start(), 3, "Second Carrier");
    table.turn({ Espan: `Second: buy 20 rp at ${S(0)}; Supply: fetch ${S(0)}` }).turn();
    expect([...hexesOf(table, "Mule", "Guard"), table.fact("Espan/Second.rp")]).toEqual([S(3), S(3), 20]);
  });

  test("that nobody makes, or finishes, is warned of", () => {
    const table = run().turn({ Espan: `First: buy 20 rp at ${S(0)}` });
    expect(rosterOf(table)).toContain(`Goods that you have paid for wait in ${S(0)}`);
    table.say("Espan", `Mule: fetch ${S(0)}`);
    expect(rosterOf(table)).not.toContain("⚠️");
    expect(rosterOf(table.turn().turn({ Espan: "Mule: hold" }))).toContain("goods aboard, and no order");
  });
});

describe("the roster", () => {
  const damaged = () => duel().start().set({ "Espan/Dart 1.damage": 2 });

  test("counts the Replenishment Points that it buys", () => {
    const table = damaged();
    table.say("Espan", "Dart 1: repair");
    expect(rosterOf(table)).toContain("has no Replenishment Points");
    table.say("Espan", "buy 20 rp");
    expect(rosterOf(table)).not.toContain("⚠️");
    expect(table.turn().fact("Espan/Dart 1.damage")).toBe(0);
  });

  test("does not ask again for those that are bought and far away", () => {
    const table = place(damaged(), 7, "First Carrier", "Dart 1");
    table.say("Espan", "Dart 1: repair; buy 20 rp");
    expect(rosterOf(table)).toContain("will not be aboard yet");
    expect(rosterOf(table)).not.toContain("buy 20 rp");
  });

  test("counts the satellite that it buys, once", () => {
    const table = duel().start();
    expect(refusalOf(() => table.say("Espan", "Red: deploy satellite")).kind).toBe("none-in-store");
    table.say("Espan", `buy 1 satellite; Red: deploy satellite; Blue: deploy satellite at ${S(2)}`);
    expect(rosterOf(table)).toContain("You are deploying in 2 hexes, and have only 1 satellite");
    expect(
      table
        .turn()
        .told("Espan", "deployed")
        .filter(({ name }) => name),
    ).toHaveLength(1);
  });

  test("promises to pay only what the reveal then pays", () => {
    const table = damaged();
    table.say("Espan", "Dart 1: repair; buy 60 rp");
    table.say("Espan", "buy 10 ammo");
    const ammo = table.view("Espan").game.wings[0].roster.purchases[1].cost;
    const roster = rosterOf(table.set({ "Espan.cash": ammo + 7 }));
    expect(roster).toContain("$300. You can no longer afford it");
    expect(roster).toContain("leaving $7.");
    expect(roster).toContain("has no Replenishment Points");
    // The capital pays 40.
    expect([table.turn().fact("Espan.cash"), table.fact("Espan.ammo")]).toEqual([47, 10]);
  });
});

describe("with a depot behind the carrier and one ahead", () => {
  /** The carrier flies 5 a turn, and lies 1 hex from the capital and 5 from the other depot. */
  function between() {
    const table = duel({ espan: sheet(DARTS, CONDOR), at: "D1-1.1" }).set({
      [`${S(6)}.contents`]: "system with depot",
    });
    place(place(table.start(), 6, "First Carrier"), 1, "First Carrier");
    table.say("Espan", `First Carrier: move ${S(6)}`);
    return table;
  }

  test("a purchase is made where the carrier is going", () => {
    expect(between().turn({ Espan: "buy 20 rp" }).fact("Espan/First.rp")).toBe(20);
  });

  test("the Buy menu offers both, that one first", () => {
    const { entries } = wingChoices(between().view("Espan"))
      .entries.find(({ label }) => label === "Buy…")
      .next();
    expect(entries.map(({ label, description }) => [label, description])).toEqual([
      [S(6), "The carrier takes the goods aboard this turn"],
      [S(0), "The goods wait there, 6 hexes from where the carrier will be"],
    ]);
    expect(entries[1].next().entries[0].next().entries[0].orders[0].depot).toBe(S(0));
  });
});
