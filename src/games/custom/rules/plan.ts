import { balanceOf } from "../../../engine/ledger.ts";
import { attempt } from "../../../engine/refusal.ts";
import type { Knowledge } from "./knowledge.ts";
import { HOLD, type Order, type OrderOf } from "./order.ts";
import { planAttack } from "./orders/attack.ts";
import { planPurchase } from "./orders/build.ts";
import { afterForming, freeForce } from "./orders/form.ts";
import { planTask } from "./orders/task.ts";
import { refuse } from "./refusals.ts";
import type { Plan, PlannedTask } from "./types.ts";

export const blankPlan = ({ ground, money }: Knowledge): Plan => ({
  words: ground.board.edition.words,
  forms: [],
  tasks: [],
  held: [],
  purchases: [],
  attacks: [],
  notes: [],
  money: balanceOf(money),
  spent: 0,
  lapsed: [],
});

/**
 * What a draft will do. The receipt and the reveal both come from it, so they cannot disagree.
 * `formed` is the house once its forces have formed.
 */
export function planOf(start: Knowledge, orders: readonly Order[]): { plan: Plan; formed: Knowledge } {
  const plan = blankPlan(start);
  const given = new Map<string, PlannedTask>();
  let known = start;

  function spend(cost: number): void {
    const total = plan.spent + cost;
    if (cost > 0 && total > plan.money)
      refuse(known.ground.board, { kind: "cannot-afford", cost: total, money: plan.money });
    plan.spent = total;
  }

  function take(order: Order): void {
    if (order.kind === "form") {
      const after = afterForming(known, order);
      known = after.known;
      plan.forms.push(after.order);
    } else if (order.kind === "assign") {
      for (const name of order.forces) {
        const task = planTask(known, freeForce(known, name), order.task);
        spend(task.cost);
        given.set(task.force, task);
      }
    } else if (order.kind === "build") {
      const purchase = planPurchase(known, order, plan.purchases);
      spend(purchase.paid);
      plan.purchases.push(purchase);
    } else if (order.kind === "attack") plan.attacks.push(planAttack(known, order.place, plan.attacks));
    else if (order.kind === "note") plan.notes.push(order.text);
  }

  for (const order of orders.toSorted((a, b) => Number(b.kind === "form") - Number(a.kind === "form"))) {
    const taken = attempt(() => take(order));
    if (!taken.ok) plan.lapsed.push({ order, why: taken.refusal });
  }
  for (const { name, place, task, heldBy } of known.forces) {
    if (heldBy !== null) plan.held.push({ force: name, battle: heldBy });
    if (heldBy !== null || place === null) continue;
    plan.tasks.push(given.get(name) ?? { ...carriedOn(name, place, task), isDefault: true });
  }
  return { plan, formed: known };

  function carriedOn(name: string, place: string, task: PlannedTask["task"]): PlannedTask {
    const going = attempt(() => planTask(known, { name, place }, task));
    if (going.ok) return going.value;
    plan.lapsed.push({ order: { kind: "assign", forces: [name], task }, why: going.refusal });
    return planTask(known, { name, place }, HOLD);
  }
}

/** The house as these orders form it. */
export const formed = (start: Knowledge, forms: readonly OrderOf<"form">[]): Knowledge =>
  forms.reduce((known, order) => {
    const after = attempt(() => afterForming(known, order));
    return after.ok ? after.value.known : known;
  }, start);
