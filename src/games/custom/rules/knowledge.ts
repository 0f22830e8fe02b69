import { type AfterDeals, afterDealsIn } from "../../../engine/deals.ts";
import { balanceOf } from "../../../engine/ledger.ts";
import { required } from "../../../engine/lists.ts";
import { alliesOf } from "../../../engine/pacts.ts";
import { neighboursOf } from "./board.ts";
import type { Rules } from "./edition.ts";
import { battleHolding } from "./house.ts";
import { rulesOf } from "./house-rules.ts";
import { groundIn } from "./known-places.ts";
import type { Ground } from "./sites.ts";
import type { House } from "./state.ts";
import type { CustomCampaign, CustomView, Holdings, KnownForce, Sight } from "./types.ts";

/** All that one house's orders may rest on. Checks, routes and hints get this, and never the campaign. */
export interface Knowledge extends Omit<Holdings, "plan" | "retreats"> {
  turn: number;
  rules: Rules;
  ground: Ground;
  allies: string[];
  sighted: KnownForce[];
}

export const knowledgeOf = (campaign: CustomCampaign, house: House, sight: Sight): Knowledge => ({
  house: house.name,
  money: house.money,
  units: house.units,
  purchases: house.purchases,
  forces: house.forces.map(({ name, place, isFortified, task }) => ({
    name,
    place,
    isFortified,
    task,
    heldBy: battleHolding(campaign, house.name, name)?.number ?? null,
  })),
  turn: campaign.turn,
  rules: rulesOf(campaign),
  ground: groundIn({ edition: campaign.game.edition, sites: sight.sites }),
  allies: alliesOf(campaign, house.name),
  sighted: sight.forces,
});

export const ownHoldings = (view: CustomView): Holdings => required(view.game.holdings[0], "holdings");

/** The house as its own sealed gifts and pacts will leave it. */
export function afterDeals(known: Knowledge, { allies, givenShips, givenMoney }: AfterDeals): Knowledge {
  const units = known.units.filter(({ name }) => !givenShips.includes(name));
  return {
    ...known,
    allies,
    units,
    forces: known.forces.filter(({ name }) => givenShips.length === 0 || units.some(({ force }) => force === name)),
    money: { opening: balanceOf(known.money) - givenMoney, lines: [] },
  };
}

/** For a seat's view. */
export function knowledgeIn(view: CustomView): Knowledge {
  const { house, money, units, purchases, forces } = ownHoldings(view);
  const { rules, forces: sighted } = view.game;
  const own = { house, money, units, purchases, forces, allies: [] };
  return afterDeals(
    { ...own, turn: view.turn, rules, ground: groundIn(view.game), sighted },
    afterDealsIn(view, house),
  );
}

export const isFriend = ({ house, allies }: Pick<Knowledge, "house" | "allies">, other: string | null): boolean =>
  other === house || (other !== null && allies.includes(other));

/** A guard stands against all but the place's owner and its allies. */
export const isGuardedAgainst = (known: Pick<Knowledge, "house" | "allies" | "ground">, place: string): boolean =>
  known.ground.guardOf(place) > 0 && !isFriend(known, known.ground.ownerOf(place));

/** Where a beaten force goes. The truth decides it, and a house's own knowledge gives it the hint. */
export function retreatFrom(
  known: Pick<Knowledge, "house" | "allies" | "ground"> & { sighted: readonly { house: string; place: string }[] },
  place: string,
  cameFrom: string | null,
): string | null {
  const { ground, house, sighted } = known;
  const isClear = (to: string): boolean =>
    !ground.has(to, "blocked") && !sighted.some((force) => force.place === to && !isFriend(known, force.house));
  if (cameFrom !== null && cameFrom !== place && isClear(cameFrom)) return cameFrom;
  const open = neighboursOf(ground.board, place).filter((to) => isClear(to) && !isGuardedAgainst(known, to));
  return (
    open.find((to) => ground.ownerOf(to) === house) ??
    open.find((to) => isFriend(known, ground.ownerOf(to))) ??
    open[0] ??
    null
  );
}
