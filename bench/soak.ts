// Plays seeded campaigns in twin worlds, and checks every step: npm run soak -- [--campaigns 1000] [--from 0]
// With no options, it first runs all tests, the seeded ones in bulk.
import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { playCampaign } from "../tests/support/soak/campaign.ts";
import { Client } from "../tests/support/soak/client.ts";
import { KINDS } from "../tests/support/soak/games.ts";
import { Handlers } from "../tests/support/soak/handlers.ts";
import { Tally } from "../tests/support/soak/tally.ts";
import { Finding, VIEWERS } from "../tests/support/soak/twins.ts";

const FULL_RUN = 1000;

const { values } = parseArgs({ options: { campaigns: { type: "string" }, from: { type: "string" } } });
const [campaigns, from] = [Number(values.campaigns ?? FULL_RUN), Number(values.from ?? 0)];
if (![campaigns, from].every(Number.isInteger) || campaigns < 1 || from < 0)
  throw new Error("Give whole numbers, such as --campaigns 1 --from 17.");

/** By the seed alone, so that a finding can be played again. Seeds in a row take each kind in turn. */
function planOf(seed) {
  const round = Math.floor(seed / KINDS.length) % 100;
  if (round === 50)
    return {
      Layer: Client,
      sweepers: seed < 100 * KINDS.length ? [] : [KINDS[seed % KINDS.length].seats.ana ? "ana" : "eve"],
    };
  return { Layer: Handlers, sweepers: round % 50 === 25 ? Object.keys(VIEWERS) : [] };
}

function passesInBulk() {
  const options = { stdio: "inherit", env: { ...process.env, BULK: "true" } };
  return spawnSync(process.execPath, ["node_modules/vitest/vitest.mjs", "run"], options).status === 0;
}

const bulkFailed = Object.keys(values).length === 0 && !passesInBulk();

const seconds = () => Math.round((process.cpuUsage().user + process.cpuUsage().system) / 1e6);

const tallies = { Handlers: new Tally(), Client: new Tally() };
let findings = 0;
for (let seed = from; seed < from + campaigns; seed++) {
  const { Layer, sweepers } = planOf(seed);
  await playCampaign(Layer, seed, tallies[Layer === Client ? "Client" : "Handlers"], { sweepers }).catch((error) => {
    findings++;
    console.log(`Seed ${seed}: ${error instanceof Finding ? error.message : error.stack}\n`);
  });
  if ((seed + 1) % 25 === 0) console.log(`${seed + 1 - from} campaigns, ${findings} findings, ${seconds()} s`);
}

const names = [...new Set(Object.values(tallies).flatMap(({ counts }) => [...counts.keys()]))].sort();
const row = (name) =>
  Object.fromEntries(Object.entries(tallies).map(([layer, { counts }]) => [layer, counts.get(name) ?? 0]));
console.table(Object.fromEntries(names.map((name) => [name, row(name)])));
const gaps = [...tallies.Handlers.neverHappened(), ...tallies.Handlers.uncompared()];
console.log(`Never accepted from anybody: ${tallies.Handlers.neverAccepted().join(", ") || "no command"}.`);
// A short run, as for one seed, cannot meet everything.
const isThin = campaigns >= FULL_RUN && gaps.length > 0;
if (isThin) console.log(`Never happened, or never compared: ${gaps.join("; ")}.`);
console.log(`${findings} findings in ${campaigns} campaigns, in ${seconds()} s of processor time.`);
if (bulkFailed) console.log("The tests failed in bulk: see the top of this output.");
process.exitCode = findings > 0 || isThin || bulkFailed ? 1 : 0;
