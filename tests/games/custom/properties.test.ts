import { expect, test } from "vitest";
import { worldSchema } from "../../../src/engine/campaign.ts";
import { balanceOf } from "../../../src/engine/ledger.ts";
import { sum } from "../../../src/engine/lists.ts";
import { chance } from "../../support/chance.ts";
import { runs } from "../../support/runs.ts";
import { realm } from "./editions.ts";
import { destroyed, game, Table } from "./table.ts";

const NAMES = ["Colos", "Espan", "Sigurd", "Yoka"];
const seeds = (sample, bulk) => Array.from({ length: runs(sample, bulk) }, (_, seed) => seed);

const tableOf = (edition, seed, forces = []) =>
  new Table(edition, Object.fromEntries(NAMES.map((house) => [house, [null, ...forces]])), { secret: `seed ${seed}` });
const FORCES = ["Alpha: 2 Horse", "Bravo: 2 Foot", "Charlie: 1 Scout"];

function freeze(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    for (const part of Object.values(Object.freeze(value))) freeze(part);
}

/** The computer's plans, with gifts, pacts, razing and postponed battles thrown in. */
function playAtRandom(table, { pick, odds, below }) {
  const attempt = (action) => table.try(action).ok && table.act(action);
  freeze(table.world);
  for (const { name: house, units, forces } of table.campaign.game.houses) {
    const other = pick(NAMES.filter((name) => name !== house));
    const give = (...orders) => attempt({ kind: "orders", house, orders, submit: false });
    if (odds(4)) give({ kind: "give-money", house: other, amount: 1 + below(60), currency: "money" });
    if (odds(5)) give({ kind: "give-ship", house: other, ship: pick(units)?.name });
    if (odds(12)) table.set({ [`${house}.allies`]: odds(2) ? other : "none" });
    table.act({ kind: "orders", house, orders: table.computerOrders(house), submit: false });
    if (odds(3))
      give({
        kind: "assign",
        forces: [pick(forces)?.name ?? ""],
        task: pick([{ kind: "raze" }, { kind: "repair" }, { kind: "move", to: "D3", via: [], evade: odds(2) }]),
      });
  }
  table.turn();
  for (let tries = 0; table.campaign.phase === "battles"; tries++) {
    expect(tries).toBeLessThan(99);
    freeze(table.world);
    const { number: battle, sides } = pick(table.campaign.battles.filter(({ status }) => status !== "done"));
    const losses = sides.flatMap(({ house, ships }) =>
      ships.filter(() => odds(4)).map((ship) => destroyed(house, ship)),
    );
    const outcome = {
      ...(odds(5) ? { winner: null } : { winner: pick(sides).house, grade: pick(["victory", "rout"]) }),
      losses,
      stakes: [],
    };
    attempt({ ...pick([{ kind: "auto" }, { kind: "postpone" }, { kind: "report", outcome }]), battle, by: null });
  }
}

const everyUnit = (table) => table.campaign.game.houses.flatMap(({ units }) => units);
const wealth = (table) =>
  sum(
    table.campaign.game.houses.map(({ money, purchases }) => balanceOf(money) + sum(purchases.map(({ paid }) => paid))),
  );

test.for(seeds(6, 300))("no money and no unit is made or lost (%d)", (seed) => {
  const dice = chance(seed, "books");
  const edition = realm(
    { fog: dice.pick(["off", "contents", 1]), control: dice.pick(["enter", "claim"]), stack: dice.pick([0, 2]) },
    5,
    4,
  );
  const price = (name) => edition.features.find((feature) => feature.name === name).price;
  const table = tableOf(edition, seed, FORCES);
  while (table.campaign.turn <= 10 && table.campaign.phase !== "over") {
    const [had, units] = [wealth(table), everyUnit(table)];
    playAtRandom(table, dice);
    const heard = (kind) => table.heard("referee", kind);
    const lines = heard("books").flatMap(({ money }) => money.lines);
    const booked = (cause) => sum(lines.filter((line) => line.cause === cause).map(({ amount }) => amount));
    const fresh = sum(everyUnit(table).map(({ points }) => points)) - sum(units.map(({ points }) => points));

    // Units keep their record when they are destroyed or given away, so only building adds to them.
    expect(everyUnit(table).length - units.length).toBe(sum(heard("arrived").map((event) => event.units.length)));
    expect(booked("given") + booked("received")).toBe(0);
    const earned =
      booked("income") + booked("upkeep") + 15 * heard("spoils").filter(({ grade }) => grade.name === "victory").length;
    const tithes = sum(heard("event").map(({ paid }) => (paid ? paid.amount * paid.houses.length : 0)));
    const spent =
      fresh + sum(heard("built").map(({ feature }) => price(feature))) + sum(heard("repaired").map(({ cost }) => cost));
    expect(wealth(table)).toBe(had + earned + tithes - spent);

    for (const house of table.campaign.game.houses) {
      const manned = new Set(house.units.flatMap(({ force }) => force ?? []));
      expect(house.forces.map(({ name }) => name).sort()).toEqual([...manned].sort());
      expect(new Set(house.units.map(({ name }) => name)).size).toBe(house.units.length);
    }
    expect(worldSchema(game.ruleset).parse(JSON.parse(JSON.stringify(table.world)))).toEqual(table.world);
  }
});

test.for(["units", "banners", "none"].flatMap((forces) => seeds(2, 30).map((seed) => [forces, seed])))(
  "under `forces: %s`, the computer takes the map and beats houses that do nothing (%d)",
  ([forces, seed]) => {
    const edition = realm({ forces, fog: [1, "off"][seed % 2], control: ["enter", "claim"][seed % 2], last_turn: 12 });
    const crowded = tableOf(edition, seed, forces === "units" ? FORCES : []);
    while (crowded.campaign.phase !== "over") crowded.computerTurn();
    // 42 hexes, of which 4 are blocked.
    expect(crowded.campaign.game.sites.filter(({ owner }) => owner).length).toBeGreaterThanOrEqual(24);
    expect(crowded.campaign.battles.length).toBeGreaterThan(0);

    const alone = tableOf(edition, seed, forces === "units" ? FORCES : []);
    while (alone.campaign.phase !== "over") alone.computerTurn(["Yoka"]);
    expect(alone.campaign.winners).toEqual(["Yoka"]);
  },
);
