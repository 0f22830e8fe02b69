import { endCampaign } from "../../../../engine/turn.ts";
import { areFriends } from "../allies.ts";
import { groundOf, openBattles, scoreOf } from "../house.ts";
import { rulesOf } from "../house-rules.ts";
import type { House } from "../state.ts";
import type { CustomCampaign, CustomPlay } from "../types.ts";

export const hasNothing = (campaign: CustomCampaign, house: House): boolean =>
  house.forces.length === 0 && !campaign.game.sites.some(({ owner }) => owner === house.name);

const housesLeft = ({ game }: CustomCampaign): House[] => game.houses.filter(({ isOut }) => !isOut);

/** Of the houses that are still in, or of all if none is. */
function leaders(campaign: CustomCampaign): { houses: string[]; score: number } {
  const ground = groundOf(campaign);
  const left = housesLeft(campaign);
  const scores = (left.length > 0 ? left : campaign.game.houses).map((house) => ({
    house,
    score: scoreOf(ground, house),
  }));
  const score = Math.max(...scores.map((each) => each.score));
  return { houses: scores.filter((each) => each.score === score).map(({ house }) => house.name), score };
}

export function finish(play: CustomPlay): string[] {
  const best = leaders(play.campaign);
  play.tell("public", { kind: "victory", how: "last-turn", ...best });
  return best.houses;
}

export function checkVictory(play: CustomPlay): void {
  const { campaign } = play;
  const fighting = openBattles(campaign).flatMap(({ sides }) => sides.map(({ house }) => house));
  for (const house of campaign.game.houses) {
    const isOut = hasNothing(campaign, house) && !fighting.includes(house.name);
    if (isOut && !house.isOut) play.tell("public", { kind: "out", house: house.name });
    house.isOut = isOut;
  }
  const left = housesLeft(campaign).map(({ name }) => name);
  const best = leaders(campaign);
  const { victory_score: needed } = rulesOf(campaign);
  const isByScore = left.length === 0 || (needed > 0 && best.score >= needed);
  const isLastStanding =
    left.length < campaign.houses.length && left.every((a) => left.every((b) => areFriends(campaign, a, b)));
  if (!isByScore && !isLastStanding) return;
  const houses = isByScore ? best.houses : left;
  play.tell("public", { kind: "victory", how: isByScore ? "score" : "last-standing", houses, score: best.score });
  endCampaign(play, houses);
}
