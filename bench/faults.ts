// Kills the built bot again and again in mid-play: npm run faults -- [--kills 200] [--seed 1] [--plant lost]
import { parseArgs } from "node:util";
import { faultRun, PLANTS } from "./faults/run.ts";

const { values } = parseArgs({
  options: { kills: { type: "string" }, seed: { type: "string" }, plant: { type: "string" } },
});
const { seed = "1", plant } = values;
const kills = Number(values.kills ?? 200);
if (!Number.isInteger(kills) || kills < 1) throw new Error("Give the number of kills, such as --kills 200.");
if (plant !== undefined && !Object.hasOwn(PLANTS, plant)) throw new Error(`Plant one of: ${Object.keys(PLANTS)}.`);

const began = Date.now();
const { tally, findings } = await faultRun({
  kills,
  seed,
  plant,
  onProgress: (run) => console.log(`${run.tally.kills} kills, ${run.findings.length} findings`),
});
console.table(tally);
console.log(findings.join("\n") || "No order lost, no action applied twice, no message missing or doubled.");
console.log(`Seed ${seed}, ${Math.round((Date.now() - began) / 1000)} s.`);
process.exitCode = findings.length > 0 ? 1 : 0;
