import { loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { spread, standingsChart, ticksFor } from "../../src/render/pictures/chart.ts";

const chartOf = (series, { houses = ["Colos", "Espan"], goal = { value: 100, label: "victory at 100" } } = {}) => ({
  title: "Standings",
  houses,
  turns: series[0].map((_, i) => i + 1),
  panels: [{ title: "Ore", goal, series }],
});
const drawn = async (chart) => (await standingsChart(chart).draw()).toString("base64");
const COLOS = [1, 4, 9];

test.each([
  [[], [0, 1]],
  [
    [0, 3],
    [0, 1, 2, 3],
  ],
  [
    [7, 15],
    [0, 5, 10, 15],
  ],
  [[100], [0, 20, 40, 60, 80, 100]],
  [
    [-3, 8],
    [-4, -2, 0, 2, 4, 6, 8],
  ],
])("the axis for %j is %j", (values, ticks) => {
  expect(ticksFor(values)).toEqual(ticks);
});

test("tied emblems are set apart round their place, and stay on the chart", () => {
  expect(spread([50, 50, 50], 10, 0, 100)).toEqual([40, 50, 60]);
  expect(spread([100, 100, 100], 10, 0, 100)).toEqual([80, 90, 100]);
  expect(spread([0, 0, 70], 10, 0, 100)).toEqual([0, 10, 70]);
});

test("the same chart gives the same bytes, and each figure, gap and goal changes them", async () => {
  const charts = [
    chartOf([COLOS, [2, 6, 12]]),
    chartOf([COLOS, [2, 7, 12]]),
    chartOf([COLOS, [2, 0, 12]]),
    chartOf([COLOS, [2, null, 12]]),
    chartOf([[2, 6, 12], COLOS]),
    chartOf([COLOS, [2, 6, 12]], { goal: { value: 90, label: "victory at 100" } }),
  ];
  const pictures = await Promise.all(charts.map(drawn));
  expect(new Set(pictures).size).toBe(charts.length);
  expect(await drawn(charts[0])).toBe(pictures[0]);
});

test("alt text gives each house's latest figure, highest first", () => {
  expect(standingsChart(chartOf([COLOS, [2, 12, null]])).alt).toBe(
    "Standings: line charts up to turn 3. Ore (victory at 100): Espan 12, Colos 9.",
  );
  expect(standingsChart(chartOf([[], []])).alt).toBe("Standings: line charts, empty until a turn has ended.");
});

test.each([0, 1, 200])("24 houses with long names are drawn over %i turns", async (turns) => {
  const houses = Array.from({ length: 24 }, (_, i) => `家 🚀 ${i}`.padEnd(40, "W"));
  const series = houses.map((_, house) => Array.from({ length: turns }, (_, turn) => (house ? house * turn : null)));
  const picture = standingsChart(chartOf(series, { houses }));
  expect((await loadImage(await picture.draw())).width).toBe(1080);
  expect(picture.alt.length).toBeLessThanOrEqual(1024);
  expect(picture.alt).toMatch(turns ? / and \d+ more\.$/ : /empty/);
});
