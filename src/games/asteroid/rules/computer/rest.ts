import { isActive, transportIn } from "../house.ts";
import { basesToWin } from "../house-rules.ts";
import { reachOf } from "../map.ts";
import { HOLD } from "../order.ts";
import { ATTRITION, DELAY } from "../tables.ts";
import type { Standing } from "../types.ts";
import { lastMovesOf, type Outlook, turnsToWin } from "./outlook.ts";
import type { Roster } from "./roster.ts";

/** The turns of ore that a rest costs: those ships that have FTL are back at the end of the third. */
const COST = DELAY.trip + 1;

/** Nobody wins by conquest while two rivals stay, and nobody is one unguarded base short of victory. */
function isSafe(outlook: Outlook): boolean {
  const { view, rivals } = outlook;
  const willStay = (rival: Standing): boolean =>
    (!rival.exhausted || (rival.absences ?? 0) >= ATTRITION.restsAllowed) &&
    lastMovesOf(outlook, rival.name).some(({ verb }) => verb !== "move out");
  return rivals.filter(willStay).length >= 2 && rivals.every((rival) => rival.basesDestroyed + 1 < basesToWin(view));
}

/** It is exhausted, the end is far off, and it leads by enough to be in the race still when it is back. */
function isWise(outlook: Outlook): boolean {
  const { own, rivals } = outlook;
  const [ours, theirs] = [turnsToWin(outlook, own), Math.min(...rivals.map((rival) => turnsToWin(outlook, rival)))];
  const hasTime = ours > COST && (ours + COST <= theirs + 1 || theirs > 4 * COST);
  return own.exhausted && (own.absences ?? 0) < ATTRITION.restsAllowed && hasTime;
}

/** Gathers the fleet and takes it home. Gives whether it has told every warship what to do. */
export function rest(outlook: Outlook, roster: Roster): boolean {
  const { knowledge } = outlook;
  const transport = transportIn(knowledge);
  const area = transport?.area;
  if (!transport || !area || knowledge.base?.state !== "standing" || !isWise(outlook) || !isSafe(outlook)) return false;
  const passengers = roster.free("warship").filter((ship) => !ship.ftl);
  if (passengers.some((ship) => ship.area !== area && reachOf(ship) === 0)) return false;
  // A ship that came back, or was replaced, in the meantime would cut the rest short.
  if (knowledge.ships.every(isActive) && passengers.every((ship) => ship.area === area)) {
    roster.give(roster.free(), { kind: "move-out" });
  } else {
    roster.give([transport], HOLD);
    roster.send(roster.free("warship"), area, { kind: "move", area });
  }
  return true;
}
