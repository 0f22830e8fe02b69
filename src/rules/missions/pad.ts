import { type Box, parseBox } from "./map.ts";
import type { Order } from "./order.ts";
import { needsOrders, ownPlan } from "./orders/steer.ts";
import { refuse } from "./refusals.ts";
import type { Course } from "./state.ts";
import type { Board, ForceView, MissionsView, Plan } from "./types.ts";

/** What one press can say: a course, or before a mission where to deploy. */
export type Press = Course | { kind: "deploy"; box: Box } | { kind: "reserve" };

/** Short enough for a button: the force is known by its flagship's place among all the ships. */
export function pressKey({ ships }: Board, force: ForceView, press: Press): string {
  const flagship = ships.findIndex((ship) => ship.house === force.house && ship.name === force.flagship);
  return [flagship, ...Object.values(press)].join(" ");
}

/** The forces that this activation still waits for. */
export function unordered<F extends ForceView & { given?: boolean }>(board: Board, forces: readonly F[]): F[] {
  const { mission } = board;
  return forces.filter((force) => mission && needsOrders(force, mission) && !force.given);
}

function orderOf(force: string, kind: string, value: string): Order | undefined {
  if (kind === "deploy") return { kind, force, box: parseBox(value) };
  if (kind === "reserve") return { kind, force };
  if (kind === "move" || kind === "head-for") return { kind: "steer", force, course: { kind, box: parseBox(value) } };
  if (kind === "pursue") return { kind: "steer", force, course: { kind, number: Number(value) } };
  return kind === "hold" || kind === "wait" ? { kind: "steer", force, course: { kind } } : undefined;
}

/** The press that gives the last waiting force its order also seals. */
export function readPress(view: MissionsView, key: string): { orders: Order[]; submit: boolean } {
  const { game } = view;
  const { house, forces }: Plan = ownPlan(view);
  const [flagship, kind = "", value = ""] = key.split(" ");
  const ship = game.ships[Number(flagship)];
  const force = forces.find((each) => ship?.house === house && each.ships.includes(ship.name));
  const order = (force && orderOf(force.name, kind, value)) ?? refuse({ kind: "not-your-pad" });
  return { orders: [order], submit: order.kind === "steer" && unordered(game, forces).every((each) => each === force) };
}
