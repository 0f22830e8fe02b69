import { arrivalOf } from "./arrivals.ts";
import { prepareArrival } from "./arriving.ts";
import { revealsAtDeadline } from "./calendar.ts";
import { type Draft, draftOf, type Phase, type World, withDraft } from "./campaign.ts";
import { amendDeals, type CheckedDeal, isDeal, withoutDeals } from "./deals.ts";
import { refuseDiplomacy } from "./diplomacy.ts";
import type { Play } from "./play.ts";
import { refuse } from "./refusals.ts";
import type { Amended, GameTypes, Missing, Ruleset } from "./ruleset.ts";
import { revealIfAllIn, takesSeals } from "./turn.ts";
import { seat, type View, viewOf } from "./view.ts";
import type { Worded } from "./words.ts";

/** A house's orders as they stood when it last touched them, and so before any reveal that this set off. */
export interface Receipt<T extends GameTypes = GameTypes> extends Worded {
  campaignName: string;
  house: string;
  turn: number;
  phase: Phase;
  /** The immediate orders of this message, already carried out. */
  done: T["order"][];
  review: T["review"];
  deals?: CheckedDeal[];
  lacks: Missing[];
  /** The draft holds no order. */
  blank: boolean;
  submitted: boolean;
  unsealed: boolean;
  waitingFor: string[];
  revealsAtDeadline?: boolean;
}

type Known = Partial<Pick<Receipt, "done" | "unsealed" | "review">>;

export function receiptFor(
  ruleset: Ruleset,
  world: World,
  house: string,
  { done = [], unsealed = false, review }: Known = {},
): Receipt {
  const view = viewOf(ruleset, world, seat(house));
  return {
    campaignName: view.name,
    house,
    turn: view.turn,
    phase: view.phase,
    done,
    review: review ?? ruleset.orders.review(view),
    lacks: view.houses.find(({ name }) => name === house)?.lacks ?? [],
    blank: draftOf(world, house).orders.length === 0,
    submitted: draftOf(world, house).submitted,
    unsealed,
    waitingFor: view.houses.filter((other) => !other.submitted).map((other) => other.name),
    ...(view.words && { words: view.words }),
    ...(view.deals && { deals: view.deals }),
    ...(revealsAtDeadline(view) && { revealsAtDeadline: true }),
  };
}

function requireOpenOrders(play: Play, house: string): void {
  if (arrivalOf(play.campaign, house)) refuse({ kind: "not-in-play" });
  if (!takesSeals(play)) refuse({ kind: "wrong-phase", phase: play.campaign.phase });
}

function file(play: Play, draft: Draft, known: Known = {}): Receipt {
  const unsealed = draftOf(play, draft.house).submitted && !draft.submitted;
  play.drafts = withDraft(play.drafts, draft);
  const receipt = receiptFor(play.ruleset, play, draft.house, { unsealed, ...known });
  revealIfAllIn(play);
  return receipt;
}

const rewritten = (draft: Draft, orders: unknown[]): Draft => ({
  house: draft.house,
  orders,
  before: draft.orders,
  submitted: false,
});

/** Checks sealed orders and merges them into a draft. The game sees its own against the deals that stand beside them. */
export function amendDraft(
  ruleset: Ruleset,
  view: View,
  house: string,
  draft: readonly unknown[],
  orders: readonly unknown[],
): Amended {
  const [older, newer] = [draft.filter(isDeal), orders.filter(isDeal)];
  const checked = newer.length > 0 ? amendDeals(ruleset, view, house, older, newer) : undefined;
  const own = ruleset.orders.amend(
    checked ? { ...view, deals: checked } : view,
    withoutDeals(draft),
    withoutDeals(orders),
  );
  return { ...own, orders: [...own.orders, ...(checked?.map(({ deal }) => deal) ?? older)] };
}

export function giveOrders(play: Play, house: string, orders: readonly unknown[], submit: boolean): Receipt {
  const { ruleset } = play;
  play.require("setup", "orders", "battles");
  if (!ruleset.diplomacy && orders.some(isDeal)) refuseDiplomacy({ kind: "one-side" });
  const immediate = orders.filter((order) => ruleset.orders.isImmediate(order));
  const sealed = orders.filter((order) => !ruleset.orders.isImmediate(order));
  const isArriving = arrivalOf(play.campaign, house) !== undefined;
  if (isArriving)
    prepareArrival(
      play,
      house,
      immediate.map((order) => ({ order })),
    );
  if (sealed.length > 0 || immediate.length === 0) requireOpenOrders(play, house);
  if (arrivalOf(play.campaign, house)) return receiptFor(ruleset, play, house, { done: immediate });

  if (immediate.length > 0) play.edit();
  if (!isArriving) for (const order of immediate) ruleset.orders.applyImmediate(play, house, order);

  const old = draftOf(play, house);
  const amended =
    sealed.length > 0 ? amendDraft(ruleset, viewOf(ruleset, play, seat(house)), house, old.orders, sealed) : undefined;
  const draft = amended ? rewritten(old, amended.orders) : old;
  const known = { done: immediate, review: amended?.review };
  // A `submit` beside a choice of base has nothing to seal yet, and is no reason to refuse the base.
  return file(play, submit && takesSeals(play) ? { ...draft, submitted: true } : draft, known);
}

export function unsubmit(play: Play, house: string): Receipt {
  requireOpenOrders(play, house);
  const draft = draftOf(play, house);
  if (!draft.submitted) refuse({ kind: "not-submitted" });
  return file(play, { ...draft, submitted: false });
}

export function clearOrders(play: Play, house: string): Receipt {
  requireOpenOrders(play, house);
  return file(play, rewritten(draftOf(play, house), []));
}

export function undoOrders(play: Play, house: string): Receipt {
  requireOpenOrders(play, house);
  const { before } = draftOf(play, house);
  if (!before) refuse({ kind: "nothing-to-undo" });
  return file(play, { house, orders: before, before: null, submitted: false });
}
