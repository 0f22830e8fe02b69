import type { Computer } from "../../../../engine/computer.ts";
import type { Dice } from "../../../../engine/dice.ts";
import { balanceOf } from "../../../../engine/ledger.ts";
import { sum } from "../../../../engine/lists.ts";
import { alliesOf } from "../../../../engine/pacts.ts";
import { neighboursOf } from "../board.ts";
import { unitsIn } from "../house.ts";
import { type Knowledge, knowledgeIn, ownHoldings } from "../knowledge.ts";
import type { Order } from "../order.ts";
import { formed, planOf } from "../plan.ts";
import type { Custom, CustomView } from "../types.ts";
import { type Marcher, march } from "./marching.ts";
import { Outlook } from "./outlook.ts";
import { regroup } from "./regrouping.ts";
import { spend } from "./spending.ts";

const freeForces = ({ forces }: Knowledge): Marcher[] =>
  forces.flatMap(({ name, place, isFortified, heldBy }) =>
    place === null || heldBy !== null ? [] : [{ name, place, isFortified }],
  );

/** Under `forces: none`: the linked places that promise most, by their worth and the odds. */
function attacks(outlook: Outlook): Order[] {
  const { ground, house, rules } = outlook.known;
  const linked = new Set(ground.placesOf(house).flatMap((place) => neighboursOf(ground.board, place)));
  const promise = (place: string): number => {
    const against =
      ground.ownerOf(place) === null ? outlook.guardIn(place) : rules.battle_points + outlook.defenceOf(place);
    return outlook.worthOf(place) / (1 + (against / Math.max(1, rules.battle_points)) ** 2);
  };
  const targets = [...linked].filter((place) => outlook.canTake(place)).sort((a, b) => promise(b) - promise(a));
  return targets.slice(0, rules.attacks).map((place) => ({ kind: "attack", place }));
}

/** Forces that have lost a quarter of their hull, and stand where they can be repaired. */
function repairs(known: Knowledge): Order[] {
  const battered = freeForces(known).filter(({ name }) => {
    const units = unitsIn(known, name);
    return 4 * sum(units.map(({ damage }) => damage)) >= Math.max(1, sum(units.map(({ hull }) => hull ?? 0)));
  });
  return battered.map(({ name }) => ({ kind: "assign", forces: [name], task: { kind: "repair" } }));
}

/** Leaves out what the rules would refuse, and gives the rest with what it costs. */
function possible(known: Knowledge, orders: readonly Order[]): { orders: Order[]; spent: number } {
  const { lapsed, spent } = planOf(known, orders).plan;
  return { orders: orders.filter((order) => !lapsed.some((each) => each.order === order)), spent };
}

function orders(view: CustomView, dice: Dice): Order[] {
  if (view.phase !== "orders") return [];
  const start = knowledgeIn(view);
  const contested = view.game.battles.filter(({ isSettled }) => !isSettled).map(({ place }) => place);
  const forms = start.rules.forces === "units" ? regroup(new Outlook(start, contested, dice), freeForces(start)) : [];
  const known = formed(start, forms);
  const outlook = new Outlook(known, contested, dice);
  const mending = possible(known, repairs(known));
  const isMending = ({ name }: Marcher): boolean =>
    mending.orders.some((order) => order.kind === "assign" && order.forces.includes(name));
  const home = view.game.standings.find(({ name }) => name === known.house)?.home ?? null;
  const turnsLeft = (view.lastTurn ?? Infinity) - view.turn + 1;
  return possible(start, [
    ...forms,
    ...mending.orders,
    ...(known.rules.forces === "none"
      ? attacks(outlook)
      : march(
          outlook,
          freeForces(known).filter((force) => !isMending(force)),
          home,
          turnsLeft,
        )),
    ...spend(outlook, balanceOf(known.money) - mending.spent, turnsLeft, dice),
  ]).orders;
}

/** One ally at most, never the house that leads, and only while a third house is left to fight. */
function wantsPact(view: CustomView, other: string): boolean {
  const { house } = ownHoldings(view);
  const left = view.game.standings.filter(({ isOut }) => !isOut);
  const theirs = left.find(({ name }) => name === other)?.score ?? Infinity;
  return (
    left.length > 2 &&
    alliesOf(view, house).length === 0 &&
    left.some(({ name, score }) => name !== other && score >= theirs)
  );
}

export const customComputer: Computer<Custom> = { orders, answer: (_view, { fallback }) => fallback, wantsPact };
