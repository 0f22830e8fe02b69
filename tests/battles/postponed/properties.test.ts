import { expect, test } from "vitest";
import { holdsUpTurn, isPostponed, isUnsettled } from "../../../src/engine/battle.ts";
import { campaignSchema } from "../../../src/engine/campaign.ts";
import { balanceOf } from "../../../src/engine/ledger.ts";
import { sum } from "../../../src/engine/lists.ts";
import { attempt } from "../../../src/engine/refusal.ts";
import { asteroidComputer } from "../../../src/games/asteroid/rules/computer/computer.ts";
import { asteroid } from "../../../src/games/asteroid/rules/ruleset.ts";
import { wing } from "../../../src/games/wing/rules/ruleset.ts";
import { CONDOR, DARTS, duel, S, sealedDice, sheet } from "../../games/wing/table.ts";
import { chance } from "../../support/chance.ts";
import { runs } from "../../support/runs.ts";
import { Belt } from "./belt.ts";

const LAST_TURN = 7;
const SEEDS = Array.from({ length: runs(6, 200) }, (_, seed) => seed);
const keysOf = (fleets, isCounted = () => true) =>
  fleets.flatMap(([house, ships]) => ships.filter(isCounted).map(({ name }) => `${house}/${name}`));

function settle(table, { number }, { pick, odds }) {
  const { forces } = table.view("referee").battles[number - 1].inside;
  const losses = forces.flatMap(({ house, ships }) =>
    ships.filter(() => odds(6)).map(({ name }) => ({ house, ship: name, destroyed: true })),
  );
  const outcome = { winner: pick([null, ...forces.map(({ house }) => house)]), losses, stakes: [] };
  const by = pick(forces.map(({ house }) => house).filter((house) => house !== "Night Brood"));
  return pick([
    [{ kind: "report", by: null, outcome }],
    [{ kind: "report", by: null, outcome }],
    [{ kind: "report", by, outcome }],
    [{ kind: "auto", by: null }],
    [{ kind: "draw", by: null }],
  ]).map((action) => ({ ...action, battle: number }));
}

/** Plays to the last turn, postponing most battles, and checks the ships after every step. Gives what it came upon. */
function playOut(table, dice, { ruleset, fleetsOf, placeOf, isLost, giveOrders }) {
  const seen = new Set();
  const schema = campaignSchema(ruleset);
  function step(action) {
    const before = table.world.campaign;
    table.act(action);
    const { campaign } = table.world;
    const fleets = fleetsOf(campaign);
    const named = (battles) =>
      battles.flatMap(({ sides }) => sides.flatMap(({ house, ships }) => ships.map((ship) => `${house}/${ship}`)));
    const fighting = named(campaign.battles.filter(isUnsettled));
    expect(new Set(fighting).size).toBe(fighting.length);
    const held = keysOf(fleets, (ship) => ship.held);
    const waiting = named(campaign.battles.filter(isPostponed)).filter((key) => !key.startsWith("Night Brood"));
    expect(held).toEqual(expect.arrayContaining(waiting));
    if (campaign.turn > before.turn && campaign.phase === "orders" && waiting.length === 0) expect(held).toEqual([]);
    // What a postponed battle will be fought with, and where, stays as it was.
    for (const battle of campaign.battles.filter((each) => isPostponed(each) && before.battles[each.number - 1])) {
      const stateIn = (each) =>
        fleetsOf(each).flatMap(([house, ships]) =>
          ships
            .filter(({ name }) => named([battle]).includes(`${house}/${name}`))
            .map((ship) => [ship.name, placeOf(ship), ship.damage, isLost(ship)]),
        );
      expect(stateIn(campaign)).toEqual(stateIn(before));
      seen.add(battle.detail.stage ?? "battle").add(battle.postponed.due);
    }
    if (campaign.turn > before.turn) expect(schema.parse(JSON.parse(JSON.stringify(campaign)))).toEqual(campaign);
  }

  table.rule("last_turn", LAST_TURN);
  for (let steps = 0; table.world.campaign.phase !== "over"; steps++) {
    expect(steps).toBeLessThan(400);
    const { battles, questions, phase, turn, houses } = table.world.campaign;
    const question = questions.find(({ blocking }) => blocking && (phase === "battles" || dice.odds(2)));
    const battle = dice.pick(battles.filter((each) => holdsUpTurn(each) || (isPostponed(each) && dice.odds(4))));
    if (question)
      step({ kind: "answer", house: question.house, question: question.id, option: dice.pick(question.options) });
    else if (battle && !battle.postponed && turn < LAST_TURN && !dice.odds(4))
      step({ kind: "postpone", battle: battle.number, by: null });
    else if (battle) settle(table, battle, dice).forEach(step);
    else {
      expect(phase).toBe("orders");
      for (const house of houses) giveOrders(house);
      if (table.world.campaign.turn === turn && table.world.campaign.phase === "orders") step({ kind: "reveal" });
    }
  }
  const { battles } = table.world.campaign;
  expect(battles.filter(isUnsettled)).toEqual([]);
  return [...seen];
}

const told = (events, kind) => events.filter(({ event }) => (event.event ?? event).kind === kind);

test("an asteroid campaign that postpones at random ends, with no ship in two battles and no ship or ore made or lost", () => {
  const seen = SEEDS.flatMap((seed) => {
    const dice = chance(seed, "belt");
    const { pick } = dice;
    const belt = new Belt({ Colos: "E4", Sigurd: "E5" }).rule("fog", pick(["on", "off"]));
    const fleetsOf = ({ game }) => game.houses.map(({ name, ships }) => [name, ships]);
    const ships = keysOf(fleetsOf(belt.world.campaign));
    function giveOrders(house) {
      const view = belt.view(house);
      // Whatever a computer house orders must be accepted.
      if (dice.odds(6))
        return belt.act({ kind: "orders", house, orders: asteroidComputer.orders(view, sealedDice(`${seed}`)) });
      for (const squadron of new Set(view.game.fleets[0].ships.map((ship) => ship.squadron))) {
        const [area, rival] = [pick(["A2", "A2", "E3", "E4"]), pick(view.houses).name];
        const order = pick([
          `attack ${rival} at ${area}`,
          `attack ${rival} base at ${area}`,
          `patrol ${area} engage`,
          `protect ${pick(["Miners", "base"])}${pick(["", " intercept"])}`,
        ]);
        const own = { Miners: "mine A2", Transport: pick(["hold", "hold", "change base E2"]) }[squadron];
        attempt(() => belt.say(house, `${squadron}: ${own ?? order}`));
      }
    }
    const isLost = ({ status }) => status === "destroyed";
    const met = playOut(belt, dice, { ruleset: asteroid, fleetsOf, placeOf: ({ area }) => area, isLost, giveOrders });
    expect(keysOf(fleetsOf(belt.world.campaign))).toEqual(ships);

    const books = told(belt.events, "books").flatMap(({ event }) => event.event.houses);
    const results = told(belt.events, "battle-done").map(({ event }) => event);
    for (const { name, ore } of belt.world.campaign.game.houses) {
      const mined = told(belt.events, "mined").filter(({ audience }) => audience.houses[0] === name);
      const hauls = mined.flatMap(({ turn, event }) => event.event.hauls.map((haul) => ({ ...haul, turn })));
      expect(balanceOf(ore)).toBe(sum(hauls.map(({ die }) => die.face)));
      expect(new Set(hauls.map(({ turn, ship }) => `${turn} ${ship}`)).size).toBe(hauls.length);
      const lines = books.filter(({ house }) => house === name).flatMap(({ ap }) => ap.lines);
      const booked = (cause) => Math.abs(sum(lines.filter((line) => line.cause === cause).map(({ amount }) => amount)));
      const own = results.filter(({ houses }) => houses.includes(name));
      const wrecks = [
        ...own.flatMap(({ destroyed }) => destroyed),
        ...told(belt.events, "burnt-up").map(({ event }) => event.event),
      ];
      expect(["battles won", "battles lost", "ships lost"].map(booked)).toEqual([
        own.filter(({ winner }) => winner === name).length,
        own.filter(({ winner }) => winner !== null && winner !== name).length,
        wrecks.filter(({ house }) => house === name).flatMap((each) => each.ships).length,
      ]);
    }
    return met;
  });
  expect(seen).toEqual(expect.arrayContaining(["interception", "screen", "main", "time", "end"]));
});

test("a hex campaign that postpones at random ends, with no ship in two battles and none made or lost", () => {
  const seen = SEEDS.slice(0, SEEDS.length / 2).flatMap((seed) => {
    const dice = chance(seed, "marches");
    const { pick, below } = dice;
    const table = duel({ at: S(3), secret: `${seed}` }).join("Sigurd", sheet(DARTS, CONDOR), S(5));
    table
      .rule("brood", 10)
      .rule("victory_points", 0)
      .start()
      .set({ [`${S(2)}.contents`]: "system" });
    const fleetsOf = ({ game }) => game.wings.map(({ house, ships }) => [house, ships]);
    const ships = keysOf(fleetsOf(table.campaign));
    function giveOrders(house) {
      if (table.campaign.phase !== "orders") return;
      for (const who of [pick(["First", "Red"]), "Blue"]) {
        const order = dice.odds(6) ? "rejoin" : `${pick(["attack", "move", "capture"])} ${S(below(5))}`;
        attempt(() => table.say(house, `${who}: ${order}${pick(["", "", " retreat"])}`));
      }
    }
    const isLost = ({ destroyed }) => destroyed;
    const met = playOut(table, dice, { ruleset: wing, fleetsOf, placeOf: ({ hex }) => hex, isLost, giveOrders });
    const prizes = told(table.events, "salvaged").flatMap(({ audience, event }) =>
      event.event.ships.map((name) => `${audience.houses[0]}/${name}`),
    );
    expect(new Set(keysOf(fleetsOf(table.campaign)))).toEqual(new Set([...ships, ...prizes]));
    return met;
  });
  expect(seen).toEqual(expect.arrayContaining(["battle", "time", "end"]));
});

test("a computer wing gives no order to held ships", () => {
  const table = duel()
    .start()
    .set({ "Colos/Condor.hex": S(0) })
    .turn();
  table.act({ kind: "postpone", battle: 1, by: null });
  const ordered = table.computerOrders("Colos").world.drafts[0].orders.flatMap(({ ships = [] }) => ships);
  expect(ordered).toContain("Dart 1");
  expect(ordered).not.toContain("Condor");
});
