import { ruleValue } from "../../../engine/house-rules.ts";
import { balanceOf } from "../../../engine/ledger.ts";
import { groupBy } from "../../../engine/lists.ts";
import { raceNews } from "../../../render/gazette/race.ts";
import {
  eventsOf,
  type GameGazette,
  inWords,
  type Sources,
  type Story,
  vary,
  WEIGHT,
} from "../../../render/gazette/story.ts";
import { bold, capital, count, listOf, names, plain, shipRuns } from "../../../render/text.ts";
import { basesToWin, VICTORY_ORE } from "../rules/house-rules.ts";
import type { Move } from "../rules/state.ts";
import type { Asteroid, Books } from "../rules/types.ts";
import { eventPassages } from "./events.ts";

type From = Sources<Asteroid>;

/** From this many AP short of exhaustion, the standings show a house's AP. */
const WEARY = 5;

const booksIn = ({ events }: From): Books[] => eventsOf(events, "books").flatMap(({ houses }) => houses);

const boldNames = (houses: readonly string[]): string => listOf(houses.map(bold));

function disasters({ view, turn, events }: From): Story[] {
  const bases = eventsOf(events, "base-fell").map(({ house, scorer, scores }): Story => {
    const victim = plain(house);
    const credit = scores ? "and scores it" : "but has scored it before";
    return {
      weight: WEIGHT.disaster,
      headline: vary(view, turn, `${victim}'s base falls`, `${victim} is homeless`, `${victim}'s base in ruins`),
      lines: [
        scorer
          ? `💥 ${bold(scorer)} destroyed ${bold(house)}'s base, ${credit}.`
          : `💥 ${bold(house)}'s base is destroyed.`,
      ],
    };
  });
  const burnt = eventsOf(events, "burnt-up").map(
    ({ house, ships }): Story => ({
      weight: WEIGHT.battle + 2,
      headline: vary(view, turn, `${plain(house)} flies too near the star`, "The star takes its toll"),
      lines: [`☀️ ${bold(house)} lost ${plain(shipRuns(ships))} to the star.`],
    }),
  );
  return [...bases, ...burnt];
}

function exhaustion(from: From): Story[] {
  const { view, turn } = from;
  const crossed = (isTired: boolean): string[] =>
    booksIn(from)
      .filter(({ ap, apLimit }) => balanceOf(ap) >= apLimit === isTired && ap.opening >= apLimit !== isTired)
      .map(({ house }) => house);
  const [worn, rested] = [crossed(true), crossed(false)];
  const stories = [
    worn.length > 0 && {
      weight: WEIGHT.battle + 1,
      headline: vary(view, turn, `The strain tells on ${names(worn)}`, `Breaking point for ${names(worn)}`),
      lines: [`😵 The crews of ${boldNames(worn)} are exhausted, and fight the worse for it.`],
    },
    rested.length > 0 && {
      weight: WEIGHT.news + 1,
      headline: `Second wind for ${names(rested)}`,
      lines: [`💪 The crews of ${boldNames(rested)} are fit to fight again.`],
    },
  ];
  return stories.filter((story) => story !== false);
}

function prospecting({ view, turn, events }: From): Story[] {
  const fields = eventsOf(events, "richness");
  if (fields.length === 0) return [];
  const of = (richness: string): string[] =>
    fields.filter((each) => each.richness === richness).map(({ area }) => area);
  const [rich, good, poor] = [of("rich"), of("good"), of("poor")];
  const finds = Object.entries({ rich, good, poor, ...(fields.length <= 2 && { average: of("average") }) })
    .filter(([, areas]) => areas.length > 0)
    .map(([richness, areas]) => `${richness} ore in ${listOf(areas)}`);
  const headline =
    rich.length > 0
      ? vary(view, turn, `A rich strike in ${listOf(rich)}`, `Fortunes wait in ${listOf(rich)}`)
      : good.length > 0
        ? `Good ore in ${listOf(good)}`
        : "Slim pickings for the prospectors";
  return [
    {
      weight: WEIGHT.news + (rich.length > 0 ? 8 : 0),
      headline,
      lines: [`⛏️ Prospectors found ${finds.join("; ") || "only average ore"}.`],
    },
  ];
}

/** What the published moves give away. */
function sightings({ view, turn, events }: From): Story[] {
  if (eventsOf(events, "fog").length > 0)
    return [{ weight: WEIGHT.filler - 1, headline: "Fog over the belt", lines: ["Fog hides every fleet's moves."] }];
  const seen = eventsOf(events, "moves").flatMap(({ houses }) =>
    houses.flatMap(({ house, moves }) => moves.map((move) => ({ house, ...move }))),
  );
  const doing = (verb: Move["verb"]): { area: string; houses: string[] }[] =>
    groupBy(
      seen.filter((move) => move.verb === verb),
      ({ area }) => area ?? "",
    )
      .map((group) => ({ area: group[0].area ?? "", houses: group.map(({ house }) => house) }))
      .sort((a, b) => b.houses.length - a.houses.length);
  const hasFought = (house: string): boolean =>
    view.battles.some((battle) => battle.turn === turn && battle.houses.includes(house));
  const raids = groupBy(
    seen.filter(({ verb, house }) => verb === "attack" && !hasFought(house)),
    ({ house }) => house,
  ).map((own) => ({ house: own[0].house, areas: listOf(own.map(({ area }) => area ?? "")) }));
  const [[raid], [crowd], [patrol], [leaving]] = [raids, doing("mine"), doing("patrol"), doing("move out")];
  const one = (...wordings: [string, ...string[]]): string => vary(view, turn, ...wordings);
  const stories = [
    raid && {
      weight: WEIGHT.news - 1,
      headline: one(`Raiders in ${raid.areas}`, `${plain(raid.house)} on the prowl`),
      lines: [
        `🎯 ${raids.map(({ house, areas }, at) => `${bold(house)} ${at === 0 ? "struck " : ""}at ${areas}`).join(", ")}. ${one("No battle came of it.", "Not a shot was fired.", "The guns stayed cold.")}`,
      ],
    },
    leaving && {
      weight: WEIGHT.filler + 6,
      headline: `Shore leave for ${names(leaving.houses)}`,
      lines: [`Ships of ${boldNames(leaving.houses)} left the system.`],
    },
    crowd &&
      crowd.houses.length > 2 && {
        weight: WEIGHT.filler + 4 + (turn % 2),
        headline: one(`The rush is on in ${crowd.area}`, `No elbow room in ${crowd.area}`),
        lines: [
          `⛏️ ${capital(inWords(crowd.houses.length))} houses ${one("dug side by side", "jostled for ore", "had miners at work")} in ${crowd.area}.`,
        ],
      },
    patrol && {
      weight: WEIGHT.filler + 4.5,
      headline: one(`What is there to see in ${patrol.area}?`, `Scouts over ${patrol.area}`),
      lines: [
        `🔭 Scouts of ${boldNames(patrol.houses)} ${one("nosed about", "combed", "were seen over")} ${patrol.area}.`,
      ],
    },
  ];
  return stories.filter((story) => !!story);
}

export const asteroidGazette: GameGazette<Asteroid> = {
  kinds: ["moves", "fog", "richness", "base-fell", "burnt-up", "books", "time-up", "victory"],
  write(from) {
    const { view, events } = from;
    const runners = booksIn(from).map(({ house, ore, ap, apLimit }) => {
      const bases = view.game.standings.find(({ name }) => name === house)?.basesDestroyed ?? 0;
      const points = balanceOf(ap);
      const notes = [
        bases > 0 && `${bases} of ${count(basesToWin(view), "base")}`,
        points >= apLimit ? "😵 exhausted" : points >= apLimit - WEARY && `AP ${points} of ${apLimit}`,
      ];
      const score = balanceOf(ore);
      return { house, score, gain: score - ore.opening, notes: notes.filter((note) => note !== false) };
    });
    const race = raceNews(from, { title: "Ore", unit: "ore", goal: ruleValue(view, VICTORY_ORE), runners });
    const verdicts = [...eventsOf(events, "victory"), ...eventsOf(events, "time-up")].map(
      (event): Story => ({
        weight: WEIGHT.ending - 1,
        headline: "The campaign is decided",
        lines: eventPassages(event, view, null).flatMap(({ lines }) => lines),
      }),
    );
    return {
      stories: [
        ...verdicts,
        ...disasters(from),
        ...exhaustion(from),
        ...(verdicts.length > 0 ? [] : race.stories),
        ...prospecting(from),
        ...sightings(from),
      ],
      standings: race.standings,
    };
  },
};
