import { groupBy, type NonEmpty, sum } from "../../../engine/lists.ts";
import { isInstallation, SNEAK_MODIFIER } from "./figures.ts";
import { distance, type Hex } from "./hex.ts";
import { type Course, type Leg, legsOf, plot } from "./movement/route.ts";
import { type Duty, formatDuty, formatMission, HOLD, type Mission, type Order, ordersOf, STANCES } from "./order.ts";
import type { Obstacle } from "./refusals.ts";
import { sensorOf } from "./sensors.ts";
import { siteIn } from "./sites.ts";
import type { Ship, Wing } from "./state.ts";
import type { Tables } from "./table-shapes.ts";
import type { Sortie } from "./types.ts";
import { carrierOf, chargeOf, hasTranslight, homeOf, isFlying, isPlaced, type Placed, speedOf } from "./wing.ts";

/** What one ship is to do. With a `setback`, it holds because it cannot do as it was told. */
export interface Task {
  ship: Placed;
  duty: Duty;
  source: Sortie["source"];
  setback?: { mission: Mission; obstacle: Obstacle };
}

/** Ships that move and meet as one: an element, a supply run, or a carrier with all that rides in it. */
export interface Force extends Course {
  name: string;
  tasks: Task[];
  /** Those that fly by their own drive. */
  movers: Placed[];
  duty: Duty;
  from: Hex;
  legs: Leg[];
  speed: number;
  translight: boolean;
}

export const shipsOf = ({ tasks }: Pick<Force, "tasks">): Placed[] => tasks.map((task) => task.ship);

const seeksCarrier = ({ kind }: Mission): boolean => kind === "repair" || kind === "rejoin";

/** Ships keep together on one mission whatever their stances, but those that only hold need not. */
const orderOf = (duty: Duty): string => (duty.mission.kind === "hold" ? formatDuty(duty) : formatMission(duty.mission));

/** Why a ship cannot be given this mission, whatever the others do. */
export function unfitFor(wing: Wing, ship: Ship, mission: Mission): Obstacle | undefined {
  if (ship.destroyed) return { kind: "ship-destroyed", ship: ship.name };
  if (ship.held) return { kind: "ship-held", ship: ship.name, battle: ship.held };
  if (isInstallation(ship.type)) return { kind: "immobile", ship: ship.name };
  if (!ship.crew && mission.kind !== "repair" && mission.kind !== "hold") return { kind: "no-crew", ship: ship.name };
  const home = mission.kind === "rejoin" ? homeOf(wing, chargeOf(wing, ship, mission) ?? ship) : ship.squadron;
  if (seeksCarrier(mission) && !carrierOf(wing, home)) return { kind: "no-carrier", squadron: ship.squadron };
  if (mission.kind === "jump" && !siteIn(wing.chart, mission.hex)?.wormhole) {
    return { kind: "no-known-wormhole", hex: mission.hex };
  }
  return undefined;
}

export function holdInstead(task: Task, obstacle: Obstacle): void {
  task.setback = { mission: task.duty.mission, obstacle };
  task.duty = { ...task.duty, mission: HOLD };
}

/** One task for each free craft on the map: its order in the draft, or else the one that is offered again. */
export function tasksOf(wing: Wing, draft: readonly Order[]): Task[] {
  const given = new Map(ordersOf(draft, "assign").flatMap((order) => order.ships.map((ship) => [ship, order])));
  return wing.ships
    .filter(isPlaced)
    .filter((ship) => !isInstallation(ship.type) && !ship.held)
    .map((ship) => {
      const order = given.get(ship.name);
      const duty = order ? { mission: order.mission ?? ship.duty.mission, stance: order.stance } : ship.duty;
      const task: Task = { ship, duty, source: order ? "given" : duty.mission.kind === "hold" ? "idle" : "standing" };
      const obstacle = unfitFor(wing, ship, duty.mission);
      if (obstacle) holdInstead(task, obstacle);
      return task;
    });
}

/** A force without translight takes an unclaimed site from where it lies, if it can: moving would cost it the turn. */
function needsToMove(wing: Wing, tasks: NonEmpty<Task>, tables: Tables): boolean {
  const { ship, duty } = tasks[0];
  if (duty.mission.kind !== "capture" || duty.mission.via.length > 0) return true;
  const range = sensorOf(shipsOf({ tasks }), ship.hex, false, tables).hostiles;
  return siteIn(wing.chart, duty.mission.hex)?.owner !== null || distance(ship.hex, duty.mission.hex) > range;
}

function forceOf(
  wing: Wing,
  name: string,
  tasks: NonEmpty<Task>,
  movers: Placed[],
  route: Leg[],
  tables: Tables,
): Force {
  const { hex: from } = tasks[0].ship;
  const speed = Math.min(...movers.map(speedOf));
  const translight = movers.every(hasTranslight);
  const legs = translight || needsToMove(wing, tasks, tables) ? route : [];
  const isCarried = tasks[0].ship.type === "carrier";
  const aloft = tasks.filter((task) => !isCarried || !seeksCarrier(task.duty.mission) || task === tasks[0]);
  const stance = STANCES.find((each) => aloft.some((task) => task.duty.stance === each)) ?? "fight";
  const duty = { mission: tasks[0].duty.mission, stance };
  return { name, tasks, movers, duty, from, legs, speed, translight, ...plot(wing, from, legs, speed) };
}

/** The receipt and the reveal both come from here, and so from the wing's own knowledge alone. */
export function forcesOf(wing: Wing, tasks: readonly Task[], tables: Tables): Force[] {
  const free = new Set(tasks.filter((task) => isFlying(task.ship)));
  const escorts = new Map<Task, Ship>();
  for (const task of free) {
    const charge = chargeOf(wing, task.ship, task.duty.mission);
    if (charge && free.delete(task)) escorts.set(task, charge);
  }
  const forces: Force[] = [];
  const heldCarriers = wing.ships
    .filter(isFlying)
    .filter((ship) => ship.held && carrierOf(wing, ship.squadron) === ship);
  const berths = new Map<string, Hex>(heldCarriers.map(({ squadron, hex }) => [squadron, hex]));
  const routeOf = ({ ship, duty }: Task): Leg[] => {
    const berth = seeksCarrier(duty.mission)
      ? berths.get(duty.mission.kind === "rejoin" ? homeOf(wing, ship) : ship.squadron)
      : undefined;
    return berth ? [{ hex: berth, jump: null }] : legsOf(wing, duty.mission);
  };

  for (const lead of [...free].filter((task) => task.ship.type === "carrier")) {
    const { squadron, hex, name } = lead.ship;
    const order = orderOf(lead.duty);
    const riders = [...free].filter(
      ({ ship, duty }) =>
        ship.type !== "carrier" &&
        ship.squadron === squadron &&
        ship.hex === hex &&
        (seeksCarrier(duty.mission) ? homeOf(wing, ship) === squadron : orderOf(duty) === order),
    );
    for (const task of [lead, ...riders]) free.delete(task);
    const isOwn = !berths.has(squadron);
    const label = isOwn && riders.length > 0 ? squadron : name;
    const force = forceOf(wing, label, [lead, ...riders], [lead.ship], routeOf(lead), tables);
    if (isOwn) berths.set(squadron, force.trail.at(-1) ?? hex);
    forces.push(force);
  }
  // A supply run keeps together, whatever its elements.
  const keyOf = ({ ship, duty }: Task): string => {
    const { kind } = duty.mission;
    return [kind !== "fetch" && ship.element, kind === "rejoin" && homeOf(wing, ship), ship.hex, orderOf(duty)].join(
      "\n",
    );
  };
  const leaderOf = (task: Task): Task => {
    const charge = escorts.get(task);
    return (charge && [...free].find(({ ship }) => ship === charge)) ?? task;
  };
  for (const group of groupBy([...free, ...escorts.keys()], (task) => keyOf(leaderOf(task)))) {
    const { ship } = group[0];
    const isAlone = group.every((task) => task === group[0] || task.ship.element !== ship.element);
    const name = isAlone && ship.element === ship.squadron ? ship.name : ship.element;
    forces.push(forceOf(wing, name, group, shipsOf({ tasks: group }), routeOf(group[0]), tables));
  }
  return forces;
}

export function sneakModifier(ships: readonly Ship[], { sneaking }: Tables): number {
  const modifiers: Partial<Record<Ship["type"], number>> = { ...sneaking, ...SNEAK_MODIFIER };
  return sum(ships.map((ship) => modifiers[ship.type] ?? 0));
}
