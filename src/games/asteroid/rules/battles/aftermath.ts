import { winnersOf } from "../../../../engine/alliances.ts";
import { type Battle, type Combatant, housesOf, type Outcome } from "../../../../engine/battle.ts";
import type { Ending } from "../../../../engine/events.ts";
import { addKills, killersIn } from "../../../../engine/kills.ts";
import { required } from "../../../../engine/lists.ts";
import { findNamed, sortedNames } from "../../../../engine/names.ts";
import { destroy } from "../damage.ts";
import { houseNamed, survivors } from "../house.ts";
import type { Asteroid, AsteroidCampaign, AsteroidPlay } from "../types.ts";
import { scorersIn } from "./allies.ts";
import { afterScreen } from "./engagement.ts";
import { bookResult, freeShips } from "./held.ts";

export const combatants = (campaign: AsteroidCampaign, house: string, ships: readonly string[]): Combatant[] =>
  survivors(houseNamed(campaign, house), ships).map((ship) => ({
    name: ship.name,
    class: ship.class,
    points: ship.points,
    hull: ship.hull,
    damage: ship.damage,
    drive: ship.drive,
    printedDrive: ship.printedDrive,
  }));

export function applyOutcome(
  play: AsteroidPlay,
  battle: Battle<Asteroid>,
  { winner, losses, stakes }: Outcome,
  ending: Ending,
): void {
  const { campaign } = play;
  const { detail } = battle;
  const winners = winnersOf(battle, winner);
  const scorerOf = scorersIn(campaign, battle, winner);
  for (const loss of losses) {
    const house = houseNamed(campaign, loss.house);
    const ship = required(findNamed(house.ships, loss.ship), "ship");
    ship.damage = loss.damage ?? ship.damage;
    ship.drive = loss.drive ?? ship.drive;
    ship.pilotKilled = !!loss.pilotKilled;
    if (loss.destroyed) destroy(play, house, ship, scorerOf(house.name));
  }
  for (const { house, ship, kills } of killersIn(losses))
    addKills(required(findNamed(houseNamed(campaign, house).ships, ship), "ship"), kills);
  const fallen = stakes.flatMap(({ house, destroyed }) => (house && destroyed ? [house] : []));
  const result = {
    fallen,
    scorers: fallen.map(scorerOf),
    beaten:
      detail.stage === "main" && ending !== "cancelled"
        ? housesOf(battle).filter((house) => !winners.includes(house))
        : [],
  };
  if (battle.postponed) detail.unbooked = result;
  else bookResult(play, battle, result);
  if (!battle.postponed && campaign.phase === "orders")
    for (const house of campaign.game.houses) freeShips(house, ({ held }) => held?.battle === battle.number);

  if (detail.stage === "screen") {
    for (const attacker of sortedNames(detail.assaults.map((assault) => assault.attacker))) {
      const ships = detail.assaults.flatMap((assault) => (assault.attacker === attacker ? assault.ships : []));
      afterScreen(play, detail.area, attacker, ships, winners.includes(attacker));
    }
  }
  battle.detail = { ...detail, assaults: [], asteroids: [], flares: [] };
}
