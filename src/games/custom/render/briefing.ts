import type { BattleInside } from "../../../engine/view.ts";
import type { Section } from "../../../render/post.ts";
import { bold, count, figure, listOf, names, plain, signed } from "../../../render/text.ts";
import type { Grade } from "../rules/edition.ts";
import { pointsOf } from "../rules/house.ts";
import type { POINT_SOURCES } from "../rules/state.ts";
import type { Briefing, Custom, CustomView, Words } from "../rules/types.ts";
import { unitLines } from "./units.ts";
import { cash, counted, one } from "./words.ts";

const SOURCES: Record<(typeof POINT_SOURCES)[number], string> = {
  base: "to start with",
  support: "for support",
  fortified: "for having fortified",
  defence: "for its defences",
  underdog: "as the underdog",
  guard: "of neutral defenders",
  referee: "from the referee",
};

export const spoilsOf = ({ score, money, counters }: Grade, words: Words): string =>
  listOf([
    ...(score === 0 ? [] : [`${signed(score)} score`]),
    ...(money === 0 ? [] : [`${money > 0 ? "+" : ""}${cash(money, words)}`]),
    ...counters.map(({ name, by }) => `${signed(by)} ${plain(name)}`),
  ]);

export function gradeLine(grade: Grade, words: Words, hasForces: boolean): string {
  const spoils = spoilsOf(grade, words);
  const fate = grade.loser === "retreats" ? "the loser retreats" : "the loser is destroyed";
  const effects = [...(hasForces ? [fate] : []), ...(spoils ? [`the winner gets ${spoils}`] : [])];
  return `${bold(grade.name)}: ${effects.join(", and ") || "nothing more"}.`;
}

function sideSection(
  { words, ranks }: Briefing,
  { house, points, sources, forces }: Briefing["sides"][number],
): Section {
  const units = forces.flatMap((force) => force.units);
  if (sources.length === 0 && units.length > 0) {
    return {
      title: `${plain(house)}: ${counted(units.length, words.unit)}, ${count(pointsOf(units), "point")}`,
      lines: forces.flatMap((force) => [
        `${plain(force.name)}${force.isFortified ? ", fortified" : ""}:`,
        ...unitLines(force.units, { ranks }),
      ]),
    };
  }
  const parts = sources.map(
    ({ source, points: part }, at) => `${at === 0 ? figure(part) : signed(part)} ${SOURCES[source]}`,
  );
  const isShared = sources.reduce((total, each) => total + each.points, 0) > points;
  const only = sources.length === 1 ? sources[0]?.source : undefined;
  const made = only === "base" ? "No bonus." : only === "guard" ? "The local guard." : `${parts.join(", ")}.`;
  return {
    title: `${plain(house)}: ${count(points, "point")}`,
    lines: [
      ...(forces.length > 0 ? [`${names(forces.map(({ name }) => name))}.`] : []),
      `${made}${isShared ? " Allies share these." : ""}`,
    ],
  };
}

/** Only the reader's own: where a rival would fall back to tells where it came from. */
function retreatLines(view: CustomView, { place, sides }: Briefing): string[] {
  const number = view.game.battles.find((battle) => !battle.isSettled && battle.place === place)?.number;
  return view.game.holdings.flatMap(({ house, retreats }) =>
    retreats
      .filter(
        ({ battle, force }) =>
          battle === number &&
          sides.some((side) => side.house === house && side.forces.some(({ name }) => name === force)),
      )
      .map(({ force, to }) => {
        const who = view.viewer.kind === "seat" ? bold(force) : `${plain(house)}/${bold(force)}`;
        return to === null
          ? `⚠️ ${who} has nowhere to go, and would be destroyed.`
          : `${who} would retreat to ${plain(to)}.`;
      }),
  );
}

export function briefingSections({ briefing, forces }: BattleInside<Custom>, view: CustomView): Section[] {
  const { words, place, note, features, owner, grades, sides } = briefing;
  const hasForces = view.game.rules.forces !== "none";
  const held =
    owner === null ? `Nobody holds this ${one(words.place)}.` : `${plain(owner)} holds this ${one(words.place)}.`;
  const isGraded = grades.length > 1 || grades.some((grade) => spoilsOf(grade, words) || grade.loser === "destroyed");
  return [
    {
      title: plain(place),
      lines: [
        `${held}${features.length > 0 ? ` It has: ${names(features)}.` : ""}`,
        ...(note ? note.split("\n").map(plain) : []),
      ],
    },
    ...sides
      .filter(({ house }) => forces.some((force) => force.house === house))
      .map((side) => sideSection(briefing, side)),
    { title: "If beaten, as things stand", lines: retreatLines(view, briefing) },
    {
      title: "Results",
      lines: isGraded ? grades.map((grade) => gradeLine(grade, words, hasForces)) : [],
      isReference: true,
    },
  ].filter(({ lines }) => lines.length > 0);
}
