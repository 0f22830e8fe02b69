import { groupBy, sum } from "../engine/lists.ts";
import { byName } from "../engine/names.ts";
import type { View } from "../engine/view.ts";
import { count } from "./text.ts";

export interface TrialResult {
  view: View;
  scores: { house: string; home: string; score: number }[];
}

const mean = (values: readonly number[]): string => (sum(values) / values.length).toFixed(1);

/** For the terminal. A shared win is split, and a game that was cut short goes to its leaders. */
export function trialLines(games: readonly TrialResult[]): string[] {
  const starts = games.flatMap(({ view, scores }) => {
    const best = Math.max(...scores.map(({ score }) => score));
    const leaders = scores.filter(({ score }) => score === best).map(({ house }) => house);
    const winners = view.phase === "over" ? view.winners : leaders;
    return scores.map((each) => ({ ...each, wins: winners.includes(each.house) ? 1 / winners.length : 0 }));
  });
  const homes = groupBy(starts, ({ home }) => home).sort(([a], [b]) => byName(a.home, b.home));
  const width = Math.max(4, ...starts.map(({ home }) => home.length));
  const row = (home: string, ...figures: (string | number)[]): string =>
    `  ${home.padEnd(width)}${figures.map((each) => String(each).padStart(12)).join("")}`;
  const turns = games.map(({ view }) => (view.phase === "orders" ? view.turn - 1 : view.turn));
  const battles = games.map(({ view }) => view.battles.length);
  const unfinished = games.filter(({ view }) => view.phase !== "over").length;
  return [
    `${count(starts.length / games.length, "computer house")} played ${count(games.length, "game")}, of ${mean(turns)} turns and ${mean(battles)} battles on average.`,
    ...(unfinished > 0 ? [`${count(unfinished, "game")} had not ended, and the leader counts as the winner.`] : []),
    row("Home", "Games", "Wins", "Mean score"),
    ...homes.map((its) =>
      row(its[0].home, its.length, sum(its.map(({ wins }) => wins)).toFixed(1), mean(its.map(({ score }) => score))),
    ),
  ];
}
