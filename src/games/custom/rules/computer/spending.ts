import type { Dice } from "../../../../engine/dice.ts";
import { sum } from "../../../../engine/lists.ts";
import { distancesFrom } from "../board.ts";
import { averageOf, type Feature } from "../edition.ts";
import type { Order } from "../order.ts";
import { averageIncome, upkeepOf } from "../turn/payday.ts";
import type { Outlook } from "./outlook.ts";

/** A building should pay for itself in this many paydays. */
const PAYBACK = 6;
const MOST_BOUGHT = 12;
/** The share of its income that it lets upkeep take. */
const UPKEEP_SHARE = 0.8;

/** Its own places, those nearest to something worth taking first. */
function frontFirst(outlook: Outlook): string[] {
  const { ground, house } = outlook.known;
  const targets = ground.board.places.map(({ name }) => name).filter((place) => outlook.canTake(place));
  const distances = distancesFrom(ground.board, targets);
  return ground.placesOf(house).sort((a, b) => (distances.get(a) ?? 0) - (distances.get(b) ?? 0));
}

/** `turnsLeft` counts this one. */
export function spend(outlook: Outlook, budget: number, turnsLeft: number, dice: Dice): Order[] {
  const { ground, rules, units, purchases } = outlook.known;
  const { edition } = ground.board;
  const front = frontFirst(outlook);
  const has = (place: string, feature: string | null): boolean =>
    feature === null || ground.featureNames(place).includes(feature);
  const yard = front.find((place) => has(place, rules.build_at) && outlook.enemiesIn(place) === 0);
  const orders: Order[] = [];
  let left = budget;

  const pays = ({ price, income }: Feature): boolean =>
    averageOf(income) * Math.min(PAYBACK, turnsLeft / rules.income_every) > (price ?? 0);
  const isWanted = (feature: Feature): boolean =>
    feature.score > 0 ||
    pays(feature) ||
    (rules.forces === "units" ? !yard && feature.name === rules.build_at : feature.defence > 0);
  for (const feature of edition.features.filter((each) => !each.blocked && isWanted(each))) {
    const { name, price, defence } = feature;
    for (const place of (defence > 0 ? front : front.toReversed()).filter((each) => !has(each, name))) {
      if (price === null || price > left) break;
      left -= price;
      orders.push({ kind: "build", name, count: 1, place, into: null });
      // With units to buy as well, one building of a kind a turn is enough.
      if (rules.forces === "units") break;
    }
  }

  if (rules.forces !== "units" || yard === undefined) return orders;
  const income = sum(front.map((place) => averageIncome(ground, place)));
  let upkeep = upkeepOf(units, rules) + (sum(purchases.map(({ paid }) => paid)) * rules.upkeep) / 100;
  for (let bought = 0; bought < MOST_BOUGHT; bought++) {
    const canKeep = (points: number): boolean =>
      rules.upkeep === 0 || upkeep + (points * rules.upkeep) / 100 <= income * UPKEEP_SHARE;
    const affordable = edition.units.filter(
      ({ points, turns }) => points > 0 && points <= left && turns < turnsLeft && canKeep(points),
    );
    const pick = affordable.length > 0 ? affordable[dice.roll("class", affordable.length).face - 1] : undefined;
    if (!pick) break;
    left -= pick.points;
    upkeep += (pick.points * rules.upkeep) / 100;
    orders.push({ kind: "build", name: pick.name, count: 1, place: yard, into: null });
  }
  return orders;
}
