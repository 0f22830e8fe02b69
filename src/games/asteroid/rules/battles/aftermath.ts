import type { Battle, Combatant, Outcome } from "../../../../engine/battle.ts";
import type { Ending } from "../../../../engine/events.ts";
import { addKills, killersIn } from "../../../../engine/kills.ts";
import { required } from "../../../../engine/lists.ts";
import { findNamed, sortedNames } from "../../../../engine/names.ts";
import { loseBase } from "../base.ts";
import { destroy } from "../damage.ts";
import { houseNamed, survivors } from "../house.ts";
import type { Asteroid, AsteroidCampaign, AsteroidPlay } from "../types.ts";
import { afterScreen } from "./engagement.ts";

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
  for (const loss of losses) {
    const house = houseNamed(campaign, loss.house);
    const ship = required(findNamed(house.ships, loss.ship), "ship");
    ship.damage = loss.damage ?? ship.damage;
    ship.drive = loss.drive ?? ship.drive;
    ship.pilotKilled = !!loss.pilotKilled;
    if (loss.destroyed) destroy(play, house, ship, winner);
  }
  for (const { house, ship, kills } of killersIn(losses))
    addKills(required(findNamed(houseNamed(campaign, house).ships, ship), "ship"), kills);
  for (const { house, destroyed } of stakes)
    if (house && destroyed) loseBase(play, houseNamed(campaign, house), winner);

  if (detail.stage === "screen") {
    for (const attacker of sortedNames(detail.assaults.map((assault) => assault.attacker))) {
      afterScreen(play, detail.area, attacker, attacker === winner);
    }
  }
  if (detail.stage === "main" && ending !== "cancelled") {
    for (const side of battle.sides)
      if (side.house !== winner) houseNamed(campaign, side.house).disrupted.push(...side.ships);
  }
  battle.detail = { ...detail, assaults: [], asteroids: [], flares: [] };
}
