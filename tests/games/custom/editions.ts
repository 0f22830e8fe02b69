// Editions written in a few lines, in the shape of a club's file.
import { DEFAULT_EDITION, DEFAULT_RULES } from "../../../src/games/custom/rules/default-edition.ts";

const amount = (value = 0) =>
  typeof value === "number" ? { count: 0, sides: 0, times: 1, plus: value } : { times: 1, plus: 0, ...value };

const rows = (named = {}, make) => Object.entries(named).map(([name, row]) => make({ name, ...row }));

const placeOf = ({ income, ...row }) => ({
  cell: null,
  score: 0,
  features: [],
  home: false,
  guard: 0,
  note: null,
  at: null,
  ...row,
  income: amount(income),
});

function linked(places) {
  const names = Object.keys(places);
  const touch = (a, b) => places[a].links?.includes(b) || places[b].links?.includes(a);
  return rows(places, (row) =>
    placeOf({
      ...row,
      at: [100 * names.indexOf(row.name), 100 * (names.indexOf(row.name) % 2)],
      links: names.flatMap((other, at) => (touch(row.name, other) ? [at] : [])),
    }),
  );
}

const letters = (column) =>
  (column < 26 ? "" : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

export const cellAt = (column, row) => `${letters(column)}${row + 1}`;

/** Hexes in columns, every second one half a hex lower. `fill` gives a cell's keys. */
function hexes({ columns, rows: height }, fill = () => ({})) {
  return Array.from({ length: columns * height }, (_, at) => {
    const [column, row] = [Math.floor(at / height), at % height];
    const side = column % 2 === 0 ? row - 1 : row + 1;
    const links = [
      [column, row - 1],
      [column, row + 1],
      [column - 1, row],
      [column + 1, row],
      [column - 1, side],
      [column + 1, side],
    ]
      .filter(([x, y]) => x >= 0 && x < columns && y >= 0 && y < height)
      .map(([x, y]) => x * height + y)
      .sort((a, b) => a - b);
    return placeOf({ name: cellAt(column, row), cell: cellAt(column, row), links, ...fill(column, row) });
  });
}

export const editionOf = ({
  words,
  rules,
  grid,
  cell,
  places,
  features,
  units,
  results,
  ranks = {},
  counters = [],
  events = [],
}) => ({
  words: { ...DEFAULT_EDITION.words, ...words },
  rules: { ...DEFAULT_RULES, ...rules },
  grid: grid ? { shape: "hex", ...grid } : null,
  isLaidOut: !grid,
  places: grid ? hexes(grid, cell) : linked(places),
  features: rows(features, (row) => ({
    cost: 1,
    halt: 0,
    blocked: false,
    hides: false,
    score: 0,
    defence: 0,
    price: null,
    ...row,
    income: amount(row.income),
  })),
  units: rows(units, (row) => ({ speed: null, hull: null, turns: 1, ...row })),
  results: rows(results ?? { victory: {} }, (row) => ({ loser: "retreats", score: 0, money: 0, counters: [], ...row })),
  ranks: Object.entries(ranks).map(([name, xp]) => ({ name, xp })),
  counters,
  events: events.map((row) => ({ text: "", weight: 1, money: null, feature: null, ...row })),
});

/** Places in a row, each linked to the next. */
export const road = (names, keys = {}) =>
  Object.fromEntries(
    names
      .split(" ")
      .map((name, at, all) => [
        name,
        { ...keys[name], links: [...all.slice(at + 1, at + 2), ...(keys[name]?.links ?? [])] },
      ]),
  );

export const UNITS = {
  Scout: { points: 50, speed: 3 },
  Foot: { points: 100, speed: 1, hull: 10 },
  Horse: { points: 150, speed: 2, hull: 6 },
};

/** A hex map with something of everything, and homes in its corners. */
export const realm = (rules, columns = 7, height = 6) =>
  editionOf({
    rules: {
      money: 200,
      upkeep: 5,
      build_at: "yard",
      repair_cost: 2,
      support_points: 100,
      fortify_points: 200,
      underdog_points: 25,
      ...rules,
    },
    grid: { columns, rows: height },
    cell(column, row) {
      const isHome = [0, columns - 1].includes(column) && [0, height - 1].includes(row);
      if (isHome) return { home: true, income: 60, score: 2, features: ["yard"] };
      const kind = (column * 7 + row * 3) % 11;
      return {
        score: 1,
        income: kind === 1 ? { count: 1, sides: 6, times: 5 } : 10,
        guard: kind === 2 ? 120 : 0,
        features: [["wood"], ["marsh"], [], ["crag"]][kind] ?? [],
      };
    },
    features: {
      yard: { price: 150 },
      tower: { price: 80, defence: 200 },
      mine: { price: 60, income: 20 },
      wood: { cost: 2, hides: true },
      marsh: { halt: 2 },
      crag: { blocked: true },
    },
    units: { ...UNITS, Giant: { points: 300, speed: 1, hull: 30, turns: 2 } },
    results: { victory: { money: 15 }, rout: { loser: "destroyed", score: 1 } },
    ranks: { Veteran: 2 },
    events: [
      { name: "Calm", weight: 2 },
      { name: "Tithe", money: { amount: -25, to: "leader" } },
      { name: "Flood", feature: { name: "marsh", place: null, turns: 2 } },
    ],
  });
