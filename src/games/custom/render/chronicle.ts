import { groupBy } from "../../../engine/lists.ts";
import type { Section } from "../../../render/post.ts";
import { badge } from "../../../render/scene.ts";
import type { Chapter, GameChronicle, Gauge } from "../../../render/standings.ts";
import { capital, count, figure, plain } from "../../../render/text.ts";
import { boardOf } from "../rules/board.ts";
import { isAlive } from "../rules/house.ts";
import { ownHoldings } from "../rules/knowledge.ts";
import type { Custom, CustomView, Standing } from "../rules/types.ts";
import { standingLine } from "./holdings.ts";
import { planSections } from "./plan.ts";
import { unitLines } from "./units.ts";
import { titled, wordsIn } from "./words.ts";

/** The chart and the digest are read on a phone. */
const MOST_COUNTERS = 2;
const MOST_LINES = 5;

/** Readings are stored by their order, so a gauge keeps its place even where the fog leaves it empty. */
function gauges(view: CustomView): Gauge[] {
  const { standings, rules } = view.game;
  const { words, counters } = boardOf(view.game).edition;
  const reader = (read: (standing: Standing) => number | null | undefined) => (house: string) => {
    const standing = standings.find(({ name }) => name === house);
    return (standing && read(standing)) ?? null;
  };
  const goal = rules.victory_score > 0 && {
    goal: { value: rules.victory_score, label: `victory at ${figure(rules.victory_score)}` },
  };
  return [
    { title: "Score", ...goal, of: reader(({ score }) => score) },
    { title: capital(words.place.many), of: reader(({ places }) => places) },
    ...counters
      .slice(0, MOST_COUNTERS)
      .map((title, at) => ({ title, of: reader((standing) => standing.counters[at]?.value) })),
  ];
}

function secrets(chapter: Chapter<Custom>, house: string): string[] {
  const view = chapter.viewOf(house);
  return [standingLine(view, house), ...planSections(ownHoldings(view).plan).flatMap(({ lines }) => lines)];
}

function digest(chapters: readonly Chapter<Custom>[], end: CustomView): Section[] {
  const events = chapters.flatMap(({ told }) =>
    told.flatMap(({ event }) => (event.kind === "game" ? [event.event] : [])),
  );
  const conquests = events.flatMap((event) => (event.kind === "taken" && event.from !== null ? [event.place] : []));
  const disputed = groupBy(conquests, String).sort((a, b) => b.length - a.length);
  const veterans = end.game.holdings
    .flatMap(({ house, units }) =>
      units.filter((unit) => isAlive(unit) && unit.xp > 0).map((unit) => ({ house, unit })),
    )
    .sort((a, b) => b.unit.xp - a.unit.xp);
  const words = wordsIn(end);
  return [
    {
      title: "How it truly stood",
      lines:
        end.game.rules.fog === "off"
          ? []
          : end.houses.map(({ name }) => `${badge(end, name)}: ${standingLine(end, name)}`),
    },
    {
      title: `${titled(words.place)} most fought over`,
      lines: disputed
        .slice(0, MOST_LINES)
        .map(
          (times) => `${plain(times[0])} changed hands ${times.length === 1 ? "once" : count(times.length, "time")}.`,
        ),
    },
    {
      title: `${titled(words.unit)} that saw most`,
      lines: veterans
        .slice(0, MOST_LINES)
        .map(({ house, unit }) => `${plain(house)}/${unitLines([unit], boardOf(end.game).edition)}`),
    },
  ].filter(({ lines }) => lines.length > 0);
}

export const customChronicle: GameChronicle<Custom> = { gauges, secrets, digest };
