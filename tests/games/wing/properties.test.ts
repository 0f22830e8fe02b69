import fc from "fast-check";
import { expect, test } from "vitest";
import { campaignSchema } from "../../../src/engine/campaign.ts";
import { balanceOf } from "../../../src/engine/ledger.ts";
import { eventPassages } from "../../../src/games/wing/render/events.ts";
import { fleetSections } from "../../../src/games/wing/render/fleet.ts";
import { drawMap } from "../../../src/games/wing/render/map/draw.ts";
import { reportFrame } from "../../../src/games/wing/render/map/picture.ts";
import { sceneOf } from "../../../src/games/wing/render/map/scene.ts";
import { distance, hexAt } from "../../../src/games/wing/rules/hex.ts";
import { wing } from "../../../src/games/wing/rules/ruleset.ts";
import { visibleTo } from "../../../src/service/mail/visible-events.ts";
import { IS_BULK, runs } from "../../support/runs.ts";
import { CONDOR, computerWings, DARTS, sample, sheet, Table } from "./table.ts";

const total = (lines, ...causes) =>
  lines.filter(({ cause }) => causes.includes(cause)).reduce((sum, { amount }) => sum + amount, 0);

/** Plays a turn, and checks each house's books against what else it was told, and against the map. */
function playAndAudit(table, carried) {
  table.events = [];
  table.computerTurn();
  for (const { house, cash, capital, squadrons } of table.campaign.game.wings) {
    const [{ books }] = table.told(house, "books");
    const sumOf = (kind, amount) => table.told(house, kind).reduce((sum, event) => sum + amount(event), 0);
    const { lines } = books.cash;
    const held = table.campaign.game.sites.filter(({ owner }) => owner === house);
    const income = held.reduce(
      (sum, { kind, hex }) => sum + ({ system: 20, belt: 20, terrain: 5 }[kind] ?? 0) + (hex === capital ? 20 : 0),
      0,
    );
    const before = carried.get(house);
    if (before) {
      expect([books.cash.opening, books.squadrons.map(({ rp }) => rp.opening)]).toEqual(before);
      expect(0 - total(lines, "bought")).toBe(
        sumOf("bought", ({ purchases }) => purchases.reduce((sum, { cost }) => sum + cost, 0)),
      );
    }
    expect(total(lines, "income")).toBe(income);
    expect(total(lines, "salvage")).toBe(sumOf("salvaged", ({ scrap }) => scrap));
    expect(total(lines, "echelon")).toBe(
      sumOf("echelon", ({ stage, mission }) => (stage === "done" ? mission.cash : 0)),
    );
    expect(total(lines, "award")).toBeGreaterThanOrEqual(0);
    const after = [balanceOf(cash), squadrons.map(({ rp }) => balanceOf(rp))];
    expect(after).toEqual([balanceOf(books.cash), books.squadrons.map(({ rp }) => balanceOf(rp))]);
    expect(Math.min(...after.flat())).toBeGreaterThanOrEqual(0);
    carried.set(house, after);
  }
}

test("every total is its opening value plus its lines, and every line has its cause", () => {
  fc.assert(
    fc.property(fc.string(), (secret) => {
      const [table, carried] = [computerWings(secret, 3).rule("brood", 20).rule("echelon", 40), new Map()];
      for (let turn = 0; turn < 6; turn++) playAndAudit(table, carried);
    }),
    { seed: 8, numRuns: runs(1, 4) },
  );
});

const TURNS = IS_BULK ? 50 : 12;
const EVENTS = ["captured", "holding-lost", "salvaged", "retreated", "bought", "upkeep", "echelon"];

test("eight computer wings play many turns with no order refused, and all of it can be stored and worded", {
  timeout: 300_000,
}, () => {
  const [table, carried] = [computerWings("eight"), new Map()];
  const kinds = new Set();
  while (table.campaign.turn <= (EVENTS.every((kind) => kinds.has(kind)) ? TURNS : 50)) {
    playAndAudit(table, carried);
    const view = table.view("referee");
    for (const { event } of table.events.filter((told) => told.event.kind === "game")) {
      kinds.add(event.event.kind);
      expect(JSON.stringify(eventPassages(event.event, view, null))).not.toMatch(/undefined|NaN|null|\[object/);
    }
  }
  expect(campaignSchema(wing).parse(JSON.parse(JSON.stringify(table.campaign)))).toEqual(table.campaign);
  expect([...kinds]).toEqual(expect.arrayContaining(EVENTS));
  for (const house of table.campaign.houses)
    expect(JSON.stringify(fleetSections(table.view(house)))).not.toMatch(/undefined|NaN|null/);
});

const hexIn = (columns, rows) => fc.tuple(fc.integer(columns), fc.integer(rows)).map(([x, y]) => hexAt(x, y));
const near = hexIn({ min: 3, max: 12 }, { min: 3, max: 12 });
const far = hexIn({ min: 40, max: 70 }, { min: 25, max: 50 });
const orderTo = (hex) =>
  fc
    .tuple(fc.constantFrom("First", "Red", "Blue"), fc.constantFrom("move", "scout", "sneak"), hex)
    .map(([who, verb, to]) => `${who}: ${verb} ${to} retreat`);

/** All that Colos keeps to itself. */
const secrets = fc.record({
  capital: far,
  sheet: fc.constantFrom(sheet(DARTS, CONDOR), sheet(DARTS, CONDOR, "Big,Big,escort,900,5,5,5,200,5,2,Second")),
  rp: fc.integer({ min: 1, max: 99 }),
  drawn: fc.tuple(far, fc.constantFrom("system", "nebula", "empty", "wormhole")),
  orders: fc.array(orderTo(far), { minLength: 2, maxLength: 2 }),
});

async function seenOf(viewer, secret, own, hidden) {
  const table = new Table(secret).rule("brood", 0).rule("echelon", 0);
  table.join("Espan", sheet(DARTS, CONDOR), "A9-3.3").join("Colos", hidden.sheet, hidden.capital);
  table.say("Colos", `First: buy ${hidden.rp} rp`);
  table.start().set({ [`${hidden.drawn[0]}.contents`]: hidden.drawn[1] });
  const seen = [];
  for (const [at, order] of own.entries()) {
    table.say("Colos", hidden.orders[at]);
    seen.push(table.view(viewer));
    table.turn({ Espan: order });
    seen.push(visibleTo(table.view(viewer).viewer, table.events));
  }
  const view = table.view(viewer);
  return {
    seen,
    view,
    map: (await drawMap(sceneOf(view, reportFrame(view)))).toString("base64"),
    isQuiet: table.campaign.battles.length === 0,
  };
}

test.for(["Espan", "public"])("twin worlds that differ in what %s may not know look the same to it", async (viewer) => {
  await fc.assert(
    fc.asyncProperty(
      fc.string(),
      fc.array(orderTo(near), { minLength: 2, maxLength: 2 }),
      secrets,
      secrets,
      async (secret, own, a, b) => {
        const [one, other] = [await seenOf(viewer, secret, own, a), await seenOf(viewer, secret, own, b)];
        // Who fights is public.
        fc.pre(one.isQuiet && other.isQuiet);
        expect(one).toEqual(other);
      },
    ),
    { seed: 8, numRuns: runs(2, 6) },
  );
});

test("nor does a hidden satellite, or a sneak that it fails to see, show next door", () => {
  const world = (isWatched) => {
    const table = new Table().rule("galaxy", "empty").rule("brood", 0).rule("echelon", 0);
    table
      .join("Espan", sheet(CONDOR), "A14-2.3")
      .join("Colos", sheet(CONDOR), "A28-2.3")
      .set({ "Colos.satellite": 1 })
      .start();
    table.turn({ Colos: isWatched ? "Blue: deploy satellite at A21-2.3" : "" }).turn({ Colos: "Blue: move A28-2.3" });
    table.turn({ Espan: "Blue: sneak A21-2.2" });
    return {
      rolled: table.rolls.length,
      seen: [table.view("Espan"), visibleTo(table.view("Espan").viewer, table.events)],
    };
  };
  expect([world(true).rolled, world(false).rolled]).toEqual([2, 0]);
  expect(world(true).seen).toEqual(world(false).seen);
});

test("with nothing in the way, a force ends where its receipt said, within its reach", () => {
  const anywhere = hexIn({ min: 1, max: 70 }, { min: 1, max: 50 });
  fc.assert(
    fc.property(
      anywhere,
      anywhere,
      fc.array(near, { maxLength: 2 }),
      fc.constantFrom("Anvil", "Red", "Blue"),
      (from, to, via, who) => {
        const table = new Table()
          .rule("galaxy", "empty")
          .rule("brood", 0)
          .join("Espan", sample("Pathfinders"), from)
          .start();
        const { sorties } = table.say(
          "Espan",
          `${who}: move ${to}${via.length > 0 ? ` via ${via.join(", ")}` : ""}`,
        ).review;
        table.turn();
        for (const { ships, trail } of sorties) {
          const { hex } = table.campaign.game.wings[0].ships.find(({ name }) => name === ships[0]);
          expect(hex).toBe(trail.at(-1));
          expect(distance(from, hex)).toBeLessThanOrEqual({ Anvil: 5, Red: 1, Blue: 7 }[who]);
        }
      },
    ),
    { seed: 8, numRuns: runs(15, 40) },
  );
});
