import { ruleValue } from "../../../engine/house-rules.ts";
import { balanceOf } from "../../../engine/ledger.ts";
import { endCampaign } from "../../../engine/turn.ts";
import { hasLeft, isActive } from "./house.ts";
import { basesToWin, VICTORY_ORE } from "./house-rules.ts";
import type { House } from "./state.ts";
import type { AsteroidPlay, Victory } from "./types.ts";

function crown(play: AsteroidPlay, how: Victory, winners: readonly House[], contenders: readonly House[]): void {
  const houses = winners.map(({ name }) => name);
  play.tell("public", { kind: "victory", how, houses, contenders: contenders.map(({ name }) => name) });
  endCampaign(play, houses);
}

/** Most ore first, then lowest AP. */
const byMerit = (a: House, b: House): number =>
  balanceOf(b.ore) - balanceOf(a.ore) || balanceOf(a.ap) - balanceOf(b.ap);

/** A fleet that has left wins nothing until it is back, though a merchant's base may earn ore without it. */
export function checkVictory(play: AsteroidPlay): void {
  const { campaign } = play;
  const isRich = (house: House): boolean => balanceOf(house.ore) >= ruleValue(campaign, VICTORY_ORE);
  const contenders = campaign.game.houses.filter(
    (house) => !hasLeft(house) && (isRich(house) || house.basesDestroyed >= basesToWin(campaign)),
  );
  const [best] = contenders.toSorted(byMerit);
  if (!best) return;
  crown(
    play,
    isRich(best) ? "economic" : "military",
    contenders.filter((house) => byMerit(house, best) === 0),
    contenders,
  );
}

/** The house nearest to either victory. The shares are compared as whole numbers, so that equal ones tie. */
export function finish(play: AsteroidPlay): string[] {
  const { campaign } = play;
  const [ore, bases] = [ruleValue(campaign, VICTORY_ORE), basesToWin(campaign)];
  const nearness = (house: House): number => Math.max(balanceOf(house.ore) * bases, house.basesDestroyed * ore);
  const compare = (a: House, b: House): number => nearness(b) - nearness(a) || byMerit(a, b);
  const ranked = campaign.game.houses.toSorted(compare);
  const houses = ranked.filter((house) => compare(house, ranked[0] ?? house) === 0).map(({ name }) => name);
  const standings = ranked.map((house) => ({
    house: house.name,
    ore: balanceOf(house.ore),
    bases: house.basesDestroyed,
    ap: balanceOf(house.ap),
  }));
  play.tell("public", { kind: "time-up", needed: { ore, bases }, standings });
  return houses;
}

/** With one house more, a military victory may take more bases. */
export function tellNewTarget(play: AsteroidPlay): void {
  const { campaign } = play;
  const [was, now] = [basesToWin({ ...campaign, houses: campaign.houses.slice(1) }), basesToWin(campaign)];
  if (was !== now) play.tell("public", { kind: "bases-to-win", was, now });
}

export function checkConquest(play: AsteroidPlay): void {
  const present = play.campaign.game.houses.filter((house) => house.ships.some(isActive));
  if (present.length === 1) crown(play, "conquest", present, present);
}
