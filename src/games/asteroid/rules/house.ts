import { balanceOf } from "../../../engine/ledger.ts";
import { required } from "../../../engine/lists.ts";
import type { Area } from "./map.ts";
import { HOLD, type OrderKind, type OrderOf, type ShipOrder } from "./order.ts";
import type { House, Ship } from "./state.ts";
import { ATTRITION } from "./tables.ts";
import type { AsteroidCampaign } from "./types.ts";

export const houseNamed = (campaign: AsteroidCampaign, name: string): House =>
  required(
    campaign.game.houses.find((house) => house.name === name),
    "house",
  );

export const namesOf = (ships: readonly Ship[]): string[] => ships.map((ship) => ship.name);

export const isActive = (ship: Ship): boolean => ship.status === "active";

/** The whole fleet has moved out. */
export const hasLeft = ({ ships }: House): boolean =>
  !ships.some(isActive) && ships.some((ship) => ship.status === "away");

export const isDamaged = (ship: Ship): boolean => ship.damage > 0 || ship.drive < ship.printedDrive;

/** Those that are free, or else those that one postponed battle holds. The two never meet. */
export const shipsIn = (house: House, area: Area, heldBy?: number): Ship[] =>
  house.ships.filter((ship) => ship.area === area && ship.held?.battle === heldBy);

/** Those of the named ships that are still on the map. */
export function survivors(house: House, names: readonly string[]): Ship[] {
  const wanted = new Set(names);
  return house.ships.filter((ship) => isActive(ship) && wanted.has(ship.name));
}

/** The referee may have removed it. */
export const transportIn = (fleet: { ships: readonly Ship[] }): Ship | undefined =>
  fleet.ships.find((ship) => ship.role === "transport");

/** For a house that is known to have one, as when its base is aboard. */
export const transportOf = (fleet: { ships: readonly Ship[] }): Ship => required(transportIn(fleet), "transport");

export const baseStandsAt = (house: House, area: Area): boolean =>
  house.base?.state === "standing" && house.base.area === area;

export const baseAboardAt = (house: House, area: Area): boolean =>
  house.base?.state === "lifted" && transportOf(house).area === area;

export const hasBaseAt = (house: House, area: Area): boolean => baseStandsAt(house, area) || baseAboardAt(house, area);

/** Where ships come home to: the base, or the site of the next one. */
export const homeOf = (house: House): Area => required(house.base, "base").area;

/** What counts for attrition, so that houses gain no rest by passing ore to and fro. */
export const oreWithoutGifts = (house: House): number => balanceOf(house.ore) - (house.gifts ?? 0);

export const apLimitOf = (house: House): number => ATTRITION.limit + Number(house.painted) + Number(house.houseShips);

export const isExhausted = (house: House): boolean => balanceOf(house.ap) >= apLimitOf(house);

/** Looks up this turn's order of a ship, from the reveal on. */
export function ordersOf(house: House): (ship: Ship) => ShipOrder {
  const orders = new Map<string, ShipOrder>();
  for (const { ships, order } of house.lastOrders) for (const ship of ships) orders.set(ship, order);
  return (ship) => orders.get(ship.name) ?? HOLD;
}

export interface Duty<Kind extends OrderKind> {
  ship: Ship;
  area: Area;
  order: OrderOf<Kind>;
}

/** The ships on the map under this kind of order, in the order in which they were named. */
export function dutiesOf<Kind extends OrderKind>(house: House, kind: Kind): Duty<Kind>[] {
  const assignments = house.lastOrders.filter(({ order }) => order.kind === kind);
  if (assignments.length === 0) return [];
  const ships = new Map(house.ships.map((ship) => [ship.name, ship]));
  return assignments.flatMap(({ ships: names, order }) =>
    names.flatMap((name) => {
      const ship = ships.get(name);
      return ship?.area ? [{ ship, area: ship.area, order: order as OrderOf<Kind> }] : [];
    }),
  );
}

export const shipNames = (duties: readonly { ship: Ship }[]): string[] => duties.map(({ ship }) => ship.name);
