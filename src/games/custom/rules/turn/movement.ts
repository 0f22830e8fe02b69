import { only } from "../../../../engine/events.ts";
import { groupBy } from "../../../../engine/lists.ts";
import { byName, sortedNames } from "../../../../engine/names.ts";
import { alliesOf } from "../../../../engine/pacts.ts";
import { areFriends } from "../allies.ts";
import { groundOf, isHeld, type Piece, piecesOf, speedOf, tagOf, unitsIn } from "../house.ts";
import { rulesOf } from "../house-rules.ts";
import { isGuardedAgainst } from "../knowledge.ts";
import { noteObstacle } from "../memory.ts";
import type { Ground } from "../sites.ts";
import type { CustomCampaign, CustomPlay } from "../types.ts";
import { explore } from "./exploring.ts";

/** A force on the move. */
export interface Mover extends Piece {
  /** Where it stood, and each place that it has entered. */
  trail: string[];
  ahead: string[];
  pointsLeft: number;
}

export const moverOf = (campaign: CustomCampaign, piece: Piece, path: readonly string[]): Mover => ({
  ...piece,
  trail: [piece.force.place],
  ahead: [...path],
  pointsLeft: speedOf(unitsIn(piece.house, piece.force.name), rulesOf(campaign)),
});

const nextOf = (mover: Mover): string => mover.ahead[0] ?? mover.force.place;

export const byPlace = (pieces: readonly Piece[]): Map<string, Piece[]> =>
  new Map(groupBy(pieces, ({ force }) => force.place).map((group) => [group[0].force.place, group]));

export const enemiesOf = (campaign: CustomCampaign, { house }: Piece, others: readonly Piece[] = []): Piece[] =>
  others.filter((other) => !areFriends(campaign, house.name, other.house.name));

export const facesGuard = (campaign: CustomCampaign, ground: Ground, { house, force }: Piece): boolean =>
  isGuardedAgainst({ house: house.name, allies: alliesOf(campaign, house.name), ground }, force.place);

/** Whether the ground lets it take its next step. */
function canStep(play: CustomPlay, ground: Ground, mover: Mover): boolean {
  const before = nextOf(mover);
  const tag = tagOf(mover);
  if (mover.ahead.length === 0 || (mover.trail.length > 1 && ground.costOf(before) > mover.pointsLeft)) return false;
  const features = ground.featuresOf(before);
  const wall = features.find(({ blocked }) => blocked);
  if (wall) {
    noteObstacle(play.campaign, tag.house, before, wall.name);
    play.tell(only(tag.house), { kind: "stopped", why: "blocked", before, ...tag });
    return false;
  }
  const [worst] = features.toSorted((a, b) => b.halt - a.halt);
  if (!worst?.halt) return true;
  const die = play.dice.roll(`halt ${tag.house}/${tag.force}`, 6);
  if (die.face > worst.halt) return true;
  noteObstacle(play.campaign, tag.house, before, worst.name);
  play.tell(only(tag.house), { kind: "halted", before, die, ...tag });
  return false;
}

/** Holds back the last of the forces that would overfill a place, until none does. */
function withinStack(play: CustomPlay, movers: readonly Mover[]): Mover[] {
  const { stack } = rulesOf(play.campaign);
  const going = new Map(movers.map((mover) => [mover.force as object, mover]));
  const isTooMany = (mover: Mover): boolean =>
    mover.house.forces.filter((force) => (going.get(force)?.ahead[0] ?? force.place) === nextOf(mover)).length > stack;
  for (;;) {
    const extra = stack > 0 ? [...going.values()].findLast(isTooMany) : undefined;
    if (!extra) return [...going.values()];
    going.delete(extra.force);
    play.tell(only(extra.house.name), { kind: "stopped", why: "full", before: nextOf(extra), ...tagOf(extra) });
  }
}

/** Where hostile forces would swap places, a die lets one way through, and the others stay to meet it. */
function withoutCrossings(play: CustomPlay, movers: readonly Mover[]): Mover[] {
  const { campaign } = play;
  const linkOf = (mover: Mover): string[] => [mover.force.place, nextOf(mover)].sort(byName);
  const staying = groupBy(movers, (mover) => linkOf(mover).join(";")).flatMap((onLink) => {
    const opposes = (mover: Mover): boolean =>
      enemiesOf(campaign, mover, onLink).some((enemy) => enemy.force.place !== mover.force.place);
    const crossing = onLink.filter(opposes).sort((a, b) => byName(a.house.name, b.house.name));
    const [first] = crossing;
    if (!first) return [];
    const die = play.dice.roll(`crossing ${linkOf(first).join(" ")}`, 6);
    const place = die.face <= 3 ? nextOf(first) : first.force.place;
    const houses = sortedNames(crossing.map(({ house }) => house.name));
    play.tell(only(...houses), { kind: "crossing", houses, place, die });
    return crossing.filter(({ force }) => force.place === place);
  });
  return movers.filter((mover) => !staying.includes(mover));
}

function step(ground: Ground, mover: Mover): void {
  const { force } = mover;
  const to = nextOf(mover);
  Object.assign(force, { cameFrom: force.place, place: to, isFortified: false });
  mover.pointsLeft -= ground.costOf(to);
  mover.trail.push(to);
  mover.ahead.shift();
  if (force.task.kind !== "move") return;
  const { via, evade } = force.task;
  const reached = via.findIndex((place) => place !== to);
  force.task =
    mover.ahead.length === 0 ? { kind: "hold", evade } : { ...force.task, via: reached < 0 ? [] : via.slice(reached) };
}

/** All at once, a link a step. Forces that a battle holds are in nobody's way. */
export function moveAll(play: CustomPlay, movers: readonly Mover[]): void {
  const { campaign } = play;
  let ground = groundOf(campaign);
  const free = piecesOf(campaign).filter((piece) => !isHeld(campaign, piece));
  for (let going = movers; going.length > 0; ) {
    const able = withinStack(
      play,
      going.filter((mover) => canStep(play, ground, mover)),
    );
    const stepping = withinStack(play, withoutCrossings(play, able));
    for (const mover of stepping) step(ground, mover);
    ground = explore(
      play,
      ground,
      stepping.map(({ force }) => force.place),
    );
    const standing = byPlace(free);
    going = stepping.filter(
      (mover) =>
        !facesGuard(campaign, ground, mover) &&
        enemiesOf(campaign, mover, standing.get(mover.force.place)).length === 0,
    );
  }
}
