import { expect, it } from "vitest";
import { PUBLIC, seat } from "../src/engine/view.ts";
import { loadCampaign } from "../src/service/loaded-campaign.ts";
import { standings } from "../src/service/standings.ts";
import { bookIn, turnsOf, wordsOf } from "./stories/support.ts";
import { START, startBot, THREE_HOUSES, TWO_HOUSES } from "./support/table.ts";

/** Espan mines 3 + 4 and then 1 + 2, and its tenth ore takes back an AP. Colos finds Espan's base on turn 2. */
const TWO_TURNS = `${TWO_HOUSES}${START}
ref: /ref dice roll:"richness A5" faces:4
ref: /ref dice roll:"mine Espan/Miner 1" faces:"3 1"
ref: /ref dice roll:"mine Espan/Miner 2" faces:"4 2"
ref: /ref dice roll:"patrol Colos E3" faces:1
ana dm: Miners: mine A5; submit
bo dm: submit
ana dm: submit
bo dm: Miners: patrol E3; submit
`;

const chartIn = ({ testBot }, viewer = PUBLIC) => standings(loadCampaign(testBot.service, 1), viewer).chart;

it("charts each house's ore and AP as every turn left them", async () => {
  const table = await startBot();
  await table.play(TWO_TURNS);
  expect(chartIn(table)).toEqual({
    title: "The Belt",
    houses: ["Colos", "Espan"],
    turns: [0, 1, 2],
    panels: [
      {
        title: "Ore",
        goal: { value: 150, label: "victory at 150" },
        series: [
          [0, 0, 0],
          [0, 7, 10],
        ],
      },
      {
        title: "Attrition (AP)",
        goal: { value: 15, label: "exhausted at 15" },
        series: [
          [0, 1, 2],
          [0, 1, 1],
        ],
      },
    ],
  });
  expect(chartIn(table, seat("Espan"))).toEqual(chartIn(table));
  const said = await table.play("cy presses: Standings");
  expect(said.to("cy")).toContain("ore 10 of 150");
  expect(said.of("cy")[0].files.map(({ name }) => name)).toEqual(["standings.png"]);
});

it.each([
  [
    "battles are still open",
    "ana dm: Miners: attack Colos at E3; submit\nbo dm: submit\npublic sees campaign.phase = battles",
    2,
  ],
  ["the referee has ended it", "ref: /campaign end\nref presses: Confirm", 2],
  ["it was won as the turn ended", "ref: /ref set key:Espan.ore value:150\nref: /ref reveal", 3],
])("ends the chart with the last whole turn when %s", async (_when, script, last) => {
  const table = await startBot();
  await table.play(TWO_TURNS);
  await table.play(script);
  expect(chartIn(table).turns).toEqual([0, 1, 2, 3].slice(0, last + 1));
});

it("refuses the standings before the start, and the chronicle before the end, to the referee too", async () => {
  const { play } = await startBot();
  const said = await play(
    `${THREE_HOUSES}!(never-started) ana: /standings\n${START}!(not-over) ana: /chronicle\n!(not-over) ref: /chronicle`,
  );
  expect(said.to("ref")).toContain("waits until the campaign is over");
});

it("posts the chronicle at the end, with bases, finds and real orders, and shows it again to anybody", async () => {
  const { play } = await startBot();
  await play(TWO_TURNS);
  const said = await play(
    "ref: /ref set key:Espan.ore value:150\nref: /ref set key:Colos.base value:E20\nref: /ref reveal\ncy: /chronicle",
  );
  for (const reader of ["public", "cy"]) {
    expect(said.to(reader)).toContain("**Colos**: **E17** → **E20**");
    expect(said.to(reader)).toContain("Turn 2: **Colos** found **Espan**'s base in E3.");
    const { 1: first, 2: second, 3: third } = turnsOf(bookIn(said.of(reader)));
    expect(first).toMatch(/Espan, in secret\nBase: E3\n.*Miners: mine A5 \(E3 → A5\)/s);
    expect(second).toContain("Miners: patrol E3 (E17 → E3)");
    expect(second).toMatch(/Told only to Colos.*Patrol of E3.*🎯 Espan's base/s);
    expect(third).toContain("Colos.base: E17 → E20");
  }
});

it("writes names in the file as they were typed", async () => {
  const { play } = await startBot();
  const said = await play(`ref: /campaign new name:"@all **in**" rules:asteroid
    ref: /ref computer house:"_a_ \`b\`"
    ref: /ref computer
    ${START}ref: /ref reveal\nref: /campaign end\nref presses: Confirm`);
  const text = wordsOf(bookIn(said.of("public")));
  expect(text).toContain("The chronicle of\n@all **in**\nIt ended without a winner.");
  expect(text).toContain("_a_ `b`, in secret");
});
