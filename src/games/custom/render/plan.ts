import type { Receipt } from "../../../engine/orders.ts";
import type { Refusal } from "../../../engine/refusal.ts";
import type { Section } from "../../../render/post.ts";
import { bold, boldRuns, code, count, figure, plain } from "../../../render/text.ts";
import { word } from "../../../render/wording.ts";
import { formatOrder, formatTask, type Order } from "../rules/order.ts";
import type { CustomRefusal } from "../rules/refusals.ts";
import type { Purchase } from "../rules/state.ts";
import type { Custom, Plan, PlannedTask, Words } from "../rules/types.ts";
import { CUSTOM_REFUSALS } from "./obstacles.ts";
import { cash, minus } from "./words.ts";

// Each line is an order, and then a remark after ` · `. `intake/orders.ts` reads them back.

const MOST_STEPS_SHOWN = 6;

function routeOf({ place, path, reach }: PlannedTask): string {
  const between = path.slice(0, Math.min(reach, path.length - 1));
  if (reach === path.length)
    return `from ${plain(place)}${between.length > 0 ? ` by ${plain(between.join(", "))}` : ""}, arriving this turn`;
  const way = between.length > MOST_STEPS_SHOWN ? between.slice(-1) : between;
  return `from ${plain(place)}, as far as ${plain(way.join(" → "))} this turn, with ${count(path.length - reach, "step")} to go`;
}

/** It is free, and is done this turn by the very way that the order names. */
const goesWithoutSaying = ({ task, path, reach, cost }: PlannedTask): boolean =>
  task.kind === "move" ? reach === path.length && path.length === task.via.length + 1 : cost === 0;

function taskLine(planned: PlannedTask, words: Words, isShort = false): string {
  const { force, place, task, cost } = planned;
  const order = `${bold(force)}: ${plain(formatTask(task))}`;
  if (isShort && goesWithoutSaying(planned)) return order;
  const remark =
    task.kind === "move" ? routeOf(planned) : `in ${plain(place)}${cost > 0 ? `, for ${cash(cost, words)}` : ""}`;
  return `${order} · ${remark}`;
}

function purchaseLine(
  { what, name, count: many, place, into, paid, dueOn }: Purchase,
  words: Words,
  turn?: number,
): string {
  const order =
    what === "feature" ? `build ${name} at ${place}` : formatOrder({ kind: "build", name, count: many, place, into });
  const cost = turn === undefined ? cash(paid, words) : figure(paid);
  return `${plain(order)} · costs ${cost}${dueOn === turn ? "" : `, ready as turn ${dueOn} ends`}`;
}

export const lapsedLine = ({ order, why }: { order: Order; why: Refusal }): string =>
  `⚠️ ${code(formatOrder(order))} cannot be carried out. ${why.scope === "custom" ? word<CustomRefusal, string>(CUSTOM_REFUSALS, why) : ""}`.trim();

/** With a `turn`, they are short: what is simply done in that turn has no remark. */
const orderLines = ({ words, forms, tasks, purchases, attacks, notes }: Plan, turn?: number): string[] => [
  ...forms.map(
    ({ units, force }) =>
      `${boldRuns(units)}: form ${plain(force)}${turn === undefined ? " · as the turn is revealed" : ""}`,
  ),
  ...tasks.filter(({ isDefault }) => !isDefault).map((task) => taskLine(task, words, turn !== undefined)),
  ...attacks.map(({ from, to }) => `attack ${plain(to)} · from ${plain(from)}`),
  ...purchases.map((purchase) => purchaseLine(purchase, words, turn)),
  ...notes.map((text) => `note ${plain(text)} · for the referee`),
];

export function planSections(plan: Plan, turn?: number): Section[] {
  const { words, home, tasks, held, money, spent, lapsed } = plan;
  if (home === null)
    return [{ title: "Home", lines: ["Pick a home with `home` and its name, or one is dealt to you at the start."] }];
  if (home !== undefined) return [{ title: "Home", lines: [`Your home is ${bold(home)}.`] }];
  const budget = spent > 0 ? [`You spend ${cash(spent, words)}, leaving ${minus(money - spent)}.`] : [];
  const others = [
    ...tasks.filter(({ isDefault }) => isDefault).map((task) => taskLine(task, words, turn !== undefined)),
    ...held.map(({ force, battle }) => `${bold(force)} is held by battle ${battle}.`),
  ];
  return [
    { title: "This turn", lines: [...orderLines(plan, turn), ...budget] },
    { title: "Without a new order", lines: others },
    { title: "Warnings", lines: lapsed.map(lapsedLine) },
  ].filter(({ lines }) => lines.length > 0);
}

export const receiptSections = ({ review, turn }: Receipt<Custom>, isShort = false): Section[] =>
  planSections(review, isShort ? turn : undefined);
