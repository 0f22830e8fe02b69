import type { DiplomacyEvent } from "../../engine/diplomacy.ts";
import type { EngineEvent } from "../../engine/events.ts";
import type { View } from "../../engine/view.ts";
import { bold, boldRuns, figure, plain } from "../text.ts";
import { eventsOf, type Story, vary, WEIGHT } from "./story.ts";

export const DEALS: readonly DiplomacyEvent["kind"][] = ["pact-made", "pact-broken", "money-given", "ships-given"];

export function diplomacyStories(events: readonly EngineEvent[], turn: number, view: View): Story[] {
  const deals = eventsOf(events, "diplomacy").map(({ event }) => event);
  const haveFought = (a: string, b: string): boolean =>
    eventsOf(events, "battle-opened").some(
      ({ houses, teams }) =>
        houses.includes(a) && houses.includes(b) && !teams?.some((team) => team.includes(a) && team.includes(b)),
    );
  const betrayals = eventsOf(deals, "pact-broken").map(({ by, to }): Story => {
    const isWar = haveFought(by, to);
    const [breaker, victim] = [plain(by), plain(to)];
    return {
      weight: isWar ? WEIGHT.disaster + 5 : WEIGHT.turningPoint + 5,
      headline: isWar
        ? vary(view, turn, `${breaker} betrays ${victim}`, `Treachery! ${breaker} turns on ${victim}`)
        : vary(view, turn, `${breaker} breaks with ${victim}`, `${breaker} tears up its pact`),
      lines: [
        `🗡️ ${bold(by)} broke its pact with ${bold(to)}${isWar ? ", and the old allies came to blows at once" : ""}.`,
      ],
    };
  });
  const pacts = eventsOf(deals, "pact-made").map(({ by, to }): Story => {
    const pair = `${plain(by)} and ${plain(to)}`;
    return {
      weight: WEIGHT.turningPoint - 5,
      headline: vary(view, turn, `${pair} join forces`, `${pair} shake hands`, `A pact for ${pair}`),
      lines: [`🤝 ${bold(by)} and ${bold(to)} are now allies.`],
    };
  });
  const gifts = [
    ...eventsOf(deals, "money-given").map((gift) => ({
      ...gift,
      what: `${figure(gift.amount)} ${plain(gift.currency)}`,
    })),
    ...eventsOf(deals, "ships-given").map((gift) => ({ ...gift, what: boldRuns(gift.ships) })),
  ].map(
    ({ by, to, what }): Story => ({
      weight: WEIGHT.news + 6,
      headline: vary(view, turn, `A gift for ${plain(to)}`, `What does ${plain(by)} want from ${plain(to)}?`),
      lines: [`🎁 ${bold(by)} gave ${what} to ${bold(to)}.`],
    }),
  );
  return [...betrayals, ...pacts, ...gifts];
}
