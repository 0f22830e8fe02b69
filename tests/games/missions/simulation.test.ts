import { expect, test } from "vitest";
import { draftOf } from "../../../src/engine/campaign.ts";
import { giveOrders } from "../../../src/engine/orders.ts";
import { Play } from "../../../src/engine/play.ts";
import { askForAuto } from "../../../src/engine/reports.ts";
import { seat, viewOf } from "../../../src/engine/view.ts";
import { commander } from "../../../src/games/missions/rules/computer.ts";
import { missions } from "../../../src/games/missions/rules/ruleset.ts";
import { MISSIONS } from "../../../src/games/missions/rules/tables.ts";
import { runs } from "../../support/runs.ts";
import { squadron, Table } from "./table.ts";

/** Far more than any mission has needed. */
const PATIENCE = 400;

function fleetFor(mission, seed) {
  const quality = (offset) => 2 + ((seed + offset) % 4);
  if (mission === "patrol") return { Home: squadron("Alpha", 3, quality(0)) };
  if (seed % 3 > 0) return { Home: squadron("Alpha", 12, quality(0)) };
  return {
    Home: [...squadron("Alpha", 4, quality(0)), ...squadron("Beta", 4, quality(1))],
    Kin: squadron("Gamma", 4, quality(2)),
  };
}

function start(mission, seed) {
  const table = new Table(fleetFor(mission, seed), `${mission} ${seed}`).set("campaign.mission", mission);
  if (process.env.MEASURE) table.set("campaign.calculation", "quick");
  for (const house of table.world.campaign.houses) table.give(commander.orders(table.view(house)), house);
  return table.act({ kind: "start" });
}

/** `decide` copies the campaign for every action and every event, which 5,000 missions can do without. */
class InPlace extends Play {
  edit() {}
  snapshot() {}
  announce() {}
}

/** Gives the number of orders and battles that it took. */
function playOut(play) {
  let steps = 0;
  for (; steps < PATIENCE && play.campaign.game.record.length === 0; steps++) {
    const { phase, battles, houses } = play.campaign;
    const house = houses.find((name) => !draftOf(play, name).submitted);
    if (phase === "battles") askForAuto(play, battles.at(-1), null);
    else giveOrders(play, house, commander.orders(viewOf(missions, play, seat(house))), true);
  }
  return steps;
}

test.each(MISSIONS)("seeded %s missions all come to an end, in every way", (mission) => {
  const results = new Set();
  const possible = mission === "convoy" ? ["failure", "major", "minor"] : ["failure", "success"];
  const steps = [];
  for (let seed = 0; seed < runs(20, 1000) || (results.size < possible.length && seed < 1000); seed++) {
    const { world, secret } = start(mission, seed);
    const play = new InPlace(missions, world, { secret, entered: [] });
    steps.push(playOut(play));
    const [ended] = play.campaign.game.record;
    expect(ended?.kind, `seed ${seed}`).toBe(mission);
    results.add(ended.result);
  }
  expect([...results].sort()).toEqual(possible);
  steps.sort((a, b) => a - b);
  const at = (share) => steps[Math.floor(share * steps.length)];
  if (process.env.MEASURE) console.log(mission, "median", at(0.5), "95th", at(0.95), "most", steps.at(-1));
});

test("whole campaigns end with a winner, and every state on the way can be stored", () => {
  const winners = new Set();
  for (let seed = 0; seed < runs(3, 12) || (seed < 12 && !(winners.has("Enemy") && winners.has("Home"))); seed++) {
    const table = new Table(fleetFor("hunt", seed), `campaign ${seed}`).set("enemy.morale", 2).act({ kind: "start" });
    for (let step = 0; step < 10 * PATIENCE && table.world.campaign.phase !== "over"; step++) {
      expect(table.playOn().stored()).toEqual(table.world.campaign);
    }
    expect(table.world.campaign.phase, `seed ${seed}`).toBe("over");
    winners.add(table.fact("campaign.winner"));
  }
  expect([...winners]).toEqual(expect.arrayContaining(["Enemy", "Home"]));
});
