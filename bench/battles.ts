// Measures the odds and the cost of fought battles: npx tsx bench/battles.ts

import { alliancesByPoints } from "../src/engine/calculate.ts";
import { newCampaign } from "../src/engine/campaign.ts";
import { decide } from "../src/engine/decide.ts";
import { lineUp } from "../src/engine/fought/lineup.ts";
import { countOdds } from "../src/engine/fought/odds.ts";
import { unwrap } from "../src/engine/refusal.ts";
import { forcesOf } from "../src/engine/view.ts";
import { asteroid } from "../src/games/asteroid/rules/ruleset.ts";
import { measure, TABLE_OF_ODDS } from "../tests/support/fought.ts";

const SEEDS = 10_000;
const RUNS = 21;

console.log("| Forces | The first wins | It should win | Faulty results |\n|---|---|---|---|");
for (const [name, forces, [least, most]] of TABLE_OF_ODDS) {
  const { wins, faults } = measure(forces, SEEDS);
  const wanted = least === 0 ? "under 5%" : most === 100 ? `at least ${least}%` : `${least}–${most}%`;
  console.log(`| ${name} | ${wins.toFixed(1)}% | ${wanted} | ${faults} |`);
  if (wins < least || wins > most || faults > 0) process.exitCode = 1;
}

const play = (world, action, secret = "bench") => unwrap(decide(asteroid, world, action, { secret, entered: [] }));

/** An asteroid campaign whose two houses meet with that many ships each. */
function meeting(count) {
  const design = {
    class: "Dart",
    points: 1,
    drive: 15,
    hull: 20,
    squadron: "Alpha",
    ftl: true,
    piloting: 5,
    gunnery: 5,
  };
  const ships = Array.from({ length: count }, (_, at) => ({ ...design, name: `Dart ${at + 1}` }));
  const attack = (house) => [
    {
      kind: "assign",
      ships: ships.map(({ name }) => name),
      order: { kind: "attack", area: "E9", house, target: "any" },
    },
  ];
  const actions = [
    ...["Colos", "Espan"].flatMap((house, at) => [
      { kind: "add-house", house },
      { kind: "fleet", house, ships },
      { kind: "orders", house, orders: [{ kind: "base", area: `E${3 + 12 * at}` }], submit: false },
    ]),
    { kind: "start" },
    { kind: "orders", house: "Colos", orders: attack("Espan"), submit: true },
    { kind: "orders", house: "Espan", orders: attack("Colos"), submit: true },
  ];
  const blank = { campaign: newCampaign(asteroid, "Bench"), drafts: [] };
  return actions.reduce((world, action) => play(world, action).world, blank);
}

/** The median, in milliseconds of CPU. */
function cpuOf(work, runs) {
  const times = Array.from({ length: runs }, (_, run) => {
    const start = process.cpuUsage();
    work(run);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return `${times.sort((a, b) => a - b)[Math.floor(runs / 2)].toFixed(1)} ms`;
}

console.log("\n| Ships a side | The battle and the end of its turn | Its rolls in the journal | Counting its odds |");
console.log("|---|---|---|---|");
for (const count of [50, 1000]) {
  const world = meeting(count);
  const auto = (run) => play(world, { kind: "auto", battle: 1, by: null }, `bench ${run}`);
  const forces = forcesOf(asteroid, world.campaign, world.campaign.battles[0]);
  const { lineup } = lineUp(alliancesByPoints(forces));
  const rolls = auto(0).rolls.filter(({ name }) => !name.startsWith("replacement")).length;
  console.log(`| ${forces[0].ships.length} | ${cpuOf(auto, RUNS)} | ${rolls} | ${cpuOf(() => countOdds(lineup), 5)} |`);
}
