// Times turns of eight wings of 100 ships, with every map that a turn sends: npx tsx bench/wing.ts [turns]
import { cpus } from "node:os";
import { drawMap } from "../src/games/wing/render/map/draw.ts";
import { reportFrame } from "../src/games/wing/render/map/picture.ts";
import { sceneOf, WHOLE } from "../src/games/wing/render/map/scene.ts";
import { computerWings, HOUSES, sheet } from "../tests/games/wing/table.ts";

const turns = Number(process.argv[2] ?? 15);
if (!Number.isInteger(turns) || turns < 1) throw new Error("Give the number of turns, such as 15.");

/** With its four carriers, 100 ships in 16 forces. */
const WING = sheet(
  ...["A", "B", "C", "D"].flatMap((letter) => [
    `Gnat ${letter},Gnat,spac,30,5,5,17,16,,18,Hive ${letter},Swarm ${letter}`,
    ...["Left", "Middle", "Right"].map(
      (side) => `${side} ${letter},Darter,mpac,170,6,6,11,56,7,2,Hive ${letter},${side} wing ${letter}`,
    ),
  ]),
);

/** Processor time, of all threads, which other programs on the machine do not add to. */
async function timed(work) {
  const [start, began] = [process.cpuUsage(), performance.now()];
  await work();
  const { user, system } = process.cpuUsage(start);
  return { cpu: (user + system) / 1000, wall: performance.now() - began };
}

const table = computerWings("bench", 8, () => WING);
const draw = async (viewers, frameOf) => {
  for (const view of viewers.map((who) => table.view(who))) await drawMap(sceneOf(view, frameOf(view)));
};
const rows = { "orders, reveal, battles and books": [], "the nine maps that a turn sends": [], "one whole map": [] };
const [rules, maps, whole] = Object.values(rows);
for (let turn = 0; turn < turns; turn++) {
  rules.push(await timed(() => table.computerTurn()));
  maps.push(await timed(() => draw([...HOUSES, "public"], reportFrame)));
  whole.push(await timed(() => draw([HOUSES[0]], () => WHOLE)));
}
rows["a turn with its maps"] = rules.map(({ cpu, wall }, at) => ({
  cpu: cpu + maps[at].cpu,
  wall: wall + maps[at].wall,
}));

const median = (numbers) => Math.round(numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)]);
console.log(
  `${turns} turns, ${table.campaign.battles.length} battles; medians on ${cpus()[0]?.model}, Node ${process.version}`,
);
console.table(
  Object.entries(rows).map(([what, times]) => ({
    what,
    "processor ms": median(times.map(({ cpu }) => cpu)),
    "elapsed ms": median(times.map(({ wall }) => wall)),
  })),
);
