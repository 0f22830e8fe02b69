import type { Receipt } from "../../../engine/orders.ts";
import type { Section } from "../../../render/post.ts";
import { HELD } from "../../../render/postponing.ts";
import { bold, boldRuns, code, count, plain } from "../../../render/text.ts";
import { type Wording, word } from "../../../render/wording.ts";
import { formatShipOrder, type Immediate } from "../rules/order.ts";
import { MERCHANT_PRICE } from "../rules/tables.ts";
import type { Asteroid, Outline, Warning } from "../rules/types.ts";
import { ASTEROID_REFUSALS } from "./obstacles.ts";

type Sortie = Outline["sorties"][number];

function routeOf({ order, from, to }: Sortie): string {
  if (to === null) return order.kind === "move-out" ? `from ${from}` : "away";
  if (from === null) return order.kind === "move-in" ? `arrives in ${to} as the turn ends` : `in ${to}`;
  return from === to ? `in ${to}` : `${from} → ${to}`;
}

export const sortieLine = (sortie: Sortie): string =>
  sortie.heldBy
    ? `${boldRuns(sortie.who)}: waiting in ${sortie.to} for battle ${sortie.heldBy}`
    : `${boldRuns(sortie.who)}: ${plain(formatShipOrder(sortie.order))} (${routeOf(sortie)})`;

const WARNINGS: Wording<Warning> = {
  "holds-instead": ({ who, order, obstacle }) =>
    `${boldRuns(who)} cannot ${plain(formatShipOrder(order))}, and will hold. ${word(ASTEROID_REFUSALS, obstacle)}`,
  radiation: ({ who, area }) => `${boldRuns(who)} will take 1D4 damage a ship for every turn ended in ${area}.`,
  "no-base-there": ({ who, area }) =>
    `${boldRuns(who)} will only search ${area}, as bases hide in E1 to E24. To fight the ships there, leave out \`base\`.`,
  undamaged: ({ who }) => `${boldRuns(who)}: nothing to repair, and dead in space for six turns if attacked.`,
  "idle-miners": ({ who }) =>
    `${boldRuns(who)}: no order, so no mining. Give one, such as ${code(`${who[0]}: mine A5`)}.`,
  "idle-arrivals": ({ who }) => `${boldRuns(who)}: just arrived, and will only hold until given an order.`,
  "ore-runs-out": ({ ore, price, ships }) =>
    `Repairs for ${count(ships, "ship")} at ${MERCHANT_PRICE} ore each cost ${price}, and you have ${ore} before this turn's mining. They go in the order named while it lasts.`,
  "ally-unseen": ({ who }) =>
    `${boldRuns(who)} will hold, unless the reveal shows your ally's charge within reach. It never shows a hidden base.`,
  "conquest-risk": () =>
    "You will have no ship in the system. If only one house has any when the next turn opens, **it wins by conquest**.",
};

export const warningLines = ({ warnings }: Outline): string[] =>
  warnings.map((warning) => `⚠️ ${word(WARNINGS, warning)}`);

export function planSections(plan: Outline): Section[] {
  const from = (source: Sortie["source"]): Sortie[] => plan.sorties.filter((sortie) => sortie.source === source);
  const idle = ({ who, to }: Sortie): string =>
    `${boldRuns(who)}: ${to ? `hold in ${to}` : "away, no order until due back"}`;
  return [
    { title: "Orders", lines: from("given").map(sortieLine) },
    { title: "Standing orders, repeated unless you change them", lines: from("standing").map(sortieLine) },
    { title: "Without an order", lines: from("idle").map(idle) },
    { title: HELD, lines: from("held").map(sortieLine) },
    { title: "Warnings", lines: warningLines(plan) },
  ];
}

const DONE: Wording<Immediate> = {
  base: ({ area }) => `Your base is to be hidden in **${area}**.`,
  replace: ({ ship, design }) =>
    `${bold(ship)} will be replaced by a ${bold(typeof design === "string" ? design : design.class)}.`,
  share: ({ area, house }) => `Your report of ${area} has gone to ${bold(house)}.`,
};

export const receiptSections = ({ done, review, phase }: Receipt<Asteroid>): Section[] => [
  { title: "Done", lines: done.map((order) => word(DONE, order)) },
  ...(phase === "orders" ? planSections(review) : []),
];
