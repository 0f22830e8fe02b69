// Times the ring map, after `npm run build`: npx tsx tests/render/map.bench.ts
import { PUBLIC, REFEREE, seat } from "../../src/engine/view.ts";
import { ringMap } from "../../src/render/asteroid/map/picture.ts";
import { campaignOf, darts, mine, patrol } from "./map-campaign.ts";
import { HOUSES } from "./map-views.ts";

const RUNS = 30;

for (const count of [4, 12, 24]) {
  const houses = HOUSES.slice(0, count);
  const { act, order, view } = campaignOf(houses.map((house, i) => [house, `E${((7 * i) % 24) + 1}`]));
  act({ kind: "start" });
  for (const [i, house] of houses.entries()) order(house, mine(`A${(i % 12) + 1}`), darts(patrol(`E${i + 1}`)));
  act({ kind: "reveal" });
  for (const viewer of [PUBLIC, seat("Espan"), REFEREE]) {
    const seen = view(viewer);
    const { length } = await ringMap(seen).draw();
    const before = performance.eventLoopUtilization();
    for (let run = 0; run < RUNS; run++) await ringMap(seen).draw();
    const { active, idle } = performance.eventLoopUtilization(before);
    const [main, whole] = [active, active + idle].map((ms) => (ms / RUNS).toFixed(1));
    console.log(`${count} houses, ${viewer.kind}: ${whole} ms, ${main} on the main thread, ${length >> 10} kB`);
  }
}
