import type { AddressedEvent } from "../engine/events.ts";
import type { GameTypes } from "../engine/ruleset.ts";
import type { View } from "../engine/view.ts";
import type { StandingsRefusal } from "../service/refusals.ts";
import { nextStep } from "./next-step.ts";
import { type Chart, type Panel, standingsChart } from "./pictures/chart.ts";
import type { Post, Section } from "./post.ts";
import type { Presenter } from "./presenter.ts";
import { badge, heading, type Scene } from "./scene.ts";
import type { Wording } from "./wording.ts";

/** One public figure that every house has. It is a panel of the chart. */
export interface Gauge extends Omit<Panel, "series"> {
  of(house: string): number | null;
}

/** One turn, with nothing hidden. */
export interface Chapter<T extends GameTypes = GameTypes> {
  turn: number;
  /** Those in play by then: a house may have joined later. */
  houses: readonly string[];
  /** A house's own view, just before the reveal. */
  viewOf(house: string): View<T>;
  told: AddressedEvent<T>[];
}

/** A game's part in the standings and the chronicle. */
export interface GameChronicle<T extends GameTypes = GameTypes> {
  /** Gets the public view. */
  gauges(view: View<T>): Gauge[];
  /** What one house kept to itself in one turn. */
  secrets?(chapter: Chapter<T>, house: string): string[];
  /** The best of what was hidden, in a few lines. Gets the referee's view of the end. */
  digest?(chapters: readonly Chapter<T>[], end: View<T>): Section[];
}

export interface Chronicle {
  digest: Section[];
  text: string;
}

export interface StandingsNotice {
  kind: "standings";
  scene: Scene;
  chart: Chart;
  /** Only once the campaign is over. */
  chronicle: Chronicle | null;
}

export const STANDINGS_REFUSALS: Wording<StandingsRefusal> = {
  "never-started": ({ ended }) =>
    ended
      ? "That campaign ended before its first turn, so there is nothing to show: `/campaign new` opens another."
      : "There are no standings before the first turn: `/status` shows who is ready.",
  "not-over": () =>
    "The chronicle tells every house's secrets, so it waits until the campaign is over: `/standings` shows what is public.",
};

const battlesWon = ({ battles }: View): Gauge[] => [
  { title: "Battles won", of: (house) => battles.filter(({ winner }) => winner === house).length },
];

/** `ends` has the public view as each turn left it; turn 0 is the start. */
export function chartOf(now: View, ends: readonly { turn: number; view: View }[], presenter: Presenter): Chart {
  const gaugesOf = (view: View): Gauge[] => presenter.gameChronicle?.gauges(view) ?? battlesWon(view);
  const readings = ends.map(({ view }) => gaugesOf(view));
  const houses = now.houses.map(({ name }) => name);
  const panels = gaugesOf(now).map(({ title, goal }, at) => ({
    title,
    ...(goal && { goal }),
    series: houses.map((house) => readings.map((gauges) => gauges[at]?.of(house) ?? null)),
  }));
  return { title: now.name, houses, turns: ends.map(({ turn }) => turn), panels };
}

export function standingsPost({ scene, chart, chronicle }: StandingsNotice, presenter: Presenter): Post {
  const { view } = scene;
  const lines = view.houses.map(
    ({ name }) => `${view.winners.includes(name) ? "🏆 " : ""}${badge(view, name)}: ${presenter.standing(view, name)}`,
  );
  const card = {
    title: heading(view.name, chronicle ? "Chronicle" : "Standings"),
    lines,
    picture: standingsChart(chart),
  };
  if (!chronicle) {
    const step = nextStep(scene, presenter);
    return { cards: [{ ...card, closing: step.line }], controls: [step.buttons] };
  }
  const closing = "➡️ Open chronicle.txt for every house's real orders, turn by turn.";
  return {
    cards: [{ ...card, sections: chronicle.digest, closing }],
    files: [{ name: "chronicle.txt", content: chronicle.text }],
  };
}
