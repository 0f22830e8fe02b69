import { ruleValue } from "../../../engine/house-rules.ts";
import { raceNews } from "../../../render/gazette/race.ts";
import { eventsOf, type GameGazette, type Story, WEIGHT } from "../../../render/gazette/story.ts";
import { VICTORY_POINTS } from "../rules/house-rules.ts";
import type { WingGame } from "../rules/types.ts";
import { eventPassages } from "./events.ts";

/** Little is public in the hex campaign: who fought, who won, and the victory points. */
export const wingGazette: GameGazette<WingGame> = {
  kinds: ["standings", "victory"],
  write(from) {
    const { view, events } = from;
    const runners = eventsOf(events, "standings")
      .flatMap(({ standings }) => standings)
      .map(({ house, vp, gained }) => ({ house, score: vp, gain: gained }));
    const goal = ruleValue(view, VICTORY_POINTS);
    const { stories, standings } = raceNews(from, { title: "Victory points", unit: "VP", goal, runners });
    const verdicts = eventsOf(events, "victory").map(
      (event): Story => ({
        weight: WEIGHT.ending - 1,
        headline: "The campaign is decided",
        lines: eventPassages(event, view, null).flatMap(({ lines }) => lines),
      }),
    );
    return { stories: verdicts.length > 0 ? verdicts : stories, standings };
  },
};
