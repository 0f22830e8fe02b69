import { type Battle, housesOf, isPostponed } from "./battle.ts";
import { asksForPact, type CheckedDeal, checkDeals, type Deal, dealsOf, endsPact, formatDeal } from "./deals.ts";
import type { DiplomacyEvent } from "./diplomacy.ts";
import { type Audience, only } from "./events.ts";
import { groupBy } from "./lists.ts";
import { checkOutcome, settle } from "./outcome.ts";
import { areAllies, pactBetween, setPact, tellOfPact } from "./pacts.ts";
import type { Play } from "./play.ts";
import { seat, viewOf } from "./view.ts";

type Signed = CheckedDeal & { by: string };

/** Of two houses that differ, the one that wants no pact has its way. */
function revealPacts(play: Play, deals: readonly Signed[]): void {
  const { campaign } = play;
  const says = (what: (deal: Deal) => boolean, by: string, to: string): boolean =>
    deals.some((each) => each.by === by && each.deal.house === to && what(each.deal));
  const before = { pacts: campaign.pacts };

  for (const { by, deal } of deals.filter(({ deal }) => endsPact(deal))) {
    const to = deal.house;
    const pact = pactBetween(before, by, to);
    if (!pact) continue;
    const ofOffer = pact.by === by ? "pact-withdrawn" : "pact-declined";
    setPact(play, by, to, null);
    tellOfPact(play, { kind: pact.stage === "offered" ? ofOffer : "pact-broken", by, to }, pact.isPublic);
  }
  const asking = deals.filter(({ by, deal }) => asksForPact(deal) && !says(endsPact, deal.house, by));
  for (const { by, deal } of asking) {
    const to = deal.house;
    const pact = pactBetween(campaign, by, to);
    if (pact?.stage === "offered" && (pact.by === to || says(asksForPact, to, by)))
      setPact(play, pact.by, pact.to, "agreed");
    if (pact) continue;
    setPact(play, by, to, "offered");
    if (!says(asksForPact, to, by)) tellOfPact(play, { kind: "pact-offered", by, to });
  }
  for (const { by, to } of campaign.pacts?.filter(({ stage }) => stage === "agreed") ?? []) {
    setPact(play, by, to, "allied");
    tellOfPact(play, { kind: "pact-made", by, to }, pactBetween(campaign, by, to)?.isPublic);
  }
}

function revealGifts(play: Play, deals: readonly Signed[]): void {
  const { money, ships } = play.ruleset.diplomacy ?? {};
  const tell = (audience: Audience, event: DiplomacyEvent): void =>
    play.announce(audience, { kind: "diplomacy", event });
  for (const parcel of groupBy(deals, ({ by, deal }) => `${by}\n${deal.house}`)) {
    const [by, to] = [parcel[0].by, parcel[0].deal.house];
    for (const { deal } of parcel) {
      if (deal.kind !== "give-money" || !money) continue;
      const { amount, currency } = deal;
      money.pay(play, by, to, amount);
      tell(money.isPublic(play.campaign) ? "public" : only(by, to), { kind: "money-given", by, to, amount, currency });
    }
    const given = parcel.flatMap(({ deal }) => (deal.kind === "give-ship" ? [deal.ship] : []));
    if (given.length > 0) tell(only(by, to), { kind: "ships-given", by, to, ships: given });
    for (const ship of given) {
      const name = ships?.handOver(play, by, to, ship) ?? ship;
      // The giver must not learn what the other's ships are called.
      if (name !== ship) tell(only(to), { kind: "ship-renamed", ship, name });
    }
  }
}

/** Before any move. All are checked before any is carried out, so that none depends on a house's place in the list. */
export function revealDeals(play: Play): void {
  const { campaign, ruleset } = play;
  const checked = campaign.houses.flatMap((by): Signed[] => {
    const deals = dealsOf(play, by);
    if (deals.length === 0) return [];
    return checkDeals(ruleset, viewOf(ruleset, play, seat(by)), by, deals).map((each) => ({ ...each, by }));
  });
  for (const { by, deal, fault } of checked)
    if (fault)
      play.announce(only(by), { kind: "diplomacy", event: { kind: "deal-failed", order: formatDeal(deal), fault } });
  const possible = checked.filter(({ fault }) => !fault);
  revealPacts(play, possible);
  revealGifts(play, possible);
}

const hasResult = ({ proposal, disputed, sides }: Battle): boolean =>
  !!proposal || !!disputed || sides.some(({ conceded }) => conceded);

/** Allies never fight each other. A secret pact calls nothing off, as everyone would see that. */
export function callOffBetweenAllies(play: Play): void {
  const { campaign } = play;
  const areOpenAllies = (a: string, b: string): boolean =>
    a === b || (areAllies(campaign, a, b) && !!pactBetween(campaign, a, b)?.isPublic);
  for (const battle of campaign.battles.filter(isPostponed)) {
    const houses = housesOf(battle);
    if (hasResult(battle) || !houses.every((a) => houses.every((b) => areOpenAllies(a, b)))) continue;
    settle(play, battle, checkOutcome(play, battle, { winner: null, losses: [], stakes: [] }), "cancelled", {
      byPact: true,
    });
  }
}
