import { neighboursOf } from "../board.ts";
import { canClaim } from "../claiming.ts";
import { speedOf, unitsIn } from "../house.ts";
import { isFriend } from "../knowledge.ts";
import type { Order, Task } from "../order.ts";
import { reachAlong } from "../route.ts";
import { averageIncome } from "../turn/payday.ts";
import type { Outlook } from "./outlook.ts";

export interface Marcher {
  name: string;
  place: string;
  isFortified: boolean;
}

/** Units are lost for good, so they want an edge. A beaten banner is raised again. */
export const oddsWanted = ({ known }: Outlook): number => (known.rules.forces === "units" ? 1.15 : 0.85);

/** Once it has found something to do, it looks only this many links further. */
const FURTHER = 3;

/** The way to the place that scores best for its distance, past no guard or enemy. */
function bestWay(outlook: Outlook, from: string, score: (place: string) => number): string[] | undefined {
  const { ground } = outlook.known;
  const ways = new Map([[from, { way: [] as string[], effort: 0 }]]);
  let best: { way: string[]; value: number } | undefined;
  for (const [place, { way, effort }] of ways) {
    if (best && way.length > best.way.length + FURTHER) break;
    const value = way.length > 0 ? score(place) / effort ** 1.5 : 0;
    if (value > (best?.value ?? 0)) best = { way, value };
    if (way.length > 0 && outlook.resistanceIn(place) > 0) continue;
    for (const next of neighboursOf(ground.board, place)) {
      const old = ways.get(next);
      if (old ? old.way.length <= way.length : ground.has(next, "blocked")) continue;
      const through = effort + outlook.effortOf(next);
      if (!old || through < old.effort) ways.set(next, { way: [...way, next], effort: through });
    }
  }
  return best?.way;
}

/** This turn's part of a way, spelled out so that no shorter route leads it into an enemy. */
function moveAlong({ known }: Outlook, force: string, way: readonly string[]): Task {
  const leg = way.slice(0, reachAlong(known.ground, way, speedOf(unitsIn(known, force), known.rules)));
  return { kind: "move", to: leg.at(-1) ?? "", via: leg.slice(0, -1), evade: false };
}

const stand = ({ known }: Outlook, { isFortified }: Marcher): Task =>
  known.rules.forces === "banners" && known.rules.fortify_points > 0 && !isFortified
    ? { kind: "fortify" }
    : { kind: "hold", evade: false };

/** An enemy this many links away may be upon it within a turn or two. */
const DANGER = 2;
/** Against so many times its own points, a battle is not worth having. */
const OUTMATCHED = 1.5;

/** Units slip away from a far stronger enemy, unless they go to fight or stand at home. A banner has little to lose. */
function warily(outlook: Outlook, { name, place }: Marcher, task: Task, home: string | null): Task {
  if (outlook.known.rules.forces !== "units" || !("evade" in task)) return task;
  const to = task.kind === "move" ? task.to : place;
  const isWary =
    to !== home &&
    outlook.resistanceIn(to) === 0 &&
    outlook.threatTo(to, DANGER) >= OUTMATCHED * outlook.strengthOf(name);
  return { ...task, evade: isWary };
}

/** A place that is cut off among a rival's, with a far stronger enemy on its way but too far off to stop the razing. */
function isWorthRazing(outlook: Outlook, { name, place }: Marcher, home: string | null): boolean {
  const { known } = outlook;
  const { ground, house } = known;
  const owners = neighboursOf(ground.board, place).flatMap((next) => ground.ownerOf(next) ?? []);
  return (
    ground.ownerOf(place) === house &&
    place !== home &&
    (ground.scoreOf(place) > 0 || averageIncome(ground, place) > 0) &&
    owners.length > 0 &&
    !owners.some((owner) => isFriend(known, owner)) &&
    outlook.threatTo(place, 1) === 0 &&
    outlook.threatTo(place, DANGER) >= OUTMATCHED * outlook.strengthOf(name)
  );
}

/** The strongest choose first. One that is too weak for anything goes to join the strongest. */
export function march(outlook: Outlook, forces: readonly Marcher[], home: string | null, turnsLeft: number): Order[] {
  const { ground, rules, house } = outlook.known;
  const chosen = new Set<string>();
  const ranked = forces.toSorted((a, b) => outlook.strengthOf(b.name) - outlook.strengthOf(a.name));
  const isThreatened = (place: string): boolean =>
    neighboursOf(ground.board, place).some((next) => outlook.enemiesIn(next) > 0);

  function taskFor(force: Marcher): Task {
    const { name, place } = force;
    const isClaimer = canClaim(ground.board, unitsIn(outlook.known, name));
    const canWin = (target: string): boolean =>
      outlook.strengthOf(name) >= oddsWanted(outlook) * outlook.resistanceIn(target);
    const canTake = (target: string): boolean => isClaimer && outlook.canTake(target);
    const isFirstHere = !chosen.has(place);
    if (isFirstHere && canTake(place) && outlook.resistanceIn(place) === 0) {
      chosen.add(place);
      return rules.control === "claim" ? { kind: "claim" } : stand(outlook, force);
    }
    // At the very end there is no time to lose it, and its score still counts.
    if (isFirstHere && turnsLeft > DANGER && isWorthRazing(outlook, force, home)) {
      chosen.add(place);
      return { kind: "raze" };
    }
    const guardsHome = (target: string): boolean =>
      target === home && ground.ownerOf(home) === house && isThreatened(home) && forces.length > 1;
    if (isFirstHere && guardsHome(place)) {
      chosen.add(place);
      return stand(outlook, force);
    }
    const canRecover = rules.razing === "recoverable" && ground.isRazed(place) && ground.ownerOf(place) === house;
    if (isFirstHere && canRecover && outlook.threatTo(place, DANGER) === 0) {
      chosen.add(place);
      return { kind: "recover" };
    }
    const way = bestWay(outlook, place, (target) =>
      !chosen.has(target) && (canTake(target) || guardsHome(target)) && canWin(target) ? outlook.worthOf(target) : 0,
    );
    if (way) chosen.add(way.at(-1) ?? place);
    const rally = ranked.find((other) => other.place !== place && ranked.indexOf(other) < ranked.indexOf(force));
    const onward = way ?? (rally && bestWay(outlook, place, (target) => Number(target === rally.place)));
    return onward ? moveAlong(outlook, name, onward) : stand(outlook, force);
  }

  return ranked.map((force) => ({
    kind: "assign",
    forces: [force.name],
    task: warily(outlook, force, taskFor(force), home),
  }));
}
