import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { alliancesByPoints } from "../engine/calculate.ts";
import { lineUp } from "../engine/fought/lineup.ts";
import type { Odds } from "../engine/fought/odds.ts";
import type { Lineup } from "../engine/fought/rounds.ts";
import { log, traceOf } from "../platform/log.ts";
import { onMailThread } from "../platform/thread.ts";
import { foughtOddsSection, NO_ODDS } from "../render/odds.ts";
import type { Card, OddsAsked, Post, Section } from "../render/post.ts";
import { gameOf } from "./games.ts";

const count = onMailThread<Lineup, Odds>("odds-counter.js");

/** Every side's briefing asks the same question. */
const counted = new LRUCache<string, Odds, Lineup>({
  max: 200,
  fetchMethod: (_key, _old, { context }) => count(context),
});

async function sectionFor(asked: OddsAsked): Promise<Section> {
  const { rules, forces, briefing } = asked;
  try {
    const { lineup, sides } = lineUp(alliancesByPoints(forces), gameOf(rules).ruleset.battles.conditions?.(briefing));
    const key = createHash("sha256").update(JSON.stringify(lineup)).digest("hex");
    return foughtOddsSection(sides, await counted.forceFetch(key, { context: lineup }), asked);
  } catch (error) {
    log.warn(traceOf(error), "a battle's odds could not be counted, so its message goes without them");
    return NO_ODDS;
  }
}

const cardWithOdds = async ({ odds, ...card }: Card): Promise<Card> =>
  odds ? { ...card, sections: [...(card.sections ?? []), await sectionFor(odds)] } : card;

/** Counts, on another thread, the odds that these posts ask for. */
export const withOdds = (posts: readonly Post[]): Promise<Post[]> =>
  Promise.all(
    posts.map(async (post) =>
      post.cards ? { ...post, cards: await Promise.all(post.cards.map(cardWithOdds)) } : post,
    ),
  );
