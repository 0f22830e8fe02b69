import { winnersOf } from "../../../../engine/alliances.ts";
import { only } from "../../../../engine/events.ts";
import { groupBy } from "../../../../engine/lists.ts";
import { type Duty, dutiesOf, shipNames } from "../house.ts";
import type { Area } from "../map.ts";
import { scout } from "../scouting.ts";
import type { House } from "../state.ts";
import type { AsteroidPlay } from "../types.ts";
import type { Strike } from "./attack.ts";
import { always, barToAttack, type OrderRule } from "./rule.ts";

export const patrol: OrderRule<"patrol"> = {
  finish: null,
  repeats: always,
  destination: ({ order: { area, quarry } }, knowledge) =>
    quarry === null ? area : (barToAttack(quarry, knowledge) ?? area),
};

const wasStopped = ({ campaign }: AsteroidPlay, house: House, area: Area): boolean =>
  campaign.battles.some(
    ({ turn, detail, ...battle }) =>
      turn === campaign.turn &&
      detail.area === area &&
      detail.patrols.includes(house.name) &&
      !winnersOf(battle).includes(house.name),
  );

/** A house's patrols in one area roll as one squadron. Those told to engage go for what it finds. */
export function flyPatrols(play: AsteroidPlay, house: House): Strike[] {
  return groupBy(dutiesOf(house, "patrol"), ({ area }) => area).flatMap((squadron) => {
    const { area } = squadron[0];
    if (wasStopped(play, house, area)) {
      play.tell(only(house.name), { kind: "patrol-stopped", area });
      return [];
    }
    return sweep(play, house, area, squadron);
  });
}

export function sweep(play: AsteroidPlay, house: House, area: Area, squadron: readonly Duty<"patrol">[]): Strike[] {
  const found = scout(play, house, area, "patrol", squadron.length)?.found ?? [];
  return found.flatMap(({ house: defender, base }): Strike[] => {
    const ships = shipNames(squadron.filter(({ order }) => order.engage && (order.quarry ?? defender) === defender));
    if (ships.length === 0) return [];
    return [{ area, attacker: house.name, ships, defender, by: "engage", threatensBase: base }];
  });
}
