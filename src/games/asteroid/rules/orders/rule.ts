import type { Area } from "../map.ts";
import type { OrderKind, OrderOf, ShipOrder } from "../order.ts";
import type { Obstacle } from "../refusals.ts";
import type { Base, House, Ship } from "../state.ts";
import type { AsteroidPlay, Field } from "../types.ts";

/** What a house knows when it gives orders. An order is checked against this and nothing else. */
export interface Knowledge {
  turn: number;
  house: string;
  /** Every other house, allies too. */
  rivals: string[];
  /** These, its ships and its ore are as its own pacts and gifts will leave them at the reveal. */
  allies: string[];
  ships: Ship[];
  base: Base | null;
  ore: number;
  merchant: Field["merchant"];
  /** Only at the reveal: where it shows an ally's charge to be. */
  published?(order: OrderOf<"protect-ally">): Area[];
}

/** The same, with what the house's other ships will do, since one order can hang on another. */
export interface Muster extends Knowledge {
  /** The order that a ship was given, whether or not it can carry it out. */
  wishOf(ship: Ship): ShipOrder;
  /** What it will do, and where. */
  fateOf(ship: Ship): { order: ShipOrder; to: Area | null };
}

/** Ships of one squadron, in one area, under one order. */
export interface Unit<Kind extends OrderKind = OrderKind> {
  order: OrderOf<Kind>;
  ships: [Ship, ...Ship[]];
  from: Area;
}

export interface OrderRule<Kind extends OrderKind> {
  /** Whether a ship with no new order does this again. */
  repeats(ship: Ship): boolean;
  /** Where the order takes ships that are on the map (`null`: off it), or why it cannot. Reach is checked after. */
  destination(unit: Unit<Kind>, muster: Muster): Area | null | Obstacle;
  /** Its work as the turn ends, for all the house's ships that have it. `null` if it has none then. */
  finish: ((play: AsteroidPlay, house: House) => void) | null;
}

export const always = (): boolean => true;
export const never = (): boolean => false;

export function barToAttack(house: string, { rivals, allies }: Knowledge): Obstacle | undefined {
  if (allies.includes(house)) return { kind: "allied", house };
  return rivals.includes(house) ? undefined : { kind: "not-a-rival", house };
}
