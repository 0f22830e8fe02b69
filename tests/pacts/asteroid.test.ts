import { beforeEach, describe, expect, test } from "vitest";
import { openBelt } from "./table.ts";

let t;
beforeEach(async () => {
  t = await openBelt();
});

const refusal = (house, text) => {
  const before = t.world;
  const { refusal } = t.trySaying(house, text);
  expect(t.world).toBe(before);
  return refusal;
};
const sides = (battle) => t.campaign.battles[battle - 1].sides.map(({ house, ships }) => `${house} ${ships.length}`);
const pressOn = (house) => t.act({ kind: "answer", house, option: "press on" });

describe("a pact", () => {
  test("is private until the reveal at which it begins", () => {
    const others = [t.view("Colos"), t.view("public")].map((view) => JSON.stringify(view));
    t.ally("Espan", "Sigurd");
    expect([t.view("Colos"), t.view("public")].map((view) => JSON.stringify(view))).toEqual(others);
    expect(t.fact("Espan.allies", "Espan")).toBe("none");
    t.turn();
    expect(t.fact("Sigurd.allies", "public")).toBe("Espan");
    expect(t.told()).toEqual(["pact-offered: Sigurd", "pact-agreed: Espan", "pact-made: public"]);
  });

  test("names what stands in the way of a request", () => {
    const kind = (...words) => t.pact(...words).refusal?.kind;
    expect(kind("Espan", "accept", "Sigurd")).toBe("no-offer");
    expect(kind("Espan", "offer", "Espan")).toBe("own-house");
    t.pact("Espan", "offer", "Sigurd");
    expect(kind("Espan", "offer", "Sigurd")).toBe("already-offered");
    expect(kind("Espan", "accept", "Sigurd")).toBe("no-offer");
    expect(refusal("Espan", "break with Sigurd").kind).toBe("no-pact");
    t.pact("Espan", "decline", "Sigurd");
    expect(kind("Sigurd", "accept", "Espan")).toBe("no-offer");
    t.ally("Espan", "Sigurd");
    expect(kind("Sigurd", "offer", "Espan")).toBe("already-allied");
    expect(refusal("Espan", "Alpha: patrol A5 engage Sigurd").kind).toBe("allied");
    expect(refusal("Espan", "Alpha: protect Colos miners").kind).toBe("not-an-ally");
    t.act({ kind: "house-rule", name: "diplomacy", value: "off" });
    expect(kind("Espan", "offer", "Colos")).toBe("diplomacy-off");
    expect(refusal("Espan", "give Dart 1 to Colos").kind).toBe("diplomacy-off");
    t.say("Espan", "break with Sigurd");
  });

  test("turns an attack that was ordered before it into Hold", () => {
    t.say("Espan", "Alpha: attack Sigurd at A5");
    t.ally("Espan", "Sigurd");
    t.turn({ Sigurd: "Alpha: patrol E3 engage" });
    expect(t.fact("Espan/Dart 1.area")).toBe("E3");
    expect(t.campaign.battles).toEqual([]);
  });

  test("is broken unseen, and an undo takes the attack back with the break", () => {
    t.set("Espan.allies", "Sigurd");
    const before = JSON.stringify(t.view("Sigurd"));
    t.say("Espan", "Alpha: attack Sigurd at A5; break with Sigurd");
    expect(JSON.stringify(t.view("Sigurd"))).toBe(before);
    t.act({ kind: "undo", house: "Espan" });
    expect(t.view("Espan").deals).toBeUndefined();
    expect(refusal("Espan", "Alpha: attack Sigurd at A5").kind).toBe("allied");
  });

  test("keeps allies apart in an interception, and in a battle that the referee calls", () => {
    t.set("Espan.allies", "Sigurd");
    t.turn({ Espan: "Alpha: protect base intercept", Sigurd: "Alpha: patrol E3" });
    expect(t.campaign.battles).toEqual([]);
    expect(t.try({ kind: "create-battle", houses: ["Espan", "Sigurd"], place: "E3" }).refusal.kind).toBe(
      "allies-in-battle",
    );
  });
});

describe("allies in battle", () => {
  test("both win, and the attacker with the most points scores the base", () => {
    t.ally("Espan", "Sigurd");
    t.turn({ Espan: "Alpha: attack Colos base at E17", Sigurd: "Alpha: attack Colos base at E17" });
    t.win(1, "Espan");
    expect(t.fact("battle 1.winner", "public")).toBe("Espan, Sigurd");
    // 270 points against 180.
    expect(["Espan", "Sigurd"].map((house) => t.fact(`${house}.bases_destroyed`))).toEqual([0, 1]);
    expect(["Colos", "Espan", "Sigurd"].map((house) => t.fact(`${house}.ap`))).toEqual([2, 0, 0]);
  });

  test("take an empty base without a battle", () => {
    t.ally("Espan", "Sigurd");
    t.act({ kind: "remove-ships", house: "Colos", names: ["Slow"] });
    t.turn({
      Espan: "Alpha: attack Colos base at E17",
      Sigurd: "Alpha: attack Colos base at E17",
      Colos: "all: move E16",
    });
    expect(t.campaign.battles).toEqual([]);
    expect(t.fact("Sigurd.bases_destroyed")).toBe(1);
  });

  test("a house allied to both enemies stays out", () => {
    t.set("Sigurd.allies", "Espan, Yoka");
    const attack = "Alpha: attack Colos at A5";
    t.turn({ Espan: attack, Sigurd: attack, Yoka: attack, Colos: "Alpha: move A5" });
    expect(sides(1)).toEqual(["Colos 3", "Espan 3", "Yoka 3"]);
    expect(t.told()).toEqual(["stayed-out: Sigurd"]);
  });
});

describe("protecting an ally", () => {
  beforeEach(() => t.set("Espan.allies", "Sigurd"));

  test("screens miners whose area is published, and leaves them to the battle behind", () => {
    t.turn({
      Espan: "Alpha: protect Sigurd miners",
      Sigurd: "Miners: mine A5",
      Colos: "Alpha: attack Sigurd miners at A5",
    });
    expect(sides(1)).toEqual(["Colos 3", "Espan 3"]);
    t.win(1, "Colos");
    pressOn("Colos");
    expect(sides(2)).toEqual(["Colos 3", "Sigurd 2"]);
  });

  test("fights beside the ally's own screen, and a win stops the attack", () => {
    t.turn({
      Espan: "Alpha: protect Sigurd miners",
      Sigurd: "Miners: mine A5; Alpha: protect Miners",
      Colos: "Alpha: attack Sigurd at A5",
    });
    expect(sides(1)).toEqual(["Colos 3", "Espan 3", "Sigurd 3"]);
    t.win(1, "Sigurd");
    expect([t.campaign.turn, t.campaign.battles.length]).toEqual([2, 1]);
    expect(t.fact("Sigurd.ore")).toBeGreaterThan(0);
  });

  test.for([
    ["the base", "Alpha: protect Sigurd base", "hold"],
    ["miners at the base", "Alpha: protect Sigurd miners", "hold"],
    ["a transport that moves the base", "Alpha: protect Sigurd transport", "Transport: change base E12"],
    ["miners bound for the new site", "Alpha: protect Sigurd miners", "Transport: change base E12; Miners: move E12"],
    ["miners out of reach", "Slow, Alpha: protect Sigurd miners", "Miners: move E15"],
  ])("holds for %s", ([, order, theirs]) => {
    t.turn({ Espan: order, Sigurd: theirs === "hold" ? "all: hold" : theirs });
    expect(t.fact(order.startsWith("Slow") ? "Espan/Slug.area" : "Espan/Dart 1.area")).toBe("E3");
  });

  test("holds under fog", () => {
    t.act({ kind: "house-rule", name: "fog", value: "on" });
    t.turn({ Espan: "Alpha: protect Sigurd miners", Sigurd: "Miners: mine A5" });
    expect(t.fact("Espan/Dart 1.area")).toBe("E3");
  });

  test("stays out against another ally", () => {
    t.set("Espan.allies", "Sigurd, Colos");
    t.turn({ Espan: "Alpha: protect Sigurd miners", Sigurd: "Miners: mine A5", Colos: "Alpha: attack Sigurd at A5" });
    expect(sides(1)).toEqual(["Colos 3", "Sigurd 2"]);
  });
});

describe("a gift", () => {
  test("is positive, held and within the limit", () => {
    t.set("Espan.ore", 8);
    expect(refusal("Espan", "give 0 ore to Sigurd").kind).toBe("gift-not-positive");
    expect(refusal("Espan", "give -3 ore to Sigurd").kind).toBe("below-zero");
    expect(refusal("Espan", "give 2 ore to Espan").kind).toBe("own-house");
    expect(refusal("Espan", "give 5 ore to Sigurd; give 4 ore to Colos")).toMatchObject({
      kind: "gift-not-held",
      total: 9,
      held: 8,
    });
    expect(refusal("Espan", "give 5 ore to Sigurd; give 2 ore to Sigurd").kind).toBe("two-orders");
    t.set("Espan.ore", 30);
    t.say("Espan", "give Sigurd 6 ore");
    expect(refusal("Espan", "give 5 ore to Colos")).toMatchObject({ kind: "gift-over-limit", total: 11, limit: 10 });
    t.turn({ Espan: "give 10 ore to Sigurd" });
    expect([t.fact("Espan.ore"), t.fact("Sigurd.ore")]).toEqual([20, 10]);
  });

  test("earns no AP, and costs none", () => {
    t.set("Espan.ore", 19);
    t.set("Sigurd.ore", 5);
    t.turn({ Espan: "give 10 ore to Sigurd", Sigurd: "all: hold" });
    expect([t.fact("Sigurd.ore"), t.fact("Sigurd.ap"), t.fact("Sigurd.ore_peak")]).toEqual([15, 1, 5]);
    t.set("A5.richness", "poor");
    // 2 to 8 ore take Espan from 9 to under 20, and its total without gifts from 19 past 20.
    t.turn({ Espan: "Miners: mine A5" });
    expect(t.fact("Espan.ap")).toBe(1);
  });

  test("lapses, with a word, if the ore is gone by the reveal", () => {
    t.set("Espan.ore", 8);
    t.say("Espan", "give 5 ore to Sigurd");
    t.set("Espan.ore", 4);
    expect(t.view("Espan").deals[0].fault.kind).toBe("gift-not-held");
    t.turn();
    expect([t.fact("Espan.ore"), t.fact("Sigurd.ore"), t.told()]).toEqual([4, 0, ["deal-failed: Espan"]]);
  });

  test("of a ship leaves it where it is, under a free name", () => {
    const { deals } = t.say("Espan", "Alpha: move A5; give Dart 1 to Sigurd");
    expect(deals[0].betrays).toBe("base");
    expect(refusal("Espan", "Dart 1: move A5").kind).toBe("ship-given");
    t.turn({ Sigurd: "Alpha: move A6" });
    const areas = ["Espan/Dart 1", "Espan/Dart 2", "Sigurd/Dart 1", "Sigurd/Dart 4"].map((ship) =>
      t.fact(`${ship}.area`),
    );
    expect(areas).toEqual([undefined, "A5", "A6", "E3"]);
    expect(t.told()).toEqual(["ships-given: Espan,Sigurd", "ship-renamed: Sigurd"]);
  });

  test("does not show its giver whether it stands at the other's base", () => {
    t.turn({ Espan: "Dart 1: move E10; Dart 2: move E11" });
    t.turn({ Espan: "give Dart 1-2 to Sigurd" });
    const { moves } = t.view("Espan").game.reveal.houses.find(({ house }) => house === "Sigurd");
    expect(moves.map(({ verb, area }) => `${verb} ${area}`)).toEqual(["hold E10", "hold E11", "at base null"]);
  });

  test("in a swap, neither ship takes the other's name or orders", () => {
    t.say("Espan", "Alpha: move A5");
    t.turn({ Espan: "give Dart 1 to Sigurd", Sigurd: "give Dart 1 to Espan" });
    expect(["Espan/Dart 4", "Sigurd/Dart 4"].map((ship) => t.fact(`${ship}.area`))).toEqual(["E10", "E3"]);
  });

  test("is never a free ship, or one away or in a battle", () => {
    t.turn({ Espan: "Dart 1: move out; Dart 2: move A5", Colos: "Alpha: move A5" });
    t.act({ kind: "create-battle", houses: ["Espan", "Colos"], place: "A5" });
    const bars = ["Miner 1", "Transport", "Dart 1", "Dart 2"].map(
      (ship) => refusal("Espan", `give ${ship} to Sigurd`).bar,
    );
    expect(bars).toEqual(["free", "free", "away", "in-battle"]);
  });
});

test("a computer refuses the house that is about to win, and betrays an ally that is", () => {
  const { computer } = t.game;
  expect(computer.wantsPact(t.view("Colos"), "Espan")).toBe(true);
  t.set("Colos.allies", "Espan");
  const plan = () => computer.orders(t.view("Colos"), { roll: (_, sides) => ({ sides, face: 1 }) });
  expect(plan()).not.toContainEqual({ kind: "break", house: "Espan" });
  t.set("Espan.ore", 120);
  expect(plan()).toContainEqual({ kind: "break", house: "Espan" });
  expect(computer.wantsPact(t.view("Yoka"), "Espan")).toBe(false);
});
