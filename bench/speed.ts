import { execSync } from "node:child_process";
import { packageFile } from "../src/platform/package-file.ts";
import { median } from "./speed/belt.ts";
import { clubTurnTimes } from "./speed/club.ts";
import { overdue, wings } from "./speed/long.ts";
import { mapTimes } from "./speed/maps.ts";
import { bareCommits, ordersTaken, peerOrders, race } from "./speed/orders.ts";
import { rush } from "./speed/rush.ts";
import { revealTimes, turnTimes } from "./speed/turns.ts";

const figure = (value: number): string => value.toFixed(value < 100 ? 1 : 0);

function row(work: string, ours: number, other: number, unit: string): void {
  console.log(`| ${work} | ${figure(ours)} ${unit} | ${figure(other)} ${unit} | ${(ours / other).toFixed(2)} |`);
}

const HEADING = "\n| Work | Ours | Against | Ratio |\n|---|---|---|---|";

async function orders(): Promise<void> {
  execSync("npm ci --ignore-scripts", { cwd: packageFile("bench", "peer"), stdio: "inherit" });
  const modes = ["together", "singly"] as const;
  const [bare = 0, file = 0, memory = 0, ...ours] = await race(
    bareCommits(),
    peerOrders("file", 50),
    peerOrders("memory", 50),
    ...modes.flatMap((sending) => [ordersTaken(50, sending), ordersTaken(500, sending)]),
  );
  console.log(HEADING);
  for (const [i, sending] of modes.entries()) {
    const [rate = 0, tenfold = 0] = ours.slice(2 * i);
    row(`Orders sent ${sending}, against bare one-row commits`, rate, bare, "/s");
    row("… against the peer on its file store", rate, file, "/s");
    row("… against the peer in memory", rate, memory, "/s");
    row("… with ten times the ships, against the first rate", tenfold, rate, "/s");
  }
}

async function turns(): Promise<void> {
  // First, so that the reveals below run on code as warm as a busy bot's.
  const { early, late, tenfold } = turnTimes();
  const { toMap, picture, requests } = await revealTimes(21);
  console.log(HEADING);
  row("12 houses, from the last seal to the public map, against that picture alone", toMap, picture, "ms");
  row("A turn with ten times the ships", tenfold, early, "ms");
  row("Turns 200 to 210, against turns 2 to 12", late, early, "ms");
  console.log(
    `\nA turn of 12 houses, with one DM each, costs ${requests.idle} requests, and ${requests.busy} at the limit.`,
  );
}

async function maps(): Promise<void> {
  const { hex, thousand, hundred } = await mapTimes();
  console.log(HEADING);
  row("A club's map of 1,000 hexes and 100 forces, against the hex campaign's", thousand, hex, "ms");
  row("… against one of 100 hexes", thousand, hundred, "ms");
}

const spread = (waits: number[]): string =>
  `${waits.length} orders: median ${figure(median(waits))} ms, slowest ${figure(Math.max(...waits))} ms`;

async function crowd(): Promise<void> {
  const campaigns = Number(process.env.BENCH_CAMPAIGNS ?? 10_000);
  const { waits, megabytes, decidedIn, sentIn, requests, faults, restart } = await rush(campaigns);
  console.log(`
${campaigns} campaigns, and ${campaigns / 10} deadlines at the same moment:
- all turns decided in ${figure(decidedIn)} s, and told in ${figure(sentIn)} s with ${requests} requests
- receipts meanwhile, for ${spread(waits)}
- peak resident memory: ${figure(megabytes)} MB
- lost or doubled: ${faults.length} ${faults.slice(0, 5).join("; ")}
- after a kill, up in ${figure(restart.upIn)} s; peak ${figure(restart.megabytes)} MB; receipts for ${spread(restart.waits)}`);
  if (faults.length > 0) process.exitCode = 1;
}

function club(): void {
  const { thousand, tenfold } = clubTurnTimes();
  console.log(HEADING);
  row("A club's turn of 12 houses and 100 forces on 1,000 hexes, in CPU time, against the target", thousand, 200, "ms");
  row("… with ten times the places", tenfold, thousand, "ms");
}

const PARTS = { orders, club, turns, maps, wings6: () => wings(6), wings24: () => wings(24), overdue, crowd };

const asked = process.argv.slice(2);
if (!asked.every((name) => Object.hasOwn(PARTS, name)))
  throw new Error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
for (const [name, part] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) await part();
process.exit();
