import type { Computer } from "../../../engine/computer.ts";
import { type Box, DEEP_SPACE, nearest, PLANET } from "./map.ts";
import type { Order } from "./order.ts";
import { ownPlan } from "./orders/steer.ts";
import type { Course } from "./state.ts";
import type { MissionKind } from "./tables.ts";
import type { Board, ForceView, Missions, MissionsView } from "./types.ts";

const DEPLOYMENT: Record<MissionKind, Box> = {
  patrol: "3-3",
  attack: DEEP_SPACE,
  defend: PLANET,
  hunt: "3-3",
  convoy: PLANET,
};

const makeFor = (force: ForceView, box: Box): Course =>
  force.box === box ? { kind: "hold" } : { kind: "head-for", box };

/** Goes for the enemy that is nearest to `what`. */
function pursue({ markers }: Board, what: Box): Course {
  const quarry = nearest(what, markers);
  return quarry ? { kind: "pursue", number: quarry.number } : { kind: "hold" };
}

function courseFor(board: Board, force: ForceView): Course {
  const { kind, convoy } = board;
  if (convoy) {
    if (force.box !== convoy.box) return makeFor(force, convoy.box);
    return makeFor(force, convoy.leg === "out" ? DEEP_SPACE : PLANET);
  }
  if (kind === "attack") return makeFor(force, PLANET);
  return pursue(board, kind === "hunt" ? force.box : PLANET);
}

function orders(view: MissionsView): Order[] {
  const { game } = view;
  const forces = ownPlan(view).forces.filter((force) => !force.reserve);
  if (!game.mission) return forces.map(({ name }) => ({ kind: "deploy", force: name, box: DEPLOYMENT[game.kind] }));
  const volunteer = game.convoy && !game.forces.some((force) => force.escorts) ? forces.slice(0, 1) : [];
  return [
    ...volunteer.map(({ name }): Order => ({ kind: "escort", force: name })),
    ...forces.map((force): Order => ({ kind: "steer", force: force.name, course: courseFor(game, force) })),
  ];
}

/** A plain commander: it goes straight for the objective, and never aborts. */
export const commander: Computer<Missions> = { orders, answer: (_view, question) => question.fallback };
