import { sum } from "../../../../engine/lists.ts";
import { findNamed } from "../../../../engine/names.ts";
import type { Board } from "../board.ts";
import type { Rules } from "../edition.ts";
import { isAlive } from "../house.ts";
import type { Knowledge } from "../knowledge.ts";
import { parsePlace } from "../names.ts";
import type { OrderOf } from "../order.ts";
import { refuse } from "../refusals.ts";
import type { Purchase } from "../state.ts";
import { forceName } from "./form.ts";
import { requireWorks } from "./task.ts";

/** The most that a house can have, as on a sheet. */
export const MOST_UNITS = 1000;

export interface Ware {
  what: Purchase["what"];
  name: string;
  price: number;
  turns: number;
}

export const waresOn = ({ edition }: Board, { forces }: Rules): Ware[] => [
  ...(forces === "units" ? edition.units : []).map(
    ({ name, points, turns }): Ware => ({ what: "unit", name, price: points, turns }),
  ),
  ...edition.features.flatMap(({ name, price }): Ware[] =>
    price === null ? [] : [{ what: "feature", name, price, turns: 1 }],
  ),
];

export function wareNamed({ ground: { board }, rules }: Knowledge, name: string): Ware {
  const wares = waresOn(board, rules);
  return findNamed(wares, name) ?? refuse(board, { kind: "not-for-sale", name, wares: wares.map((ware) => ware.name) });
}

/** `earlier` are the purchases of the same draft. */
export function planPurchase(known: Knowledge, order: OrderOf<"build">, earlier: readonly Purchase[]): Purchase {
  const { ground, house, turn } = known;
  const { board } = ground;
  const { what, name, price, turns } = wareNamed(known, order.name);
  const { count } = order;
  const place = parsePlace(board, order.place);
  if (what === "unit") {
    requireWorks(known, "build", place);
    const coming = [...known.purchases, ...earlier].filter((purchase) => purchase.what === "unit");
    if (known.units.filter(isAlive).length + sum(coming.map((purchase) => purchase.count)) + count > MOST_UNITS)
      refuse(board, { kind: "too-many-units", most: MOST_UNITS });
  } else {
    if (ground.ownerOf(place) !== house) refuse(board, { kind: "not-yours", place });
    if (ground.featureNames(place).includes(name)) refuse(board, { kind: "already-built", place, feature: name });
    if (count > 1 || order.into !== null) refuse(board, { kind: "feature-is-single", feature: name });
  }
  const into = order.into === null ? null : forceName(known, order.into);
  return { what, name, count, place, into, paid: price * count, dueOn: turn + turns - 1 };
}
