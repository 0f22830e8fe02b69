import { expect, test } from "vitest";
import { commander } from "../../src/rules/missions/computer.ts";
import { MISSIONS } from "../../src/rules/missions/tables.ts";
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
  for (const house of table.world.campaign.houses) table.give(commander.orders(table.view(house)), house);
  return table.act({ kind: "start" });
}

test.each(MISSIONS)("1,000 seeded %s missions all come to an end", (mission) => {
  const results = new Set();
  const steps = [];
  for (let seed = 0; seed < 1000; seed++) {
    const table = start(mission, seed);
    let step = 0;
    for (; step < PATIENCE && table.world.campaign.game.record.length === 0; step++) table.playOn();
    const [ended] = table.world.campaign.game.record;
    expect(ended?.kind, `seed ${seed}`).toBe(mission);
    results.add(ended.result);
    steps.push(step);
  }
  expect([...results].sort()).toEqual(mission === "convoy" ? ["failure", "major", "minor"] : ["failure", "success"]);
  steps.sort((a, b) => a - b);
  if (process.env.MEASURE) console.log(mission, "median", steps[500], "95th", steps[950], "most", steps[999]);
});

test("whole campaigns end with a winner, and every state on the way can be stored", () => {
  const winners = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const table = new Table(fleetFor("hunt", seed), `campaign ${seed}`).set("enemy.morale", 2).act({ kind: "start" });
    for (let step = 0; step < 10 * PATIENCE && table.world.campaign.phase !== "over"; step++) {
      expect(table.playOn().stored()).toEqual(table.world.campaign);
    }
    expect(table.world.campaign.phase, `seed ${seed}`).toBe("over");
    winners.add(table.fact("campaign.winner"));
  }
  expect([...winners]).toEqual(expect.arrayContaining(["Enemy", "Home"]));
});
