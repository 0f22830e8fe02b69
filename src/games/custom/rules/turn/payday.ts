import { rollMany, totalOf } from "../../../../engine/dice.ts";
import { enter } from "../../../../engine/ledger.ts";
import { sum } from "../../../../engine/lists.ts";
import { placeNamed } from "../board.ts";
import { type Amount, averageOf, type Rules } from "../edition.ts";
import { groundOf, isAlive, pointsOf } from "../house.ts";
import { rulesOf } from "../house-rules.ts";
import { privyTo } from "../sight.ts";
import type { Ground } from "../sites.ts";
import type { Unit } from "../state.ts";
import type { CustomPlay } from "../types.ts";

/** The place's own, its find's, and then its features'. */
export function incomesOf(ground: Ground, place: string): Amount[] {
  const own = ground.isRazed(place) ? [] : [placeNamed(ground.board, place), ground.findOf(place)];
  return [...own, ...ground.featuresOf(place)].flatMap((each) => each?.income ?? []);
}

export const averageIncome = (ground: Ground, place: string): number => sum(incomesOf(ground, place).map(averageOf));

export const upkeepOf = (units: readonly Unit[], { upkeep }: Rules): number =>
  Math.ceil((pointsOf(units.filter(isAlive)) * upkeep) / 100);

export function payday(play: CustomPlay): void {
  const { campaign } = play;
  const [ground, rules] = [groundOf(campaign), rulesOf(campaign)];
  if (campaign.turn % rules.income_every !== 0) return;
  for (const house of campaign.game.houses) {
    const takings = ground.placesOf(house.name).map((place) => {
      const parts = incomesOf(ground, place).map(({ count, sides, times, plus }) => {
        const dice = rollMany(play.dice, `income ${place}`, count, sides);
        return { dice, amount: totalOf(dice) * times + plus };
      });
      return { place, dice: parts.flatMap(({ dice }) => dice), amount: sum(parts.map(({ amount }) => amount)) };
    });
    enter(house.money, "income", sum(takings.map(({ amount }) => amount)));
    enter(house.money, "upkeep", -upkeepOf(house.units, rules));
    const rolls = takings.filter(({ dice }) => dice.length > 0);
    if (rolls.length > 0) play.tell(privyTo(campaign, house.name), { kind: "income-rolled", house: house.name, rolls });
  }
}
