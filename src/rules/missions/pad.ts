import { type Box, parseBox } from "./map.ts";
import type { Order } from "./order.ts";
import { needsOrders, ownPlan } from "./orders/steer.ts";
import { refuse } from "./refusals.ts";
import type { Course } from "./state.ts";
import type { Board, ForceView, MissionsView } from "./types.ts";

/** What one press can say: a course, or before a mission where to deploy. */
export type Press = Course | { kind: "deploy"; box: Box } | { kind: "reserve" };

type Steered = ForceView & { given?: boolean };

export const ALL = "all";

/** Short enough for a button, and still right after forces have regrouped: its flagship's place among all ships. */
export const tagOf = ({ ships }: Board, force: ForceView): string =>
  String(ships.findIndex((ship) => ship.house === force.house && ship.name === force.flagship));

export const pressKey = (who: string, press: Press): string => [who, ...Object.values(press)].join(" ");

/** The forces that still need a word: in a mission, those that the activation waits for. */
export function awaiting<F extends Steered>({ mission }: Board, forces: readonly F[]): F[] {
  return forces.filter((force) => (mission ? needsOrders(force, mission) && !force.given : !force.reserve));
}

/** `all` is those that still need a word, or if none does, all that may move. */
export function forcesTagged<F extends Steered>(board: Board, forces: readonly F[], who: string): F[] {
  if (who === ALL) {
    const waiting = awaiting(board, forces);
    return waiting.length > 0 ? waiting : forces.filter((force) => force.active);
  }
  const ship = board.ships[Number(who)];
  return forces.filter((force) => force.house === ship?.house && force.ships.includes(ship.name));
}

function orderOf({ name: force, box: from }: ForceView, kind: string, value: string): Order {
  const steer = (course: Course): Order => ({ kind: "steer", force, course });
  if (kind === "deploy") return { kind, force, box: parseBox(value) };
  if (kind === "reserve") return { kind, force };
  if (kind === "move" || kind === "head-for")
    return steer(value === from ? { kind: "hold" } : { kind, box: parseBox(value) });
  if (kind === "pursue" && /^\d+$/.test(value)) return steer({ kind, number: Number(value) });
  return kind === "hold" || kind === "wait" ? steer({ kind }) : refuse({ kind: "not-your-pad" });
}

/** The press that gives the last waiting force its course also seals. */
export function readPress(view: MissionsView, key: string): { orders: Order[]; submit: boolean } {
  const { game } = view;
  const { forces } = ownPlan(view);
  const [who = "", kind = "", value = ""] = key.split(" ");
  const steered = forcesTagged(game, forces, who);
  if (steered.length === 0) refuse({ kind: "not-your-pad" });
  return {
    orders: steered.map((force) => orderOf(force, kind, value)),
    submit: game.mission !== null && awaiting(game, forces).every((force) => steered.includes(force)),
  };
}
