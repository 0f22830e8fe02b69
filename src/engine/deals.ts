import type { z } from "zod";
import { draftOf, type World } from "./campaign.ts";
import { dealSchema } from "./deal-schema.ts";
import { type DiplomacyRefusal, refuseDiplomacy } from "./diplomacy.ts";
import { ruleValue } from "./house-rules.ts";
import { byKind } from "./kinds.ts";
import { groupBy, sum } from "./lists.ts";
import { lazy } from "./memo.ts";
import { sortedNames } from "./names.ts";
import { type HasPacts, hasDiplomacy, pactBetween, partnerIn, requirePartner } from "./pacts.ts";
import type { GameTypes, Ruleset } from "./ruleset.ts";
import type { View } from "./view.ts";

/** A sealed order that every game shares: to break a pact, or to give. */
export type Deal = z.infer<typeof dealSchema>;

const KINDS = new Set<unknown>(dealSchema.options.map(({ shape }) => shape.kind.value));

export const isDeal = (order: unknown): order is Deal => KINDS.has((order as { kind?: unknown } | null)?.kind);

export const withoutDeals = <Order>(orders: readonly (Order | Deal)[]): Order[] =>
  orders.filter((order): order is Order => !isDeal(order));

/** A house's draft as its game is to read it. */
export const gameOrdersOf = <T extends GameTypes>(world: World<T>, house: string): T["order"][] =>
  withoutDeals<T["order"]>(draftOf(world, house).orders);

export const dealsOf = (world: World, house: string): Deal[] => draftOf(world, house).orders.filter(isDeal);

export const formatDeal = byKind<Deal, string>({
  break: ({ house }) => `break with ${house}`,
  declare: ({ house, peace }) => `${peace ? "peace with" : "war on"} ${house}`,
  "give-money": ({ amount, currency, house }) => `give ${amount} ${currency} to ${house}`,
  "give-ship": ({ ship, house }) => `give ${ship} to ${house}`,
});

export const endsPact = (deal: Deal): boolean => deal.kind === "break" || (deal.kind === "declare" && !deal.peace);
export const asksForPact = (deal: Deal): boolean => deal.kind === "declare" && deal.peace;

/** A later deal on the same matter replaces an earlier one, so that a receipt pasted back gives nothing twice. */
const matterOf = byKind<Deal, string>({
  break: ({ house }) => `pact ${house}`,
  declare: ({ house }) => `pact ${house}`,
  "give-money": ({ house }) => `money ${house}`,
  "give-ship": ({ ship }) => `ship ${ship}`,
});

/** How a house's own deals will leave it, as far as it knows. Its other orders are checked against this. */
export interface AfterDeals {
  allies: string[];
  givenShips: string[];
  givenMoney: number;
}

function afterDeals({ pacts = [] }: HasPacts, house: string, deals: readonly Deal[]): AfterDeals {
  const says = (what: (deal: Deal) => boolean, other: string): boolean =>
    deals.some((deal) => deal.house === other && what(deal));
  const allies = pacts.flatMap((pact) => {
    const other = partnerIn(pact, house);
    if (other === undefined || says(endsPact, other)) return [];
    return pact.stage !== "offered" || (pact.by === other && says(asksForPact, other)) ? [other] : [];
  });
  return {
    allies: sortedNames(allies),
    givenShips: deals.flatMap((deal) => (deal.kind === "give-ship" ? [deal.ship] : [])),
    givenMoney: sum(deals.map((deal) => (deal.kind === "give-money" ? deal.amount : 0))),
  };
}

/** A ship that arrives must not take one of these names, or it would inherit the orders of the one that left. */
export const shipsGivenBy = (world: World, house: string): string[] =>
  afterDeals({}, house, dealsOf(world, house)).givenShips;

/** From the reveal on, the deals have been carried out. */
export const pendingDeals = (world: World, house: string): Deal[] =>
  world.campaign.phase === "orders" ? dealsOf(world, house) : [];

export const afterDealsOf = (world: World, house: string): AfterDeals =>
  afterDeals(world.campaign, house, pendingDeals(world, house));

/** The same, from a seat's view. */
export const afterDealsIn = (view: View, house: string): AfterDeals =>
  afterDeals(view, house, view.deals?.flatMap(({ deal, fault }) => (fault ? [] : [deal])) ?? []);

/** With a `fault`, it cannot be carried out as things stand. */
export interface CheckedDeal {
  deal: Deal;
  fault?: DiplomacyRefusal;
  /** The secret place that a given ship stands in. */
  betrays?: string;
}

/** Checks a house's deals against its own view alone. Money goes to the earlier gifts while it lasts. */
export function checkDeals({ diplomacy }: Ruleset, view: View, house: string, deals: readonly Deal[]): CheckedDeal[] {
  const owned = lazy(() => new Map(diplomacy?.ships?.owned(view).map((ship) => [ship.name, ship])));
  const fighting = lazy(() => {
    const forces = view.battles.flatMap(({ inside }) => inside?.forces ?? []);
    return new Set(forces.flatMap((force) => (force.house === house ? force.ships.map(({ name }) => name) : [])));
  });
  let promised = 0;

  function faultIn(deal: Deal): DiplomacyRefusal | undefined {
    if (!diplomacy) return { kind: "one-side" };
    if (deal.kind === "break") {
      const stage = pactBetween(view, house, deal.house)?.stage ?? "offered";
      return stage === "offered" ? { kind: "no-pact", house: deal.house } : undefined;
    }
    if (!endsPact(deal) && !hasDiplomacy(view)) return { kind: "diplomacy-off" };
    if (deal.kind === "declare") return undefined;
    if (deal.kind === "give-ship") {
      if (!diplomacy.ships) return { kind: "cannot-give", what: "ships" };
      const ship = owned().get(deal.ship);
      if (!ship) return { kind: "not-your-ship", ship: deal.ship };
      const bar = fighting().has(ship.name) ? "in-battle" : ship.bar;
      return bar && { kind: "ship-not-giveable", ship: ship.name, bar };
    }
    const { money } = diplomacy;
    if (!money) return { kind: "cannot-give", what: "money" };
    if (deal.amount < 1) return { kind: "gift-not-positive" };
    const [total, held, currency] = [promised + deal.amount, money.held(view), money.currency(view)];
    const limit = money.limit ? ruleValue(view, money.limit) : Infinity;
    if (total > held) return { kind: "gift-not-held", total, held, currency };
    if (total > limit) return { kind: "gift-over-limit", total, limit, currency };
    promised = total;
    return undefined;
  }

  return deals.map((deal) => {
    const fault = faultIn(deal);
    const betrays = deal.kind === "give-ship" ? owned().get(deal.ship)?.betrays : undefined;
    return { deal, ...(fault ? { fault } : betrays && { betrays }) };
  });
}

/** New deals must all be possible. An older one that no longer is stays, with its fault. */
export function amendDeals(
  ruleset: Ruleset,
  view: View,
  house: string,
  draft: readonly Deal[],
  deals: readonly Deal[],
): CheckedDeal[] {
  for (const deal of deals) requirePartner({ houses: view.houses.map(({ name }) => name) }, house, deal.house);
  const latest = groupBy(deals, matterOf).flatMap((group) => group.slice(-1));
  const matters = new Set(latest.map(matterOf));
  const checked = checkDeals(ruleset, view, house, [
    ...draft.filter((deal) => !matters.has(matterOf(deal))),
    ...latest,
  ]);
  for (const { fault } of checked.slice(-latest.length)) if (fault) refuseDiplomacy(fault);
  return checked;
}

/** Leaves given ships out of an order for several. One for given ships alone is refused. */
export function withoutGiven(ships: readonly string[], given: readonly string[]): string[] {
  const kept = ships.filter((ship) => !given.includes(ship));
  const [ship] = ships;
  return kept.length === 0 && ship !== undefined ? refuseDiplomacy({ kind: "ship-given", ship }) : kept;
}
