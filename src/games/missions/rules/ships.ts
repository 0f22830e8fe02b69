import { HOUSE_DEFAULTS, type HouseTables } from "./house-tables.ts";
import { type Box, PLANET } from "./map.ts";
import type { Force, ForceRef, Marker, SheetShip, Ship, State } from "./state.ts";
import type { Fitted, MarkerRef } from "./types.ts";

/** The house that the bot plays. */
export const ENEMY = "Enemy";
export const STATION = "Station";

export const tablesOf = (game: State): HouseTables => game.tables ?? HOUSE_DEFAULTS;

export const markerName = ({ number, resolved }: MarkerRef): string => `${resolved ? "Hostiles" : "PEF"} ${number}`;

export const isAfloat = (ship: Ship): boolean => ship.status === "active";

export const isSame = (a: ForceRef | null, b: ForceRef): boolean => a?.house === b.house && a.name === b.name;

export const refTo = ({ house, name }: ForceRef): ForceRef => ({ house, name });

export const shipsOf = (game: State, { house, name }: ForceRef): Ship[] =>
  game.ships.filter((ship) => ship.house === house && ship.squadron === name && isAfloat(ship));

export const shipsUnder = (game: State, marker: Marker): Ship[] =>
  shipsOf(game, { house: ENEMY, name: markerName(marker) });

export const isPlayersWarship = (ship: Ship): boolean => ship.house !== ENEMY && ship.role === "warship";

/** A house's warships, the lost ones too. */
export const fleetOf = <S extends Ship>({ ships }: { ships: readonly S[] }, house: string): S[] =>
  ships.filter((ship) => ship.house === house && ship.role === "warship");

export const warshipsOf = (game: { ships: readonly Ship[] }, house: string): Ship[] =>
  fleetOf(game, house).filter(isAfloat);

export const merchantsOf = (game: State): Ship[] => game.ships.filter((s) => s.role === "merchant" && isAfloat(s));

export const stationOf = (game: State): Ship | undefined => game.ships.find((s) => s.role === "station" && isAfloat(s));

export const onTheMap = (game: State): Force[] => game.forces.filter((force) => !force.reserve);

export const qualityOf = (game: State, force: Force): number =>
  shipsOf(game, force).find((ship) => ship.name === force.flagship)?.quality ?? 0;

export const forceOf = (game: State, ship: Ship): Force | undefined =>
  game.forces.find((force) => force.house === ship.house && force.name === ship.squadron);

export const markerOf = (game: State, ship: Ship): Marker | undefined =>
  ship.house === ENEMY ? game.mission?.markers.find((marker) => markerName(marker) === ship.squadron) : undefined;

function boxOf(game: State, ship: Ship): Box | null {
  if (!isAfloat(ship)) return null;
  if (ship.role === "station") return game.mission && PLANET;
  if (ship.role === "merchant") return game.mission?.convoy?.box ?? null;
  const force = forceOf(game, ship);
  if (force) return force.reserve ? null : force.box;
  return markerOf(game, ship)?.box ?? null;
}

export const shipsIn = (game: State, box: Box): Ship[] => game.ships.filter((ship) => boxOf(game, ship) === box);

/** With the house defaults filled in. */
export function fitted(game: State, ship: Ship): Fitted {
  const usual = tablesOf(game).ships[ship.role];
  const hull = ship.hull ?? usual.hull;
  return {
    ...ship,
    points: ship.points ?? usual.points,
    hull,
    // New tables may shrink a hull below the damage that it carries.
    damage: ship.status === "destroyed" ? hull : Math.min(ship.damage, hull - 1),
    box: boxOf(game, ship),
  };
}

type Known = Pick<SheetShip, "name" | "class" | "quality"> & Partial<SheetShip>;

export const commission = (house: string, role: Ship["role"], known: Known): Ship => ({
  house,
  role,
  name: known.name,
  class: known.class,
  quality: known.quality,
  squadron: known.squadron ?? null,
  flagship: known.flagship ?? false,
  points: known.points ?? null,
  hull: known.hull ?? null,
  stats: known.stats ?? null,
  status: "active",
  damage: 0,
});
