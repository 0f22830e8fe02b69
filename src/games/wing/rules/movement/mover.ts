import { type Die, rollMany, totalOf } from "../../../../engine/dice.ts";
import { only } from "../../../../engine/events.ts";
import { groupBy } from "../../../../engine/lists.ts";
import type { Halt } from "../events.ts";
import { isInstallation } from "../figures.ts";
import { type Force, shipsOf, sneakModifier } from "../forces.ts";
import type { Hex } from "../hex.ts";
import { type Duty, HOLD } from "../order.ts";
import type { Flight, Wing } from "../state.ts";
import { tablesOf } from "../tables.ts";
import type { WingPlay } from "../types.ts";
import { isActive, isHostile, type Placed } from "../wing.ts";
import { type Leg, legsAhead } from "./route.ts";

/** A force while the turn's moves are played out. */
export interface Mover {
  wing: Wing;
  name: string;
  ships: Placed[];
  /** Those that fly by their own drive. None, for outposts and minefields. */
  movers: Placed[];
  duty: Duty;
  speed: number;
  translight: boolean;
  at: Hex;
  trail: Hex[];
  legs: Leg[];
  /** LY/D not yet spent, and those spent so far on timing a wormhole. */
  left: number;
  waited: number;
  halt: Halt | null;
  spent: Flight["spent"];
  sneak?: { dice: Die[]; modifier: number; unseen: boolean; told: boolean };
}

function moverAt(
  wing: Wing,
  at: Hex,
  force: Pick<Mover, "name" | "ships" | "movers" | "duty" | "speed" | "translight" | "legs">,
): Mover {
  return { ...force, wing, at, trail: [at], left: force.speed, waited: 0, halt: null, spent: null };
}

export function moverOf(wing: Wing, force: Force): Mover {
  const { name, movers, duty, speed, translight, from } = force;
  return moverAt(wing, from, {
    name,
    movers,
    duty,
    speed,
    translight,
    ships: shipsOf(force),
    legs: legsAhead(force.legs, from),
  });
}

/** Outposts and minefields stop a hostile force, and fight. Satellites only watch. */
export function postsOf(wing: Wing): Mover[] {
  const posts = wing.ships
    .filter(isActive)
    .filter((ship) => isInstallation(ship.type) && ship.type !== "satellite" && !ship.held);
  const still = { movers: [], legs: [], speed: 0, translight: false };
  return groupBy(posts, (ship) => ship.hex).map((ships) =>
    moverAt(wing, ships[0].hex, { ...still, name: ships[0].name, ships, duty: { mission: HOLD, stance: "fight" } }),
  );
}

export const isPost = (mover: Mover): boolean => mover.speed === 0;

export const areHostile = (a: Mover, b: Mover): boolean => isHostile(a.wing, b.wing.house);

export const rollName = (roll: string, { wing, name }: Mover): string => `${roll} ${wing.house}/${name}`;

export function enterHex(mover: Mover, hex: Hex): void {
  mover.at = hex;
  mover.trail.push(hex);
  mover.legs = legsAhead(mover.legs, hex);
  for (const ship of mover.ships) if (!ship.destroyed) ship.hex = hex;
}

/** A sneaking force rolls once a turn, when it first matters. Its house is not told: the watcher may be hidden. */
export function isUnnoticed(play: WingPlay, mover: Mover): boolean {
  if (mover.duty.mission.kind !== "sneak") return false;
  if (!mover.sneak) {
    const dice = rollMany(play.dice, rollName("sneak", mover), 2, 10);
    const modifier = sneakModifier(mover.ships, tablesOf(play.campaign));
    mover.sneak = { dice, modifier, unseen: totalOf(dice) > modifier, told: false };
  }
  return mover.sneak.unseen;
}

/** The same, where it has come upon something and so learns how it did. */
export function slipsBy(play: WingPlay, mover: Mover, hex: Hex): boolean {
  const unseen = isUnnoticed(play, mover);
  if (mover.sneak && !mover.sneak.told) {
    mover.sneak.told = true;
    const { dice, modifier } = mover.sneak;
    play.tell(only(mover.wing.house), { kind: "sneaked", force: mover.name, hex, dice, modifier, unseen });
  }
  return unseen;
}

/** Whether two forces that cross paths in this hex find each other. */
export function collide(play: WingPlay, a: Mover, b: Mover, hex: Hex): boolean {
  if (!areHostile(a, b) || a.halt === "lost" || b.halt === "lost") return false;
  // Neither learns of the other if both go unseen.
  if ([a, b].map((mover) => isUnnoticed(play, mover)).every(Boolean)) return false;
  const hidden = [a, b].find((mover) => isUnnoticed(play, mover));
  for (const mover of hidden ? [hidden] : [a, b]) slipsBy(play, mover, hex);
  return !hidden;
}
