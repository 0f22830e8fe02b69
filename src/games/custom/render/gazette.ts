import { groupBy } from "../../../engine/lists.ts";
import { raceNews } from "../../../render/gazette/race.ts";
import { eventsOf, type GameGazette, type Sources, type Story, vary, WEIGHT } from "../../../render/gazette/story.ts";
import { plain } from "../../../render/text.ts";
import type { CustomEvent } from "../rules/events.ts";
import type { Custom } from "../rules/types.ts";
import { conquestLines } from "./brief.ts";
import { eventPassages } from "./events.ts";
import { standingNotes } from "./holdings.ts";
import { many, wordsIn } from "./words.ts";

type From = Sources<Custom>;

const linesOf = ({ view }: From, events: readonly CustomEvent[]): string[] =>
  events.flatMap((event) => eventPassages(event, view, null).flatMap(({ lines }) => lines));

function conquests(from: From): Story[] {
  const { view, turn, events } = from;
  return groupBy(eventsOf(events, "taken"), ({ house }) => house).map((taken) => {
    const house = plain(taken[0].house);
    const home = taken.find(({ place, from }) =>
      view.game.standings.some((each) => each.name === from && each.home === place),
    );
    const seized = home ?? taken.find((each) => each.from !== null);
    const headline = seized
      ? vary(view, turn, `${plain(seized.place)} falls to ${house}`, `${house} seizes ${plain(seized.place)}`)
      : vary(
          view,
          turn,
          `${house} spreads out`,
          `New ${many(wordsIn(view).place)} for ${house}`,
          `${house} plants its flag`,
        );
    const weight = home ? WEIGHT.disaster : seized ? WEIGHT.battle + 2 : WEIGHT.news + Math.min(taken.length, 5) / 10;
    return { weight, headline, lines: conquestLines(taken) };
  });
}

function write(from: From): ReturnType<GameGazette["write"]> {
  const { view, events } = from;
  const race = raceNews(from, {
    title: "Score",
    unit: "in score",
    goal: view.game.rules.victory_score,
    runners: eventsOf(events, "scores").flatMap(({ houses }) =>
      houses.map((runner) => ({ ...runner, notes: standingNotes(view, runner.house) })),
    ),
  });
  const told = <Event extends CustomEvent>(all: Event[], weight: number, headline: (event: Event) => string): Story[] =>
    all.map((event) => ({ weight, headline: headline(event), lines: linesOf(from, [event]) }));
  const features = linesOf(from, eventsOf(events, "feature"));
  return {
    standings: race.standings,
    stories: [
      ...told(eventsOf(events, "victory"), WEIGHT.ending - 1, () => "The campaign is decided"),
      ...told(eventsOf(events, "out"), WEIGHT.disaster + 1, ({ house }) => `The end of ${plain(house)}`),
      ...told(eventsOf(events, "razed"), WEIGHT.battle + 1, ({ place }) => `${plain(place)} in flames`),
      ...told(eventsOf(events, "event"), WEIGHT.news + 1, ({ name }) => plain(name)).map((story) => ({
        ...story,
        lines: [...story.lines, ...features],
      })),
      ...conquests(from),
      ...race.stories,
    ],
  };
}

export const customGazette: GameGazette<Custom> = {
  kinds: ["taken", "scores", "victory", "out", "razed", "event", "feature", "books"] satisfies CustomEvent["kind"][],
  write,
};
