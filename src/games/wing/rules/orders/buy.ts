import { only } from "../../../../engine/events.ts";
import { balanceOf, enter } from "../../../../engine/ledger.ts";
import { required, sum } from "../../../../engine/lists.ts";
import { findNamed } from "../../../../engine/names.ts";
import type { Installation } from "../figures.ts";
import type { Force } from "../forces.ts";
import { byHex, distance, type Hex, nearest } from "../hex.ts";
import { legsOf } from "../movement/route.ts";
import { IDLE, type Order, type OrderOf, ordersOf } from "../order.ts";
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

/** The charted depots, best first for a carrier on this course: those where it loads this turn, then by its goal. */
export function depotsFor(wing: Wing, { trail, duty }: Pick<Force, "trail" | "duty">): Hex[] {
  const end = required(trail.at(-1), "hex");
  const goal = legsOf(wing, duty.mission).at(-1)?.hex ?? end;
  const rank = (hex: Hex): number => (hex === trail[0] ? -2 : hex === end ? -1 : distance(hex, goal));
  return depotsOf(wing).sort((a, b) => rank(a) - rank(b) || byHex(a, b));
}

export const loadsAt = (trail: readonly Hex[], depot: Hex): boolean => trail[0] === depot || trail.at(-1) === depot;

type CarrierCourse = Pick<Force, "trail" | "duty">;

/** A carrier that is held for a postponed battle is in no force, and stays where it is. */
export function carrierIn(wing: Wing, forces: readonly Force[], squadron: string): CarrierCourse | undefined {
  const carrier = carrierOf(wing, squadron);
  if (carrier?.held && carrier.hex) return { trail: [carrier.hex], duty: IDLE };
  return carrier && forces.find((force) => force.movers[0]?.name === carrier.name);
}

function depotFor(wing: Wing, carrier: CarrierCourse, named: Hex | null): Hex {
  const depots = depotsOf(wing);
  const depot = named ? depots.find((hex) => hex === named) : depotsFor(wing, carrier)[0];
  return depot ?? refuse({ kind: "no-known-depot", hex: named, depots });
}

/** Purchases add up, and one with a count below 0 takes back what this turn's draft has ordered. */
export function amendPurchases(
  wing: Wing,
  draft: readonly Buy[],
  orders: readonly Buy[],
  forces: () => Force[],
  tables: Tables,
): Buy[] {
  const lots = draft.map((buy) => ({ ...buy }));
  for (const order of orders) {
    if (order.ware.kind === "luck") refuse({ kind: "only-in-setup", what: "luck" });
    checkLot(order);
    const squadron = squadronFor(wing, order).name;
    const carrier = required(carrierIn(wing, forces(), squadron), "carrier");
    const depot = order.count < 0 ? order.depot : depotFor(wing, carrier, order.depot);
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
  let cash = balanceOf(wing.cash);
  return ordersOf(draft, "buy").map(({ ware, count, ...order }) => {
    const [squadron, depot] = [required(order.squadron, "squadron"), required(order.depot, "depot")];
    const collected = loadsAt(carrierIn(wing, forces, squadron)?.trail ?? [], depot);
    const cost = priceOf(wing, ware, count, tables);
    const tooDear = cost > cash;
    if (!tooDear) cash -= cost;
    return { ware, count, squadron, depot, cost, collected, tooDear };
  });
}

export const paidFor = (purchases: readonly Purchase[]): Purchase[] => purchases.filter(({ tooDear }) => !tooDear);

/** What is bought where its carrier lies is aboard before any ship moves, and so counts too. */
export function inStore(wing: Wing, bought: readonly Purchase[], what: Installation): number {
  const aboard = bought.filter(
    ({ ware, squadron, depot }) => ware.kind === what && carrierOf(wing, squadron)?.hex === depot,
  );
  return wing.stores[what] + sum(aboard.map(({ count }) => count));
}

/** The goods then wait at their depot for a carrier or a shuttle. */
export function pay(play: WingPlay, wing: Wing, all: readonly Purchase[]): void {
  if (all.length === 0) return;
  const purchases = paidFor(all);
  for (const { ware, count, squadron, depot, cost } of purchases) {
    enter(wing.cash, "bought", -cost);
    wing.crates.push({ ware, count, squadron, hex: depot });
  }
  play.tell(only(wing.house), { kind: "bought", purchases, unpaid: all.filter(({ tooDear }) => tooDear) });
}
