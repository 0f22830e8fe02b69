import { describe, expect, test } from "vitest";
import { doctrineFor } from "../../src/combat/rules/navy/doctrine.ts";
import { unwrap } from "../../src/engine/refusal.ts";
import { refusalOf, table } from "./table.ts";

/** A ship's name ends in its class. `Me4` is the non-player ship; `shots` were fired last turn. */
function battle({ enemies, friends = [], shots = [], me = "" }) {
  const stats = (name) => `class ${name.at(-1)}; guns 8; shields 0; hull 8`;
  const t = table("navy", [
    ["NP", "Me4", `${stats("Me4")}; ${me}`],
    ...friends.map((name) => ["NP", name, stats(name)]),
    ...enemies.map((name) => ["Player", name, stats(name)]),
  ]);
  for (const shot of shots) t.fire(shot.split(">")[0], shot.split(">")[1] ?? "Me4", { dice: [6, 6] });
  t.next();
  return t;
}

/** The questions met while giving these answers, and then the target. */
function dialogue(t, ...picks) {
  const said = [];
  let answers = "";
  for (;;) {
    const { outcome } = unwrap(doctrineFor(t.combat, "Me4", answers));
    if (outcome.kind === "target") return [...said, `${outcome.target}: ${outcome.reason}`];
    said.push(`${outcome.asks}? ${outcome.choices.map(({ ship }) => ship ?? "none").join(" ")}`);
    const pick = picks.shift();
    answers = outcome.choices.find(({ ship }) => (ship ?? "none") === pick).answers;
  }
}

const enemies = ["A3", "B4", "C4", "D5"];
const IN_RANGE = "closest-equal-in-range? B4 C4 none";

test.each([
  ["higher class", ["D5"], [], ["D5: return-fire"]],
  ["equal class", ["C4"], [], ["C4: return-fire"]],
  ["lower class, with an equal in range", ["A3"], ["C4"], [IN_RANGE, "C4: closest-equal"]],
  ["lower class, with no equal in range", ["A3"], ["none"], [IN_RANGE, "A3: return-fire"]],
  ["nobody, with an equal in range", [], ["B4"], [IN_RANGE, "B4: closest-equal"]],
  ["nobody, with no equal in range", [], ["none", "D5"], [IN_RANGE, "closest? A3 B4 C4 D5", "D5: closest"]],
  ["several", ["A3", "D5", "B4"], [], ["D5: return-fire"]],
  ["two of the highest class", ["A3", "B4", "C4"], ["C4"], ["closest? B4 C4", "C4: return-fire"]],
])("fired on by %s", (_, shots, picks, said) => {
  expect(dialogue(battle({ enemies, shots }), ...picks)).toEqual(said);
});

test.each([
  ["one enemy", { enemies: ["B4"] }, [], ["B4: only-enemy"]],
  ["a lower attacker and no equal", { enemies: ["A3", "D5"], shots: ["A3"] }, [], ["A3: return-fire"]],
  ["no equal", { enemies: ["A3", "D5"] }, ["A3"], ["closest? A3 D5", "A3: closest"]],
  ["only equals", { enemies: ["B4", "C4"] }, ["C4"], ["closest? B4 C4", "C4: closest"]],
])("with %s, range is not asked", (_, setup, picks, said) => {
  expect(dialogue(battle(setup), ...picks)).toEqual(said);
});

describe("outnumbering", () => {
  const setup = { enemies: ["B4", "D5"], friends: ["F3", "G3"] };
  const asked = ["closest-equal-in-range? B4 none", "B4: closest-equal"];

  test("the remainder take the highest class once every enemy is fired on", () => {
    const t = battle(setup);
    t.fire("F3", "B4", { dice: [6, 6] });
    expect(dialogue(t, "B4")).toEqual(asked);
    t.fire("G3", "D5", { dice: [6, 6] });
    expect(dialogue(t)).toEqual(["D5: highest-class"]);
  });

  test("return fire that is still to come counts", () => {
    expect(dialogue(battle({ ...setup, shots: ["B4>F3", "D5>G3"] }))).toEqual(["D5: highest-class"]);
  });

  test("a ship that was fired on is never of the remainder", () => {
    const t = battle({ ...setup, shots: ["B4"] });
    t.fire("F3", "B4", { dice: [6, 6] });
    t.fire("G3", "D5", { dice: [6, 6] });
    expect(dialogue(t)).toEqual(["B4: return-fire"]);
  });

  test("even numbers leave no remainder", () => {
    const t = battle({ ...setup, friends: ["F3"] });
    for (const target of setup.enemies) t.fire("F3", target, { dice: [6, 6] });
    expect(dialogue(t, "B4")).toEqual(asked);
  });
});

test("fighters count as not fired on, and a hangar makes a carrier", () => {
  const of = (me) => unwrap(doctrineFor(battle({ enemies, shots: ["D5"], me }).combat, "Me4"));
  expect(of("fighters")).toMatchObject({ situation: "not-fired-on", carrier: false });
  expect(of("hangars 1")).toMatchObject({ situation: "higher", carrier: true });
});

test("only last turn's fire from live ships counts", () => {
  const t = battle({ enemies, shots: ["D5", "B4"] });
  t.fire("Me4", "D5", { dice: [1, 1] });
  expect(dialogue(t)).toEqual(["B4: return-fire"]);
  t.next();
  t.fire("B4", "Me4", { dice: [6, 6] });
  expect(unwrap(doctrineFor(t.combat, "Me4")).situation).toBe("not-fired-on");
});

test("an answer that names a ship since destroyed is refused", () => {
  const t = battle({ enemies });
  const { answers } = unwrap(doctrineFor(t.combat, "Me4")).outcome.choices[0];
  t.fire("Me4", "B4", { dice: [1, 1] });
  expect(refusalOf(() => unwrap(doctrineFor(t.combat, "Me4", answers))).kind).toBe("stale-answer");
});
