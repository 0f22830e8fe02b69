import { winnersIn } from "../engine/alliances.ts";
import type { AddressedEvent } from "../engine/events.ts";
import type { GameTypes } from "../engine/ruleset.ts";
import { coloursOf } from "../engine/styles.ts";
import type { View } from "../engine/view.ts";
import type { StandingsRefusal } from "../service/refusals.ts";
import { nextStep } from "./next-step.ts";
import { type Chart, type Panel, standingsChart } from "./pictures/chart.ts";
import type { Post, Section } from "./post.ts";
import type { Presenter } from "./presenter.ts";
import { badge, heading, type Scene } from "./scene.ts";
import { mottoLines } from "./styles.ts";
import type { Wording } from "./wording.ts";

/** One public figure that every house has. It is a panel of the chart. */
export interface Gauge extends Omit<Panel, "series"> {
  of(house: string): number | null;
}

/** One turn, with nothing hidden. Only one turn's world is in memory at a time, so read them turn by turn. */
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
  /** What one house kept to itself in one turn, in place of its `orders`. The book adds all that it alone was told. */
  secrets?(chapter: Chapter<T>, house: string): string[];
  /** The best of what was hidden, in a few lines. Gets the referee's view of the end. */
  digest?(chapters: readonly Chapter<T>[], end: View<T>): Section[];
}

/** `book` is HTML. One that an earlier version left in the outbox has plain `text` instead. */
export type Chronicle = { digest: Section[] } & ({ book: Buffer } | { text: string });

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
  { title: "Battles won", of: (house) => battles.filter((battle) => winnersIn(battle).includes(house)).length },
];

const gaugesOf = (view: View, presenter: Presenter): Gauge[] =>
  presenter.gameChronicle?.gauges(view) ?? battlesWon(view);

/** Each house's figure on every gauge. They are stored, so a game's new gauge goes after its others. */
export type Readings = [house: string, values: (number | null)[]][];

export function readingsOf(view: View, presenter: Presenter): Readings {
  const gauges = gaugesOf(view, presenter);
  return view.houses.map(({ name }) => [name, gauges.map((gauge) => gauge.of(name))]);
}

/** `ends` has the public figures as each turn left them; turn 0 is the start. */
export function chartOf(now: View, ends: readonly { turn: number; readings: Readings }[], presenter: Presenter): Chart {
  const byHouse = ends.map(({ readings }) => new Map(readings));
  const houses = now.houses.map(({ name }) => name);
  const panels = gaugesOf(now, presenter).map(({ title, goal }, at) => ({
    title,
    ...(goal && { goal }),
    series: houses.map((house) => byHouse.map((readings) => readings.get(house)?.[at] ?? null)),
  }));
  // Fog may keep a whole figure from the public.
  const shown = panels.filter(({ series }, at) => at === 0 || series.flat().some((value) => value !== null));
  return {
    title: now.name,
    houses,
    ...(now.styles && { colours: coloursOf(now) }),
    turns: ends.map(({ turn }) => turn),
    panels: shown,
  };
}

/** Stands in for a chronicle that could not be made as its campaign ended. */
export const CHRONICLE_POINTER: Post = { text: "➡️ `/chronicle` tells all that was hidden, turn by turn." };

export function standingsPost({ scene, chart, chronicle }: StandingsNotice, presenter: Presenter): Post {
  const { view } = scene;
  const lines = view.houses.map(
    ({ name }) => `${view.winners.includes(name) ? "🏆 " : ""}${badge(view, name)}: ${presenter.standing(view, name)}`,
  );
  const card = {
    title: heading(view.name, chronicle ? "Chronicle" : "Standings"),
    lines: [...lines, ...mottoLines(view, view.winners)],
    picture: standingsChart(chart),
  };
  if (!chronicle) {
    const step = nextStep(scene, presenter);
    return { cards: [{ ...card, closing: step.line }], controls: [step.buttons] };
  }
  const file =
    "book" in chronicle
      ? { name: "chronicle.html", content: chronicle.book }
      : { name: "chronicle.txt", content: chronicle.text };
  const closing = `➡️ Download ${file.name} and open it: it tells every turn, with all that was hidden.`;
  return {
    cards: [{ ...card, sections: chronicle.digest, closing }],
    files: [file],
  };
}
