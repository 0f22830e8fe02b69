import { afterDealsIn } from "../../../engine/deals.ts";
import { groupBy } from "../../../engine/lists.ts";
import { foldTyped } from "../../../engine/names.ts";
import { Refused } from "../../../engine/refusal.ts";
import type { Amended } from "../../../engine/ruleset.ts";
import { type Knowledge, knowledgeIn } from "./knowledge.ts";
import { parsePlace } from "./names.ts";
import { formatOrder, type Order } from "./order.ts";
import { wareNamed } from "./orders/build.ts";
import { planOf } from "./plan.ts";
import { refuse } from "./refusals.ts";
import type { Custom, CustomView } from "./types.ts";

export const LONGEST_NOTE = 500;
const MOST_NOTES = 10;

/** Orders with one subject replace each other. */
function subjectOf(order: Order): string {
  switch (order.kind) {
    case "assign":
      return foldTyped(`force ${order.forces}`);
    case "build":
      return foldTyped(`build ${order.name};${order.place};${order.into ?? ""}`);
    case "attack":
    case "call-off":
      return `attack ${order.place}`;
    default:
      return formatOrder(order);
  }
}

/** One order for each force, with places and wares in their own spelling. */
function spelledOut(known: Knowledge, order: Order): Order[] {
  const { board } = known.ground;
  if (order.kind === "assign") return order.forces.map((force) => ({ ...order, forces: [force] }));
  if (order.kind === "note" && order.text.length > LONGEST_NOTE)
    refuse(board, { kind: "note-too-long", most: LONGEST_NOTE });
  if (order.kind === "call-off") return [{ ...order, place: board.find(order.place)?.name ?? order.place }];
  if (!("place" in order)) return [order];
  const place = parsePlace(board, order.place);
  if (order.kind !== "build") return [{ ...order, place }];
  const { name, what } = wareNamed(known, order.name);
  return [{ ...order, place, name, ...(what === "feature" && { isTotal: true }) }];
}

/** Purchases of the same thing add up, and otherwise the last word stands. */
function merged(draft: readonly Order[], orders: readonly Order[]): Order[] {
  const earlier = new Map(draft.map((order) => [subjectOf(order), order]));
  const add = (old: Order | undefined, order: Order): Order => {
    if (order.kind !== "build") return order;
    const { isTotal, ...build } = order;
    return old?.kind === "build" && !isTotal && build.count > 0 ? { ...build, count: old.count + build.count } : build;
  };
  return groupBy(orders, subjectOf).map(([first, ...rest]) =>
    rest.reduce(add, add(earlier.get(subjectOf(first)), first)),
  );
}

const isTakingBack = (order: Order): boolean =>
  order.kind === "call-off" || (order.kind === "build" && order.count === 0);

/** `build 0 Frigate at Sol` takes back every such purchase there, whatever force it was for. */
const takesBack = (order: Order, old: Order): boolean =>
  [old, ...(old.kind === "build" ? [{ ...old, into: null }] : [])].some((each) => subjectOf(each) === subjectOf(order));

/** New orders must all be possible. An older one that no longer is stays in the draft, with a warning. */
export function amend(view: CustomView, draft: readonly Order[], orders: readonly Order[]): Amended<Custom> {
  const known = knowledgeIn(view);
  const { board } = known.ground;
  const said = merged(
    draft,
    orders.flatMap((order) => spelledOut(known, order)),
  );
  const [takenBack, fresh] = [said.filter(isTakingBack), said.filter((order) => !isTakingBack(order))];
  for (const order of takenBack)
    if (!draft.some((old) => takesBack(order, old)))
      refuse(board, { kind: "nothing-to-take-back", what: formatOrder(order) });
  const subjects = new Set(said.map(subjectOf));
  const kept = draft.filter(
    (old) => !subjects.has(subjectOf(old)) && !takenBack.some((order) => takesBack(order, old)),
  );
  const all = [...kept, ...fresh];
  if (all.filter(({ kind }) => kind === "note").length > MOST_NOTES)
    refuse(board, { kind: "too-many-notes", most: MOST_NOTES });

  const { plan } = planOf(known, all);
  // A gift may not spend what a purchase needs.
  const isGiving = takenBack.length === 0 && afterDealsIn(view, known.house).givenMoney > 0;
  const failed = plan.lapsed.find(
    ({ order, why }) => fresh.includes(order) || (isGiving && why.kind === "cannot-afford"),
  );
  if (failed) throw new Refused(failed.why);
  // A force that has joined another, or been given away, needs its order no more.
  const moot = plan.lapsed.filter(({ why }) => why.kind === "no-such-force");
  return {
    orders: all.filter((order) => !moot.some((each) => each.order === order)),
    review: { ...plan, lapsed: plan.lapsed.filter((each) => !moot.includes(each)) },
  };
}
