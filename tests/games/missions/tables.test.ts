import { describe, expect, test } from "vitest";
import { opening, squadron, steer } from "./table.ts";

/** Against morale 4. */
const FACES = { 2: [4, 1], 1: [5, 4], 0: [5, 6] };

describe("the movement tables", () => {
  /** PEF 1 in 5-4 moves once, after the players have held. Nobody else is good enough to beat the enemy's 2. */
  function moved(mission, passes, { at, others = ["6-1", "1-6"], convoy, from = "5-4" }) {
    const table = opening({ mission, at, pefs: [from, ...others], quality: [5, 2, 2], activation: [3, 2] });
    if (convoy) table.set("convoy.escort", "none").set("convoy.box", convoy);
    return table
      .dice("move PEF 1", ...FACES[passes])
      .seal()
      .fact("PEF 1.box");
  }

  // From 5-4 the planet lies by way of 4-3, the players in 2-6 by 4-5, a PEF in 6-5 is next door, and 5-1 is by 5-3.
  const far = { at: "2-6", others: ["1-6", "1-5"] };
  const near = { at: "2-6", others: ["6-5", "1-6"] };
  test.each([
    ["patrol", 2, near, "4-3"],
    ["patrol", 1, near, "4-5"],
    ["patrol", 0, near, "5-4"],
    ["attack", 2, near, "4-5"],
    ["attack", 1, near, "6-5"],
    ["attack", 1, { at: "5-6", others: ["1-4", "4-1"] }, "5-5"],
    ["attack", 0, near, "5-4"],
    ["defend", 2, near, "4-3"],
    ["defend", 1, near, "6-5"],
    ["defend", 1, far, "4-3"],
    ["defend", 0, near, "5-4"],
    ["hunt", 2, near, "6-3"],
    ["hunt", 1, near, "4-3"],
    ["hunt", 0, near, "5-4"],
    ["convoy", 2, { ...near, convoy: "5-1" }, "5-3"],
    ["convoy", 1, { ...near, convoy: "5-1" }, "6-5"],
    ["convoy", 1, { ...far, convoy: "5-1" }, "5-3"],
    ["convoy", 0, { ...near, convoy: "5-1" }, "5-4"],
  ])("%s, %i passes, with %j: to %s", (mission, passes, scene, box) => {
    expect(moved(mission, passes, scene)).toBe(box);
  });

  test("a raider leaves only from the edge, and only with a player force next to it", () => {
    expect(moved("hunt", 2, { from: "6-4", at: "5-3" })).toBe(null);
    expect(moved("hunt", 2, { from: "6-4", at: "4-4" })).toBe("6-3");
    expect(moved("hunt", 2, { from: "5-4", at: "4-4" })).toBe("6-3");
  });

  test("the planet, the convoy or a player force draws it before a PEF that is as close", () => {
    // The PEF in 1-4 is four boxes away, as the planet is, and the one in 2-4 three, as are 5-1 and 2-6.
    expect(moved("defend", 1, { others: ["1-4", "1-4"] })).toBe("4-3");
    expect(moved("convoy", 1, { others: ["2-4", "1-6"], convoy: "5-1" })).toBe("5-3");
    expect(moved("attack", 1, { others: ["2-4", "1-6"], at: "2-6" })).toBe("4-5");
  });

  test("of two PEFs as close, the lower number draws it, and one in its own box does not", () => {
    expect(moved("defend", 1, { others: ["6-5", "4-5"] })).toBe("6-5");
    expect(moved("defend", 1, { others: ["4-5", "6-5"] })).toBe("4-5");
    expect(moved("defend", 1, { others: ["5-4", "5-6"] })).toBe("5-5");
  });
});

/** The players step from 3-3 onto PEF 1. */
function meet(mission, { morale = 4, ships = 12, resolve, contact = [] }) {
  const fleets = { Home: squadron("Alpha", ships) };
  const table = opening({ mission, fleets, at: "3-3", pefs: ["4-4", "6-1", "1-6"], morale });
  table.dice("resolve PEF 1", ...resolve).dice("contact PEF 1", ...contact);
  return table.seal([steer("Alpha", "move", { box: "4-4" })]);
}

describe("the resolution tables", () => {
  // The contact dice on offer are 5 and 3, and morale is 4.
  test.each([
    ["patrol", 2, 9],
    ["patrol", 1, 7],
    ["attack", 2, 12],
    ["attack", 1, 9],
    ["defend", 2, 12],
    ["defend", 1, 9],
    ["hunt", 2, 9],
    ["hunt", 1, 7],
    ["convoy", 2, 12],
    ["convoy", 1, 9],
  ])("%s, %i passes: a total of %i", (mission, passes, total) => {
    expect(meet(mission, { resolve: FACES[passes], contact: [5, 3] }).event("contact").total).toBe(total);
  });

  test.each(["patrol", "attack", "defend", "hunt", "convoy"])("%s, no passes: nothing is found", (mission) => {
    const table = meet(mission, { resolve: FACES[0] });
    expect([table.fact("PEF 1.box"), table.fact("campaign.phase"), table.view().battles]).toEqual([null, "orders", []]);
  });
});

describe("the contact tables", () => {
  const TOTALS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
  /** Enemy ships against 16, for each of those totals. */
  const AGAINST_SIXTEEN = {
    patrol: [13, 13, 14, 14, 15, 16, 17, 18, 18, 19, 19],
    attack: [8, 8, 12, 12, 14, 15, 16, 18, 18, 19, 19],
    defend: [14, 14, 15, 15, 16, 18, 19, 24, 24, 32, 32],
    hunt: [8, 8, 12, 12, 13, 14, 15, 16, 16, 19, 19],
    convoy: [13, 13, 14, 14, 15, 16, 17, 18, 18, 19, 19],
  };

  /** Contact dice of 1 leave it to morale to make up the total. */
  function enemyShips(mission, total, ships) {
    const morale = total - (mission === "patrol" || mission === "hunt" ? 1 : 2);
    return meet(mission, { morale, ships, resolve: [1, 1], contact: [1, 1] }).fact("battle 1.enemy_ships");
  }

  test.each(Object.entries(AGAINST_SIXTEEN))("%s", (mission, expected) => {
    expect(TOTALS.map((total) => enemyShips(mission, total, 16))).toEqual(expected);
  });

  test("halves round up, and a contact is at least one ship", () => {
    expect(enemyShips("attack", 4, 5)).toBe(3);
    expect(enemyShips("attack", 5, 6)).toBe(5);
    expect(enemyShips("attack", 5, 7)).toBe(5);
    expect(enemyShips("defend", 10, 5)).toBe(8);
    expect(enemyShips("patrol", 4, 3)).toBe(1);
  });
});
