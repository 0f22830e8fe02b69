import { expect, test } from "vitest";
import { attempt } from "../../../src/engine/refusal.ts";
import { awaitedHouses } from "../../../src/engine/waiting.ts";
import { Belt } from "./belt.ts";

const refusalOf = (work) => attempt(work).refusal;
const RAID = { Espan: "Miner 1: mine A5", Colos: "Fang: attack Espan at A5" };
const SCREENED = { ...RAID, Espan: "Miner 1: mine A5; Alpha: protect Miner 1" };
const ASSAULT = { Colos: "Fang: attack Espan base at E3" };
const withOre = (belt, face) => belt.dice("richness A5", 6).dice("mine Espan/Miner 1", face, 1, 1);
const shipsIn = (belt, number, house) =>
  belt.world.campaign.battles[number - 1].sides.find((side) => side.house === house).ships;

test("it takes every side's word, once, and a request that cannot be met names its cause", () => {
  const belt = new Belt().turn(RAID).postpone(1, "Espan");
  expect(belt.stage).toBe("1 battles");
  expect(refusalOf(() => belt.postpone(1, "Espan"))).toMatchObject({ kind: "already-agreed", waitingFor: ["Colos"] });
  expect(refusalOf(() => belt.postpone(1, "Sigurd")).kind).toBe("not-in-battle");
  expect(belt.postpone(1, "Colos").stage).toBe("2 orders");
  expect(refusalOf(() => belt.postpone(1))).toMatchObject({ kind: "cannot-postpone", why: "already" });
  expect(refusalOf(() => new Belt().rule("postpone_turns", 0).turn(RAID).postpone(1)).why).toBe("house-rule");
  expect(refusalOf(() => new Belt().rule("last_turn", 1).turn(RAID).postpone(1)).why).toBe("last-turn");
  const reported = new Belt().turn(RAID).report(1, "Colos", [], "Colos");
  expect(refusalOf(() => reported.postpone(1, "Espan")).kind).toBe("report-pending");
});

test("reported or disputed, it still holds up nothing until the end of turn 3", () => {
  const belt = new Belt().turn(RAID).postpone(1).report(1, "Colos", [], "Colos");
  expect([belt.turn().stage, ...belt.facts("battle 1.status")]).toEqual(["3 orders", "reported"]);
  expect(
    new Belt()
      .turn(RAID)
      .postpone(1)
      .report(1, "Colos", [], "Colos")
      .act({ kind: "dispute", battle: 1, by: "Espan" })
      .turn().stage,
  ).toBe("3 orders");
  // A battle elsewhere opens and is settled while it is due.
  belt.turn({ Espan: "Heavy: move A6", Sigurd: "Choir: attack Espan at A6" }).report(2, "Espan");
  expect([belt.stage, awaitedHouses(belt.view("public"))]).toEqual(["3 battles", ["Colos", "Espan"]]);
  expect(belt.rule("postpone_turns", 3).stage).toBe("4 orders");
});

test("it holds up a turn that would end the campaign, and its result counts", () => {
  const belt = withOre(new Belt().rule("victory_ore", 5), 9).dice("richness A9", 6).dice("mine Sigurd/Miner 1", 6);
  belt.turn({ ...RAID, Sigurd: "Miner 1: mine A9" }).postpone(1);
  expect([belt.stage, ...belt.facts("Sigurd.ore")]).toEqual(["1 battles", 0]);
  expect(belt.heardBy("Sigurd").at(-1)).toMatchObject({ kind: "postponed-due", why: "end" });
  expect(belt.report(1, "Espan").facts("campaign.winner", "Espan.ore", "Sigurd.ore")).toEqual(["Espan", 9, 6]);
  expect(new Belt().rule("last_turn", 2).turn(RAID).postpone(1).turn().stage).toBe("2 battles");
});

test.each([
  ["Espan", 7],
  ["Colos", 0],
])("held miners mine once, in the turn of the result, if they win: %s", (winner, ore) => {
  const belt = withOre(new Belt(), 7).turn(RAID).postpone(1).turn();
  expect(belt.facts("Espan.ore")).toEqual([0]);
  expect(belt.view("Espan").battles[0].inside.briefing.sides[1].deadInSpace[0].ships).toEqual(["Miner 1"]);
  expect(belt.report(1, winner).turn().facts("Espan.ore")).toEqual([ore]);
  // Their standing order goes on.
  expect(belt.turn().facts("Espan.ore")).toEqual([ore + (ore ? 1 : 7)]);
});

test("held ships take no orders, and `all` leaves them out", () => {
  const belt = new Belt().turn(RAID).postpone(1);
  for (const text of ["Fang: move A6", "Raider 2: hold"])
    expect(refusalOf(() => belt.say("Colos", text))).toMatchObject({ kind: "ship-held", battle: 1 });
  belt.turn({ Colos: "all: move E18" });
  expect(belt.facts("Colos/Raider 1.area", "Colos/Wasp 1.area")).toEqual(["A5", "E18"]);
});

test("the miners behind a screen wait with it, and the battle behind it follows in the running turn", () => {
  const belt = withOre(new Belt(), 7).turn(SCREENED).postpone(1);
  expect(refusalOf(() => belt.say("Espan", "Miner 1: mine A6")).kind).toBe("ship-held");
  belt.report(1, "Colos", ["Espan/Dart 1"]).act({ kind: "answer", house: "Colos", option: "press on" });
  // Ships that come later are no part of it.
  belt.turn({ Espan: "Heavy: move A5" });
  expect([belt.stage, shipsIn(belt, 2, "Espan")]).toEqual(["2 battles", ["Miner 1"]]);
  belt.postpone(2).say("Espan", "Alpha: move A6");
  expect(belt.facts("Espan.ap", "Espan.ore")).toEqual([2 + 1 + 1, 0]);
  expect(belt.report(2, "Espan").turn().facts("Espan.ore", "Espan.ap")).toEqual([7, 4 + 1 - 1]);
});

test("an attacker who withdraws leaves the miners their ore, and an unanswered choice holds up the turn", () => {
  const belt = withOre(new Belt(), 7).turn(SCREENED).postpone(1).report(1, "Colos").turn();
  expect(belt.stage).toBe("2 battles");
  expect(belt.act({ kind: "reveal" }).facts("Espan.ore", "campaign.turn")).toEqual([7, 3]);
});

test("a postponed interception blocks no attack elsewhere, and the patrol that wins it flies later", () => {
  const belt = withOre(new Belt(), 7).dice("patrol Colos A5", 1);
  belt.turn({
    Espan: "Miner 1: mine A5; Alpha: protect Miner 1 intercept; Heavy: move A6",
    Colos: "Fang: patrol A5 engage",
    Sigurd: "Choir: attack Espan at A6",
  });
  belt.postpone(1).report(2, "Espan");
  expect([belt.stage, ...belt.facts("Espan.ore")]).toEqual(["2 orders", 0]);
  belt.report(1, "Colos").turn();
  expect(shipsIn(belt, 3, "Espan")).toEqual(["Miner 1"]);
});

test("a base at stake stands until the turn of the result ends, and nobody else can take it", () => {
  const belt = new Belt().turn(ASSAULT).postpone(1).turn({ Sigurd: "Choir: attack Espan base at E3" });
  expect([belt.stage, ...belt.facts("Espan.base", "Sigurd.bases_destroyed")]).toEqual(["3 orders", "E3", 0]);
  const everyShip = shipsIn(belt, 1, "Espan").map((ship) => `Espan/${ship}`);
  expect(belt.report(1, "Colos", everyShip).facts("Colos.bases_destroyed")).toEqual([0]);
  belt.turn({ Sigurd: "Choir: attack Espan base at E3" });
  expect(belt.facts("Colos.bases_destroyed", "Sigurd.bases_destroyed")).toEqual([1, 0]);
});

test("houses that ally meanwhile fight no battle behind the screen", () => {
  const belt = new Belt().turn({ ...ASSAULT, Espan: "Alpha: protect base" }).postpone(1);
  belt.act({ kind: "pact", house: "Espan", other: "Colos", says: "offer" });
  belt.act({ kind: "pact", house: "Colos", other: "Espan", says: "accept" });
  belt.report(1, "Colos").act({ kind: "answer", house: "Colos", option: "press on" }).turn();
  expect([belt.stage, belt.world.campaign.game.houses[1].base]).toEqual([
    "3 orders",
    { state: "standing", area: "E3" },
  ]);
});

test("a base at stake cannot be carried off", () => {
  const belt = new Belt().turn({ ...ASSAULT, Espan: "Transport: move E4" }).postpone(1);
  belt.turn({ Espan: "Transport: move E3" });
  expect(refusalOf(() => belt.say("Espan", "Transport: change base E5")).kind).toBe("base-held");
});

test("a base aboard a held transport is set down only after it has moved", () => {
  const belt = new Belt().turn({ ...ASSAULT, Espan: "Transport: change base E4" }).postpone(1);
  belt.turn().report(1, "Espan").turn();
  // It would have stood at the end of turn 3, and has lost two turns.
  expect(belt.turn().facts("Espan.base", "Espan/Transport.area")).toEqual(["E3", "E4"]);
  expect(belt.turn().facts("Espan.base", "campaign.turn")).toEqual(["E4", 6]);
});

test("the star burns held ships once, in the turn of the result", () => {
  const belt = new Belt().dice("flare Espan/Condor", 2).dice("radiation Espan/Condor", 3, 4, 4);
  belt.turn({ Espan: "Heavy: move A2" });
  belt.turn({ Espan: "Heavy: move I1", Colos: "Fang: attack Espan at I1" }).postpone(1).turn();
  expect(belt.facts("Espan/Condor.damage")).toEqual([2]);
  expect(belt.report(1, null).turn().facts("Espan/Condor.damage")).toEqual([5]);
});

test.each(["Espan", "Espan base", "Espan miners"])(
  "under fog, `attack %s` cannot tell held ships from none",
  (target) => {
    const seenBySigurd = (base) => {
      const belt = new Belt({ Espan: base }).rule("fog", "on").dice("search Sigurd E3", 12);
      belt.turn({ Colos: `Fang: attack Espan base at ${base}` }).postpone(1);
      belt.turn({ Sigurd: `Choir: attack ${target} at E3` });
      return JSON.parse(JSON.stringify([belt.heardBy("Sigurd"), belt.view("Sigurd")]));
    };
    const [heard, view] = seenBySigurd("E3");
    expect(heard).toContainEqual(expect.objectContaining({ kind: "scouted", by: "search", sighting: null }));
    expect([heard, view]).toEqual(seenBySigurd("E20"));
  },
);

test("the published moves of held ships, and their house's seal, do not give a base away", () => {
  const published = (base) => {
    const belt = new Belt({ Espan: base }).dice("patrol Espan E3", 12);
    belt.turn({ Espan: "Alpha: patrol E3", Colos: "Fang: attack Espan at E3" }).postpone(1);
    const { houses } = belt.view("public");
    return [houses, belt.turn().view("public").game.reveal];
  };
  expect(published("E3")).toEqual(published("E4"));
});
