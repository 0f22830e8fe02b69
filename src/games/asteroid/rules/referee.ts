import { isUnsettled, shipsFighting } from "../../../engine/battle.ts";
import { sameName } from "../../../engine/names.ts";
import { refuseOverride } from "../../../engine/override-refusals.ts";
import { requireNoBaseAboard } from "./base.ts";
import { takeTheField } from "./battles/field.ts";
import { holdShips } from "./battles/held.ts";
import { checkNames, commission, distinctDesigns } from "./fleet.ts";
import { houseNamed, namesOf, shipsIn, transportIn } from "./house.ts";
import { parseArea } from "./map.ts";
import { dropReplacementQuestion } from "./replacements.ts";
import type { House, SheetShip, Ship } from "./state.ts";
import type { AsteroidPlay } from "./types.ts";

/** By the free ships' own classes, so that one that was removed can be given back. The rules know one transport. */
function roleOf(house: House, ship: SheetShip): Ship["role"] {
  if (sameName(ship.class, "Mining ship")) return "miner";
  return sameName(ship.class, "Transport") && !transportIn(house) ? "transport" : "warship";
}

/** They cost nothing, and come to the base unless the referee names an area after the start. */
export function addShips(
  { campaign }: AsteroidPlay,
  name: string,
  sheet: readonly SheetShip[],
  place: string | null,
): string[] {
  const house = houseNamed(campaign, name);
  const area = place !== null && campaign.turn > 0 ? parseArea(place) : (house.base?.area ?? null);
  for (const row of sheet) {
    const ship = commission(row, roleOf(house, row), area);
    house.ships.push(ship);
    if (ship.role === "warship") house.designs.push(row);
    if (place === null && house.base?.state === "lost") house.base.arrivals.push(ship.name);
  }
  checkNames(house.ships);
  house.designs = distinctDesigns(house.designs);
  return sheet.map((row) => row.name);
}

/** Each name is a ship's or a squadron's. They are not lost: they cost no AP, and nothing replaces them. */
export function removeShips(play: AsteroidPlay, name: string, names: readonly string[]): string[] {
  const house = houseNamed(play.campaign, name);
  const gone = new Set(
    names.flatMap((wanted) => {
      const called = house.ships.filter((ship) => sameName(ship.name, wanted) || sameName(ship.squadron, wanted));
      return called.length > 0 ? called : refuseOverride({ kind: "no-such-ships", house: name, name: wanted });
    }),
  );
  for (const ship of gone) {
    requireNoBaseAboard(house, ship);
    dropReplacementQuestion(play, house, ship);
  }
  const removed = namesOf([...gone]);
  house.ships = house.ships.filter((ship) => !gone.has(ship));
  for (const assignment of house.lastOrders) assignment.ships = assignment.ships.filter((s) => !removed.includes(s));
  if (play.campaign.turn === 0 && !house.ships.some((ship) => ship.role === "warship")) house.designs = [];
  return removed;
}

/** A meeting on even terms, of every ship there that is not in a battle already. No base is at stake. */
export function arrangeBattle(play: AsteroidPlay, houses: readonly string[], place: string): void {
  const { campaign } = play;
  const area = parseArea(place);
  const sides = houses.map((house) => {
    const busy = shipsFighting(campaign.battles, house);
    const ships = shipsIn(houseNamed(campaign, house), area).filter((ship) => !busy.includes(ship.name));
    return ships.length > 0 ? { house, ships } : refuseOverride({ kind: "nobody-to-fight", house, place: area });
  });
  takeTheField(play, sides, { stage: "main", area });
  const battle = campaign.battles.at(-1);
  if (campaign.phase === "orders" && battle && isUnsettled(battle)) holdShips(play, battle);
}
