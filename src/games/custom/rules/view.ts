import { isSettled } from "../../../engine/battle.ts";
import type { World } from "../../../engine/campaign.ts";
import { afterDealsOf, gameOrdersOf } from "../../../engine/deals.ts";
import { balanceOf } from "../../../engine/ledger.ts";
import { lazy } from "../../../engine/memo.ts";
import { knowsSecretsOf, type Viewer } from "../../../engine/view.ts";
import { groundOf, openBattles, scoreOf } from "./house.ts";
import { rulesOf } from "./house-rules.ts";
import { afterDeals, knowledgeOf, retreatFrom } from "./knowledge.ts";
import { blankPlan, planOf } from "./plan.ts";
import { sightOf, wholeSight } from "./sight.ts";
import type { Ground } from "./sites.ts";
import type { House } from "./state.ts";
import type { Custom, CustomCampaign, Field, Holdings, KnownBattle, Plan, Sight, Standing } from "./types.ts";

function standingOf(campaign: CustomCampaign, ground: Ground, house: House, isOwn: boolean): Standing {
  const { fog } = rulesOf(campaign);
  const counters = new Map(house.counters);
  return {
    name: house.name,
    home: house.home,
    score: scoreOf(ground, house),
    places: isOwn || typeof fog !== "number" ? ground.placesOf(house.name).length : null,
    money: isOwn || fog === "off" ? balanceOf(house.money) : null,
    counters: ground.board.edition.counters.map((name) => ({ name, value: counters.get(name) ?? 0 })),
    isOut: house.isOut,
  };
}

function holdingsOf(world: World<Custom>, house: House, sight: Sight): Holdings {
  const { campaign } = world;
  const known = knowledgeOf(campaign, house, sight);
  const plan = lazy((): Plan => {
    if (campaign.turn === 0) return { ...blankPlan(known), home: house.home };
    return campaign.phase === "orders"
      ? planOf(afterDeals(known, afterDealsOf(world, house.name)), gameOrdersOf(world, house.name)).plan
      : blankPlan(known);
  });
  const retreats = openBattles(campaign).flatMap(({ number, place, detail }) =>
    (detail.sides.find((side) => side.house === house.name)?.forces ?? []).map(({ name, cameFrom }) => ({
      battle: number,
      force: name,
      to: retreatFrom(known, place, cameFrom),
    })),
  );
  return {
    house: house.name,
    money: known.money,
    forces: known.forces,
    units: known.units,
    purchases: known.purchases,
    retreats,
    // Worked out on first use: most readers of a view need no routes.
    get plan() {
      return plan();
    },
  };
}

const battlesKnown = ({ battles }: CustomCampaign, knows: (house: string) => boolean): KnownBattle[] =>
  battles
    .filter(
      (battle) => battle.placeIsPublic || battle.witnesses?.some(knows) || battle.sides.some((s) => knows(s.house)),
    )
    .map((battle) => ({
      number: battle.number,
      turn: battle.turn,
      place: battle.place,
      isSettled: isSettled(battle),
      sides: battle.detail.sides.map(({ house, points, lost }) => ({ house, points, lost })),
    }));

function rostersKnown(campaign: CustomCampaign, knows: (house: string) => boolean): Field["rosters"] {
  const rivals = campaign.turn > 0 ? campaign.game.houses.filter(({ name }) => !knows(name)) : [];
  if (rulesOf(campaign).fog === "off") return rivals.map(({ name, units }) => ({ house: name, units }));
  const faced = campaign.battles
    .filter((battle) => !isSettled(battle) && battle.sides.some(({ house }) => knows(house)))
    .flatMap(({ sides }) => sides);
  return rivals.flatMap(({ name, units }) => {
    const shown = new Set(faced.flatMap(({ house, ships }) => (house === name ? ships : [])));
    return shown.size > 0 ? [{ house: name, units: units.filter((unit) => shown.has(unit.name)) }] : [];
  });
}

export function view({ campaign, drafts }: World<Custom>, viewer: Viewer): Field {
  const { edition, backdrop, houses, steps } = campaign.game;
  const knows = (house: string): boolean => knowsSecretsOf(viewer, house);
  const ground = groundOf(campaign);
  const own = houses.filter(({ name }) => knows(name));
  const isReferee = viewer.kind === "referee";
  const sight = isReferee ? wholeSight(campaign) : sightOf(campaign, own[0], ground);
  return {
    edition,
    backdrop,
    rules: rulesOf(campaign),
    ...sight,
    standings: houses.map((house) => standingOf(campaign, ground, house, knows(house.name))),
    rosters: rostersKnown(campaign, knows),
    steps: steps.flatMap(({ seenBy, ...step }) => (seenBy === null || seenBy.some(knows) ? [step] : [])),
    battles: battlesKnown(campaign, knows),
    holdings: own.map((house) =>
      holdingsOf({ campaign, drafts }, house, isReferee ? sightOf(campaign, house, ground) : sight),
    ),
  };
}
