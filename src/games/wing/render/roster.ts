import { sum } from "../../../engine/lists.ts";
import type { Receipt } from "../../../engine/orders.ts";
import type { Section } from "../../../render/post.ts";
import { HELD } from "../../../render/postponing.ts";
import { under } from "../../../render/presenter.ts";
import { bold, boldRuns, code, count, figure, plain, shipRuns } from "../../../render/text.ts";
import { type Wording, word } from "../../../render/wording.ts";
import { FLEET_BUDGET, LEAST_PURGE_BPV, OUTFIT_BUDGET } from "../rules/figures.ts";
import { formatDuty, formatMission, type Order } from "../rules/order.ts";
import { paidFor } from "../rules/orders/buy.ts";
import { STORES, type Wing } from "../rules/state.ts";
import type { Outfit, Purchase, Roster, Sortie, Warning, WingGame } from "../rules/types.ts";
import { WING_REFUSALS } from "./refusals.ts";
import { spell } from "./spell.ts";
import { cash, FEW, goods } from "./words.ts";

export const forcesIn = (sorties: readonly Sortie[]): string =>
  sorties.length > FEW ? count(sorties.length, "force") : boldRuns(sorties.flatMap(({ who }) => who));

function courseOf({ trail, blind, toGo, speed, translight }: Sortie): string {
  const [from, to] = [trail[0], trail.at(-1)];
  if (blind) return `${from} → the wormhole in ${to} → unknown`;
  const rest = toGo > 0 ? `, then ${count(toGo, "hex", "hexes")} more (${count(Math.ceil(toGo / speed), "turn")})` : "";
  if (trail.length === 1) return `in ${from}${rest}`;
  return `${from} → ${to}${rest}${translight ? "" : "; no translight"}`;
}

/** An order that names its hex and gets there this turn says all by itself. */
function shortCourseOf(sortie: Sortie): string | undefined {
  const { duty, trail, blind, toGo, speed, translight } = sortie;
  if (blind || !translight) return courseOf(sortie);
  if (toGo > 0) return trail.length > 1 ? `takes ${1 + Math.ceil(toGo / speed)} turns` : courseOf(sortie);
  return trail.length === 1 || ("hex" in duty.mission && duty.mission.hex === trail.at(-1))
    ? undefined
    : courseOf(sortie);
}

function sortieLine(sortie: Sortie, isShort: boolean): string {
  const { who, duty, source } = sortie;
  const mark = { given: "", standing: "🔁 ", idle: "💤 " }[source];
  const course = isShort && source === "given" ? shortCourseOf(sortie) : courseOf(sortie);
  return `${mark}${boldRuns(who)}: ${formatDuty(duty)}${course ? ` · ${course}` : ""}`;
}

/** Ships without an order hold where they are, which in a short roster takes one line. */
function sortieLines(sorties: readonly Sortie[], isShort: boolean): string[] {
  const idle = sorties.filter(({ source }) => isShort && source === "idle");
  return [
    ...sorties.filter((sortie) => !idle.includes(sortie)).map((sortie) => sortieLine(sortie, isShort)),
    ...(idle.length > 0 ? [`💤 No order: ${forcesIn(idle)}.`] : []),
  ];
}

export const purchaseLine = ({ ware, count: amount, squadron, depot, cost }: Purchase): string =>
  `${goods(ware, amount)} for ${plain(squadron)} in ${depot}: ${cash(cost)}`;

const WARNINGS: Wording<Warning> = {
  "holds-instead": ({ who, mission, obstacle }) =>
    `${boldRuns(who)} will hold, and not ${formatMission(mission)}. ${word(WING_REFUSALS, obstacle)}`,
  "cannot-attack": ({ who }) =>
    `${boldRuns(who)} has no translight, and will stop short of any hostile. To attack, give its carrier the same order.`,
  "nothing-to-capture": ({ who, hex }) =>
    `${boldRuns(who)} will find nothing to capture: your chart shows ${hex} empty.`,
  "beside-hostiles": ({ who, hex, house }) =>
    `${bold(house)} is in ${hex} too, so ${boldRuns(who)} will fight there unless one side leaves.`,
  "too-weak": ({ hex, bpv }) =>
    `Purging ${hex} takes ${figure(LEAST_PURGE_BPV)} BPV, and you are sending ${figure(bpv)}.`,
  "sure-to-be-seen": ({ who, modifier }) =>
    `${boldRuns(who)} cannot pass unseen: 2D10 would have to exceed ${modifier}.`,
  "no-parts": ({ squadron, bought }) =>
    bought
      ? `${bold(squadron)} cannot repair this turn: the Replenishment Points that you have bought will not be aboard yet.`
      : `${bold(squadron)} has no Replenishment Points to repair with: ${code(`${squadron}: buy 20 rp`)}.`,
  "too-few-in-store": ({ what, wanted, held }) =>
    `You are deploying in ${wanted} hexes, and have only ${goods({ kind: what }, held)}.`,
  "goods-waiting": ({ hex }) =>
    `Goods that you have paid for wait in ${hex}. Move their carrier there, or give a shuttle ${code(`fetch ${hex}`)}.`,
  "idle-cargo": ({ who }) => `${boldRuns(who)}: goods aboard, and no order. \`rejoin\` takes them to their carrier.`,
};

function purchaseLines({ purchases, cash: held }: Roster): string[] {
  if (purchases.length === 0) return [];
  const cost = sum(paidFor(purchases).map((purchase) => purchase.cost));
  const line = (each: Purchase): string =>
    each.tooDear
      ? `⚠️ ${purchaseLine(each)}. You can no longer afford it, so it will not be bought.`
      : `${purchaseLine(each)}${each.collected ? "" : ". It waits there for the carrier, or a `fetch`."}`;
  return [...purchases.map(line), `You spend ${cash(cost)}, leaving ${cash(held - cost)}.`];
}

export const storesText = (stores: Wing["stores"]): string[] =>
  STORES.filter((kind) => stores[kind] > 0).map((kind) => goods({ kind }, stores[kind]));

export function outfitSections({ fleetCost, kept, left, capital, stores, rp }: Outfit): Section[] {
  const parts = rp
    .filter(({ points }) => points > 0)
    .map(({ squadron, points }) => `${points} RP for ${plain(squadron)}`);
  const bought = [...parts, ...storesText(stores)];
  return [
    ...under("Capital", ...(capital ? [`**${capital}**, which only you know.`] : [])),
    ...under(
      "Budgets",
      `Ships and crews: ${cash(fleetCost)} of ${cash(FLEET_BUDGET)}; you keep ${cash(kept)}.`,
      `Supplies and Luck: ${cash(OUTFIT_BUDGET - left)} of ${cash(OUTFIT_BUDGET)}; you keep ${cash(left)}.`,
      bought.length > 0
        ? `Aboard: ${bought.join(", ")}.`
        : `Repairs and maintenance need RP, at $5 each: ${code(`${rp[0]?.squadron ?? "First"}: buy 40 rp`)}.`,
    ),
  ];
}

export function rosterSections(roster: Roster, isShort = false): Section[] {
  const { sorties, held = [], warnings, outfit } = roster;
  if (outfit) return outfitSections(outfit);
  const isCrawling = sorties.some(({ translight, toGo }) => !translight && toGo > 0);
  const isOffered = sorties.some(({ source }) => source === "standing");
  return [
    ...under(
      "Duty roster",
      ...sortieLines(sorties, isShort),
      ...(isCrawling
        ? ["-# No translight means one hex a turn. Ships ride with their carrier if it has the same order."]
        : []),
      ...(isOffered ? ["-# 🔁 goes on from last turn if you submit. With no roster, all ships hold."] : []),
    ),
    ...under(HELD, ...held.map(({ who, hex, battle }) => `${boldRuns(who)}: waiting in ${hex} for battle ${battle}`)),
    ...under("Purchases", ...purchaseLines(roster)),
    ...under("Warnings", ...warnings.map((warning) => `⚠️ ${word(WARNINGS, warning)}`)),
  ];
}

/** Ships that were crewed together share a line. */
function doneLines(done: readonly Order[]): string[] {
  const crewed = done.filter((order) => order.kind === "crew");
  const crewing = `crew ${shipRuns(crewed.map(({ ship }) => ship))} with ${shipRuns(crewed.map(({ from }) => from))}`;
  return done
    .filter((order) => order.kind !== "capital" && (order.kind !== "crew" || order === crewed[0]))
    .map((order) => `✅ ${plain(order.kind === "crew" ? crewing : spell(order))}`);
}

export const receiptSections = ({ done, review }: Receipt<WingGame>, isShort = false): Section[] => [
  ...under("Done", ...doneLines(done)),
  ...rosterSections(review, isShort),
];
