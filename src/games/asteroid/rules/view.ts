import type { World } from "../../../engine/campaign.ts";
import { gameOrdersOf } from "../../../engine/deals.ts";
import { balanceOf } from "../../../engine/ledger.ts";
import { lazy } from "../../../engine/memo.ts";
import { knowsSecretsOf, type Viewer } from "../../../engine/view.ts";
import { assignmentsIn } from "./draft.ts";
import { apLimitOf, isExhausted, namesOf, ordersOf } from "./house.ts";
import { isFoggy } from "./house-rules.ts";
import { knowledgeOf, merchantOf } from "./knowledge.ts";
import { planOf, planUnderWay } from "./plan.ts";
import type { House } from "./state.ts";
import { tasksOf } from "./tasks.ts";
import type { Asteroid, Field, Fleet, Plan, Standing } from "./types.ts";

const standingOf = (house: House, isInFog: boolean): Standing => ({
  name: house.name,
  ore: balanceOf(house.ore),
  ap: balanceOf(house.ap),
  apLimit: apLimitOf(house),
  exhausted: isExhausted(house),
  basesDestroyed: house.basesDestroyed,
  painted: house.painted,
  houseShips: house.houseShips,
  absences: isInFog ? null : house.absences,
  lostShips: namesOf(house.ships.filter((ship) => ship.status === "destroyed")),
});

function currentPlan(world: World<Asteroid>, house: House): Plan {
  const { campaign } = world;
  if (campaign.phase === "battles") return planUnderWay(house.ships, ordersOf(house));
  if (campaign.phase !== "orders") return { sorties: [], warnings: [] };
  const knowledge = knowledgeOf(world, house);
  const tasks = tasksOf(knowledge, assignmentsIn(gameOrdersOf(world, house.name)), house.lastOrders);
  return planOf(knowledge, tasks, house.lastOrders);
}

function fleetOf(world: World<Asteroid>, house: House): Fleet {
  const { name, base, ships, designs, lastOrders, orePeak, scored, sightings, finds } = house;
  const { campaign, drafts } = world;
  const plan = lazy(() => currentPlan({ campaign, drafts }, house));
  return {
    house: name,
    ore: balanceOf(house.ore),
    base,
    ships,
    designs,
    lastOrders,
    orePeak,
    scored,
    sightings,
    finds,
    // Worked out on first use: reading and checking an order need the view, but not its plan.
    get plan() {
      return plan();
    },
  };
}

export function view(world: World<Asteroid>, viewer: Viewer): Field {
  const { houses, richness, reveal } = world.campaign.game;
  const isInFog = isFoggy(world.campaign);
  const standings = lazy(() =>
    houses.map((house) => standingOf(house, isInFog && !knowsSecretsOf(viewer, house.name))),
  );
  return {
    // Like a fleet's plan, on first use: it looks at every ship of every house, and no order needs it.
    get standings() {
      return standings();
    },
    richness,
    reveal: reveal && {
      turn: reveal.turn,
      fog: reveal.fog,
      houses: reveal.houses.filter(({ house }) => !reveal.fog || knowsSecretsOf(viewer, house)),
    },
    merchant: merchantOf(world.campaign),
    fleets: houses.filter(({ name }) => knowsSecretsOf(viewer, name)).map((house) => fleetOf(world, house)),
  };
}
