import type { Receipt } from "../../../engine/orders.ts";
import type { Refusal } from "../../../engine/refusal.ts";
import type { Section } from "../../../render/post.ts";
import { bold, code, count, plain } from "../../../render/text.ts";
import { word } from "../../../render/wording.ts";
import { formatOrder, formatTask, type Order } from "../rules/order.ts";
import type { CustomRefusal } from "../rules/refusals.ts";
import type { Purchase } from "../rules/state.ts";
import type { Custom, Plan, PlannedTask, Words } from "../rules/types.ts";
import { CUSTOM_REFUSALS } from "./obstacles.ts";
import { cash } from "./words.ts";

// Each line is an order, and then a remark after ` · `. `intake/orders.ts` reads them back.

const MOST_STEPS_SHOWN = 6;

function routeOf({ place, path, reach }: PlannedTask): string {
  const between = path.slice(0, Math.min(reach, path.length - 1));
  if (reach === path.length)
    return `from ${plain(place)}${between.length > 0 ? ` by ${plain(between.join(", "))}` : ""}, arriving this turn`;
  const way = between.length > MOST_STEPS_SHOWN ? between.slice(-1) : between;
  return `from ${plain(place)}, as far as ${plain(way.join(" → "))} this turn, with ${count(path.length - reach, "step")} to go`;
}

function taskLine(planned: PlannedTask, words: Words): string {
  const { force, place, task, cost } = planned;
  const remark =
    task.kind === "move" ? routeOf(planned) : `in ${plain(place)}${cost > 0 ? `, for ${cash(cost, words)}` : ""}`;
  return `${bold(force)}: ${plain(formatTask(task))} · ${remark}`;
}

function purchaseLine({ what, name, count: many, place, into, paid, dueOn }: Purchase, words: Words): string {
  const order =
    what === "feature" ? `build ${name} at ${place}` : formatOrder({ kind: "build", name, count: many, place, into });
  return `${plain(order)} · costs ${cash(paid, words)}, ready as turn ${dueOn} ends`;
}

export const lapsedLine = ({ order, why }: { order: Order; why: Refusal }): string =>
  `⚠️ ${code(formatOrder(order))} cannot be carried out. ${why.scope === "custom" ? word<CustomRefusal, string>(CUSTOM_REFUSALS, why) : ""}`.trim();

export const orderLines = ({ words, forms, tasks, purchases, attacks, notes }: Plan): string[] => [
  ...forms.map(({ units, force }) => `${bold(units.join(", "))}: form ${plain(force)} · as the turn is revealed`),
  ...tasks.filter(({ isDefault }) => !isDefault).map((task) => taskLine(task, words)),
  ...attacks.map(({ from, to }) => `attack ${plain(to)} · from ${plain(from)}`),
  ...purchases.map((purchase) => purchaseLine(purchase, words)),
  ...notes.map((text) => `note ${plain(text)} · for the referee`),
];

export function planSections(plan: Plan): Section[] {
  const { words, home, tasks, held, money, spent, lapsed } = plan;
  if (home === null)
    return [{ title: "Home", lines: ["Pick a home with `home` and its name, or one is dealt to you at the start."] }];
  if (home !== undefined) return [{ title: "Home", lines: [`Your home is ${bold(home)}.`] }];
  const budget = spent > 0 ? [`You spend ${cash(spent, words)}, and keep ${cash(money - spent, words)}.`] : [];
  const others = [
    ...tasks.filter(({ isDefault }) => isDefault).map((task) => taskLine(task, words)),
    ...held.map(({ force, battle }) => `${bold(force)} is held by battle ${battle}.`),
  ];
  return [
    { title: "This turn", lines: [...orderLines(plan), ...budget] },
    { title: "Without a new order", lines: others },
    { title: "Warnings", lines: lapsed.map(lapsedLine) },
  ].filter(({ lines }) => lines.length > 0);
}

export const receiptSections = ({ review }: Receipt<Custom>): Section[] => planSections(review);
