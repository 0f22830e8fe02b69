import { expect, test } from "vitest";
import { CONDOR, duel, refusalOf, S, sheet } from "../../games/wing/table.ts";

/** Both Condors reach for a system midway between the capitals. Sigurd looks on from next door. */
function contested() {
  const table = duel().join("Sigurd", sheet(CONDOR), S(7)).start();
  table.set({ [`${S(4)}.contents`]: "system", "Colos/Condor.hex": S(4) }).turn({ Espan: `Blue: capture ${S(4)}` });
  table.act({ kind: "postpone", battle: 1, by: null });
  return table;
}

test("held forces take no orders, and others neither meet them nor take their hex", () => {
  const table = contested();
  for (const text of [`Blue: move ${S(3)}`, "Condor: join Red"])
    expect(refusalOf(() => table.say("Espan", text))).toMatchObject({ kind: "ship-held", battle: 1 });
  table.turn({ Sigurd: `Blue: capture ${S(4)}`, Espan: `all: move ${S(1)}` });
  expect(table.campaign).toMatchObject({ turn: 3, battles: { length: 1 } });
  expect(["Sigurd/Condor.hex", "Espan/Condor.hex", "Espan/Dart 1.hex"].map((key) => table.fact(key))).toEqual([
    S(4),
    S(4),
    S(1),
  ]);
  expect(table.told("Sigurd", "not-captured")).toMatchObject([{ fault: "guarded" }]);
  expect(table.view("Espan").game.wings[0].roster.held).toMatchObject([{ hex: S(4), battle: 1 }]);
});

test.each([
  ["Espan", 1],
  ["Colos", 0],
])("the winner's work is done as the running turn ends, and nobody gets in first: %s", (winner, captures) => {
  const table = contested().report(winner, "Colos/Condor damage 9");
  expect(table.told("Espan", "captured")).toEqual([]);
  expect(refusalOf(() => table.say("Espan", "Blue: hold")).kind).toBe("ship-held");
  table.turn({ Sigurd: `Blue: capture ${S(4)}` });
  expect([table.told("Espan", "captured").length, table.told("Sigurd", "captured").length]).toEqual([captures, 0]);
  expect(table.say("Espan", `Blue: move ${S(3)}`).review.held).toBeUndefined();
});

test("the Night Brood wait for their battle, and are gone after it", () => {
  const table = duel()
    .rule("brood", 100)
    .start()
    .turn({ Espan: `Blue: move ${S(1)}` });
  const grubs = table.view("Espan").battles[0].inside.forces[1].ships;
  table.rule("brood", 0).act({ kind: "postpone", battle: 1, by: "Espan" });
  table.turn({ Espan: `Red: move ${S(1)}` });
  expect(grubs.length).toBeGreaterThan(2);
  expect(table.view("Espan").battles.map(({ inside }) => inside.forces[1].ships)).toEqual([grubs]);
  expect(table.report("Espan").turn().campaign.game.grubs).toEqual([]);
});

test("a force can rejoin a held carrier", () => {
  const table = duel()
    .start()
    .set({ "Espan/Condor.hex": S(-3), "Colos/Condor.hex": S(0) })
    .turn();
  table.act({ kind: "postpone", battle: 1, by: null });
  expect(table.turn({ Espan: "Blue: rejoin" }).fact("Espan/Condor.hex")).toBe(S(0));
});
