import type { Entry, PanelStep } from "../../../render/panels/choices.ts";
import { shipRuns } from "../../../render/text.ts";
import { freeCallsign } from "../rules/forces.ts";
import { BOXES, type Box, distance, neighboursOf } from "../rules/map.ts";
import type { Order } from "../rules/order.ts";
import { mayDeployIn } from "../rules/orders/deploy.ts";
import { ownPlan } from "../rules/orders/steer.ts";
import { markerName } from "../rules/ships.ts";
import type { Course } from "../rules/state.ts";
import { SMALLEST_FORCE } from "../rules/tables.ts";
import type { Board, ForceView, MissionsView } from "../rules/types.ts";
import { tokensOf } from "./map/tokens.ts";
import { courseWords, forceWords } from "./words.ts";

type Choice = Entry<Order>;

const branch = (label: string, prompt: string, entries: () => Choice[]): Choice => ({
  label,
  next: () => ({ prompt, entries: entries() }),
});

function boxEntries(view: MissionsView, boxes: readonly Box[], order: (box: Box) => Order): Choice[] {
  const tokens = tokensOf(view);
  return boxes.map((box) => ({
    label: box,
    description: tokens.flatMap((token) => (token.box === box ? [token.name] : [])).join(", ") || undefined,
    orders: [order(box)],
  }));
}

function courses(view: MissionsView, { name: force, box: from }: ForceView): Choice[] {
  const steer = (course: Course): Order => ({ kind: "steer", force, course });
  const far = BOXES.filter((box) => distance(from, box) > 0);
  const to = (kind: "move" | "head-for", boxes: Box[]) => () => boxEntries(view, boxes, (box) => steer({ kind, box }));
  return Object.values({
    move: branch("Move", "Move where?", to("move", neighboursOf(from))),
    "head-for": branch("Head for", "Head for which box?", to("head-for", far)),
    pursue: branch("Pursue", "Pursue whom?", () =>
      view.game.markers.map((marker) => ({
        label: markerName(marker),
        description: `In ${marker.box}`,
        orders: [steer({ kind: "pursue", number: marker.number })],
      })),
    ),
    hold: { label: "Hold", description: "Stay for this round", orders: [steer({ kind: "hold" })] },
    wait: { label: "Wait", description: "Stay until a contact", orders: [steer({ kind: "wait" })] },
  } satisfies Record<Course["kind"], Choice>);
}

function deployments(view: MissionsView, { name: force, reserve }: ForceView): Choice[] {
  const boxes = BOXES.filter((box) => mayDeployIn(view.game.kind, box));
  const stay: Choice = { label: "Reserve", description: "Sit this mission out", orders: [{ kind: "reserve", force }] };
  return [
    branch("Deploy", "Deploy where?", () => boxEntries(view, boxes, (box) => ({ kind: "deploy", force, box }))),
    ...(reserve ? [] : [stay]),
  ];
}

/** Each ship's trial is a split that the rules would take, as one ship alone is never enough. */
function split({ ships, forces }: Board, force: ForceView): Choice[] {
  if (force.ships.length < 2 * SMALLEST_FORCE) return [];
  const name = freeCallsign([...ships, ...forces].map((each) => each.name));
  const form = (names: string[]): Order[] => [{ kind: "form", force: name, ships: names }];
  const trial = form(force.ships.slice(0, SMALLEST_FORCE));
  const step = (): PanelStep<Order> => ({
    prompt: `Tick ${SMALLEST_FORCE} or more ships to form ${name}`,
    entries: force.ships.map((label) => ({ label, orders: trial, next: step })),
    together(indexes) {
      const picked = indexes.flatMap((index) => force.ships[index] ?? []);
      return { label: shipRuns(picked), orders: form(picked) };
    },
  });
  return [{ label: "Split", description: `Some of its ships form ${name}`, next: step }];
}

function groupings(board: Board, force: ForceView, own: readonly ForceView[]): Choice[] {
  const { name, escorts } = force;
  const others = own.filter((other) => other !== force);
  return [
    ...split(board, force),
    branch("Join", "Join which force?", () =>
      others.map((other) => ({ label: other.name, orders: [{ kind: "join", force: name, into: other.name }] })),
    ),
    escorts
      ? { label: "Leave the convoy", orders: [{ kind: "leave-convoy", force: name }] }
      : { label: "Escort the convoy", orders: [{ kind: "escort", force: name }] },
  ];
}

function forceEntry(view: MissionsView, force: ForceView, own: readonly ForceView[]): Choice {
  const { game } = view;
  const { name, box, reserve, active, course } = force;
  const quarry = game.plans
    .flatMap((plan) => plan.forces)
    .find((each) => each.house === force.house && each.name === name)?.quarry;
  const state = course ? courseWords({ course, quarry }) : active ? "no order" : "not activated";
  const where = reserve ? "in reserve" : `in ${box}${game.mission ? ` · ${state}` : ""}`;
  return {
    ...branch(name, "Which order?", () => [
      ...(game.mission ? courses : deployments)(view, force),
      ...groupings(game, force, own),
    ]),
    description: `${forceWords(force)}, ${where}`,
  };
}

/** The missions campaign's order panel: force, order, then box or ships. */
export function missionsChoices(view: MissionsView): PanelStep<Order> {
  const { forces } = ownPlan(view);
  const abort: Choice = {
    label: "Abort the mission",
    description: "It fails, once you submit",
    orders: [{ kind: "abort" }],
  };
  return { prompt: "Orders for whom?", entries: [...forces.map((force) => forceEntry(view, force, forces)), abort] };
}
