import { describe, expect, test } from "vitest";
import { whoseGo } from "../../src/combat/rules/turn.ts";
import { fireChoices } from "../../src/combat/rules/views.ts";
import { unwrap } from "../../src/engine/refusal.ts";
import { refusalOf, table } from "./table.ts";

const LANCER = "profile 4; armor 2; criticals 2; 1-10: beam 4/3/2, engine";
const BULWARK = "profile 5; armor 6, 6; criticals 4; 1-5: shield, shield, engine; 6-10: torpedoes, beam 4/3/2";
const armed = (boxes) => `profile 5; criticals 9; 1-10: ${boxes}`;
const duel = (a, b) =>
  table("knights", [
    ["Red", "A", a],
    ["Blue", "B", b],
  ]);
const misses = (count) => Array(count).fill(10);

test("Lancer wears Bulwark down, and sets off its torpedoes", () => {
  const t = duel(LANCER, BULWARK);
  const beam = (...dice) => t.fire("A", "B", { weapon: "beam", range: 4, dice });
  expect(refusalOf(() => t.fire("A", "B", { weapon: "beam", range: 25 }))).toMatchObject({
    kind: "out-of-range",
    reach: 24,
  });
  beam(6);
  expect(t.fact("B.armor")).toBe(10);
  t.next(2, 1);
  beam(2, 3);
  expect([t.fact("B.armor"), t.fact("B.shields")]).toEqual([8, 0]);
  t.next(2, 1);
  beam(6);
  expect(t.fact("B.armor")).toBe(8);
  t.next(2, 1);
  expect(t.fact("B.status")).toBe("active");
  beam(5, 7);
  expect([t.fact("B.status"), t.fact("B.criticals")]).toEqual(["destroyed", 0]);
});

describe("a shot", () => {
  test("of 4 on two shields and two layers costs a box in each layer, and nothing else", () => {
    const t = duel(LANCER, BULWARK);
    t.fire("A", "B", { range: 1, dice: [3] });
    expect(t.combat.ships[1].sheet).toMatchObject({ armor: [5, 5], lost: [0, 0], criticals: 4 });
  });

  test.each([
    ["engine", 5],
    ["shield, shield", 6],
    ["ecm, ecm", 4],
    ["shield, ecm", 5],
  ])("at profile 5 with %s hits on %i", (boxes, need) => {
    const hits = (face) =>
      Boolean(
        duel(armed("beam 1/0/0"), `armor 1; ${armed(boxes)}`).fire("A", "B", { range: 1, dice: [face] }).shots[0].hit,
      );
    expect([hits(need), hits(need + 1)]).toEqual([true, false]);
  });

  test("misses on a 2 where only a 1 hits", () => {
    const t = duel(LANCER, "profile 2; criticals 1; 1-10: ecm");
    expect(t.fire("A", "B", { range: 1, dice: [2] }).shots[0].hit).toBeUndefined();
  });

  test.each([
    [0, 4],
    [4, 4],
    [5, 3],
    [12, 3],
    [13, 2],
    [24, 2],
  ])("of a 4/3/2 beam at %i hexes does %i", (range, damage) => {
    const t = duel(LANCER, armed("none"));
    t.fire("A", "B", { range, dice: [3, 1] });
    expect(t.fact("B.criticals")).toBe(9 - damage);
  });

  test("skips an empty layer and boxes already lost, then takes criticals", () => {
    const t = duel(LANCER, "profile 5; armor 1, 3; criticals 5; 1-9: engine, cargo, bridge; 10: engine");
    t.fire("A", "B", { range: 4, dice: [3, 9] });
    expect(t.combat.ships[1].sheet).toMatchObject({ armor: [0, 2], lost: [2, 0], criticals: 5 });
    t.fire("A", "B", { range: 4, dice: [3, 1] });
    expect(t.combat.ships[1].sheet).toMatchObject({ armor: [0, 1], lost: [3, 0], criticals: 3 });
  });

  test("too small for every layer takes the first, and a bypass gets past shields but not armor", () => {
    const t = duel(armed("beam 1/0/0"), `armor 2, 2; ${armed("shield, shield")}`);
    const armorAfter = (face) => t.fire("A", "B", { range: 1, dice: [face] }) && t.combat.ships[1].sheet.armor;
    expect([3, 2, 1, 1].map(armorAfter)).toEqual([
      [2, 2],
      [1, 2],
      [0, 2],
      [0, 1],
    ]);
  });

  test("that takes a beam silences it, and one that takes the ECM makes the next easier", () => {
    const t = duel(armed("beam 2/0/0"), armed("ecm, beam 4/3/2"));
    t.fire("A", "B", { range: 1, dice: [4, 1] });
    expect(refusalOf(() => t.fire("B", "A", { weapon: "beam", range: 1 })).kind).toBe("weapon-lost");
    t.fire("A", "B", { range: 1, dice: [5, 1] });
    expect(t.fact("B.criticals")).toBe(7);
  });

  test("meets no shield that an earlier shot of the salvo took", () => {
    const t = duel(armed("3x beam 2/0/0"), armed("shield"));
    // 6 hits, and 1 point takes the shield; 6 then misses; 5 puts both points on criticals.
    t.fire("A", "B", { range: 4, dice: [6, 1, 6, 5, 1] });
    expect(t.fact("B.criticals")).toBe(7);
  });
});

describe("torpedoes and missiles", () => {
  test("torpedoes are one salvo of five shots of 4, out to 4 hexes", () => {
    const t = duel(armed("torpedoes"), "profile 5; criticals 30; 1-10: none");
    expect(refusalOf(() => t.fire("A", "B", { weapon: "torps", range: 5 })).kind).toBe("out-of-range");
    expect(refusalOf(() => t.fire("A", "B", { weapon: "torps", guns: 2 })).kind).toBe("bad-guns");
    t.fire("A", "B", { weapon: "torpedoes", range: 4, dice: Array(10).fill(3) });
    expect(t.fact("B.criticals")).toBe(10);
    expect(refusalOf(() => t.fire("A", "B", { weapon: "torpedoes", range: 4 })).kind).toBe("weapon-spent");
  });

  test("missiles are ten shots of 3, out to 12 hexes, and may be split", () => {
    const t = duel(armed("missiles"), armed("none"));
    expect(refusalOf(() => t.fire("A", "B", { weapon: "missiles", range: 13 })).kind).toBe("out-of-range");
    t.fire("A", "B", { weapon: "missiles", range: 12, guns: 3, dice: [3, 1, 10, 10] });
    expect(t.fact("B.criticals")).toBe(6);
    expect(t.fire("A", "B", { weapon: "missiles", dice: misses(7) }).shots).toHaveLength(7);
    expect(refusalOf(() => t.fire("A", "B", { weapon: "missiles" })).kind).toBe("weapon-spent");
  });

  test.each([
    ["torpedoes", false, 4],
    ["torpedoes", true, 9],
    ["missiles", false, 9],
  ])("a hit on %s (fired: %s) leaves %i of 9 criticals", (box, fired, left) => {
    const t = duel(armed("beam 1/0/0"), armed(box));
    if (fired) t.fire("B", "A", { weapon: box, dice: misses(5) });
    t.fire("A", "B", { range: 1, dice: [3, 3] });
    expect(t.fact("B.criticals")).toBe(left);
    expect(refusalOf(() => t.fire("B", "A", { weapon: box })).kind).toBe("weapon-lost");
  });

  test("a salvo stops at a wreck, and is spent all the same", () => {
    const t = duel(armed("torpedoes"), "profile 5; criticals 1; 1-10: none");
    t.add("Blue", "C", LANCER);
    expect(t.fire("A", "B", { range: 1, dice: [3, 3] }).wasted).toBe(4);
    expect(refusalOf(() => t.fire("A", "C", { range: 1 })).kind).toBe("unarmed");
  });
});

describe("which weapons fire", () => {
  const ARSENAL = armed("beam 4/3/2, beam 2/0/0, torpedoes, missiles, missiles");

  test.each([
    [{ range: 4 }, [4, 2]],
    [{ range: 5 }, [3]],
    [{ range: 4, guns: 1 }, [4]],
    [{ range: 4, weapon: "Beam 2" }, [2]],
    [{ range: 4, weapon: "beam 4/3/2" }, [4]],
    [{ range: 4, weapon: "beam 2 and torps" }, [2, 4, 4, 4, 4, 4]],
    [{ range: 4, weapon: "beams, beam 1" }, [4, 2]],
    [{ range: 12, weapon: "all" }, Array(11).fill(3)],
  ])("%o", (aim, damages) => {
    const { shots } = duel(ARSENAL, LANCER).fire("A", "B", { ...aim, dice: misses(damages.length) });
    expect(shots.map((shot) => shot.damage)).toEqual(damages);
  });

  test.each([
    [ARSENAL, {}, "range-needed"],
    [ARSENAL, { range: -1 }, "bad-range"],
    [ARSENAL, { range: 4, weapon: "laser" }, "no-such-weapon"],
    [ARSENAL, { range: 5, weapon: "beam 2" }, "out-of-range"],
    [armed("torpedoes, missiles"), { range: 4 }, "weapon-needed"],
    [armed("4x missiles"), { weapon: "missiles 1, missiles 2, missiles 3, missiles 4" }, "too-many"],
  ])("%s with %o is refused: %s", (stats, aim, kind) => {
    expect(refusalOf(() => duel(stats, LANCER).fire("A", "B", aim)).kind).toBe(kind);
  });

  test("the third press offers each band with what reaches it", () => {
    const choices = unwrap(fireChoices(duel(ARSENAL, LANCER).combat, ["#1"]));
    expect(choices.map(({ aim, shots }) => `${aim.range} ${aim.weapon} ${shots.length}`)).toEqual([
      "4 beam 2",
      "4 torpedoes 5",
      "4 missiles 10",
      "4 all 17",
      "12 beam 1",
      "12 missiles 10",
      "12 all 11",
      "24 beam 1",
    ]);
  });
});

describe("initiative", () => {
  const fleets = () =>
    table("knights", [
      ["Red", "R 1-3", LANCER],
      ["Blue", "B", LANCER],
    ]);

  test("the first next rolls it for turn 1, and a tie is rolled again", () => {
    const t = fleets();
    expect(t.next(4, 4, 1, 9).turn).toBe(1);
    expect(whoseGo(t.combat)).toBe("Blue");
    expect(t.next(8, 2).turn).toBe(2);
    expect(whoseGo(t.combat)).toBe("Red");
  });

  test("sides alternate until one runs out of ships", () => {
    const t = fleets();
    t.next(9, 1);
    const goes = [
      ["R 1", "B"],
      ["B", "R 1"],
      ["R 2", "B"],
      ["R 3", "B"],
    ].map(([ship, target]) => {
      t.fire(ship, target, { range: 1, dice: [10] });
      return whoseGo(t.combat);
    });
    expect(goes).toEqual(["Blue", "Red", "Red", undefined]);
  });

  test("fire out of turn is taken, and a second volley is pointed out", () => {
    const t = fleets();
    t.next(9, 1);
    t.fire("B", "R 1", { range: 1, dice: [10] });
    expect(t.events[0].again).toEqual([]);
    t.fire("B", "R 1", { range: 1, dice: [10] });
    expect(t.events[0].again).toEqual(["B"]);
  });
});
