import { gameOrdersOf } from "../../../engine/deals.ts";
import { only } from "../../../engine/events.ts";
import { groupBy, runsOf } from "../../../engine/lists.ts";
import { intercept } from "./battles/interception.ts";
import { assignmentsIn } from "./draft.ts";
import { isActive, namesOf } from "./house.ts";
import { isFoggy } from "./house-rules.ts";
import { knowledgeOf, merchantOf } from "./knowledge.ts";
import { AREAS, type Area } from "./map.ts";
import { type Assignment, type OrderKind, type OrderOf, VERBS, verbOf } from "./order.ts";
import { liftBase } from "./orders/change-base.ts";
import { prospect } from "./orders/mine.ts";
import type { Knowledge } from "./orders/rule.ts";
import { depart } from "./orders/trip-home.ts";
import { planOf } from "./plan.ts";
import type { House, Move } from "./state.ts";
import { shipsOf, spell, type Task, tasksOf } from "./tasks.ts";
import type { AsteroidCampaign, AsteroidPlay } from "./types.ts";

/** Runs, not groups, so that the order in which ships were named survives. */
const recordOf = (tasks: readonly Task[]): Assignment[] =>
  runsOf(tasks, (a, b) => spell(a.order) === spell(b.order) && (a.order.kind !== "protect-ally" || a.to === b.to)).map(
    (run) => ({
      kind: "assign",
      ships: namesOf(shipsOf(run)),
      order: run[0].order,
    }),
  );

const rankOf = ({ verb, area }: Move): number =>
  (area ? AREAS.indexOf(area) : AREAS.length) * 100 + (verb === "at base" ? VERBS.length : VERBS.indexOf(verb));

/** What the others learn. Lines are merged and sorted, so that they neither count squadrons nor give a base away. */
function movesOf({ base }: House, tasks: readonly Task[], turn: number): Move[] {
  const moves = tasks.flatMap(({ order, to, ships }): Move[] => {
    const verb = verbOf(order);
    if (to === null) return verb === "move out" ? [{ verb, area: null }] : [];
    // Its giver knows where a gift is, and would learn from "at base" that the base is there too.
    if (ships[0].givenOn === turn) return [{ verb, area: to }];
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

interface Planned {
  house: House;
  knowledge: Knowledge;
  tasks: Task[];
}

const guardsAlly = ({ tasks }: Planned): boolean => tasks.some(({ order }) => order.kind === "protect-ally");

/** Orders whose area may yet change, when ships go to an ally. */
const FOLLOWERS: readonly OrderKind[] = ["protect", "protect-ally", "repair"];

/** Where this reveal names the area of an ally's charge, by the charge's own line. Only a merchant's base has one. */
function publishedAreas(
  campaign: AsteroidCampaign,
  fleets: readonly Planned[],
  { house, charge }: OrderOf<"protect-ally">,
): Area[] {
  const merchant = merchantOf(campaign);
  if (charge === "base") return merchant?.house === house && merchant.area ? [merchant.area] : [];
  const ally = fleets.find((fleet) => fleet.house.name === house);
  if (!ally || isFoggy(campaign)) return [];
  const role = charge === "miners" ? "miner" : "transport";
  const tasks = ally.tasks.filter(
    ({ ships, order, from }) =>
      from !== null &&
      ships.some((ship) => ship.role === role && !ship.held) &&
      !(FOLLOWERS.includes(order.kind) && guardsAlly(ally)),
  );
  // The base is lifted only as the fleets move, and its new site then counts as the base too.
  const sites = ally.tasks.flatMap(({ order }) => (order.kind === "change-base" ? [order.area] : []));
  const moves = movesOf(ally.house, tasks, campaign.turn).filter(({ area }) => !sites.some((site) => site === area));
  return moves
    .toSorted((a, b) => Number(b.verb === "mine") - Number(a.verb === "mine"))
    .flatMap(({ area }) => area ?? []);
}

/** Marks the orders of those that have found their ally's charge, and of no others. */
function withPosts(fleet: Planned): Planned {
  const tasks = fleet.tasks.map((task): Task => {
    if (task.order.kind !== "protect-ally") return task;
    const { at: _, ...order } = task.order;
    const at = fleet.knowledge.published?.(order).find((area) => area === task.to);
    return { ...task, order: at ? { ...order, at } : order };
  });
  return { ...fleet, tasks };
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
  const plan = (house: House, published?: Knowledge["published"]): Planned => {
    const knowledge = { ...knowledgeOf(play, house), ...(published && { published }) };
    const tasks = tasksOf(knowledge, assignmentsIn(gameOrdersOf(play, house.name)), house.lastOrders);
    return { house, knowledge, tasks };
  };
  const blind = campaign.game.houses.map((house) => plan(house));
  const published = (order: OrderOf<"protect-ally">): Area[] => publishedAreas(campaign, blind, order);
  const fleets = blind.map((fleet) => (guardsAlly(fleet) ? withPosts(plan(fleet.house, published)) : fleet));
  for (const { house, knowledge, tasks } of fleets)
    play.tell(only(house.name), { kind: "carried-out", plan: planOf(knowledge, tasks, house.lastOrders) });
  for (const { house, tasks } of fleets) moveFleet(play, house, tasks);

  const fog = isFoggy(campaign);
  const houses = fleets.map(({ house, tasks }) => ({ house: house.name, moves: movesOf(house, tasks, campaign.turn) }));
  campaign.game.reveal = { turn: campaign.turn, fog, houses };
  play.tell("public", fog ? { kind: "fog" } : { kind: "moves", houses });

  prospect(play);
  campaign.game.step = "interceptions";
  intercept(play);
}
