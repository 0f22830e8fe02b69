import { lazy } from "../../../engine/memo.ts";
import type { Edition, Place, Rules } from "./edition.ts";

/** What applies where a file says nothing. */
export const DEFAULT_RULES: Rules = {
  forces: "units",
  speed: 1,
  fog: "off",
  control: "enter",
  fleet_points: 0,
  money: 0,
  income_every: 1,
  upkeep: 0,
  build_at: null,
  repair_at: null,
  repair_cost: 0,
  battle_points: 1000,
  support_points: 0,
  fortify_points: 0,
  underdog_points: 0,
  places_per_banner: 3,
  banners_for: "all",
  razing: "permanent",
  attacks: 1,
  stack: 0,
  handicap: 0,
  last_turn: 0,
  victory_score: 0,
};

const HOMES = ["Northgate", "Eastmere", "Southwold", "Westmarch"];
const MARCHES = ["Ash Ford", "Briar Hill", "Cold Fen", "Dun Moor"];

/** A ring of four homes, with a march between each two and a prize in the middle. */
function places(): Place[] {
  const place = (name: string, eighth: number | null, links: number[], income: number, score: number): Place => {
    const [radius, angle] = [eighth === null ? 0 : 400, ((eighth ?? 0) * Math.PI) / 4];
    return {
      name,
      cell: null,
      links: links.sort((a, b) => a - b),
      income: { count: 0, sides: 0, times: 1, plus: income },
      score,
      features: [],
      home: HOMES.includes(name),
      guard: eighth === null ? 300 : 0,
      note: null,
      at: [Math.round(500 + radius * Math.sin(angle)), Math.round(500 - radius * Math.cos(angle))],
    };
  };
  return [
    ...HOMES.map((name, at) => place(name, 2 * at, [4 + at, 4 + ((at + 3) % 4)], 60, 2)),
    ...MARCHES.map((name, at) => place(name, 2 * at + 1, [at, (at + 1) % 4, 8], 30, 1)),
    place("High Seat", null, [4, 5, 6, 7], 60, 3),
  ];
}

/** What a campaign plays on until it is given a file. */
export const DEFAULT_EDITION: Edition = {
  words: {
    place: { one: "place", many: "places" },
    force: { one: "force", many: "forces" },
    unit: { one: "unit", many: "units" },
    money: "money",
  },
  rules: DEFAULT_RULES,
  grid: null,
  isLaidOut: true,
  places: places(),
  features: [],
  units: [
    { name: "Scout", points: 50, speed: 2, hull: null, turns: 1 },
    { name: "Regular", points: 100, speed: 1, hull: 10, turns: 1 },
  ],
  results: [{ name: "victory", loser: "retreats", score: 0, money: 0, counters: [] }],
  ranks: [],
  counters: [],
  events: [],
};

export const defaultEditionText = lazy(() => JSON.stringify(DEFAULT_EDITION));
