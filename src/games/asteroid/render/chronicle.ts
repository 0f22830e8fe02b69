import { mayHear } from "../../../engine/events.ts";
import { ruleValue } from "../../../engine/house-rules.ts";
import { groupBy } from "../../../engine/lists.ts";
import { seat } from "../../../engine/view.ts";
import type { Section } from "../../../render/post.ts";
import { badge } from "../../../render/scene.ts";
import type { Chapter, GameChronicle, Gauge } from "../../../render/standings.ts";
import { bold, figure, plain } from "../../../render/text.ts";
import { VICTORY_ORE } from "../rules/house-rules.ts";
import { ownFleet } from "../rules/knowledge.ts";
import type { Base } from "../rules/state.ts";
import { ATTRITION } from "../rules/tables.ts";
import type { Asteroid, AsteroidEvent, AsteroidView, Standing } from "../rules/types.ts";

/** The digest is read on a phone; the file has the rest. */
const MOST_FINDS = 8;

function gauges(view: AsteroidView): Gauge[] {
  const { standings } = view.game;
  const reader =
    (key: keyof Pick<Standing, "ore" | "ap">): Gauge["of"] =>
    (house) =>
      standings.find(({ name }) => name === house)?.[key] ?? null;
  const ore = ruleValue(view, VICTORY_ORE);
  const limits = new Set(standings.map(({ apLimit }) => apLimit));
  const limit = limits.size > 0 ? Math.min(...limits) : ATTRITION.limit;
  return [
    { title: "Ore", goal: { value: ore, label: `victory at ${figure(ore)}` }, of: reader("ore") },
    {
      title: "Attrition (AP)",
      goal: { value: limit, label: `exhausted ${limits.size > 1 ? "from" : "at"} ${limit}` },
      of: reader("ap"),
    },
  ];
}

const toldTo = ({ told }: Chapter<Asteroid>, house: string): AsteroidEvent[] =>
  told.flatMap(({ audience, event }) => (event.kind === "game" && mayHear(seat(house), audience) ? [event.event] : []));

function whereIs(base: Base): string {
  if (base.state === "lifted") return `aboard the transport, from ${base.area} to ${base.to}`;
  return base.state === "lost" ? `lost, and being rebuilt in ${base.area}` : base.area;
}

function secrets(chapter: Chapter<Asteroid>, house: string): string[] {
  const { base } = ownFleet(chapter.viewOf(house));
  return base ? [`Base: ${whereIs(base)}`] : [];
}

const standing = (base: Base | null): string[] => (base?.state === "standing" ? [`**${base.area}**`] : []);

/** For each house, where its base stood in this turn, and whether it fell. */
const baseSteps = (chapter: Chapter<Asteroid>): Map<string, string[]> =>
  new Map(
    chapter.houses.map((house) => [
      house,
      [
        ...standing(ownFleet(chapter.viewOf(house)).base),
        ...toldTo(chapter, house).flatMap((event) =>
          event.kind === "base-fell" && event.house === house
            ? [`💥 destroyed${event.scorer ? ` by ${plain(event.scorer)}` : ""} on turn ${chapter.turn}`]
            : [],
        ),
      ],
    ]),
  );

/** Every area in which the base stood, in order, and when it fell. */
function baseStory(turns: readonly Map<string, string[]>[], house: string, last: Base | null): string {
  const steps = turns.flatMap((turn) => turn.get(house) ?? []);
  if (last) steps.push(...(last.state === "standing" ? standing(last) : [whereIs(last)]));
  return steps.filter((step, at) => step !== steps[at - 1]).join(" → ") || "never placed";
}

function findLines(chapters: readonly Chapter<Asteroid>[], houses: readonly string[]): string[] {
  const finds = chapters.flatMap((chapter) =>
    houses.flatMap((finder) =>
      toldTo(chapter, finder)
        .flatMap((event) => (event.kind === "scouted" && event.sighting ? [event.sighting] : []))
        .flatMap(({ area, turn, found }) =>
          found.flatMap(({ house, base }) =>
            base ? [{ turn, what: `${bold(finder)} found ${bold(house)}'s base in ${area}` }] : [],
          ),
        ),
    ),
  );
  const firsts = groupBy(finds, ({ what }) => what).map(([{ turn, what }]) => `🎯 Turn ${turn}: ${what}.`);
  if (firsts.length === 0) return ["No patrol or search found a base."];
  const more = firsts.length - MOST_FINDS;
  return [...firsts.slice(0, MOST_FINDS), ...(more > 0 ? [`…and ${more} more.`] : [])];
}

function digest(chapters: readonly Chapter<Asteroid>[], end: AsteroidView): Section[] {
  const { fleets } = end.game;
  const turns = chapters.map(baseSteps);
  return [
    {
      title: "Where the bases were",
      lines: fleets.map(({ house, base }) => `${badge(end, house)}: ${baseStory(turns, house, base)}`),
    },
    {
      title: "What the patrols found",
      lines: findLines(
        chapters,
        fleets.map(({ house }) => house),
      ),
    },
  ];
}

export const asteroidChronicle: GameChronicle<Asteroid> = { gauges, secrets, digest };
