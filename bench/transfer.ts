// Sizes and times the export of a long campaign: node build.mjs && npx tsx bench/transfer.ts [rules houses turns]
import { monitorEventLoopDelay } from "node:perf_hooks";
import { gzipSync } from "node:zlib";
import { attempt } from "../src/engine/refusal.ts";
import { act, wakeComputers } from "../src/service/act.ts";
import { createCampaign } from "../src/service/campaigns.ts";
import { checkExport } from "../src/service/data/check.ts";
import { exportFile } from "../src/service/data/export.ts";
import { importCampaign } from "../src/service/data/import.ts";
import { verifyExport } from "../src/service/data/verify.ts";
import { reload } from "../src/service/loaded-campaign.ts";
import { seatComputer } from "../src/service/seats/computers.ts";
import { IN_MEMORY, Service } from "../src/service/service.ts";

const [rules = "asteroid", houses = "8", turns = "52"] = process.argv.slice(2);
const service = new Service({ databasePath: IN_MEMORY, newSecret: () => "5e".repeat(32) });
const inChannel = (channelId) => ({
  requestId: "1",
  userId: "1",
  userName: "ref",
  at: 0,
  place: { guildId: "1", channelId },
  managesServer: false,
});
const referee = inChannel("1");

let loaded = createCampaign(service, referee, "Long", rules);
const step = (action) => attempt(() => act(reload(loaded), referee, action)).ok;
for (const [name, value] of Object.entries({ victory_ore: "100000", victory_bases: "23", victory_points: "0" }))
  step({ kind: "house-rule", name, value });
for (let house = 0; house < Number(houses); house++) seatComputer(reload(loaded), referee);
step({ kind: "start" });
while (loaded.world.campaign.turn < Number(turns) && step({ kind: "reveal" })) loaded = wakeComputers(reload(loaded));
step({ kind: "end" });
loaded = reload(loaded);

async function timed(what, work) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
  delay.enable();
  await pause();
  const start = performance.now();
  const result = await work();
  const ms = Math.round(performance.now() - start);
  await pause();
  console.log(`${what}: ${ms} ms, holding up the bot for at most ${Math.round(delay.max / 1e6)} ms`);
  return result;
}

const megabytes = (bytes) => `${(bytes.length / 2 ** 20).toFixed(1)} MB`;
const { name, content } = await timed("export", () => exportFile(loaded, referee));
console.log(
  `${loaded.world.campaign.turn} turns: ${name} is ${megabytes(content)}, or gzipped ${megabytes(gzipSync(content))}`,
);
await timed("import", async () => {
  const archive = await checkExport(content);
  service.commit(() => importCampaign(service, inChannel("2"), archive));
});
console.log(verifyExport(content));
