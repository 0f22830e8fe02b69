import { required, sum } from "../../../engine/lists.ts";
import { lookAlike } from "../../../engine/names.ts";
import { boardOf } from "./board.ts";
import type { Edition, Rules } from "./edition.ts";
import { numberedNames } from "./names.ts";
import { HOLD } from "./order.ts";
import { Ground } from "./sites.ts";
import type { Force, House, Unit } from "./state.ts";
import type { CustomBattle, CustomCampaign } from "./types.ts";

export const RESERVE = "Reserve";
export const BANNER = "Banner";

export const houseNamed = ({ game }: CustomCampaign, name: string): House =>
  required(
    game.houses.find((house) => house.name === name),
    "house",
  );

/** The places as they truly are. */
export const groundOf = ({ game }: CustomCampaign): Ground => new Ground(boardOf(game), game.sites);

export const scoreOf = (ground: Ground, house: House): number =>
  house.bonus + sum(ground.placesOf(house.name).map((place) => ground.scoreOf(place)));

export const unitsIn = ({ units }: { units: readonly Unit[] }, force: string): Unit[] =>
  units.filter((unit) => unit.force === force);

export const isAlive = (unit: Unit): boolean => unit.force !== null;

export const pointsOf = (units: readonly { points: number }[]): number => sum(units.map(({ points }) => points));

/** A banner has no units. */
export const speedOf = (units: readonly Unit[], { speed }: Rules): number =>
  units.length === 0 ? speed : Math.min(...units.map((unit) => unit.speed ?? speed));

export const rankOf = ({ ranks }: Pick<Edition, "ranks">, { xp }: Unit): string | null =>
  ranks.findLast((rank) => xp >= rank.xp)?.name ?? null;

export const newForce = (name: string, place: string | null): Force => ({
  name,
  place,
  isFortified: false,
  task: HOLD,
  cameFrom: null,
  hasFought: false,
  hasRetreated: false,
});

/** A force on the map, with its house. */
export interface Piece {
  house: House;
  force: Force & { place: string };
}

export const piecesOf = ({ game }: CustomCampaign): Piece[] =>
  game.houses.flatMap((house) =>
    house.forces.flatMap((force) => (force.place === null ? [] : [{ house, force: force as Piece["force"] }])),
  );

/** For an event. */
export const tagOf = ({ house, force }: Piece): { house: string; force: string; place: string } => ({
  house: house.name,
  force: force.name,
  place: force.place,
});

/** A battle holds its forces and its place until the end of the turn in which it is settled. */
export const openBattles = ({ battles }: CustomCampaign): CustomBattle[] =>
  battles.filter(({ detail }) => !detail.isClosed);

export const battleHolding = (campaign: CustomCampaign, house: string, force: string): CustomBattle | undefined =>
  campaign.battles.find(
    ({ detail }) =>
      !detail.isClosed &&
      detail.sides.some((side) => side.house === house && side.forces.some((f) => f.name === force)),
  );

export const isHeld = (campaign: CustomCampaign, { house, force }: Piece): boolean =>
  battleHolding(campaign, house.name, force.name) !== undefined;

/** The force of that name in that place. Where the name is in use elsewhere, in a battle or `planned`, it gets a number. */
export function forceToJoin(
  campaign: CustomCampaign,
  house: House,
  name: string,
  place: string | null,
  planned: readonly string[] = [],
): Force {
  const isFree = (force: Force): boolean => force.place === place && !battleHolding(campaign, house.name, force.name);
  for (let number = 1; ; number++) {
    const wanted = number === 1 ? name : `${name} ${number}`;
    const force = house.forces.find((each) => lookAlike(each.name, wanted));
    if (force && isFree(force)) return force;
    if (force || battleHolding(campaign, house.name, wanted) || planned.some((each) => lookAlike(each, wanted)))
      continue;
    house.forces.push(newForce(wanted, place));
    return required(house.forces.at(-1), "force");
  }
}

export function raiseBanners(house: House, count: number, place: string | null): string[] {
  const names = numberedNames(BANNER, house.forces, count);
  house.forces.push(...names.map((name) => newForce(name, place)));
  return names;
}

/** Only for forces of units. */
export function dropEmptyForces(house: House): void {
  const manned = new Set(house.units.map(({ force }) => force));
  house.forces = house.forces.filter(({ name }) => manned.has(name));
}

export function destroyForce({ house, force }: Piece): void {
  for (const unit of unitsIn(house, force.name)) unit.force = null;
  house.forces = house.forces.filter((other) => other !== force);
}
