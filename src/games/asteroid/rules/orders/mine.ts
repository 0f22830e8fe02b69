import { totalOf } from "../../../../engine/dice.ts";
import { only } from "../../../../engine/events.ts";
import { enter } from "../../../../engine/ledger.ts";
import { groupBy, required } from "../../../../engine/lists.ts";
import { dutiesOf, shipNames } from "../house.ts";
import { type Area, byArea, ringOf } from "../map.ts";
import type { ShipOrder } from "../order.ts";
import type { House, Richness, Ship } from "../state.ts";
import { ORE_DIE, RICHNESS_BY_FACE } from "../tables.ts";
import type { AsteroidPlay } from "../types.ts";
import { always, type OrderRule } from "./rule.ts";

const isMiner = (ship: Ship): boolean => ship.role === "miner";

export const mine: OrderRule<"mine"> = {
  finish: haulOre,
  repeats: always,
  destination({ order: { area }, ships }, muster) {
    if (ringOf(area) !== "A") return { kind: "nothing-to-mine", area };
    const minesHere = (order: ShipOrder): boolean => order.kind === "mine" && order.area === area;
    const joinsAMiner = (): boolean =>
      muster.ships.some(
        (ship) => isMiner(ship) && minesHere(muster.wishOf(ship)) && minesHere(muster.fateOf(ship).order),
      );
    return ships.some(isMiner) || joinsAMiner() ? area : { kind: "no-miner", area };
  },
};

export const minersOf = (house: House): { ship: Ship; area: Area }[] =>
  dutiesOf(house, "mine").filter(({ ship }) => isMiner(ship));

function richnessOf(play: AsteroidPlay, area: Area): Richness {
  const known = play.campaign.game.richness;
  const entry = known.find((each) => each.area === area);
  if (entry) return entry.richness;
  const die = play.dice.roll(`richness ${area}`, 6);
  const richness = required(RICHNESS_BY_FACE[die.face - 1], "richness");
  known.push({ area, richness });
  known.sort((a, b) => byArea(a.area, b.area));
  play.tell("public", { kind: "richness", area, richness, die });
  return richness;
}

/** Richness is rolled at the first try, even if the miners go on to lose a battle. */
export function prospect(play: AsteroidPlay): void {
  const areas = play.campaign.game.houses.flatMap(minersOf).map(({ area }) => area);
  for (const area of areas.sort(byArea)) richnessOf(play, area);
}

function haulOre(play: AsteroidPlay, house: House): void {
  const miners = minersOf(house);
  const beaten = miners.filter(({ ship }) => house.disrupted.includes(ship.name));
  if (beaten.length > 0) {
    play.tell(only(house.name), { kind: "work-lost", work: "mining", ships: shipNames(beaten), why: "attacked" });
  }
  const working = miners.filter((miner) => !beaten.includes(miner) && ringOf(miner.area) === "A");
  for (const crew of groupBy(working, ({ area }) => area)) {
    const { area } = crew[0];
    const richness = richnessOf(play, area);
    const hauls = crew.map(({ ship }) => ({
      ship: ship.name,
      die: play.dice.roll(`mine ${house.name}/${ship.name}`, ORE_DIE[richness]),
    }));
    enter(house.ore, "mined", totalOf(hauls.map(({ die }) => die)));
    play.tell(only(house.name), { kind: "mined", area, richness, hauls });
  }
}
