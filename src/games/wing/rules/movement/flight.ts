import { only } from "../../../../engine/events.ts";
import { ruleValue } from "../../../../engine/house-rules.ts";
import { groupBy } from "../../../../engine/lists.ts";
import { grubsIn, hatch, isInfested } from "../brood.ts";
import { byHex, type Hex, stepToward } from "../hex.ts";
import { BROOD_PERCENT, BROOD_ROLL } from "../house-rules.ts";
import { pickBy } from "../rolls.ts";
import type { WingPlay } from "../types.ts";
import { collide, enterHex, type Mover, rollName, slipsBy } from "./mover.ts";
import { knownExit } from "./route.ts";
import { exitFor, traverse } from "./wormholes.ts";

interface FlightStep {
  mover: Mover;
  to: Hex;
  /** Through a wormhole, and whether the wing knew where it led. */
  jump?: { explored: boolean };
}

/** Spends one LY/D. There is no step while the force times a wormhole, or if it is not let in. */
function stepOf(play: WingPlay, mover: Mover): FlightStep[] {
  const [leg] = mover.legs;
  if (!leg || mover.halt || mover.left === 0) return [];
  const cost = leg.hex === mover.at ? (leg.jump ?? 1) - mover.waited : 1;
  if (cost > mover.left) {
    mover.left = 0;
    return [];
  }
  mover.left -= 1;
  if (leg.hex !== mover.at) return [{ mover, to: stepToward(mover.at, leg.hex) }];
  if (cost > 1) {
    mover.waited += 1;
    return [];
  }
  const to = exitFor(play, mover);
  return to ? [{ mover, to, jump: { explored: knownExit(mover.wing, mover.at) === to } }] : [];
}

function take(play: WingPlay, { mover, to, jump }: FlightStep): void {
  if (jump) traverse(play, mover, to, jump.explored);
  else enterHex(mover, to);
}

/** Hostile forces that would swap hexes meet in the one that a roll picks, so those already in it stay. */
function withoutSwaps(play: WingPlay, steps: readonly FlightStep[]): FlightStep[] {
  const endsOf = ({ mover, to }: FlightStep): Hex[] => [mover.at, to].sort(byHex);
  const held = new Set<FlightStep>();
  for (const lane of groupBy(steps, (step) => endsOf(step).join(" "))) {
    const meeting = lane.filter((a) => lane.some((b) => a.to !== b.to && collide(play, a.mover, b.mover, a.mover.at)));
    if (meeting.length === 0) continue;
    const ends = endsOf(lane[0]);
    const hex = pickBy(play.dice, `meeting ${ends.join(" ")}`, ends);
    for (const step of meeting) if (step.mover.at === hex) held.add(step);
  }
  for (const { mover } of held) mover.halt = "met";
  return steps.filter((step) => !held.has(step));
}

/** The chance of the Night Brood. Those that it brings are there for whoever else comes this turn. */
function rollForBrood(play: WingPlay, mover: Mover, hex: Hex): void {
  const percent = ruleValue(play.campaign, BROOD_PERCENT);
  if (percent === 0) return;
  const die = play.dice.roll(rollName("brood", mover), 100);
  if (die.face > percent) return;
  if (grubsIn(play.campaign.game, hex).length === 0) hatch(play, hex);
  play.tell(only(mover.wing.house), { kind: "brood-met", force: mover.name, hex, die });
}

const meetsBrood = (play: WingPlay, mover: Mover, hex: Hex): boolean =>
  isInfested(play, hex) && !slipsBy(play, mover, hex);

const isUnderWay = ({ legs, left, halt }: Mover): boolean => legs.length > 0 && left > 0 && !halt;

function flyTranslight(play: WingPlay, movers: readonly Mover[]): void {
  const isRolledEachHex = ruleValue(play.campaign, BROOD_ROLL) === "each";
  while (movers.some(isUnderWay)) {
    const steps = withoutSwaps(
      play,
      movers.flatMap((mover) => stepOf(play, mover)),
    );
    for (const step of steps) take(play, step);
    const arrivals = steps.map((step) => step.mover).filter((mover) => mover.halt !== "lost");
    if (isRolledEachHex) for (const mover of arrivals) rollForBrood(play, mover, mover.at);
    const present = new Map(groupBy(movers, (mover) => mover.at).map((group) => [group[0].at, group]));
    for (const mover of arrivals) {
      const met = present.get(mover.at)?.filter((other) => collide(play, mover, other, mover.at)) ?? [];
      if (meetsBrood(play, mover, mover.at) || met.length > 0) for (const each of [mover, ...met]) each.halt = "met";
    }
  }
  if (isRolledEachHex) return;
  for (const mover of movers) if (mover.trail.length > 1 && mover.halt !== "lost") rollForBrood(play, mover, mover.at);
}

/** A force without translight may not fight as it moves, so it does not enter a hex where it would have to. */
function flySublight(play: WingPlay, crawlers: readonly Mover[], all: readonly Mover[]): void {
  const steps = new Map(crawlers.flatMap((mover) => stepOf(play, mover)).map((step) => [step.mover, step]));
  const isBlocked = ({ mover, to }: FlightStep): boolean => {
    const inTheWay = all.filter((other) => {
      const next = steps.get(other)?.to ?? other.at;
      return next === to || (other.at === to && next === mover.at);
    });
    return inTheWay.filter((other) => collide(play, mover, other, to)).length > 0 || meetsBrood(play, mover, to);
  };
  function stopShort(): void {
    const blocked = [...steps.values()].filter(isBlocked);
    for (const { mover } of blocked) {
      mover.halt = "stopped-short";
      steps.delete(mover);
    }
    // One that stays may be in the way of another.
    if (blocked.length > 0) stopShort();
  }
  stopShort();
  for (const { mover, to } of steps.values()) rollForBrood(play, mover, to);
  stopShort();
  for (const step of steps.values()) {
    take(play, step);
    step.mover.spent = "sublight";
  }
}

/** All move at once, a step at a time. Those without translight are between hexes until the others are done. */
export function fly(play: WingPlay, movers: readonly Mover[]): void {
  const crawlers = movers.filter((mover) => !mover.translight && isUnderWay(mover));
  flyTranslight(
    play,
    movers.filter((mover) => !crawlers.includes(mover)),
  );
  flySublight(play, crawlers, movers);
}
