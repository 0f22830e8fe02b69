import { only } from "../../../../engine/events.ts";
import { alliesOf } from "../../../../engine/pacts.ts";
import { groundOf, isHeld, openBattles, type Piece, piecesOf, speedOf, tagOf, unitsIn } from "../house.ts";
import { rulesOf } from "../house-rules.ts";
import { retreatFrom } from "../knowledge.ts";
import { audienceOf, type Lookout, type Lookouts } from "../sight.ts";
import type { CustomPlay } from "../types.ts";
import { byPlace, enemiesOf, facesGuard } from "./movement.ts";

function tellRetreat(play: CustomPlay, lookouts: Lookouts, piece: Piece, to: string): void {
  const tag = tagOf(piece);
  const knowing = [tag.house, ...alliesOf(play.campaign, tag.house)];
  const sawItLeave = (lookout: Lookout): boolean => lookout.seesForcesIn(tag.place);
  const seenBy = lookouts.who((lookout) => sawItLeave(lookout) && lookout.seesForcesIn(to), ...knowing);
  play.campaign.game.steps.push({ kind: "retreat", house: tag.house, force: tag.force, from: tag.place, to, seenBy });
  play.tell(audienceOf(seenBy), { kind: "retreated", ...tag, to });
  if (seenBy === null) return;
  const others = lookouts.who(sawItLeave)?.filter((house) => !seenBy.includes(house)) ?? null;
  if (others?.length !== 0) play.tell(audienceOf(others), { kind: "retreated", ...tag, to: null });
}

/** Forces that retreat together are not in each other's way where they stood. Gives those with nowhere to go. */
export function retreatAll(play: CustomPlay, lookouts: Lookouts, leaving: readonly Piece[]): Piece[] {
  const { campaign } = play;
  const ground = groundOf(campaign);
  const gone = new Set(leaving.map(({ force }) => force));
  const sighted = piecesOf(campaign)
    .filter(({ force }) => !gone.has(force))
    .map(tagOf);
  return leaving.filter((piece) => {
    const { house, force } = piece;
    const known = { house: house.name, allies: alliesOf(campaign, house.name), ground, sighted };
    const to = retreatFrom(known, force.place, force.cameFrom);
    if (to === null) return true;
    tellRetreat(play, lookouts, piece, to);
    Object.assign(force, { place: to, cameFrom: null, hasRetreated: true, isFortified: false });
    sighted.push(tagOf(piece));
    return false;
  });
}

/** A guard does not give chase, so its speed is 0. A force that gets away but has nowhere to go must fight. */
export function evade(play: CustomPlay, lookouts: Lookouts): void {
  const { campaign } = play;
  const [ground, rules] = [groundOf(campaign), rulesOf(campaign)];
  const contested = new Set(openBattles(campaign).map(({ place }) => place));
  const free = piecesOf(campaign).filter((piece) => !isHeld(campaign, piece) && !contested.has(piece.force.place));
  const standing = byPlace(free);
  const speed = ({ house, force }: Piece): number => speedOf(unitsIn(house, force.name), rules);
  const tries = free.flatMap((piece) => {
    const { task, place } = piece.force;
    const enemies = enemiesOf(campaign, piece, standing.get(place));
    if (!("evade" in task && task.evade) || (enemies.length === 0 && !facesGuard(campaign, ground, piece))) return [];
    const tag = tagOf(piece);
    const name = `evade ${tag.house}/${tag.force}`;
    const [own, enemy] = [play.dice.roll(name, 6), play.dice.roll(name, 6)];
    const roll = { ...tag, own, speed: speed(piece), enemy, enemySpeed: Math.max(0, ...enemies.map(speed)) };
    return [{ piece, roll, isFaster: own.face + roll.speed > enemy.face + roll.enemySpeed }];
  });
  const cornered = retreatAll(
    play,
    lookouts,
    tries.filter(({ isFaster }) => isFaster).map(({ piece }) => piece),
  );
  for (const { piece, roll, isFaster } of tries) {
    const result = !isFaster ? "caught" : cornered.includes(piece) ? "cornered" : "away";
    play.tell(only(roll.house), { kind: "evasion", ...roll, result });
  }
}
