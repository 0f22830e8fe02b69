import { type Battle, housesOf, type Side, sidesLeft } from "../../../../engine/battle.ts";
import { totalOf } from "../../../../engine/dice.ts";
import { sortedNames } from "../../../../engine/names.ts";
import {
  baseStandsAt,
  dutiesOf,
  houseNamed,
  isExhausted,
  namesOf,
  ordersOf,
  survivors,
  transportOf,
} from "../house.ts";
import { ringOf } from "../map.ts";
import { minersOf } from "../orders/mine.ts";
import { repairingShips, transportRepairsAt } from "../orders/repair.ts";
import type { Assault, BattleDetail, House, Ship } from "../state.ts";
import { ATTRITION, SCENARIO } from "../tables.ts";
import type { Asteroid, AsteroidCampaign, Briefing, SideBriefing } from "../types.ts";
import { asCaught } from "./held.ts";
import { basesIn, threatenedIn } from "./stakes.ts";

/** The Attack order's edge: never against a screen, never for a patrol, and not against a house that attacks back. */
function surprisesIn({ stage, assaults }: BattleDetail): Assault[] {
  const isMutual = (assault: Assault): boolean =>
    assaults.some((other) => other.attacker === assault.defender && other.defender === assault.attacker);
  return stage === "main" ? assaults.filter((assault) => assault.by === "attack" && !isMutual(assault)) : [];
}

function deadInSpace(house: House, ships: readonly Ship[], { area }: BattleDetail): SideBriefing["deadInSpace"] {
  const mining = new Set(minersOf(house).map(({ ship }) => ship));
  const repairing = new Set(repairingShips(house, area));
  const tendsThem = transportRepairsAt(house, area) && dutiesOf(house, "repair").some((duty) => duty.area === area);
  if (tendsThem) repairing.add(transportOf(house));
  const groups: SideBriefing["deadInSpace"] = [
    { ships: namesOf(ships.filter((ship) => mining.has(ship))), turns: SCENARIO.miningStill, doing: "mining" },
    { ships: namesOf(ships.filter((ship) => repairing.has(ship))), turns: SCENARIO.repairStill, doing: "repairing" },
  ];
  return groups.filter((group) => group.ships.length > 0);
}

/** Only when the attacker is after the base: in any other battle, this line would give the base away. */
function guardsBase(house: House, ships: readonly Ship[], detail: BattleDetail): boolean {
  if (!threatenedIn(detail).includes(house.name) || !baseStandsAt(house, detail.area)) return false;
  const orders = ships.map(ordersOf(house));
  return detail.stage === "main" || orders.some((order) => order.kind === "protect" && order.charge === "base");
}

function briefSide(campaign: AsteroidCampaign, battle: Battle<Asteroid>, side: Side): SideBriefing {
  const { detail } = battle;
  const house = asCaught(houseNamed(campaign, side.house));
  const ships = survivors(house, side.ships);
  const present = sidesLeft(battle).map((each) => each.house);
  const surprises = surprisesIn(detail).filter((a) => present.includes(a.attacker) && present.includes(a.defender));
  const exhausted = isExhausted(house);
  const worn = (skill: number | null): number | null =>
    exhausted && skill !== null ? Math.max(1, skill - ATTRITION.skillLoss) : skill;
  return {
    house: house.name,
    setsUpAfter: sortedNames(
      surprises.filter(({ attacker }) => attacker === house.name).map(({ defender }) => defender),
    ),
    staysUntil: surprises.some(({ defender }) => defender === house.name)
      ? SCENARIO.withdrawAfterAttack
      : SCENARIO.withdrawAfter,
    guardsBase: guardsBase(house, ships, detail),
    deadInSpace: deadInSpace(house, ships, detail),
    exhausted,
    crews: ships.map((ship) => ({ ship: ship.name, piloting: worn(ship.piloting), gunnery: worn(ship.gunnery) })),
  };
}

export function briefing(campaign: AsteroidCampaign, battle: Battle<Asteroid>): Briefing {
  const { stage, area, asteroids, flares, assaults, interceptors } = battle.detail;
  const { standing, aboard } = basesIn(campaign, battle);
  return {
    stage,
    ring: ringOf(area),
    asteroids: asteroids.length > 0 ? { dice: asteroids, total: totalOf(asteroids) + 2 } : null,
    flares,
    screens:
      stage === "screen"
        ? housesOf(battle).filter((house) => assaults.some(({ defender }) => defender === house))
        : interceptors,
    sides: sidesLeft(battle).map((side) => briefSide(campaign, battle, side)),
    basesAtStake: standing,
    basesAboard: aboard,
  };
}
