import { required } from "../../../engine/lists.ts";
import { attempt, type Result } from "../../../engine/refusal.ts";
import { refuse } from "../refusals.ts";
import { activeShip, canFire, enemiesOf, hasFired, isActive } from "../ships.ts";
import type { Combat, CombatShip } from "../state.ts";
import type { NavyStats } from "./sheet.ts";

/** The rows of the Non-Player Tactical Doctrine table. */
export type Situation = "higher" | "equal" | "lower" | "not-fired-on";

export type Reason = "return-fire" | "closest-equal" | "closest" | "only-enemy" | "highest-class";

export interface Question {
  kind: "question";
  asks: "closest-equal-in-range" | "closest";
  /** A choice without a ship is "none is in range". Its `answers` include the earlier ones: pass them back whole. */
  choices: { ship?: string; answers: string }[];
}

export interface Verdict {
  kind: "target";
  target: string;
  reason: Reason;
}

export interface Doctrine {
  ship: string;
  class: number;
  situation: Situation;
  /** The highest class among the live ships that fired on it last turn. */
  attackers: string[];
  fighters: boolean;
  carrier: boolean;
  outcome: Question | Verdict;
}

const NONE = "n";

const statsOf = ({ sheet }: CombatShip): NavyStats =>
  sheet.rules === "navy" ? sheet.stats : refuse({ kind: "doctrine-is-navy" });

const classOf = (ship: CombatShip): number => statsOf(ship).class;

function highestClass(ships: readonly CombatShip[]): CombatShip[] {
  const highest = Math.max(...ships.map(classOf));
  return ships.filter((ship) => classOf(ship) === highest);
}

function situationOf(combat: Combat, ship: CombatShip): { situation: Situation; attackers: CombatShip[] } {
  const firedOn = (enemy: CombatShip): boolean =>
    combat.firedLastTurn.some(([from, at]) => combat.ships[from] === enemy && combat.ships[at] === ship);
  const attackers = statsOf(ship).fighters ? [] : highestClass(enemiesOf(combat, ship).filter(firedOn));
  if (!attackers[0]) return { situation: "not-fired-on", attackers };
  const lead = classOf(attackers[0]) - classOf(ship);
  return { situation: lead > 0 ? "higher" : lead === 0 ? "equal" : "lower", attackers };
}

/** The ships that `ship` has fired on this turn, or else the one that it is bound to fire back at. */
function knownTargets(combat: Combat, ship: CombatShip): (CombatShip | undefined)[] {
  if (hasFired(combat, ship)) {
    return combat.fired.filter(([from]) => combat.ships[from] === ship).map(([, at]) => combat.ships[at]);
  }
  if (!canFire(ship)) return [];
  const { situation, attackers } = situationOf(combat, ship);
  const mayTurnAway = situation === "lower" && enemiesOf(combat, ship).some((each) => classOf(each) === classOf(ship));
  return attackers.length === 1 && !mayTurnAway ? attackers : [];
}

/** Its side outnumbers the enemy, and targets every enemy ship without it. */
function isRemainder(combat: Combat, ship: CombatShip, enemies: readonly CombatShip[]): boolean {
  const friends = combat.ships.filter((each) => each.side === ship.side);
  if (friends.filter(isActive).length <= enemies.length) return false;
  const targeted = new Set(friends.filter((each) => each !== ship).flatMap((each) => knownTargets(combat, each)));
  return enemies.every((enemy) => targeted.has(enemy));
}

/** Walks the table, taking one answer for each thing that only the tape can tell, and asks when they run out. */
function choose(combat: Combat, ship: CombatShip, answers: readonly string[]): Question | Verdict {
  const enemies = enemiesOf(combat, ship);
  const { situation, attackers } = situationOf(combat, ship);
  const code = (each: CombatShip): string => String(combat.ships.indexOf(each));

  function ask(asks: Question["asks"], among: CombatShip[], reason: Reason, place: number): Question | Verdict {
    if (answers[place] === undefined) {
      const after = (answer: string): string => [...answers, answer].join(".");
      const choices = among.map((each) => ({ ship: each.name, answers: after(code(each)) }));
      return { kind: "question", asks, choices: asks === "closest" ? choices : [...choices, { answers: after(NONE) }] };
    }
    const picked = among.find((each) => code(each) === answers[place]) ?? refuse({ kind: "stale-answer" });
    return { kind: "target", target: picked.name, reason };
  }
  const closest = (among: CombatShip[], reason: Reason, place = 0): Question | Verdict =>
    among.length > 1
      ? ask("closest", among, reason, place)
      : { kind: "target", target: required(among[0], "a target").name, reason };

  if (situation === "higher" || situation === "equal") return closest(attackers, "return-fire");
  const equals = enemies.filter((enemy) => classOf(enemy) === classOf(ship));
  if (situation === "not-fired-on") {
    if (enemies.length === 1) return closest(enemies, "only-enemy");
    if (isRemainder(combat, ship, enemies)) return closest(highestClass(enemies), "highest-class");
    if (equals.length === enemies.length) return closest(enemies, "closest");
  }
  if (equals.length > 0 && answers[0] !== NONE) return ask("closest-equal-in-range", equals, "closest-equal", 0);
  const place = equals.length > 0 ? 1 : 0;
  return situation === "lower" ? closest(attackers, "return-fire", place) : closest(enemies, "closest", place);
}

/** Whom a non-player ship fires at, or the question that decides it. */
export function doctrineFor(combat: Combat, name: string, answers = ""): Result<Doctrine> {
  return attempt(() => {
    if (combat.rules !== "navy") refuse({ kind: "doctrine-is-navy" });
    const ship = activeShip(combat, name);
    if (enemiesOf(combat, ship).length === 0) refuse({ kind: "no-enemy", ship: ship.name });
    const stats = statsOf(ship);
    const { situation, attackers } = situationOf(combat, ship);
    return {
      ship: ship.name,
      class: stats.class,
      situation,
      attackers: attackers.map((attacker) => attacker.name),
      fighters: stats.fighters,
      carrier: stats.hangars > 0,
      outcome: choose(combat, ship, answers.split(".").filter(Boolean)),
    };
  });
}
