import { only } from "../../../../engine/events.ts";
import { balanceOf, enter } from "../../../../engine/ledger.ts";
import { required, sum } from "../../../../engine/lists.ts";
import { findNamed } from "../../../../engine/names.ts";
import type { Force } from "../forces.ts";
import { type Hex, nearest } from "../hex.ts";
import { type Order, type OrderOf, ordersOf } from "../order.ts";
import { priceOf } from "../prices.ts";
import { refuse } from "../refusals.ts";
import type { Squadron, Wing } from "../state.ts";
import type { Tables } from "../table-shapes.ts";
import type { Purchase, WingPlay } from "../types.ts";
import { carrierOf, namesOf } from "../wing.ts";

const MOST_AT_ONCE = { supplies: 100_000, ship: 100, crew: 100 };
const HIGHEST_SKILL = 20;

type Buy = OrderOf<"buy">;

/** Only Replenishment Points belong to one squadron; anything else may as well go to the first that has a carrier. */
export function squadronFor(wing: Wing, { ware, squadron }: Pick<Buy, "ware" | "squadron">): Squadron {
  if (wing.squadrons.length === 0) refuse({ kind: "fleet-first" });
  const served = wing.squadrons.filter(({ name }) => carrierOf(wing, name));
  if (squadron === null && ware.kind === "rp" && served.length > 1) {
    refuse({ kind: "which-squadron", squadrons: namesOf(served) });
  }
  const found = squadron === null ? (served[0] ?? wing.squadrons[0]) : findNamed(wing.squadrons, squadron);
  if (!found) refuse({ kind: "no-such-unit", name: squadron ?? "" });
  return served.includes(found) ? found : refuse({ kind: "no-carrier", squadron: found.name });
}

export function checkLot({ ware, count }: Pick<Buy, "ware" | "count">): void {
  const most = ware.kind === "ship" || ware.kind === "crew" ? MOST_AT_ONCE[ware.kind] : MOST_AT_ONCE.supplies;
  if (count === 0 || Math.abs(count) > most) refuse({ kind: "bad-amount", what: "count", most });
  if (ware.kind === "crew" && [ware.piloting, ware.gunnery].some((skill) => skill < 1 || skill > HIGHEST_SKILL)) {
    refuse({ kind: "bad-amount", what: "skill", most: HIGHEST_SKILL });
  }
}

const depotsOf = (wing: Wing): Hex[] => wing.chart.filter((site) => site.depot).map((site) => site.hex);

export const nearestDepot = (wing: Wing, from: Hex): Hex | undefined => nearest(from, depotsOf(wing), (hex) => hex);

function depotFor(wing: Wing, squadron: string, named: Hex | null): Hex {
  const depots = depotsOf(wing);
  const from = required(carrierOf(wing, squadron)?.hex, "carrier");
  const depot = named ? depots.find((hex) => hex === named) : nearestDepot(wing, from);
  return depot ?? refuse({ kind: "no-known-depot", hex: named, depots });
}

/** Purchases add up, and one with a count below 0 takes back what this turn's draft has ordered. */
export function amendPurchases(wing: Wing, draft: readonly Buy[], orders: readonly Buy[], tables: Tables): Buy[] {
  const lots = draft.map((buy) => ({ ...buy }));
  for (const order of orders) {
    if (order.ware.kind === "luck") refuse({ kind: "only-in-setup", what: "luck" });
    checkLot(order);
    const squadron = squadronFor(wing, order).name;
    const depot = order.count < 0 ? order.depot : depotFor(wing, squadron, order.depot);
    const ware = JSON.stringify(order.ware);
    const earlier = lots.find(
      (lot) => JSON.stringify(lot.ware) === ware && lot.squadron === squadron && lot.depot === (depot ?? lot.depot),
    );
    if ((earlier?.count ?? 0) + order.count < 0) refuse({ kind: "not-bought", most: earlier?.count ?? 0 });
    if (earlier) earlier.count += order.count;
    else lots.push({ ...order, squadron, depot });
  }
  const cost = sum(lots.map((lot) => priceOf(wing, lot.ware, lot.count, tables)));
  const cash = balanceOf(wing.cash);
  if (cost > cash && orders.some((order) => order.count > 0)) refuse({ kind: "too-dear", cost, cash });
  return lots.filter((lot) => lot.count > 0);
}

export function purchasesOf(wing: Wing, draft: readonly Order[], forces: readonly Force[], tables: Tables): Purchase[] {
  return ordersOf(draft, "buy").map(({ ware, count, ...order }) => {
    const [squadron, depot] = [required(order.squadron, "squadron"), required(order.depot, "depot")];
    const carrier = carrierOf(wing, squadron);
    const trail = forces.find((force) => force.movers[0]?.name === carrier?.name)?.trail ?? [];
    const collected = trail[0] === depot || trail.at(-1) === depot;
    return { ware, count, squadron, depot, cost: priceOf(wing, ware, count, tables), collected };
  });
}

/** The goods then wait at their depot for a carrier or a shuttle. */
export function pay(play: WingPlay, wing: Wing, purchases: readonly Purchase[]): void {
  const unpaid: Purchase[] = [];
  for (const purchase of purchases) {
    const { ware, count, squadron, depot, cost } = purchase;
    if (cost > balanceOf(wing.cash)) unpaid.push(purchase);
    else {
      enter(wing.cash, "bought", -cost);
      wing.crates.push({ ware, count, squadron, hex: depot });
    }
  }
  if (purchases.length === 0) return;
  play.tell(only(wing.house), { kind: "bought", purchases: purchases.filter((p) => !unpaid.includes(p)), unpaid });
}
