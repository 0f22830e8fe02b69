import { gameOrdersOf } from "../../../engine/deals.ts";
import { only } from "../../../engine/events.ts";
import { groupBy, runsOf } from "../../../engine/lists.ts";
import { intercept } from "./battles/interception.ts";
import { assignmentsIn } from "./draft.ts";
import { isActive, namesOf } from "./house.ts";
import { isFoggy } from "./house-rules.ts";
import { knowledgeOf } from "./knowledge.ts";
import { AREAS } from "./map.ts";
import { type Assignment, VERBS, verbOf } from "./order.ts";
import { liftBase } from "./orders/change-base.ts";
import { prospect } from "./orders/mine.ts";
import { depart } from "./orders/trip-home.ts";
import { planOf } from "./plan.ts";
import type { House, Move } from "./state.ts";
import { shipsOf, spell, type Task, tasksOf } from "./tasks.ts";
import type { AsteroidPlay } from "./types.ts";

/** Runs, not groups, so that the order in which ships were named survives. */
const recordOf = (tasks: readonly Task[]): Assignment[] =>
  runsOf(tasks, (a, b) => spell(a.order) === spell(b.order)).map((run) => ({
    kind: "assign",
    ships: namesOf(shipsOf(run)),
    order: run[0].order,
  }));

const rankOf = ({ verb, area }: Move): number =>
  (area ? AREAS.indexOf(area) : AREAS.length) * 100 + (verb === "at base" ? VERBS.length : VERBS.indexOf(verb));

/** What the others learn. Lines are merged and sorted, so that they neither count squadrons nor give a base away. */
function movesOf({ base }: House, tasks: readonly Task[]): Move[] {
  const moves = tasks.flatMap(({ order, to, ships }): Move[] => {
    const verb = verbOf(order);
    if (to === null) return verb === "move out" ? [{ verb, area: null }] : [];
    const isAtBase = to === base?.area || (base?.state === "lifted" && to === base.to);
    // A held ship's area is named if it was before, or its line's going would tell that the base is there.
    const verbs = ships[0].held ? ships.map(({ held }) => verbOf(held?.order ?? order)) : [verb];
    return verbs.map((was) =>
      isAtBase && was !== "patrol" && was !== "attack" ? { verb: "at base", area: null } : { verb, area: to },
    );
  });
  return groupBy(moves, (move) => `${rankOf(move)}`)
    .map(([move]) => move)
    .sort((a, b) => rankOf(a) - rankOf(b));
}

function moveFleet(play: AsteroidPlay, house: House, tasks: readonly Task[]): void {
  house.lastOrders = recordOf(tasks);
  house.disrupted = [];
  if (house.base?.state === "lost") house.base.arrivals = [];
  for (const ship of house.ships) ship.from = ship.area;
  for (const { ships, to } of tasks) for (const ship of ships) if (isActive(ship) && to) ship.area = to;
  depart(house, play.campaign.turn);
  liftBase(house, play.campaign.turn);
}

export function reveal(play: AsteroidPlay): void {
  const { campaign } = play;
  // Every plan is made before any ship moves, so that no house's turn depends on another's place in the list.
  const fleets = campaign.game.houses.map((house) => {
    const knowledge = knowledgeOf(campaign, house);
    const tasks = tasksOf(knowledge, assignmentsIn(gameOrdersOf(play, house.name)), house.lastOrders);
    play.tell(only(house.name), { kind: "carried-out", plan: planOf(knowledge, tasks, house.lastOrders) });
    return { house, tasks };
  });
  for (const { house, tasks } of fleets) moveFleet(play, house, tasks);

  const fog = isFoggy(campaign);
  const houses = fleets.map(({ house, tasks }) => ({ house: house.name, moves: movesOf(house, tasks) }));
  campaign.game.reveal = { turn: campaign.turn, fog, houses };
  play.tell("public", fog ? { kind: "fog" } : { kind: "moves", houses });

  prospect(play);
  campaign.game.step = "interceptions";
  intercept(play);
}
