import type { Section } from "../post.ts";
import { badge } from "../scene.ts";
import { bold, figure, listOf, names, plain, signed } from "../text.ts";
import { type Sources, type Story, vary, WEIGHT } from "./story.ts";

/** For a game that is led by whoever has most of something. */
export interface Race {
  /** Over the standings, such as "Ore". */
  title: string;
  /** After a figure, such as "ore". Escaped. */
  unit: string;
  /** The score that wins, or 0. */
  goal: number;
  runners: Runner[];
}

interface Runner {
  house: string;
  score: number;
  /** In this turn. */
  gain: number;
  notes?: string[];
}

/** The share of the goal from which a house is close to it. */
const CLOSE = 0.8;

const was = ({ score, gain }: Runner): number => score - gain;

function soleBest(runners: readonly Runner[], by: (runner: Runner) => number): Runner | undefined {
  const [first, second] = runners.toSorted((a, b) => by(b) - by(a));
  return first && second && by(first) > by(second) ? first : undefined;
}

function storiesOf({ view, turn }: Sources, { unit, goal }: Race, ranked: readonly Runner[]): Story[] {
  const [first, second] = ranked;
  if (!first || !second || first.score <= 0 || (goal > 0 && first.score >= goal)) return [];
  const one = (...wordings: [string, ...string[]]): string => vary(view, turn, ...wordings);
  const amount = (value: number): string => `${figure(value)} ${unit}`;
  const [leader, margin] = [plain(first.house), first.score - second.score];
  const [former, best] = [soleBest(ranked, was), soleBest(ranked, ({ gain }) => gain)];
  const level = ranked.filter(({ score }) => score === first.score).map(({ house }) => house);
  const stories: Story[] = [];
  if (goal > 0 && first.score >= goal * CLOSE)
    stories.push({
      weight: was(first) < goal * CLOSE || goal - first.score <= first.gain ? WEIGHT.turningPoint : WEIGHT.battle + 4,
      headline:
        margin === 0
          ? "Down to the wire"
          : one(`${leader} closes on victory`, `Victory in sight for ${leader}`, `Time runs short to stop ${leader}`),
      lines: [`🏁 ${listOf(level.map(bold))} ${margin > 0 ? "is" : "are"} ${amount(goal - first.score)} from victory.`],
    });
  if (margin === 0) {
    stories.push({
      weight: WEIGHT.filler + 3,
      headline: level.length > 2 ? "A crowd at the top" : `${names(level)} neck and neck`,
      lines: [],
    });
  } else if (former && former !== first)
    stories.push({
      weight: WEIGHT.battle + 3,
      headline: one(
        `${leader} takes the lead from ${plain(former.house)}`,
        `${leader} overtakes ${plain(former.house)}`,
        `${leader} passes ${plain(former.house)}`,
      ),
      lines: [`📈 ${bold(first.house)} now leads by ${amount(margin)}.`],
    });
  else if (!former)
    stories.push({
      weight: WEIGHT.news,
      headline: one(`${leader} sets the pace`, `${leader} breaks away`, `${leader} noses ahead`),
      lines: [],
    });
  else {
    const change = first.gain - second.gain;
    const chaser = plain(second.house);
    const headline =
      change > 0
        ? one(`${leader} pulls away`, `${leader} stretches its lead`, `No catching ${leader} yet`)
        : change < 0
          ? one(`${chaser} gains on ${leader}`, `${chaser} closes the gap`, `${chaser} gives chase`)
          : one(`${leader} stays in front`, `${leader} holds its lead`);
    stories.push({ weight: WEIGHT.filler + 1, headline, lines: [] });
  }
  if (best && best !== first && best.gain > 0)
    stories.push({
      weight: WEIGHT.filler + (ranked.indexOf(best) >= ranked.length / 2 ? 2 : 0),
      headline: one(`A good turn for ${plain(best.house)}`, `${plain(best.house)} is not done yet`),
      lines: [],
    });
  return stories;
}

/** The standings, best first, and the stories in them: a new leader, a gap that closes, a victory in sight. */
export function raceNews(sources: Sources, race: Race): { stories: Story[]; standings: Section } {
  const ranked = race.runners.toSorted((a, b) => b.score - a.score);
  const lines = ranked.map(({ house, score, gain, notes = [] }) =>
    [
      `${badge(sources.view, house)} ${figure(score)}${gain && gain !== score ? ` (${signed(gain)})` : ""}`,
      ...notes,
    ].join(" · "),
  );
  return {
    stories: storiesOf(sources, race, ranked),
    standings: { title: race.goal > 0 ? `${race.title}: ${figure(race.goal)} to win` : race.title, lines },
  };
}
