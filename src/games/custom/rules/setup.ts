import { byName, findNamed, foldTyped } from "../../../engine/names.ts";
import type { Missing } from "../../../engine/ruleset.ts";
import { type Board, boardOf } from "./board.ts";
import { defaultEditionText } from "./default-edition.ts";
import { dropEmptyForces, forceToJoin, houseNamed, isAlive, pointsOf, RESERVE } from "./house.ts";
import { rulesOf } from "./house-rules.ts";
import { refuse } from "./refusals.ts";
import { Ground } from "./sites.ts";
import type { House, SheetUnit, State, Unit } from "./state.ts";
import type { CustomCampaign, CustomPlay } from "./types.ts";

export const create = (): State => ({
  edition: defaultEditionText(),
  backdrop: null,
  houses: [],
  sites: [],
  steps: [],
  walkovers: [],
});

/** Every house needs a home that can be entered. */
export function requireRoom(board: Board, houses: number): void {
  const ground = new Ground(board, []);
  const most = board.places.filter(({ name }) => !ground.has(name, "blocked")).length;
  if (houses > most) refuse(board, { kind: "map-full", most });
}

export function addHouse({ campaign }: CustomPlay, name: string): void {
  const { game } = campaign;
  game.houses.push({
    name,
    home: null,
    money: { opening: rulesOf(campaign).money, lines: [] },
    bonus: 0,
    counters: [],
    forces: [],
    units: [],
    purchases: [],
    placesAtOpening: 0,
    scoreAtOpening: 0,
    memory: { seen: [], sites: [], forces: [] },
    isOut: false,
  });
  game.houses.sort((a, b) => byName(a.name, b.name));
  if (!campaign.latecomers?.includes(name)) requireRoom(boardOf(game), game.houses.length);
}

export function removeHouse({ campaign: { game } }: CustomPlay, name: string): void {
  game.houses = game.houses.filter((house) => house.name !== name);
  for (const site of game.sites) if (site.owner === name) site.owner = null;
}

/** Until the start, the rule `money` is what every house has. */
export function setStartingMoney(campaign: CustomCampaign): void {
  if (campaign.turn === 0) for (const { money } of campaign.game.houses) money.opening = rulesOf(campaign).money;
}

function unitFrom(board: Board, row: SheetUnit): Unit {
  const { units } = board.edition;
  const listed = findNamed(units, row.class);
  const points =
    row.points ??
    listed?.points ??
    refuse(board, { kind: "no-price", unit: row.name, class: row.class, classes: units.map(({ name }) => name) });
  const [speed, hull] = [row.speed ?? listed?.speed ?? null, row.hull ?? listed?.hull ?? null];
  return {
    name: row.name,
    class: listed?.name ?? row.class,
    points,
    speed,
    hull,
    damage: 0,
    xp: 0,
    kills: 0,
    force: null,
  };
}

/** Adds a sheet's units to a house, each in its force at that place. */
export function enlist(campaign: CustomCampaign, house: House, rows: readonly SheetUnit[], place: string | null): void {
  const board = boardOf(campaign.game);
  const taken = new Set(house.units.map(({ name }) => foldTyped(name)));
  for (const row of rows) {
    if (taken.has(foldTyped(row.name))) refuse(board, { kind: "name-taken", name: row.name });
    taken.add(foldTyped(row.name));
    house.units.push({
      ...unitFrom(board, row),
      force: forceToJoin(campaign, house, row.force ?? RESERVE, place).name,
    });
  }
}

export function setFleet({ campaign }: CustomPlay, name: string, rows: readonly SheetUnit[]): void {
  const board = boardOf(campaign.game);
  const { forces, fleet_points: most } = rulesOf(campaign);
  if (forces !== "units") refuse(board, { kind: "not-under-forces", what: "sheet", forces });
  const house = houseNamed(campaign, name);
  house.units = [];
  dropEmptyForces(house);
  enlist(campaign, house, rows, null);
  const points = pointsOf(house.units);
  if (most > 0 && points > most) refuse(board, { kind: "over-budget", points, most });
}

/** A home is never lacking, since one is dealt. */
export const missingOf = (campaign: CustomCampaign, name: string): Missing[] =>
  campaign.turn === 0 && rulesOf(campaign).forces === "units" && houseNamed(campaign, name).units.length === 0
    ? ["fleet"]
    : [];

export const sheetOf = (units: readonly Unit[]): SheetUnit[] =>
  units
    .filter(isAlive)
    .map(({ name, class: kind, points, speed, hull, force }) => ({ name, class: kind, points, speed, hull, force }));
