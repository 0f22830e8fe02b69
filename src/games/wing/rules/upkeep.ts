import { only } from "../../../engine/events.ts";
import { enter } from "../../../engine/ledger.ts";
import { isInstallation, MAINTENANCE, REPAIR_COST, RP_PRICE } from "./figures.ts";
import type { Ship, Squadron, Wing } from "./state.ts";
import type { Tables } from "./table-shapes.ts";
import { tablesOf } from "./tables.ts";
import type { WingPlay } from "./types.ts";
import { isAtCarrier, isFlying, isPlaced, namesOf, partsOf, squadronOf } from "./wing.ts";

/** In cash points. */
export const repairBill = (ship: Ship, { upkeep }: Tables): number =>
  ship.damage * REPAIR_COST.box +
  ship.armor * REPAIR_COST.armor +
  ship.crits * REPAIR_COST.crit +
  (ship.printedDrive - ship.drive) * upkeep.drive_point +
  ship.parts;

export const isWhole = (ship: Ship): boolean =>
  ship.damage + ship.armor + ship.crits + ship.parts === 0 && ship.drive === ship.printedDrive;

/** Mends what that many cash points will: crits first, then boxes, drive, armor and parts. Gives what it spent. */
function mend(ship: Ship, points: number, { upkeep }: Tables): number {
  let left = points;
  const afford = (wanted: number, each: number): number => {
    const done = each === 0 ? wanted : Math.min(wanted, Math.floor(left / each));
    left -= done * each;
    return done;
  };
  ship.crits -= afford(ship.crits, REPAIR_COST.crit);
  ship.damage -= afford(ship.damage, REPAIR_COST.box);
  ship.drive += afford(ship.printedDrive - ship.drive, upkeep.drive_point);
  ship.armor -= afford(ship.armor, REPAIR_COST.armor);
  ship.parts -= afford(ship.parts, 1);
  return points - left;
}

/** One D10 for each damaged survivor of a battle: a face within its spread mends that much, in cash points, for nothing. */
export function controlDamage(play: WingPlay, wing: Wing, ships: readonly Ship[]): void {
  const tables = tablesOf(play.campaign);
  const rolls = ships.flatMap((ship) => {
    if (ship.destroyed || isInstallation(ship.type) || isWhole(ship)) return [];
    const spread = ship.control ?? tables.upkeep.damage_control[ship.type];
    const die = play.dice.roll(`damage control ${wing.house}/${ship.name}`, 10);
    return [{ ship: ship.name, die, spread, mended: die.face <= spread ? mend(ship, die.face, tables) : 0 }];
  });
  if (rolls.length > 0) play.tell(only(wing.house), { kind: "damage-control", rolls });
}

/** Opens as many Replenishment Points as it takes, and keeps what is left of the last. */
function draw(squadron: Squadron, cause: "maintenance" | "repairs", cost: number): void {
  const opened = Math.max(0, Math.ceil((cost - squadron.change) / RP_PRICE));
  enter(squadron.rp, cause, -opened);
  squadron.change += opened * RP_PRICE - cost;
}

function maintenanceOf({ type }: Ship, { upkeep }: Tables): number {
  const costs: Partial<Record<Ship["type"], number>> = { ...upkeep.maintenance, ...MAINTENANCE };
  return costs[type] ?? 0;
}

/** At the carrier only. Maintenance and ammunition need no order, and come before repairs, which do. */
export function keepUp(play: WingPlay, wing: Wing): void {
  const tables = tablesOf(play.campaign);
  const underWay = new Set(wing.flights.flatMap((flight) => (flight.spent === "sublight" ? flight.ships : [])));
  const docked = wing.ships.filter(
    (ship) =>
      isPlaced(ship) && !ship.held && !isInstallation(ship.type) && isAtCarrier(wing, ship) && !underWay.has(ship.name),
  );
  const serviced: string[] = [];
  for (const ship of docked.filter(isFlying)) {
    const squadron = squadronOf(wing, ship.squadron);
    const reloaded = Math.min(ship.fired, wing.stores.ammo);
    ship.fired -= reloaded;
    wing.stores.ammo -= reloaded;
    const cost = maintenanceOf(ship, tables);
    if (!ship.unserviced || cost > partsOf(squadron)) continue;
    draw(squadron, "maintenance", cost);
    ship.unserviced = false;
    if (cost > 0) serviced.push(ship.name);
  }
  const inTheBay = docked.filter((ship) => !wing.inactive && ship.duty.mission.kind === "repair" && !isWhole(ship));
  const repairs = inTheBay.map((ship) => {
    const squadron = squadronOf(wing, ship.squadron);
    const spent = mend(ship, partsOf(squadron), tables);
    draw(squadron, "repairs", spent);
    return { ship: ship.name, spent, left: repairBill(ship, tables) };
  });
  const unserviced = namesOf(wing.ships.filter((ship) => isFlying(ship) && !ship.held && ship.unserviced));
  if (serviced.length + unserviced.length + repairs.length === 0) return;
  play.tell(only(wing.house), { kind: "upkeep", serviced, unserviced, repairs });
}

export function heal(play: WingPlay, wing: Wing): void {
  const crews = [...wing.ships.flatMap((ship) => ship.crew ?? []), ...wing.spares];
  const healed = crews.filter((crew) => crew.fitOn === play.campaign.turn + 1);
  if (healed.length > 0) play.tell(only(wing.house), { kind: "healed", crews: namesOf(healed) });
}
