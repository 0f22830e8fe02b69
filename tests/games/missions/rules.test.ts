import { describe, expect, test } from "vitest";
import { opening, squadron, steer, Table } from "./table.ts";

const move = (box, force = "Alpha") => steer(force, "move", { box });
const headFor = (box, force = "Alpha") => steer(force, "head-for", { box });
const facts = (table, ...keys) => keys.map((key) => table.fact(key));
const kinds = (table, kind) => table.events.filter((event) => event.kind === kind);

describe("setup", () => {
  test.each([
    ["Terran", 4, "Aquarian Avarian Avarian Entomalian Entomalian Entomalian Entomalian Rebels Carnivoran Carnivoran"],
    ["Avarian", 4, "Aquarian Aquarian Entomalian Entomalian Entomalian Entomalian Terran Terran Carnivoran Carnivoran"],
    ["Entomalian", 4, "Aquarian Aquarian Avarian Avarian Avarian Terran Terran Terran Carnivoran Carnivoran"],
    ["Carnivoran", 3, "Aquarian Avarian Avarian Entomalian Entomalian Entomalian Terran Terran Terran Rebels"],
    ["Aquarian", 3, "Avarian Avarian Entomalian Entomalian Entomalian Entomalian Terran Terran Carnivoran Carnivoran"],
    ["Rebels", 3, "Terran Terran Terran Terran Terran Terran Terran Terran Terran Terran"],
  ])("%s have morale %i, and a D10 picks their enemy", (faction, morale, enemies) => {
    for (const [index, enemy] of enemies.split(" ").entries()) {
      const table = new Table().act({ kind: "house-rule", name: "faction", value: faction });
      table
        .dice("enemy", index + 1)
        .dice("activation", 2, 6)
        .act({ kind: "start" });
      const theirs = ["Terran", "Avarian", "Entomalian"].includes(enemy) ? 4 : 3;
      expect(facts(table, "campaign.enemy", "player.morale", "enemy.morale")).toEqual([enemy, morale, theirs]);
    }
  });

  test("forces deploy in a grey box, or in 6-6 for an Attack", () => {
    const table = new Table();
    expect(table.fact("Home/A1.box")).toBe("1-1");
    expect(table.refusal([{ kind: "deploy", force: "Alpha", box: "4-1" }])).toBe("deploy-in-grey");
    expect(table.give([{ kind: "deploy", force: "alpha", box: "3-2" }]).fact("Home/A1.box")).toBe("3-2");
    expect(table.set("campaign.mission", "attack").fact("Home/A1.box")).toBe("6-6");
    expect(table.refusal([{ kind: "deploy", force: "Alpha", box: "3-3" }])).toBe("deploy-in-deep-space");
    expect(table.set("campaign.mission", "hunt").fact("Home/A1.box")).toBe("1-1");
  });

  test("a PEF's quality is the higher die, from 2 to 5, and one less in a Hunt", () => {
    const qualities = (mission) =>
      facts(opening({ mission, quality: [6, 3, 1] }), "PEF 1.quality", "PEF 2.quality", "PEF 3.quality");
    expect(qualities("patrol")).toEqual([5, 3, 2]);
    expect(qualities("hunt")).toEqual([4, 2, 2]);
  });

  test("a force has its marked flagship's quality, or else its first ship's", () => {
    const [first, second, third] = squadron("Alpha", 3, 3);
    const ships = [{ ...first, quality: 2 }, second, { ...third, quality: 5 }];
    expect(new Table({ Home: ships }).fact("Home/Alpha.quality")).toBe(2);
    expect(new Table({ Home: ships.with(2, { ...ships[2], flagship: true }) }).fact("Home/Alpha.quality")).toBe(5);
  });

  test("a sheet may not hold a squadron under three, unless the whole fleet is that small", () => {
    const ships = [...squadron("Alpha", 3), ...squadron("Beta", 2)];
    expect(new Table().try({ kind: "fleet", house: "Home", ships }).refusal.kind).toBe("force-too-small");
    const pair = new Table({ Home: [...squadron("Alpha", 1), ...squadron("Beta", 1)] });
    expect(pair.fact("Home/B1.squadron")).toBe("Alpha");
  });

  test("starting in two boxes is warned of", () => {
    const table = new Table({ Home: [...squadron("Alpha", 6), ...squadron("Beta", 6)] }).set(
      "campaign.mission",
      "hunt",
    );
    table.give([{ kind: "deploy", force: "Beta", box: "3-3" }]);
    expect(table.view("Home").game.plans[0].warnings).toEqual([{ kind: "scattered", boxes: ["1-1", "3-3"] }]);
  });

  test("too large a Patrol is warned of, and a reserve mends it", () => {
    const table = new Table({ Home: [...squadron("Alpha", 3), ...squadron("Beta", 9)] });
    table.give(["Alpha", "Beta"].map((force) => ({ kind: "deploy", force, box: "2-2" })));
    expect(table.view("Home").game.plans[0].warnings).toMatchObject([{ kind: "size", wanted: 3, ships: 12 }]);
    expect(table.give([{ kind: "reserve", force: "Beta" }]).view("Home").game.plans[0].warnings).toEqual([]);
    expect(table.refusal([{ kind: "reserve", force: "Alpha" }])).toBe("nobody-sails");
  });
});

test.each([
  ["hunt", 12, 0],
  ["hunt", 13, 1],
  ["convoy", 13, 1],
  ["attack", 13, 0],
  ["defend", 13, 0],
  ["defend", 11, 1],
])("%s with %i ships draws %i warnings", (mission, ships, warnings) => {
  const table = new Table({ Home: squadron("Alpha", ships) }).set("campaign.mission", mission);
  expect(table.view("Home").game.plans[0].warnings).toHaveLength(warnings);
});

describe("activation", () => {
  test("a force needs a quality strictly above its die, and rounds without one play themselves", () => {
    const fleets = { Home: [...squadron("Alpha", 3, 4), ...squadron("Beta", 3, 3)] };
    const table = opening({ fleets, activation: [4, 6, 5, 6, 3, 6] });
    expect(facts(table, "campaign.turn", "campaign.round")).toEqual([1, 3]);
    expect(table.refusal([move("2-2", "Beta")])).toBe("not-activated");
    expect(table.seal([move("2-2")]).fact("Home/A1.box")).toBe("2-2");
  });

  test("the higher die moves first, and a PEF too must be above its die", () => {
    const before = (table) => table.dice("move PEF 1", 1, 1).dice("move PEF 2", 1, 1);
    const first = opening({ quality: [4, 3, 2], activation: [2, 3], before });
    expect(facts(first, "PEF 1.box", "PEF 2.box")).toEqual(["5-5", "6-1"]);
    const second = opening({ quality: [4, 2, 2], activation: [3, 2], before });
    expect(second.fact("PEF 1.box")).toBe("6-6");
    expect(second.seal().fact("PEF 1.box")).toBe("5-5");
  });

  test("doubles at or under enemy morale place a PEF anywhere, and all doubles are rolled again", () => {
    const table = opening({ activation: [5, 5, 4, 4, 1, 6], before: (each) => each.dice("place PEF 4", 2, 3) });
    expect(facts(table, "PEF 4.box", "PEF 5.box", "campaign.round")).toEqual(["2-3", null, 1]);
  });

  test("a battle can come before the first orders", () => {
    const before = (table) => table.dice("move PEF 1", 1, 1).dice("resolve PEF 1", 1, 1);
    const table = opening({ at: "3-3", pefs: ["4-4", "6-1", "1-6"], quality: [5, 2, 2], activation: [1, 2], before });
    expect(table.fact("campaign.phase")).toBe("battles");
    expect(table.told.some(({ event }) => event.kind === "turn-opened")).toBe(false);
    expect(facts(table.report("Enemy"), "campaign.phase", "Home/Alpha.active")).toEqual(["orders", "yes"]);
  });
});

describe("standing orders", () => {
  test("head for runs to its box in one reveal", () => {
    const table = opening().seal([headFor("5-3")]);
    expect(kinds(table, "force-moved").map(({ to }) => to)).toEqual(["2-2", "3-3", "4-3", "5-3"]);
    expect(facts(table, "campaign.turn", "Home/Alpha.order")).toEqual([2, null]);
  });

  test("it stops at a contact, even a false alarm", () => {
    const table = opening({ pefs: ["4-4", "6-1", "1-6"] })
      .dice("resolve PEF 1", 6, 6)
      .seal([headFor("6-6")]);
    expect(facts(table, "Home/Alpha.box", "Home/Alpha.order", "campaign.phase")).toEqual(["4-4", null, "orders"]);
  });

  test("pursuit follows a PEF as it moves", () => {
    const table = opening({ at: "3-3", pefs: ["6-3", "6-6", "1-6"], quality: [5, 2, 2], activation: [3, 2] });
    table
      .dice("move PEF 1", 1, 1)
      .dice("resolve PEF 1", 1, 1)
      .seal([steer("Alpha", "pursue", { number: 1 })]);
    expect(kinds(table, "force-moved").map(({ to }) => to)).toEqual(["4-3", "5-2"]);
    expect(table.fact("battle 1.box")).toBe("5-2");
  });

  test("waiting is asked about again after six moves", () => {
    const table = opening().seal([steer("Alpha", "wait")]);
    expect(facts(table, "campaign.round", "campaign.phase", "Home/Alpha.order")).toEqual([7, "orders", "wait"]);
  });
});

describe("splitting and joining", () => {
  const ships = squadron("Alpha", 7).map((ship, at) => ({ ...ship, quality: [4, 4, 4, 2, 5, 4, 4][at] }));
  const form = (...names) => ({ kind: "form", force: "Beta", ships: names });

  test("neither part may be under three", () => {
    const table = opening({ fleets: { Home: ships } });
    expect(table.refusal([form("A1", "A2")])).toBe("force-too-small");
    expect(table.refusal([form("A1", "A2", "A3", "A4", "A5")])).toBe("leaves-too-few");
  });

  test("a new force can move at once, and joins only in one box", () => {
    const table = opening({ fleets: { Home: ships } }).seal([form("A5", "A6", "A7"), move("2-1", "Beta")]);
    expect(facts(table, "Home/A1.box", "Home/A5.box", "Home/Beta.quality")).toEqual(["1-1", "2-1", 5]);
    const join = { kind: "join", force: "Beta", into: "Alpha" };
    expect(table.refusal([join])).toBe("not-together");
    table.seal([move("2-1")]).give([join]);
    expect(facts(table, "Home/A5.squadron", "Home/Alpha.quality", "Home/Beta.box")).toEqual(["Alpha", 4, null]);
  });

  test("regrouping never wins a move that the die denied", () => {
    const raw = squadron("Gamma", 4, 2).map((ship, at) => ({ ...ship, quality: at === 1 ? 5 : 2 }));
    const table = opening({ fleets: { Home: [...ships, ...raw] }, activation: [3, 6] });
    expect(table.refusal([form("G2", "G1", "G3", "G4"), move("2-2", "Beta")])).toBe("not-activated");
    expect(table.refusal([{ kind: "join", force: "Gamma", into: "Alpha" }, move("2-2")])).toBe("not-activated");
    expect(table.refusal([form("A4", "A5", "A6"), move("2-2", "Beta")])).toBe("not-activated");
  });
});

describe("co-operation", () => {
  const fleets = { Home: squadron("Alpha", 3), Kin: squadron("Alpha", 4, 3, { points: 50 }) };

  test("orders stay sealed until the last house's", () => {
    const table = opening({ fleets }).seal([headFor("2-2")]);
    expect(table.fact("Home/Alpha.order", "Home")).toBe("head for 2-2");
    expect(table.view("Kin")).toEqual(
      opening({ fleets })
        .seal([move("1-2")])
        .view("Kin"),
    );
    expect(facts(table.seal([move("2-1")], "Kin"), "Home/A1.box", "Kin/A1.box")).toEqual(["2-2", "2-1"]);
  });

  test("a house with nothing to move is not waited for", () => {
    expect(facts(opening({ fleets, activation: [3, 6] }), "Home.submitted", "Kin.submitted")).toEqual(["no", "yes"]);
  });

  function joint() {
    const table = opening({ fleets, at: "3-3", pefs: ["4-4", "6-1", "1-6"] });
    return table
      .dice("resolve PEF 1", 1, 1)
      .dice("contact PEF 1", 4)
      .seal([move("4-4")])
      .seal([move("4-4")], "Kin");
  }

  test("houses in one box count together, share their odds, and one's word stands", () => {
    const table = joint();
    expect(facts(table, "battle 1.houses", "battle 1.enemy_ships")).toEqual(["Enemy, Home, Kin", 7]);
    table.act({ kind: "house-rule", name: "calculation", value: "quick" });
    table.dice("battle 1", 2).act({ kind: "auto", battle: 1, by: "Kin" });
    const { calculation } = table.told.find(({ event }) => event.kind === "battle-account").event;
    expect(calculation.shares).toEqual([
      { house: "Enemy", points: 500, from: 1, to: 1 },
      { house: "Home & Kin", points: 500, from: 2, to: 2 },
    ]);
    expect(table.fact("battle 1.winner")).toBe("Home, Kin");
  });

  test("they concede together", () => {
    const table = joint().act({ kind: "concede", battle: 1, by: "Kin" });
    expect(facts(table, "battle 1.winner", "Home/A1.box", "Kin/A1.box")).toEqual(["Enemy", "3-3", "3-3"]);
  });
});
