import { distance, reachOf } from "../map.ts";
import { always, type OrderRule } from "./rule.ts";

/** Never checked against the truth: the ships stay put, unless the reveal itself names their charge's area. */
export const protectAlly: OrderRule<"protect-ally"> = {
  finish: null,
  repeats: always,
  destination({ order, ships, from }, { allies, published }) {
    if (!allies.includes(order.house)) return { kind: "not-an-ally", house: order.house };
    return published?.(order).find((area) => ships.every((ship) => distance(from, area) <= reachOf(ship))) ?? from;
  },
};
