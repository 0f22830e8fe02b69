import fc from "fast-check";
import { expect, test } from "vitest";
import { campaignSchema } from "../../../src/engine/campaign.ts";
import { decide } from "../../../src/engine/decide.ts";
import { sum } from "../../../src/engine/lists.ts";
import { PUBLIC, seat, viewOf } from "../../../src/engine/view.ts";
import { AREAS, areasOf } from "../../../src/games/asteroid/rules/map.ts";
import { asteroid } from "../../../src/games/asteroid/rules/ruleset.ts";
import { chance } from "../../support/chance.ts";
import { runs } from "../../support/runs.ts";
import { HOUSES, playRandomly, randomOrder } from "./random-campaign.ts";

const RUNS = runs(2, 25);
const forSeeds = (check, examples = []) =>
  fc.assert(fc.property(fc.nat(), check), {
    seed: 2026,
    numRuns: RUNS + examples.length,
    examples,
    endOnFailure: true,
  });
const gameEvents = (events, kind) =>
  events.filter(({ event }) => event.event?.kind === kind).map((told) => ({ ...told, ...told.event.event }));

test("the order in which houses join and submit changes nothing", () => {
  forSeeds((seed) => {
    const plain = playRandomly(seed);
    const shuffled = playRandomly(seed, { shuffle: chance(seed, "shuffle").shuffle });
    expect(shuffled.world.campaign).toEqual(plain.world.campaign);
    expect(shuffled.events).toEqual(plain.events);
  });
});

test("the books add up to what happened, turn after turn", () => {
  const causes = new Set();
  const check = (seed) => {
    const { events } = playRandomly(seed, { turns: 14 });
    for (const house of HOUSES) {
      let [ore, ap, peak] = [0, 0, 0];
      for (const { turn, houses } of gameEvents(events, "books")) {
        const inTurn = events.filter((told) => told.turn === turn);
        const own = (kind) => gameEvents(inTurn, kind).filter(({ audience }) => audience.houses[0] === house);
        const battles = inTurn
          .map(({ event }) => event)
          .filter((event) => event.kind === "battle-done" && event.houses.includes(house));
        const wrecks = [...battles.flatMap(({ destroyed }) => destroyed), ...gameEvents(inTurn, "burnt-up")].filter(
          (each) => each.house === house,
        );
        const books = houses.find((each) => each.house === house);
        expect([books.ore.opening, books.ap.opening]).toEqual([ore, ap]);

        ore += sum(own("mined").flatMap(({ hauls }) => hauls.map(({ die }) => die.face)));
        ore -= 2 * sum(own("repairs-bought").map(({ ships }) => ships.length));
        ore +=
          2 *
          sum(
            gameEvents(inTurn, "repairs-bought").map(({ merchant, ships }) => (merchant === house ? ships.length : 0)),
          );
        const tens = Math.max(0, Math.floor(ore / 10) - Math.floor(peak / 10));
        const results = sum(battles.map(({ winner }) => (winner === null ? 0 : winner === house ? -1 : 1)));
        const rested = books.ap.lines.some(({ cause }) => cause === "rest") ? 4 : 0;
        ap = Math.max(0, ap + 1 + sum(wrecks.map(({ ships }) => ships.length)) + results - tens - rested);
        peak = Math.max(peak, ore);

        const closing = ({ opening, lines }) => opening + sum(lines.map(({ amount }) => amount));
        expect([closing(books.ore), closing(books.ap)]).toEqual([ore, ap]);
        expect(ore).toBeGreaterThanOrEqual(0);
        for (const { cause } of [...books.ore.lines, ...books.ap.lines]) causes.add(cause);
      }
    }
  };
  // Few campaigns reach the floor of 0 AP, so one that does is always played.
  forSeeds(check, [[41]]);
  expect([...causes]).toEqual(
    expect.arrayContaining(["mined", "ships lost", "battles lost", "battles won", "ore sent", "floor"]),
  );
});

test("every state can be stored and loaded, and no ship is ever in two minds", () => {
  const schema = campaignSchema(asteroid);
  forSeeds((seed) => {
    let last;
    playRandomly(seed, {
      watch({ campaign }) {
        if (campaign === last || campaign.turn === 0) return;
        last = campaign;
        expect(schema.parse(JSON.parse(JSON.stringify(campaign)))).toEqual(campaign);
        const odd = campaign.game.houses
          .flatMap(({ ships }) => ships)
          .filter(
            (ship) =>
              (ship.area !== null) !== (ship.status === "active") ||
              ship.damage >= ship.hull !== (ship.status === "destroyed"),
          );
        expect(odd).toEqual([]);
        const fighting = campaign.battles
          .filter(({ status }) => status !== "done")
          .flatMap(({ sides }) => sides.flatMap(({ house, ships }) => ships.map((ship) => `${house}/${ship}`)));
        expect(new Set(fighting).size).toBe(fighting.length);
      },
    });
  });
});

/** The same world, but for everything about Sigurd that is Sigurd's own. */
function twinOf(world, { pick, below }) {
  const twin = structuredClone(world);
  const sigurd = twin.campaign.game.houses.find(({ name }) => name === "Sigurd");
  sigurd.base = { state: "standing", area: pick(areasOf("E")) };
  Object.assign(sigurd, { lastOrders: [], sightings: [], finds: [] });
  for (const ship of sigurd.ships.filter(({ status }) => status === "active")) {
    Object.assign(ship, {
      name: `Other ${ship.name}`,
      area: pick(AREAS),
      damage: below(ship.hull),
      points: 1 + below(99),
    });
  }
  sigurd.ships.push({ ...sigurd.ships[0], name: "Extra", status: "active", area: pick(AREAS) });
  twin.drafts = twin.drafts.map((draft) => (draft.house === "Sigurd" ? { ...draft, orders: [] } : draft));
  twin.campaign.questions = twin.campaign.questions.filter(({ house }) => house !== "Sigurd");
  return twin;
}

test("twin worlds give a rival the same view, and the same answer to any order", () => {
  forSeeds((seed) => {
    const dice = chance(seed, "twin");
    playRandomly(seed, {
      watch(world) {
        if (world.campaign.phase !== "orders" || !dice.odds(6)) return;
        const twins = [world, twinOf(world, dice)];
        for (const viewer of [PUBLIC, seat("Espan")])
          expect(viewOf(asteroid, twins[1], viewer)).toEqual(viewOf(asteroid, world, viewer));

        const action = {
          kind: "orders",
          house: "Espan",
          orders: [randomOrder(viewOf(asteroid, world, seat("Espan")), dice)],
          submit: false,
        };
        const [one, other] = twins.map((each) => decide(asteroid, each, action, { secret: "", entered: [] }));
        expect(other.refusal ?? other.value.receipt).toEqual(one.refusal ?? one.value.receipt);
      },
    });
  });
});
