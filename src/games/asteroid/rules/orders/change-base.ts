import { setUpBase } from "../base.ts";
import { dutiesOf } from "../house.ts";
import { ringOf } from "../map.ts";
import type { House } from "../state.ts";
import { DELAY } from "../tables.ts";
import { never, type OrderRule } from "./rule.ts";

export const changeBase: OrderRule<"change-base"> = {
  finish: setUpBase,
  // It runs by itself for as long as the base is lifted.
  repeats: never,
  destination({ order: { area }, ships, from }, { base, ships: fleet }) {
    const other = ships.find((ship) => ship.role !== "transport");
    if (other) return { kind: "not-the-transport", ship: other.name };
    if (!base || base.state === "lost") return { kind: "no-base" };
    if (base.state === "lifted") return base.to;
    const held = fleet.find((ship) => ship.held && ship.area === base.area)?.held;
    if (held) return { kind: "base-held", battle: held.battle };
    if (ringOf(area) !== "E") return { kind: "base-not-exterior", area };
    if (area === base.area) return { kind: "base-already-there", area };
    return from === base.area ? from : { kind: "transport-not-at-base", area: base.area };
  },
};

export function liftBase(house: House, turn: number): void {
  const [duty] = dutiesOf(house, "change-base");
  if (!duty || house.base?.state !== "standing") return;
  house.base = { state: "lifted", area: house.base.area, to: duty.order.area, standsOn: turn + DELAY.baseChange };
}
