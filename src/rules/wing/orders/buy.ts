import { only } from "../../../engine/events.ts";
import { balanceOf, enter } from "../../../engine/ledger.ts";
import { required, sum } from "../../../engine/lists.ts";
import { findNamed, sameName } from "../../../engine/names.ts";
import { MISSILES_A_POINT, RP_PRICE } from "../figures.ts";
import { outfitLeft } from "../fleet.ts";
import type { Force } from "../forces.ts";
import { type Hex, nearest } from "../hex.ts";
import { type Order, type OrderOf, ordersOf, type Ware } from "../order.ts";
import { refuse } from "../refusals.ts";
import type { Design, Squadron, Wing } from "../state.ts";
import type { Tables } from "../table-shapes.ts";
import { tablesOf } from "../tables.ts";
import type { Purchase, WingPlay } from "../types.ts";
import { carrierOf, namesOf, shipNamed } from "../wing.ts";

const MOST_AT_ONCE = { supplies: 100_000, ship: 100, crew: 100 };
const HIGHEST_SKILL = 20;

type Buy = OrderOf<"buy">;

export const designNamed = ({ designs }: Wing, name: string): Design =>
  designs.find((design) => sameName(design.class, name)) ??
  refuse({ kind: "no-such-class", name, classes: designs.map((design) => design.class) });

/** Missiles are sold by the ten, and a part of ten is a whole one. */
export const missilePoints = (count: number): number =>
  Math.sign(count) * Math.ceil(Math.abs(count) / MISSILES_A_POINT);

export function bookValue(wing: Wing, ware: Ware, count: number, tables: Tables): number {
  switch (ware.kind) {
    case "rp":
      return count * RP_PRICE;
    case "ammo":
      return count;
    case "missiles":
      return missilePoints(count);
    case "luck":
      return count * tables.merchant.luck;
    case "ship":
      return count * designNamed(wing, ware.class).bpv;
    case "crew":
      return count * (ware.piloting + ware.gunnery);
    default:
      return count * tables.installations[ware.kind].bpv;
  }
}

/** The text fixes what Replenishment Points and missiles cost; the merchant's table prices the rest. */
export function priceOf(wing: Wing, ware: Ware, count: number, tables: Tables): number {
  const { kind } = ware;
  const percent = kind === "rp" || kind === "missiles" || kind === "luck" ? 100 : tables.merchant.wares[kind].percent;
  return Math.ceil((bookValue(wing, ware, count, tables) * percent) / 100);
}

/** Only Replenishment Points belong to one squadron; anything else may as well go to the first that has a carrier. */
function squadronFor(wing: Wing, { ware, squadron }: Pick<Buy, "ware" | "squadron">): Squadron {
  if (wing.squadrons.length === 0) refuse({ kind: "fleet-first" });
  const served = wing.squadrons.filter(({ name }) => carrierOf(wing, name));
  if (squadron === null && ware.kind === "rp" && served.length > 1) {
    refuse({ kind: "which-squadron", squadrons: namesOf(served) });
  }
  const found = squadron === null ? (served[0] ?? wing.squadrons[0]) : findNamed(wing.squadrons, squadron);
  if (!found) refuse({ kind: "no-such-unit", name: squadron ?? "" });
  return served.includes(found) ? found : refuse({ kind: "no-carrier", squadron: found.name });
}

function checkLot({ ware, count }: Pick<Buy, "ware" | "count">): void {
  const most = ware.kind === "ship" || ware.kind === "crew" ? MOST_AT_ONCE[ware.kind] : MOST_AT_ONCE.supplies;
  if (count === 0 || Math.abs(count) > most) refuse({ kind: "bad-amount", what: "count", most });
  if (ware.kind === "crew" && [ware.piloting, ware.gunnery].some((skill) => skill < 1 || skill > HIGHEST_SKILL)) {
    refuse({ kind: "bad-amount", what: "skill", most: HIGHEST_SKILL });
  }
}

/** Before the start: at book value, from the second budget, and aboard at once. */
export function outfit({ campaign }: WingPlay, wing: Wing, order: OrderOf<"outfit">): void {
  const { ware, count } = order;
  if (campaign.turn > 0) refuse({ kind: "only-in-setup", what: "outfit" });
  if (ware.kind === "ship" || ware.kind === "crew") refuse({ kind: "from-the-sheet" });
  checkLot(order);
  const squadron = squadronFor(wing, order);
  const cost = bookValue(wing, ware, count, tablesOf(campaign));
  if (cost > outfitLeft(wing)) refuse({ kind: "over-outfit", cost, left: outfitLeft(wing) });
  const after = (held: number, more: number): number =>
    held + more < 0 ? refuse({ kind: "not-bought", most: held }) : held + more;

  if (ware.kind === "luck") {
    const { name: ship, crew } = shipNamed(wing, ware.ship);
    if (!crew) refuse({ kind: "no-crew", ship });
    crew.luck = after(crew.luck, count);
    if (crew.luck > crew.piloting)
      refuse({ kind: "luck-above-piloting", ship, luck: crew.luck, piloting: crew.piloting });
  } else if (ware.kind === "rp") {
    after(balanceOf(squadron.rp), count);
    enter(squadron.rp, "bought", count);
  } else if (ware.kind === "missiles") wing.stores.ammo = after(wing.stores.ammo, missilePoints(count));
  else wing.stores[ware.kind] = after(wing.stores[ware.kind], count);
  enter(wing.cash, ware.kind === "luck" ? "luck" : "bought", -cost);
}

export const depotsOf = (wing: Wing): Hex[] => wing.chart.filter((site) => site.depot).map((site) => site.hex);

function depotFor(wing: Wing, squadron: string, named: Hex | null): Hex {
  const depots = depotsOf(wing);
  const from = required(carrierOf(wing, squadron)?.hex, "carrier");
  const depot = named ? depots.find((hex) => hex === named) : nearest(from, depots, (hex) => hex);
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
