import { describe, expect, test } from "vitest";
import { MISSIONS_SHEET } from "../../../src/games/missions/intake/sheet.ts";
import { missionsVocabulary } from "../../../src/games/missions/intake/vocabulary.ts";
import { formatOrder } from "../../../src/games/missions/rules/order.ts";
import { readOrders } from "../../../src/intake/orders/read.ts";
import { readFleet } from "../../../src/intake/sheet/read.ts";
import { readTable } from "../../../src/intake/table/read.ts";
import { opening, squadron, steer } from "./table.ts";

const named = (names, force) => squadron(force, names.length).map((ship, at) => ({ ...ship, name: names[at] }));
const FLEET = [
  ...named(["Jaguar", "Wombat", "Lynx", "Puma", "Lion", "Cougar"], "Alpha"),
  ...named(["Hawk", "Kite", "Owl"], "Gamma"),
];

function read(text, ships = FLEET) {
  const view = opening({ mission: "convoy", fleets: { Home: ships }, at: "2-2" }).view("Home");
  const result = readOrders(text, missionsVocabulary(view, []));
  return result.ok ? result.value.orders : result.refusal;
}

const move = (box, force = "Alpha") => steer(force, "move", { box });
const headFor = (box) => steer("Alpha", "head-for", { box });
const FORM = { kind: "form", force: "Beta", ships: ["Jaguar", "Wombat", "Lynx"] };

describe("orders as people type them", () => {
  test.each([
    ["Alpha: move 3-3", [move("3-3")]],
    ["alpha moves to 3,3", [move("3-3")]],
    ["ALPHA - Move 3 – 2.", [move("3-2")]],
    ["alpha move north-west", [move("3-3")]],
    ["Alpha: move s", [move("2-1")]],
    ["Alpha: head for 6-6", [headFor("6-6")]],
    ["alpha go to 6-6 please", [headFor("6-6")]],
    ["Alpha return home", [headFor("1-1")]],
    ["Alpha: head for the convoy", [headFor("1-1")]],
    ["Alpha: pursue PEF 2", [steer("Alpha", "pursue", { number: 2 })]],
    ["alpha chase pef2", [steer("Alpha", "pursue", { number: 2 })]],
    ["Alpha: hunt PEF 2", [steer("Alpha", "pursue", { number: 2 })]],
    // From 2-2 all three PEFs are four boxes away, so the lowest number goes first.
    ["Alpha: attack the nearest PEF", [steer("Alpha", "pursue", { number: 1 })]],
    ["Alpha: move up", [move("2-3")]],
    ["Alpha: patrol here", [steer("Alpha", "wait")]],
    ["Alpha patrols 2-2", [steer("Alpha", "wait")]],
    ["Alpha: patrol 4-4", [headFor("4-4")]],
    ["Alpha: defend the planet", [headFor("1-1")]],
    ["Alpha: defend the convoy", [{ kind: "escort", force: "Alpha" }]],
    ["Alpha: retreat to 1-2", [headFor("1-2")]],
    ["Alpha: stay here", [steer("Alpha", "hold")]],
    ["all: hold", [steer("Alpha", "hold"), steer("Gamma", "hold")]],
    ["Alpha: move 3-3; everyone else waits", [move("3-3"), steer("Gamma", "wait")]],
    ["Alpha: deploy 2-2", [{ kind: "deploy", force: "Alpha", box: "2-2" }]],
    ["Gamma stays in port", [{ kind: "reserve", force: "Gamma" }]],
    ["Jaguar, Wombat, Lynx: form Beta", [FORM]],
    ["jaguar, wombat and lynx form Beta; beta move 3-3; alpha move 1-1", [FORM, move("3-3", "Beta"), move("1-1")]],
    ["Gamma: join Alpha; Alpha: move 3-3", [{ kind: "join", force: "Gamma", into: "Alpha" }, move("3-3")]],
    ["Alpha: escort convoy; Alpha: move 3-3", [{ kind: "escort", force: "Alpha" }, move("3-3")]],
    ["Alpha: leave the convoy", [{ kind: "leave-convoy", force: "Alpha" }]],
    ["abort", [{ kind: "abort" }]],
    ["abort the mission", [{ kind: "abort" }]],
  ])("%s", (text, orders) => {
    expect(read(text)).toEqual(orders);
    expect(read(orders.map(formatOrder).join("; "))).toEqual(orders);
  });

  test.each([
    ["hold", [steer("Alpha", "hold")]],
    ["patrol", [steer("Alpha", "wait")]],
    ["patrol here", [steer("Alpha", "wait")]],
    ["head for 6-6", [headFor("6-6")]],
    ["Alpha: move 3-3", [move("3-3")]],
  ])("with one force: %s", (text, orders) => {
    expect(read(text, FLEET.slice(0, 6))).toEqual(orders);
  });

  test.each(["Patrol", "Scout", "Watch"])("a force may be called %s", (name) => {
    expect(read(`${name}: move 3-3`, named(["Hawk", "Kite", "Owl"], name))).toEqual([move("3-3", name)]);
  });

  test.each([
    ["Alpha: move 7-1", { kind: "no-such-box" }],
    ["Alpha: move 33", { suggestion: "Alpha: move 3-3" }],
    ["Alhpa: move 3-3", { suggestion: "Alpha: move 3-3" }],
    ["Jaguar: move 3-3", { kind: "part-of-a-force", force: "Alpha" }],
    ["move 3-3", { kind: "no-who" }],
    ["Alpha: move 3-3; Alpha: hold", { kind: "two-orders" }],
    ["don't abort", { kind: "condition" }],
  ])("%s is refused", (text, refusal) => {
    expect(read(text)).toMatchObject(refusal);
  });
});

describe("the fleet sheet", () => {
  const sheet = async (text) => readFleet((await readTable({ text })).value, MISSIONS_SHEET);

  test("takes a quality by name or number, and a hull from the stats", async () => {
    const { value } = await sheet(
      'Ship,Class,Crew,Qty,Stats\nLynx,Frigate,Elite,2,"class 3; guns 2; shields 1; hull 7"\nOwl,Scout,2,,',
    );
    expect(value.ships.map(({ name, quality, hull }) => [name, quality, hull])).toEqual([
      ["Lynx 1", 5, 7],
      ["Lynx 2", 5, 7],
      ["Owl", 2, null],
    ]);
  });

  test.each([
    ["name,class,quality\nLynx,Frigate,1", "not-a-choice"],
    ["name,class,quality\nEnemy 1,Frigate,3", "bad-name"],
    ["name,class,quality,stats\nLynx,Frigate,3,guns many", "bad-stats"],
  ])("refuses %j", async (text, kind) => {
    expect((await sheet(text)).refusal.kind).toBe(kind);
  });
});
