import { beforeEach, expect, test } from "vitest";
import { openReach } from "./table.ts";

let t;
beforeEach(async () => {
  t = await openReach();
});

const MEET = "Red: move A14-3.3";

test("a pact is known to its two houses, until they fight together", () => {
  t.ally("Espan", "Sigurd");
  t.turn({ Espan: MEET, Sigurd: MEET });
  expect(t.campaign.battles).toEqual([]);
  expect(["Espan", "Sigurd", "Colos", "public"].map((who) => t.fact("Espan.allies", who))).toEqual([
    "Sigurd",
    "Sigurd",
    null,
    null,
  ]);
  expect(t.told()).not.toContain("pact-made: public");
  t.turn({ Colos: MEET });
  expect(t.fact("Espan.allies", "public")).toBe("Sigurd");
  t.win(1, "Sigurd");
  expect(t.fact("battle 1.winner")).toBe("Espan, Sigurd");
});

test("`peace with` and `war on` are words for the same pact", () => {
  t.turn({ Espan: "peace with Sigurd" });
  expect(t.pact("Sigurd", "accept", "Espan").ok).toBe(true);
  t.pact("Colos", "offer", "Yoka");
  t.turn({ Yoka: "peace with Colos" });
  expect([t.fact("Espan.allies"), t.fact("Yoka.allies"), t.fact("Sigurd.peace")]).toEqual(["Sigurd", "Colos", "Espan"]);
  t.turn({ Espan: "war on Sigurd", Yoka: "break with Colos" });
  expect([t.fact("Sigurd.allies"), t.fact("Colos.allies")]).toEqual(["none", "none"]);
  t.turn({ Espan: "peace with Sigurd", Sigurd: "peace with Espan" });
  expect(t.fact("Sigurd.allies")).toBe("Espan");
});

test("peace that was stored in the wings is a pact, and an offer an offer", () => {
  const [colos, espan, sigurd] = t.campaign.game.wings;
  Object.assign(espan, { offers: ["Colos", "Sigurd"], offered: ["Sigurd"] });
  Object.assign(sigurd, { offers: ["Espan"], offered: ["Espan"] });
  colos.offered = ["Espan"];
  t.reload();
  expect(t.fact("Espan.allies")).toBe("Sigurd");
  t.turn({ Colos: "peace with Espan" });
  expect(t.fact("Espan.allies")).toBe("Colos, Sigurd");
});

test("a house allied to both enemies stays out", () => {
  t.set("Sigurd.allies", "Espan, Yoka");
  for (const [house, ship] of Object.entries({ Colos: "Wasp", Espan: "Dart", Sigurd: "Dart", Yoka: "Kite" }))
    t.set(`${house}/${ship} 1.hex`, "A14-3.3");
  t.turn();
  expect(t.fact("battle 1.houses")).toBe("Colos, Espan, Yoka");
});

test("cash and ships pass in secret", () => {
  t.set("Espan.cash", 500);
  t.set("Sigurd.cash", 0);
  expect(t.trySaying("Espan", "give $501 to Sigurd").refusal.kind).toBe("gift-not-held");
  t.ally("Espan", "Sigurd");
  t.turn({ Espan: "give 200 cash to Sigurd; give Dart 1 to Sigurd; Red: move A14-2.5" });
  const lines = t.events.flatMap(({ event }) => (event.event?.kind === "books" ? event.event.books.cash.lines : []));
  expect(lines).toEqual(
    expect.arrayContaining([
      { cause: "given", amount: -200 },
      { cause: "received", amount: 200 },
    ]),
  );
  expect(["Espan/Dart 2", "Sigurd/Dart 4"].map((ship) => t.fact(`${ship}.hex`))).toEqual(["A14-2.5", "A14-1.5"]);
  expect(t.told().filter((line) => /given/.test(line))).toEqual([
    "money-given: Espan,Sigurd",
    "ships-given: Espan,Sigurd",
  ]);
});

test("a held ship cannot be given, and a held carrier's squadron can still buy", () => {
  t.set("A14-1.5.depot", "yes");
  for (const ship of ["Colos/Wasp 1", "Colos/Wasp 2"]) t.set(`${ship}.hex`, "A14-1.5");
  t.turn();
  t.act({ kind: "postpone", battle: 1, by: null });
  expect(t.trySaying("Espan", "give Dart 1 to Sigurd").refusal.bar).toBe("in-battle");
  expect(t.say("Espan", "First: buy 2 rp").review.purchases).toMatchObject([{ depot: "A14-1.5", cost: 10 }]);
});

test("a computer keeps an enemy, and betrays an ally that is about to win", () => {
  const { computer } = t.game;
  t.act({ kind: "house-rule", name: "victory_points", value: "100" });
  expect(computer.wantsPact(t.view("Colos"), "Espan")).toBe(true);
  t.set("Colos.allies", "Espan, Sigurd");
  expect(computer.wantsPact(t.view("Colos"), "Yoka")).toBe(false);
  t.set("Espan.vp", 70);
  const orders = computer.orders(t.view("Colos"), { roll: (_, sides) => ({ sides, face: 1 }) });
  expect(orders.filter(({ kind }) => kind === "break")).toEqual([{ kind: "break", house: "Espan" }]);
});
