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

/** The forces that still need a word. In a mission, one with a standing order does only if no other does. */
export function awaiting<F extends Steered>({ mission }: Board, forces: readonly F[]): F[] {
  if (!mission) return forces.filter((force) => !force.reserve);
  const asked = forces.filter((force) => needsOrders(force, mission) && !force.given);
  const idle = asked.filter((force) => force.course === null);
  return idle.length > 0 ? idle : asked;
}

/** `all` is those that still need a word, or if none does, all that may move. A box is those of them in it. */
export function forcesTagged<F extends Steered>(board: Board, forces: readonly F[], who: string): F[] {
  if (who === ALL) {
    const waiting = awaiting(board, forces);
    return waiting.length > 0 ? waiting : forces.filter((force) => force.active);
  }
  if (who.includes("-")) return awaiting(board, forces).filter((force) => force.box === who);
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
