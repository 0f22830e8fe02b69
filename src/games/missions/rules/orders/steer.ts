import { byKind } from "../../../../engine/kinds.ts";
import { required } from "../../../../engine/lists.ts";
import { forceNamed } from "../forces.ts";
import { type Box, distance, towards } from "../map.ts";
import type { Order } from "../order.ts";
import { refuse } from "../refusals.ts";
import { onTheMap, refTo } from "../ships.ts";
import type { Course, Force, Marker, Mission, State } from "../state.ts";
import type { Board, ForceView, MissionsPlay, MissionsView, Plan } from "../types.ts";
import { convoyToFetch, escortOf, findEscort } from "./escort.ts";

export const ownPlan = ({ viewer, game }: MissionsView): Plan =>
  required(viewer.kind === "seat" ? game.plans.find((plan) => plan.house === viewer.house) : undefined, "seat");

/** `undefined` for a course that leads nowhere. */
const goalOf = byKind<Course, Box | undefined, [markers: readonly Marker[]]>({
  move: ({ box }) => box,
  "head-for": ({ box }) => box,
  pursue: ({ number }, markers) => markers.find((marker) => marker.number === number)?.box,
  hold: () => undefined,
  wait: () => undefined,
});

/** Whether a course outlasts one activation. */
const STANDS: Record<Course["kind"], boolean> = {
  move: false,
  hold: false,
  "head-for": true,
  pursue: true,
  wait: true,
};

/** An escort that is told to head somewhere means to take the convoy there, and so fetches it first. */
export function nextBox(game: State, force: Force, course: Course | null): Box {
  const convoy = course?.kind === "head-for" ? convoyToFetch(game, force) : undefined;
  return towards(force.box, convoy ?? (course && goalOf(course, game.mission?.markers ?? [])) ?? force.box);
}

function checkCourse(board: Board, force: ForceView, course: Course): void {
  const { name, box, quality } = force;
  if (force.reserve) refuse({ kind: "in-reserve", force: name });
  if (course.kind === "pursue" && !goalOf(course, board.markers))
    refuse({ kind: "no-such-enemy", number: course.number });
  if ("box" in course && course.box === box) refuse({ kind: "already-there", force: name, box });
  if (course.kind !== "move") return;
  if (distance(box, course.box) > 1) refuse({ kind: "not-a-neighbour", force: name, from: box, to: course.box });
  if (!force.active)
    refuse({ kind: "not-activated", force: name, quality, die: board.mission?.activation?.players.face ?? 0 });
}

/** A later order for a force replaces its earlier one. */
export function amend(view: MissionsView, draft: readonly Order[], orders: readonly Order[]): Order[] {
  if (!view.game.mission) refuse({ kind: "no-mission" });
  const { forces } = ownPlan(view);
  let merged = [...draft];
  for (const order of orders) {
    // Whoever gives a move after an abort has thought better of it.
    merged = merged.filter((other) => other.kind !== "abort" || orders.includes(other));
    if (order.kind === "steer") {
      const force = forceNamed(forces, order.force);
      checkCourse(view.game, force, order.course);
      merged = merged.filter((other) => other.kind !== "steer" || other.force !== force.name);
      merged.push({ ...order, force: force.name });
    } else merged.push(order);
  }
  return merged;
}

/** The course that a draft gives a force. A move lapses if the force has since lost its activation. */
export function givenCourse(draft: readonly Order[], force: Force): Course | undefined {
  const course = draft.flatMap((order) =>
    order.kind === "steer" && order.force === force.name ? [order.course] : [],
  )[0];
  return course?.kind === "move" && !force.active ? undefined : course;
}

export const needsOrders = (force: Force, { unattended }: Pick<Mission, "unattended">): boolean =>
  force.active && (force.course === null || unattended === 0);

/** Ends the standing orders that have nothing left to do. */
export function dropSpentCourses(forces: readonly Force[], markers: readonly Marker[]): void {
  for (const force of forces) {
    const { course } = force;
    if (course?.kind === "pursue" && !goalOf(course, markers)) force.course = null;
    if (course?.kind === "head-for" && course.box === force.box) force.course = null;
  }
}

/** All the players' forces move at once; their contacts are then taken one by one. */
export function moveForces(play: MissionsPlay, mission: Mission): void {
  const { game } = play.campaign;
  const escort = escortOf(game);
  const arrived: Force[] = [];
  for (const force of onTheMap(game)) {
    const from = force.box;
    const to = force.active ? nextBox(game, force, force.course) : from;
    if (force.active) mission.contacts.push({ box: to, entered: "players" });
    if (force.course && !STANDS[force.course.kind]) force.course = null;
    force.active = false;
    if (to === from) continue;
    force.box = to;
    if (force === escort && mission.convoy) mission.convoy.box = to;
    arrived.push(force);
    game.trails.push({ house: force.house, from, to });
    play.tell("public", { kind: "force-moved", force: refTo(force), from, to, convoy: force === escort });
  }
  findEscort(play, arrived);
  dropSpentCourses(game.forces, mission.markers);
}
