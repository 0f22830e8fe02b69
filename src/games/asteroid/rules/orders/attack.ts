import { groupBy } from "../../../../engine/lists.ts";
import { byName } from "../../../../engine/names.ts";
import { isBaseHeld } from "../battles/held.ts";
import { dutiesOf, hasBaseAt, houseNamed, shipNames, shipsIn } from "../house.ts";
import type { Area } from "../map.ts";
import { formatShipOrder, type Target } from "../order.ts";
import { scout } from "../scouting.ts";
import type { Assault, House } from "../state.ts";
import { SCOUTING } from "../tables.ts";
import type { AsteroidPlay } from "../types.ts";
import { repairingShips } from "./repair.ts";
import { barToAttack, never, type OrderRule } from "./rule.ts";

/** An assault that has found its target, and has yet to meet a screen. */
export type Strike = Omit<Assault, "progress"> & { area: Area };

export const attack: OrderRule<"attack"> = {
  finish: null,
  repeats: never,
  // Whether the target is there is never checked: a refusal would tell.
  destination: ({ order: { area, house } }, knowledge) => barToAttack(house, knowledge) ?? area,
};

const IS_THERE: Record<Target, (house: House, area: Area) => boolean> = {
  any: (house, area) => shipsIn(house, area).length > 0,
  base: hasBaseAt,
  miners: (house, area) => shipsIn(house, area).some((ship) => ship.role === "miner"),
  transport: (house, area) => shipsIn(house, area).some((ship) => ship.role === "transport"),
  repair: (house, area) => repairingShips(house, area).length > 0,
};

/** A squadron whose target is not there, or waits for a postponed battle, searches instead. */
export function launchAttacks(play: AsteroidPlay, house: House): Strike[] {
  const squadrons = groupBy(dutiesOf(house, "attack"), ({ area, order }) => `${area} ${formatShipOrder(order)}`);
  squadrons.sort(([a], [b]) => byName(formatShipOrder(a.order), formatShipOrder(b.order)));
  return squadrons.flatMap((squadron): Strike[] => {
    const { area, order } = squadron[0];
    const { house: defender, target } = order;
    const rival = houseNamed(play.campaign, defender);
    if (!IS_THERE[target](rival, area) || (target === "base" && isBaseHeld(play.campaign, rival, area))) {
      scout(play, house, area, "search", squadron.length - SCOUTING.searchPenalty);
      return [];
    }
    const ships = shipNames(squadron);
    return [{ area, attacker: house.name, ships, defender, by: "attack", threatensBase: target === "base" }];
  });
}
