import { groupBy } from "../../../engine/lists.ts";
import { findNamed, fold, sameName } from "../../../engine/names.ts";
import { refuseOverride } from "../../../engine/override-refusals.ts";
import { addForce, forcesOf, freeCallsign, namesOf, rally, regroup, unusedName } from "./forces.ts";
import { parseBox } from "./map.ts";
import { endIfBroken } from "./morale.ts";
import { placeForce } from "./ship-overrides.ts";
import { commission, fleetOf } from "./ships.ts";
import type { SheetShip } from "./state.ts";
import type { MissionsPlay } from "./types.ts";

/** Ships join the force that their row names. Without a name they join the first, unless they are to start elsewhere. */
export function addShips(
  play: MissionsPlay,
  house: string,
  sheet: readonly SheetShip[],
  place: string | null,
): string[] {
  const { game } = play.campaign;
  const unused = (text: string): string => unusedName(game, house, text);
  const ships = sheet.map((row) => {
    const ship = commission(house, "warship", { ...row, name: unused(row.name) });
    game.ships.push(ship);
    return ship;
  });
  for (const squadron of groupBy(ships, (ship) => fold(ship.squadron ?? ""))) {
    const named = squadron[0].squadron;
    const own = forcesOf(game, house);
    const force = named === null ? (place === null ? own[0] : undefined) : findNamed(own, named);
    if (force) for (const ship of squadron) ship.squadron = force.name;
    else {
      const formed = addForce(game, unused(named ?? freeCallsign(namesOf(game, house))), squadron);
      if (place !== null) placeForce(game, formed, parseBox(place));
    }
  }
  return ships.map(({ name }) => name);
}

/** Each name is a warship's or a force's. */
export function removeShips(play: MissionsPlay, house: string, names: readonly string[]): string[] {
  const { game } = play.campaign;
  const fleet = fleetOf(game, house);
  const gone = new Set(
    names.flatMap((name) => {
      const called = fleet.filter((ship) => sameName(ship.name, name) || sameName(ship.squadron ?? "", name));
      return called.length > 0 ? called : refuseOverride({ kind: "no-such-ships", house, name });
    }),
  );
  game.ships = game.ships.filter((ship) => !gone.has(ship));
  regroup(game);
  rally(play);
  endIfBroken(play);
  return [...gone].map(({ name }) => name);
}

/** A house that joins in mid-mission arrives in the default box, where the enemy may already be. */
export function welcome({ campaign: { game } }: MissionsPlay, house: string): void {
  for (const force of forcesOf(game, house)) placeForce(game, force, force.box);
}
