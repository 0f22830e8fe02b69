import type { Question } from "../../../../engine/campaign.ts";
import type { Computer } from "../../../../engine/computer.ts";
import type { Deal } from "../../../../engine/deals.ts";
import type { Dice } from "../../../../engine/dice.ts";
import { PRESS_ON, WITHDRAW } from "../battles/engagement.ts";
import { ownFleet } from "../knowledge.ts";
import type { Design, Order } from "../order.ts";
import { DELAY } from "../tables.ts";
import type { Asteroid, AsteroidView } from "../types.ts";
import { escort, guardBase, mend, siteForBase } from "./defence.ts";
import { mine } from "./mining.ts";
import { takeTheOffensive } from "./offence.ts";
import { type Outlook, outlookOf, pointsOf } from "./outlook.ts";
import { betrayals, wantsPact } from "./pacts.ts";
import { rest } from "./rest.ts";
import { Roster } from "./roster.ts";

/** Chooses a base before the start, and a new site on the turn after losing one. */
function settle(outlook: Outlook): Order[] {
  const { knowledge } = outlook;
  const { base, turn } = knowledge;
  const isJustLost = base?.state === "lost" && base.standsOn - DELAY.newBase === turn - 1;
  const area = !base || isJustLost ? siteForBase(outlook) : undefined;
  if (!area) return [];
  if (isJustLost) {
    // The choice is carried out first, and takes these ships with it.
    knowledge.base = { ...base, area };
    knowledge.ships = knowledge.ships.map((ship) =>
      ship.area && base.arrivals.includes(ship.name) ? { ...ship, area } : ship,
    );
  }
  return [{ kind: "base", area }];
}

function orders(view: AsteroidView, privateDice: Dice): (Order | Deal)[] {
  const deals = view.phase === "orders" ? betrayals(view) : [];
  const outlook = outlookOf({ ...view, deals: deals.map((deal) => ({ deal })) }, privateDice);
  const site = settle(outlook);
  if (view.phase !== "orders") return site;

  const roster = new Roster(outlook.knowledge);
  if (!rest(outlook, roster)) mend(outlook, roster);
  const [miner] = roster.free("miner");
  const lode = mine(outlook, roster);
  guardBase(outlook, roster);
  if (miner && lode) escort(outlook, roster, lode, miner.name);
  takeTheOffensive(outlook, roster);
  // Whoever is left waits with the miners, in the field, from where most of the map is in reach.
  if (miner && lode)
    roster.send(roster.free("warship"), lode, { kind: "protect", charge: miner.name, intercept: false });
  return [...site, ...deals, ...roster.assignments()];
}

/** A ship that can go anywhere is worth a somewhat dearer one that cannot. */
const meritOf = (design: Design): number => design.points * (design.ftl ? 1.25 : 1);

function answer(view: AsteroidView, { topic, fallback }: Question<Asteroid>): string {
  if (topic.kind === "replacement")
    return topic.designs.toSorted((a, b) => meritOf(b) - meritOf(a))[0]?.class ?? fallback;
  // What lies behind a screen is mostly miners or a transport, and every house has the same ones.
  const { ships } = ownFleet(view);
  const left = ships.filter((ship) => ship.role === "warship" && ship.area === topic.area);
  return pointsOf(left) >= pointsOf(ships.filter((ship) => ship.role === "miner")) ? PRESS_ON : WITHDRAW;
}

export const asteroidComputer: Computer<Asteroid> = { orders, answer, wantsPact };
