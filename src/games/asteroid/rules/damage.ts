import type { Die } from "../../../engine/dice.ts";
import { only } from "../../../engine/events.ts";
import { loseBase } from "./base.ts";
import { namesOf } from "./house.ts";
import { ringOf } from "./map.ts";
import type { House, Ship } from "./state.ts";
import { DELAY } from "./tables.ts";
import type { AsteroidPlay } from "./types.ts";

/** `winner` scores the base, if the ship is a transport with one aboard. */
export function destroy(play: AsteroidPlay, house: House, ship: Ship, winner: string | null): void {
  const { turn } = play.campaign;
  ship.status = "destroyed";
  ship.area = null;
  ship.damage = ship.hull;
  ship.lostOn = turn;
  ship.dueOn = turn + DELAY.replacement;
  if (ship.role === "transport" && house.base?.state === "lifted") loseBase(play, house, winner);
}

/** The white star's damage: a D6 before a battle, and a D4 for ending the turn near it. */
export function scorch(
  play: AsteroidPlay,
  house: House,
  ships: readonly Ship[],
  roll: "flare" | "radiation",
): { ship: Ship; die: Die }[] {
  const hits = ships.map((ship) => ({
    ship,
    die: play.dice.roll(`${roll} ${house.name}/${ship.name}`, roll === "flare" ? 6 : 4),
  }));
  for (const { ship, die } of hits) ship.damage += die.face;
  const burnt = ships.filter((ship) => ship.damage >= ship.hull);
  for (const ship of burnt) destroy(play, house, ship, null);
  if (burnt.length > 0) play.tell("public", { kind: "burnt-up", house: house.name, ships: namesOf(burnt) });
  return hits;
}

export function irradiate(play: AsteroidPlay, house: House): void {
  const exposed = house.ships.filter((ship) => ship.area && !ship.held && ringOf(ship.area) === "I");
  const hits = scorch(play, house, exposed, "radiation").map(({ ship, die }) => ({
    ship: ship.name,
    die,
    damage: ship.damage,
    hull: ship.hull,
  }));
  if (hits.length > 0) play.tell(only(house.name), { kind: "irradiated", hits });
}
