import { sameName } from "../../../engine/names.ts";
import { MISSILES_A_POINT, RP_PRICE } from "./figures.ts";
import type { Ware } from "./order.ts";
import { refuse } from "./refusals.ts";
import type { Design, Wing } from "./state.ts";
import type { Tables } from "./table-shapes.ts";

export const designNamed = ({ designs }: Wing, name: string): Design =>
  designs.find((design) => sameName(design.class, name)) ??
  refuse({ kind: "no-such-class", name, classes: designs.map((design) => design.class) });

/** Missiles are sold by the ten, and a part of ten is a whole one. */
export const missilePoints = (count: number): number =>
  Math.sign(count) * Math.ceil(Math.abs(count) / MISSILES_A_POINT);

export function bookValue(wing: Wing, ware: Ware, count: number, tables: Tables): number {
  switch (ware.kind) {
    case "rp":
      return count * RP_PRICE;
    case "ammo":
      return count;
    case "missiles":
      return missilePoints(count);
    case "luck":
      return count * tables.merchant.luck;
    case "ship":
      return count * designNamed(wing, ware.class).bpv;
    case "crew":
      return count * (ware.piloting + ware.gunnery);
    default:
      return count * tables.installations[ware.kind].bpv;
  }
}

/** The text fixes what Replenishment Points and missiles cost; the merchant's table prices the rest. */
export function priceOf(wing: Wing, ware: Ware, count: number, tables: Tables): number {
  const { kind } = ware;
  const percent = kind === "rp" || kind === "missiles" || kind === "luck" ? 100 : tables.merchant.wares[kind].percent;
  return Math.ceil((bookValue(wing, ware, count, tables) * percent) / 100);
}
