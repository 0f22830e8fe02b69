import { gameOrdersOf } from "../../../../engine/deals.ts";
import { only } from "../../../../engine/events.ts";
import { enter } from "../../../../engine/ledger.ts";
import { groupBy } from "../../../../engine/lists.ts";
import { joinBattles, launchAttacks } from "../battles/meeting.ts";
import { groundOf, houseNamed, newForce, openBattles, type Piece } from "../house.ts";
import { type Knowledge, knowledgeOf } from "../knowledge.ts";
import { noteVisits } from "../memory.ts";
import { planOf } from "../plan.ts";
import { Lookouts, remember, sightOf } from "../sight.ts";
import type { House } from "../state.ts";
import type { CustomCampaign, CustomPlay, Plan } from "../types.ts";
import { exploreAttacked, exploreHeld, watchFinds } from "./exploring.ts";
import { type Mover, moveAll, moverOf } from "./movement.ts";
import { evade } from "./retreat.ts";
import { tellMoves } from "./sightings.ts";

/** Forms the house's forces, pays for its purchases, and gives each force its task. Gives those that move. */
function prepare(play: CustomPlay, house: House, plan: Plan, formed: Knowledge): Mover[] {
  const { name } = house;
  for (const text of plan.notes) play.tell("referee", { kind: "note", house: name, text });
  for (const lapse of plan.lapsed) play.tell(only(name), { kind: "lapsed", house: name, ...lapse });
  for (const purchase of plan.purchases) enter(house.money, "purchases", -purchase.paid);
  house.purchases.push(...plan.purchases);
  house.units = formed.units;
  house.forces = formed.forces.map(({ name, place, isFortified }) => ({ ...newForce(name, place), isFortified }));
  return plan.tasks.flatMap(({ force: forceName, task, path }) => {
    const force = house.forces.find((each) => each.name === forceName) as Piece["force"];
    force.task = task;
    return path.length > 0 ? [moverOf(play.campaign, { house, force }, path)] : [];
  });
}

/** A postponed battle knows its forces by name, and the name of one that it destroyed may be given to a new one. */
function forgetLostForces(campaign: CustomCampaign): void {
  for (const side of openBattles(campaign).flatMap(({ detail }) => detail.sides))
    side.forces = side.forces.filter(({ name }) =>
      houseNamed(campaign, side.house).forces.some((f) => f.name === name),
    );
}

export function reveal(play: CustomPlay): void {
  const { campaign } = play;
  const ground = groundOf(campaign);
  campaign.game.steps = [];
  forgetLostForces(campaign);
  // Every plan is made before any is carried out, from what its house knew as it gave the orders.
  const plans = campaign.game.houses.map((house) => ({
    house,
    ...planOf(knowledgeOf(campaign, house, sightOf(campaign, house, ground)), gameOrdersOf(play, house.name)),
  }));
  const movers = plans.flatMap(({ house, plan, formed }) => prepare(play, house, plan, formed));

  const tellFinds = watchFinds(play);
  exploreHeld(play);
  const before = new Lookouts(campaign);
  moveAll(play, movers);
  const after = new Lookouts(campaign);
  tellMoves(play, movers, before, after);
  for (const own of groupBy(movers, ({ house }) => house.name))
    noteVisits(
      campaign,
      own[0].house.name,
      own.flatMap(({ trail }) => trail.slice(1, -1)),
    );
  remember(campaign);
  const told = play.events.length;
  evade(play, after);
  const hasEvaded = play.events.length > told;
  if (hasEvaded) remember(campaign);
  const lookouts = hasEvaded ? new Lookouts(campaign) : after;
  const attacks = plans.flatMap(({ house, plan }) => plan.attacks.map((attack) => ({ house: house.name, ...attack })));
  exploreAttacked(play, attacks);
  tellFinds();
  joinBattles(play, lookouts);
  launchAttacks(play, lookouts, attacks);
}
