import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { asteroidComputer as computer } from "../../../src/games/asteroid/rules/computer/computer.ts";
import { outlookOf } from "../../../src/games/asteroid/rules/computer/outlook.ts";
import { suspectsOf } from "../../../src/games/asteroid/rules/computer/suspects.ts";
import { runs } from "../../support/runs.ts";
import { Table } from "./computer-table.ts";
import { miner } from "./miner.ts";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const assign = (ships, order) => ({ kind: "assign", ships, order });
const player = (orders) => ({
  answer: (_view, question) => question.fallback,
  orders: (view) => (view.phase === "setup" ? [{ kind: "base", area: "E9" }] : orders(view)),
});
const idler = player(() => []);
const newcomer = player(() => [assign(["Miner 1", "Miner 2"], { kind: "mine", area: "A5" })]);
const ash = (table) => table.campaign.game.houses[0];
const ordersTo = (table, ship) => table.ordersOf("Ash").find(({ ships }) => ships?.includes(ship))?.order;
const kindsOf = (table) => new Set(table.ordersOf("Ash").map(({ order }) => order?.kind));

describe("whole campaigns", () => {
  it("wins at least 40% against three houses that only mine, and each ends", () => {
    const tables = seeds(12).map((seed) => new Table(seed, [computer, miner(0), miner(0.3), miner(0.5)]).play());
    expect(tables.map(({ campaign }) => campaign.phase)).toEqual(Array(12).fill("over"));
    expect(tables.filter(({ campaign }) => `${campaign.winners}` === "Ash").length).toBeGreaterThanOrEqual(5);
  }, 60_000);

  it("ends among computers, in fog and with a merchant too, and none of their orders is refused", () => {
    const rules = [
      {},
      { fog: "on" },
      { merchant: "Birch" },
      { calculation: "quick", auto_kill: "6" },
      { miner_hull: "2" },
    ];
    for (const [seed, each] of rules.entries()) {
      expect(new Table(seed, Array(2 + seed).fill(computer), each).play().campaign.phase).toBe("over");
    }
  }, 60_000);

  it("gives legal orders whatever the referee has done to its ships", () => {
    const change = fc.tuple(
      fc.nat(),
      fc.constantFrom(
        ["drive", 0],
        ["damage", 11],
        ["area", "I2"],
        ["area", "E20"],
        ["status", "away"],
        ["status", "destroyed"],
      ),
    );
    fc.assert(
      fc.property(fc.nat(99), fc.array(change, { minLength: 10, maxLength: 25 }), (seed, changes) => {
        const table = new Table(seed, [computer, computer, idler]).play(1);
        for (const [at, [fact, value]] of changes) {
          const ships = ash(table).ships.filter(({ status }) => status === "active");
          if (ships.length > 1) table.set(`Ash/${ships[at % ships.length].name}.${fact}`, value);
        }
        expect(() => table.play(5)).not.toThrow();
      }),
      { seed: 1, numRuns: runs(3, 12) },
    );
  }, 60_000);
});

describe("its conduct", () => {
  it("raids a newcomer's miners on the second turn", () => {
    for (const seed of seeds(8)) {
      expect(new Table(seed, [computer, newcomer]).play(2).campaign.battles[0]).toMatchObject({ turn: 2, place: "A5" });
    }
  });

  it("prospects with both miners, guards its base and escorts", () => {
    const orders = new Table(0, [computer, idler]).ordersOf("Ash").map(({ order }) => order);
    expect(orders.filter(({ kind }) => kind === "mine")).toHaveLength(2);
    expect(orders.filter(({ kind }) => kind === "protect").map(({ charge }) => charge)).toEqual(["base", "Miner 1"]);
  });

  it("takes both miners to a rich area once one is known", () => {
    const table = new Table(0, [computer, idler]);
    table.set("A7.richness", "rich");
    expect(table.ordersOf("Ash")).toContainEqual(assign(["Miner 1", "Miner 2"], { kind: "mine", area: "A7" }));
  });

  it("leaves bases alone for three turns, and then finds one that only hides", () => {
    const table = new Table(0, [computer, idler], { victory_ore: "1000" }).play(3);
    expect(table.campaign.battles).toEqual([]);
    expect(table.play().told("victory")).toMatchObject([{ how: "military", houses: ["Ash"] }]);
  });

  it("strikes a base whose place it knows", () => {
    const table = new Table(0, [computer, idler], { merchant: "Birch" }).play(3);
    expect(ordersTo(table, "Black Marlin")).toEqual({ kind: "attack", house: "Birch", target: "base", area: "E9" });
  });

  it("does not take a battle at its own base for a sign of the attacker's", () => {
    const attack = assign(["Halberd 1"], { kind: "attack", house: "Ash", target: "any", area: "E9" });
    const table = new Table(0, [idler, player((view) => (view.turn === 3 ? [attack] : []))]).play(3);
    table.set("Ash.base", "E1");
    expect(table.campaign.battles).toMatchObject([{ place: "E9" }]);
    expect(suspectsOf(outlookOf(table.view("Ash"), null)).find(({ area }) => area === "E9").odds).toBe(1);
  });

  it("docks a battered ship, or sends it home if it has FTL", () => {
    const table = new Table(0, [computer, idler]);
    table.set("Ash/Dirk 1.damage", 7);
    table.set("Ash/Black Marlin.damage", 35);
    expect(ordersTo(table, "Dirk 1")).toEqual({ kind: "repair", at: "base" });
    expect(ordersTo(table, "Black Marlin")).toEqual({ kind: "move-out" });
  });

  it("chooses a new site on the turn after it loses its base", () => {
    const table = new Table(0, [computer, idler]).play(1);
    ash(table).base = { state: "lost", area: "E1", standsOn: 3, arrivals: [] };
    expect(table.ordersOf("Ash")[0]).toEqual({ kind: "base", area: expect.stringMatching(/^E/) });
  });
});

describe("rest", () => {
  function exhausted(rivals, facts = {}) {
    const table = new Table(0, [idler, ...Array(rivals).fill(idler)]).play(1);
    table.players.set("Ash", computer);
    for (const [key, value] of Object.entries({ "Ash.ap": 15, ...facts })) table.set(key, value);
    return table;
  }

  it("takes an exhausted fleet home for two turns at −3 each, and brings it back", () => {
    const table = exhausted(2);
    expect(kindsOf(table)).toEqual(new Set(["move-out"]));
    expect(table.play(4).view("Ash").game.standings[0].ap).toBe(15 + 1 - 3 - 3);
    expect(kindsOf(table)).toContain("mine");
  });

  it.each([
    ["its only rival would conquer", 1, {}],
    ["a rival may leave too", 2, { "Birch.ap": 15 }],
    ["its base would be a rival's last", 2, { "Birch.bases_destroyed": 1 }],
    ["a rival is near the ore goal", 2, { "Birch.ore": 120 }],
  ])("stays when %s", (_why, rivals, facts) => {
    expect(kindsOf(exhausted(rivals, facts))).not.toContain("move-out");
  });
});
