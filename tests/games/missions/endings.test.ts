import { describe, expect, test } from "vitest";
import { TO_THE_END } from "../../../src/engine/fought/conditions.ts";
import { HOUSE_DEFAULTS } from "../../../src/games/missions/rules/house-tables.ts";
import { missions } from "../../../src/games/missions/rules/ruleset.ts";
import { opening, squadron, steer } from "./table.ts";

const move = (box, force = "Alpha") => steer(force, "move", { box });
const facts = (table, ...keys) => keys.map((key) => table.fact(key));
const enemies = (count) => Array.from({ length: count }, (_, at) => `Enemy/Enemy ${at + 1}`);
const without = (table, ...pefs) => pefs.reduce((each, number) => each.set(`PEF ${number}.box`, "none"), table);
const ended = (table) => [table.fact("campaign.last_result"), table.event("mission-ended")?.cause];

/** Alpha, which started in 3-1, enters 4-4 from 3-3. It meets as many ships as its own, which started in 6-5. */
function battle(more = {}) {
  const table = opening({ at: "3-1", pefs: ["6-5", "6-1", "1-6"], ...more });
  table.set("Home/Alpha.box", "3-3").set("PEF 1.box", "4-4");
  return table
    .dice("resolve PEF 1", 1, 1)
    .dice("contact PEF 1", 4)
    .dice("quality PEF 1", 3, 2)
    .seal([move("4-4")]);
}

describe("a battle", () => {
  test.each([
    ["Home", "4-4", "5-5"],
    ["Enemy", "3-3", "4-4"],
    [null, "3-3", "4-4"],
  ])("won by %s leaves the players in %s and the enemy in %s", (winner, ours, theirs) => {
    expect(facts(battle().report(winner), "Home/A1.box", "Enemy/Enemy 1.box", "PEF 1.box")).toEqual([
      ours,
      theirs,
      null,
    ]);
  });

  test("a loser that fights where it started still gives way", () => {
    const table = opening({ at: "3-3", pefs: ["4-4", "6-1", "1-6"] })
      .dice("resolve PEF 1", 1, 1)
      .seal([move("4-4")]);
    expect(table.report("Home").fact("Enemy/Enemy 1.box")).toBe("5-5");
  });

  test("resolved ships activate and roll by their flagship, and fall back in a draw that they entered", () => {
    const table = battle({ activation: [1, 6, 1, 3, 1, 2] }).report("Home");
    expect(table.event("enemy-moved")).toBeUndefined();
    table.dice("move PEF 1", 3, 4).seal();
    expect(table.event("enemy-moved")).toMatchObject({ test: { against: 3, passes: 1 }, to: "4-4" });
    expect(facts(table.report(null), "Home/A1.box", "Enemy/Enemy 1.box")).toEqual(["4-4", "5-5"]);
  });

  test("the enemy mirrors the players, or follows the referee's sheet", () => {
    const fleets = {
      Home: squadron("Alpha", 3).map((ship, at) => ({ ...ship, ...(at === 0 && { class: "Cruiser", points: 250 }) })),
    };
    const keys = ["Enemy/Enemy 1.class", "Enemy/Enemy 1.points", "Enemy/Enemy 2.class", "Enemy/Enemy 3.hull"];
    expect(facts(battle({ fleets }), ...keys)).toEqual(["Cruiser", 250, "Frigate", 4]);
    const enemy_sheet = [{ class: "Talon", hull: 9 }, { class: "Beak" }];
    const before = (table) => Object.assign(table.world.campaign.game, { tables: { ...HOUSE_DEFAULTS, enemy_sheet } });
    expect(facts(battle({ fleets, before }), ...keys)).toEqual(["Talon", 100, "Beak", 9]);
  });

  test("the next ship takes over from a lost flagship", () => {
    const fleets = { Home: squadron("Alpha", 3).map((ship, at) => ({ ...ship, quality: 5 - at })) };
    expect(battle({ fleets }).report("Home", "Home/A1").fact("Home/Alpha.quality")).toBe(4);
  });

  test("fewer than three ships move as one", () => {
    const table = battle({ fleets: { Home: [...squadron("Alpha", 3), ...squadron("Beta", 3)] } });
    table.set("Home/B1.status", "destroyed").set("Home/B2.status", "destroyed").report("Home", "Home/A1", "Home/A2");
    expect(facts(table, "Home/B3.squadron", "Home/B3.box")).toEqual(["Alpha", "4-4"]);
  });

  describe("a force cut below three", () => {
    const fleets = { Home: [...squadron("Alpha", 3), ...squadron("Beta", 3)] };
    /** Alpha wins in 4-4 and loses a ship. Beta is still in 3-1. */
    const mauled = () => battle({ fleets }).report("Home", "Home/A1");

    test("sails on alone until it shares a box with another, and then joins it", () => {
      const table = mauled().seal([move("3-3"), move("3-2", "Beta")]);
      expect(facts(table, "Home/A2.squadron", "Home/A2.box")).toEqual(["Alpha", "3-3"]);
      expect(facts(table.seal([move("3-2")]), "Home/A2.squadron", "Home/A2.box")).toEqual(["Beta", "3-2"]);
    });

    test("does not sail alone in the next mission", () => {
      const table = mauled().seal([{ kind: "abort" }]);
      expect(facts(table, "campaign.phase", "Home/A2.squadron", "Home/Alpha.box")).toEqual(["setup", "Beta", null]);
    });

    test("joins another remnant before a whole force", () => {
      const table = opening({ fleets: { Home: [...fleets.Home, ...squadron("Gamma", 3)] } });
      table.act({ kind: "remove-ships", house: "Home", names: ["B1", "G1"] });
      expect(facts(table, "Home/B2.squadron", "Home/G2.squadron")).toEqual(["Beta", "Beta"]);
    });
  });

  test("of two PEFs in one box is one battle, with each rolled against the players' whole total", () => {
    const table = opening({ at: "3-3", pefs: ["4-4", "4-4", "1-6"] });
    // 4 + 4 is 8: three ships. 6 + 4 is 10: five.
    table.dice("resolve PEF 1", 1, 1).dice("contact PEF 1", 4).dice("resolve PEF 2", 1, 1).dice("contact PEF 2", 6);
    expect(facts(table.seal([move("4-4")]), "battle 1.enemy_ships", "battle 2.status")).toEqual([8, null]);
  });

  test("in a Hunt is against ships that roll a new quality, one grade worse", () => {
    const table = opening({ mission: "hunt", at: "3-3", pefs: ["4-4", "6-1", "1-6"] });
    table.dice("resolve PEF 1", 1, 1).dice("quality PEF 1", 2, 6);
    expect(table.seal([move("4-4")]).fact("Enemy/Enemy 1.quality")).toBe(4);
  });

  test("the referee can fit the enemy to the miniatures at hand", () => {
    const names = (table) => table.view("Home").battles[0].inside.forces[0].ships.map(({ name }) => name);
    expect(names(battle().set("battle 1.enemy_ships", 2))).toEqual(["Enemy 1", "Enemy 2"]);
    expect(names(battle().set("battle 1.enemy_ships", 5))).toHaveLength(5);
  });
});

describe("Patrol", () => {
  test("succeeds when the last enemy ship is gone, and not before", () => {
    expect(ended(without(battle(), 2, 3).report("Home", ...enemies(2)))).toEqual([null, undefined]);
    expect(ended(without(battle(), 2, 3).report("Home", ...enemies(3)))).toEqual(["success", "cleared"]);
  });

  test("fails when a PEF enters 1-1, guarded or not", () => {
    const table = opening({ quality: [5, 2, 2], activation: [3, 2] }).set("PEF 1.box", "2-2");
    expect(ended(table.dice("move PEF 1", 1, 1).seal())).toEqual(["failure", "planet-reached"]);
    expect(table.view().battles).toEqual([]);
  });

  test("fails when doubles place a PEF in 1-1", () => {
    const table = opening({ at: "3-3", activation: [1, 6, 2, 2] }).dice("place PEF 4", 1, 1);
    expect(ended(table.seal())).toEqual(["failure", "planet-reached"]);
  });

  test("the last warship's loss ends the campaign, but a reserve carries it on", () => {
    const lost = ["Home/A1", "Home/A2", "Home/A3"];
    expect(facts(battle().report("Enemy", ...lost), "campaign.phase", "campaign.winner")).toEqual(["over", "Enemy"]);
    const fleets = { Home: [...squadron("Alpha", 3), ...squadron("Beta", 3)] };
    const table = battle({ fleets, before: (each) => each.give([{ kind: "reserve", force: "Beta" }]) });
    expect([...ended(table.report("Enemy", ...lost)), table.fact("campaign.phase")]).toEqual([
      "failure",
      "defeated",
      "setup",
    ]);
  });
});

describe("Attack", () => {
  const assault = () =>
    opening({ mission: "attack", pefs: ["6-1", "6-2", "1-6"] }).seal([steer("Alpha", "head-for", { box: "1-1" })]);

  test("succeeds when the station is destroyed, whatever else is left", () => {
    const table = assault();
    expect(table.view("Home").battles[0].inside.forces[0].ships).toMatchObject([
      { name: "Station", points: 400, hull: 12 },
    ]);
    expect(ended(table.report("Home", "Enemy/Station"))).toEqual(["success", "station-destroyed"]);
  });

  test("a beaten station stays, and holding there fights it again", () => {
    const table = assault().report("Home");
    expect(facts(table, "Enemy/Station.box", "Home/A1.box", "campaign.phase")).toEqual(["1-1", "1-1", "orders"]);
    expect(table.seal().fact("battle 2.box")).toBe("1-1");
    expect(table.report("Enemy").fact("Home/A1.box")).toBe("2-2");
  });

  test("does not end for want of PEFs", () => {
    expect(
      without(opening({ mission: "attack", pefs: ["6-1", "6-2", "1-6"] }), 1, 2, 3)
        .seal()
        .fact("campaign.last_result"),
    ).toBe(null);
  });
});

describe("Defend", () => {
  /** A total of 7 on this table is as many ships as the players'. */
  function raid(at) {
    const table = opening({ mission: "defend", at, quality: [5, 2, 2], activation: [3, 2] }).set("PEF 1.box", "2-2");
    return table.dice("move PEF 1", 1, 1).dice("resolve PEF 1", 1, 6).dice("contact PEF 1", 3).seal();
  }

  test("the station counts as a ship only when it is alone", () => {
    expect([raid("1-1"), raid("3-3")].map((table) => table.fact("battle 1.enemy_ships"))).toEqual([3, 1]);
  });

  test("a station cannot withdraw from a calculated battle, though its escort can", () => {
    const staying = (at) =>
      missions.battles
        .conditions(raid(at).view("Home").battles[0].inside.briefing)
        .sides.flatMap(({ house, staysUntil }) => (staysUntil === TO_THE_END ? [house] : []));
    expect([staying("3-3"), staying("1-1")]).toEqual([["Home"], []]);
  });

  test("fails with the station, and succeeds when no enemy is left", () => {
    expect(ended(raid("3-3").report("Enemy", "Home/Station"))).toEqual(["failure", "station-destroyed"]);
    expect(ended(without(raid("1-1"), 2, 3).report("Home", ...enemies(3)))).toEqual(["success", "cleared"]);
  });
});

test("Hunt succeeds when the last raider has left the map", () => {
  const table = without(opening({ mission: "hunt", at: "5-5", quality: [5, 2, 2], activation: [3, 2] }), 2, 3);
  expect(ended(table.dice("move PEF 1", 1, 1).seal())).toEqual(["success", "cleared"]);
});

describe("Convoy", () => {
  const sail = (table, box) => table.seal([steer("Alpha", "head-for", { box })]);
  const convoy = (more) => opening({ mission: "convoy", pefs: ["6-1", "6-2", "1-6"], ...more });

  test.each([
    [6, "major"],
    [5, "major"],
    [4, "minor"],
    [3, "minor"],
    [2, "failure"],
  ])("%i merchants there and back is %s", (home, result) => {
    const table = sail(convoy(), "6-6");
    expect(facts(table, "convoy.box", "convoy.leg")).toEqual(["6-6", "home"]);
    for (let lost = 1; lost <= 6 - home; lost++) table.set(`Home/Merchant ${lost}.status`, "destroyed");
    expect(ended(sail(table, "1-1"))).toEqual([result, "convoy-home"]);
  });

  test("fails as soon as every merchant is lost", () => {
    const table = convoy();
    for (let lost = 1; lost <= 6; lost++) table.set(`Home/Merchant ${lost}.status`, "destroyed");
    expect(ended(table.seal())).toEqual(["failure", "convoy-lost"]);
  });

  test("turning back early ends nothing", () => {
    expect(facts(sail(sail(convoy(), "5-5"), "1-1"), "convoy.box", "campaign.last_result")).toEqual(["1-1", null]);
  });

  test("it moves only with its escort, which fetches it from elsewhere", () => {
    const table = convoy({ at: "2-2" }).seal([move("3-3")]);
    expect(table.fact("convoy.box")).toBe("1-1");
    table.seal([{ kind: "escort", force: "Alpha" }]).seal([move("2-1")]);
    expect(table.fact("convoy.box")).toBe("2-1");
    expect(table.seal([{ kind: "leave-convoy", force: "Alpha" }, move("3-1")]).fact("convoy.box")).toBe("2-1");
  });

  test("merchants fight but are not counted, and fall back with their escort", () => {
    const table = convoy({ pefs: ["4-4", "6-1", "1-6"] })
      .dice("resolve PEF 1", 1, 6)
      .dice("contact PEF 1", 4);
    const [, ours] = sail(table, "6-6").view("Home").battles[0].inside.forces;
    expect([table.fact("battle 1.enemy_ships"), ours.ships.length]).toEqual([3, 9]);
    expect(ours.ships.at(-1)).toMatchObject({ points: 10, hull: 2 });
    expect(facts(table.report("Enemy"), "convoy.box", "Home/A1.box")).toEqual(["3-3", "3-3"]);
  });
});

describe("after a mission", () => {
  function finish(won, { player = 4, enemy = 4, ours = [1, 1, 1], theirs = [1, 1, 1], next = 1 } = {}) {
    const table = opening().set("player.morale", player).set("enemy.morale", enemy);
    table
      .dice("morale player", ...ours)
      .dice("morale enemy", ...theirs)
      .dice("next mission", next);
    return won ? without(table, 1, 2, 3).seal() : table.seal([{ kind: "abort" }]);
  }

  test.each([
    [true, { player: 5, enemy: 3, ours: [4, 6, 6], theirs: [1, 2] }, [4, 3]],
    [true, { ours: [5, 4, 3], theirs: [5, 6, 1] }, [5, 3]],
    [true, { ours: [1, 1, 1], theirs: [1, 1] }, [4, 4]],
    [false, { ours: [5, 5, 1], theirs: [6, 1, 1] }, [3, 5]],
    [false, { player: 7, ours: [6, 5], theirs: [5, 5, 5] }, [7, 3]],
  ])("won: %s, %j leaves morale at %j", (won, dice, morale) => {
    expect(facts(finish(won, dice), "player.morale", "enemy.morale")).toEqual(morale);
  });

  test("a D6 picks the next mission", () => {
    const picks = (won) => [1, 2, 3, 4, 5, 6].map((next) => finish(won, { next }).fact("campaign.mission")).join(" ");
    expect(picks(true)).toBe("patrol hunt hunt convoy attack attack");
    expect(picks(false)).toBe("patrol patrol convoy defend defend defend");
  });

  test("the side whose morale reaches 0 loses", () => {
    expect(finish(true, { enemy: 1, theirs: [1, 2] }).fact("campaign.winner")).toBe("Home");
    expect(finish(true, { player: 1, ours: [1, 2, 2] }).fact("campaign.winner")).toBe("Enemy");
  });

  test("a seal begins the next, with damage carried over and PEFs numbered from 1", () => {
    const table = opening()
      .set("Home/A2.damage", 3)
      .dice("next mission", 6)
      .seal([{ kind: "abort" }]);
    expect(facts(table, "campaign.phase", "PEF 1.box")).toEqual(["setup", null]);
    table.dice("place PEF 1", 5, 2).seal([{ kind: "deploy", force: "Alpha", box: "2-3" }]);
    expect(facts(table, "campaign.phase", "PEF 1.box", "Home/A2.box", "Home/A2.damage", "Home/Station.box")).toEqual([
      "orders",
      "5-2",
      "2-3",
      3,
      "1-1",
    ]);
  });

  test("the referee can add a sheet's ships, to a force or as a new one, and strike ships off", () => {
    const ships = [{ ...squadron("Alpha", 4)[3] }, ...squadron("Beta", 3, 5)];
    const table = opening().act({ kind: "add-ships", house: "Home", ships, place: "2-5" });
    expect(facts(table, "Home/A4.box", "Home/Beta.box", "Home/Beta.quality")).toEqual(["1-1", "2-5", 5]);
    expect(table.try({ kind: "add-ships", house: "Home", ships, place: null }).refusal.kind).toBe("name-in-use");
    table.act({ kind: "remove-ships", house: "Home", names: ["alpha", "B1"] });
    expect(facts(table, "Home.ships", "Home/Alpha.box", "Home/Beta.flagship")).toEqual([2, null, "B2"]);
  });

  test("the referee can repair and reinforce", () => {
    const table = opening().set("Home/A1.status", "destroyed").set("Home/A2.damage", 3);
    table.set("Home/A1.status", "active").set("Home.damage", 0).set("Home.reinforce", "Puma, Lion");
    expect(facts(table, "Home.ships", "Home/A2.damage", "Home/Lion.squadron")).toEqual([5, 0, "Alpha"]);
  });
});
