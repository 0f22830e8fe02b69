import { isActive, isDamaged } from "../house.ts";
import { type Area, areasOf, distance, reachOf } from "../map.ts";
import type { Ship } from "../state.ts";
import { canReach, draw, lastMovesOf, type Outlook, pointsOf } from "./outlook.ts";
import { type Roster, upTo } from "./roster.ts";

/** Shares of the warships' points, in quiet times and when rivals have come that way. */
const GUARD = { quiet: 0.1, threatened: 0.5 };
const ESCORT = { quiet: 0.1, threatened: 0.25 };
/** Shares of the hull at which a ship leaves the line. A miner's absence costs ore, so it stays longer. */
const UNFIT = { warship: 0.4, miner: 0.7, transport: 0.4 };
/** More damage than this is mended sooner by a trip home than by three turns in dock. */
const DOCK_MENDS = 16;
const THREAT_LASTS = 3;

/** Away from wherever it has fought, as that is public. */
export const siteForBase = ({ view, own, privateDice }: Outlook): Area | undefined =>
  draw(privateDice, "base", areasOf("E"), (area) =>
    view.battles.some(({ place, houses }) => place === area && houses.includes(own.name)) ? 0.01 : 1,
  );

function isThreatened(outlook: Outlook, area: Area): boolean {
  const { view, enemies } = outlook;
  const fought = view.battles.some(({ turn, place }) => place === area && view.turn - turn <= THREAT_LASTS);
  const moves = enemies.flatMap(({ name }) => lastMovesOf(outlook, name));
  return fought || moves.some((move) => move.area === area && (move.verb === "patrol" || move.verb === "attack"));
}

export function mend({ knowledge: { base } }: Outlook, roster: Roster): void {
  const isUnfit = (ship: Ship): boolean =>
    ship.damage >= ship.hull * UNFIT[ship.role] || (!ship.ftl && 2 * ship.drive < ship.printedDrive);
  const dock = base?.state === "standing" ? base.area : null;
  for (const ship of roster.free().filter(isDamaged)) {
    const isIdleInDock = ship.role === "transport" && ship.area === dock;
    if (!isUnfit(ship) && !isIdleInDock) continue;
    // The transport never leaves, and the miners only while it is there: an empty map could lose the campaign.
    const mayLeave = ship.role !== "transport" && roster.free("transport").length > 0;
    if (ship.ftl && mayLeave && (ship.damage > DOCK_MENDS || !dock)) roster.give([ship], { kind: "move-out" });
    else if (dock) roster.send([ship], dock, { kind: "repair", at: "base" });
  }
}

/** The slowest first: they are the least use anywhere else. */
function post(outlook: Outlook, roster: Roster, area: Area, charge: string, shares: typeof GUARD): void {
  const fleet = outlook.knowledge.ships.filter((ship) => ship.role === "warship" && isActive(ship));
  const points = pointsOf(fleet) * (isThreatened(outlook, area) ? shares.threatened : shares.quiet);
  const pace = (ship: Ship): number => Math.min(reachOf(ship), 9) * 10 + distance(ship.area ?? area, area);
  const near = roster.free("warship").filter((ship) => canReach(ship, area));
  near.sort((a, b) => pace(a) - pace(b));
  const screen = upTo(near, points);
  roster.give(screen.length > 0 ? screen : near.slice(0, Number(fleet.length > 3)), {
    kind: "protect",
    charge,
    intercept: false,
  });
}

export function guardBase(outlook: Outlook, roster: Roster): void {
  const { base } = outlook.knowledge;
  if (base?.state === "standing") post(outlook, roster, base.area, "base", GUARD);
}

export function escort(outlook: Outlook, roster: Roster, area: Area, charge: string): void {
  post(outlook, roster, area, charge, ESCORT);
}
