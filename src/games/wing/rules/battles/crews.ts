import type { Loss } from "../../../../engine/battle.ts";
import { only } from "../../../../engine/events.ts";
import type { CrewFate, Gain } from "../events.ts";
import { MEDBAY_TURNS, SALVAGE } from "../figures.ts";
import { distance, type Hex } from "../hex.ts";
import { freshName } from "../names.ts";
import type { Crew, Ship, Wing } from "../state.ts";
import { tablesOf } from "../tables.ts";
import type { WingPlay } from "../types.ts";
import { isFlying } from "../wing.ts";
import { markOf, SKILLS, type Skill } from "./marks.ts";

interface Veteran {
  ship: Ship;
  loss: Loss | undefined;
  kills: number;
}

/** Each of a crew gains a point at most, whether the report says so or its kills earn it. A SPAC's is one pilot. */
function learn(play: WingPlay, { ship, loss, kills }: Veteran, crew: Crew): Gain[] {
  const { experience } = tablesOf(play.campaign);
  const earned = [
    ...SKILLS.filter((skill) => markOf(loss, skill) > 0),
    ...SKILLS.filter((skill) => kills >= experience[`${skill}_kills`]),
  ].filter((skill) => crew[skill] < experience.highest_skill);
  const raised = new Set(ship.type === "spac" ? earned.slice(0, 1) : earned);
  for (const skill of raised) crew[skill] += 1;
  const luck = markOf(loss, "luck");
  crew.luck += luck;
  if (raised.size === 0 && luck === 0) return [];
  const now = (skill: Skill): number | null => (raised.has(skill) ? crew[skill] : null);
  return [{ ship: ship.name, piloting: now("piloting"), gunnery: now("gunnery"), luck: luck === 0 ? null : crew.luck }];
}

/** At the table the players roll for survival; in a calculated battle the bot does. */
function injuryOf(
  play: WingPlay,
  wing: Wing,
  { ship, loss }: Veteran,
  isCalculated: boolean,
): "killed" | "injured" | null {
  if (!isCalculated || !ship.destroyed)
    return loss?.pilotKilled ? "killed" : markOf(loss, "injured") ? "injured" : null;
  const { killed_to, injured_to } = tablesOf(play.campaign).pods;
  const { face } = play.dice.roll(`pod ${wing.house}/${ship.name}`, 6);
  return face <= killed_to ? "killed" : face <= injured_to ? "injured" : null;
}

/** Life pods are picked up by any ship of the wing that is left in the hex, or by a carrier's tugs. */
const canRecover = (wing: Wing, hex: Hex): boolean =>
  wing.ships.filter(isFlying).some((ship) => distance(ship.hex, hex) <= (ship.type === "carrier" ? SALVAGE.range : 0));

export function musterCrews(
  play: WingPlay,
  wing: Wing,
  veterans: readonly Veteran[],
  at: { battle: number; hex: Hex; isCalculated: boolean },
): void {
  const isFound = canRecover(wing, at.hex);
  const fates: { ship: string; fate: CrewFate }[] = [];
  const gains: Gain[] = [];
  for (const veteran of veterans) {
    const { ship } = veteran;
    const { crew } = ship;
    if (!crew) continue;
    const injury = injuryOf(play, wing, veteran, at.isCalculated);
    const fate = !ship.destroyed || injury === "killed" ? injury : isFound ? (injury ?? "recovered") : "adrift";
    if (fate) fates.push({ ship: ship.name, fate });
    if (ship.destroyed) ship.crew = null;
    if (fate === "killed" || fate === "adrift") continue;
    if (injury) crew.fitOn = play.campaign.turn + MEDBAY_TURNS + 1;
    if (!at.isCalculated) gains.push(...learn(play, veteran, crew));
    const isTaken = wing.spares.some((other) => other.name === crew.name);
    if (ship.destroyed) wing.spares.push({ ...crew, name: isTaken ? freshName(wing, crew.name) : crew.name });
  }
  if (fates.length > 0) play.tell(only(wing.house), { kind: "crews", battle: at.battle, fates });
  if (gains.length > 0) play.tell(only(wing.house), { kind: "experience", gains });
}
