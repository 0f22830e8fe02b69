import { ruleValue } from "../../../engine/house-rules.ts";
import { distinct, groupBy, sum } from "../../../engine/lists.ts";
import { byName, fold } from "../../../engine/names.ts";
import type { Missing } from "../../../engine/ruleset.ts";
import { parseName } from "../../../engine/values.ts";
import { houseNamed } from "./house.ts";
import { FLEET_POINTS, FREE_CREW, FREE_SHIP, MERCHANT } from "./house-rules.ts";
import type { Area } from "./map.ts";
import { type Design, isGameWord } from "./order.ts";
import { refuse } from "./refusals.ts";
import type { SheetShip, Ship } from "./state.ts";
import type { AsteroidCampaign, AsteroidPlay } from "./types.ts";

const FREE_SHIPS = [
  { name: "Miner 1", squadron: "Miners", class: "Mining ship", role: "miner" },
  { name: "Miner 2", squadron: "Miners", class: "Mining ship", role: "miner" },
  { name: "Transport", squadron: "Transport", class: "Transport", role: "transport" },
] as const;

export const isFreeShip = (name: string): boolean => FREE_SHIPS.some((ship) => ship.name === name);

export const commission = (sheet: SheetShip, role: Ship["role"], area: Area | null): Ship => ({
  ...designOf(sheet),
  name: sheet.name,
  squadron: sheet.squadron,
  piloting: sheet.piloting,
  gunnery: sheet.gunnery,
  role,
  status: "active",
  area,
  from: null,
  damage: 0,
  printedDrive: sheet.drive,
  dueOn: null,
  lostOn: null,
  pilotKilled: false,
  replacement: null,
});

export const designOf = (ship: Design): Design => ({
  class: ship.class,
  points: ship.points,
  drive: ship.drive,
  hull: ship.hull,
  ftl: ship.ftl,
});

export const distinctDesigns = (ships: readonly Design[]): Design[] => distinct(ships.map(designOf));

/** The fleet as its sheet would give it: the bought ships, undamaged. */
export const sheetOf = (ships: readonly Ship[]): SheetShip[] =>
  ships
    .filter((ship) => ship.role === "warship")
    .map(({ name, squadron, piloting, gunnery, ...ship }) => ({
      ...designOf(ship),
      drive: ship.printedDrive,
      name,
      squadron,
      piloting,
      gunnery,
    }));

function freeShips(campaign: AsteroidCampaign): Ship[] {
  const skill = ruleValue(campaign, FREE_CREW);
  return FREE_SHIPS.map(({ role, ...names }) => {
    const { points, drive, hull } = FREE_SHIP[role];
    const figures = {
      points: ruleValue(campaign, points),
      drive: ruleValue(campaign, drive),
      hull: ruleValue(campaign, hull),
    };
    return commission({ ...names, ...figures, ftl: true, piloting: skill, gunnery: skill }, role, null);
  });
}

/** Gives the free ships in play the figure that a house rule has just changed. */
export function refitFreeShips({ campaign }: AsteroidPlay, rule: string): void {
  for (const ship of campaign.game.houses.flatMap((house) => house.ships)) {
    if (ship.role === "warship") continue;
    const { points, drive, hull } = FREE_SHIP[ship.role];
    if (rule === points.name) ship.points = ruleValue(campaign, points);
    if (rule === FREE_CREW.name) ship.piloting = ship.gunnery = ruleValue(campaign, FREE_CREW);
    if (rule === drive.name) setPrintedDrive(ship, ruleValue(campaign, drive));
    if (rule === hull.name) {
      ship.hull = ruleValue(campaign, hull);
      ship.damage = ship.status === "destroyed" ? ship.hull : Math.min(ship.damage, ship.hull - 1);
    }
  }
}

/** Drive that was lost to damage stays lost. */
export function setPrintedDrive(ship: Ship, drive: number): void {
  ship.drive = Math.max(0, ship.drive + drive - ship.printedDrive);
  ship.printedDrive = drive;
}

export function addHouse({ campaign }: AsteroidPlay, name: string): void {
  campaign.game.houses.push({
    name,
    ships: freeShips(campaign),
    designs: [],
    base: null,
    lastOrders: [],
    ore: { opening: 0, lines: [] },
    ap: { opening: 0, lines: [] },
    orePeak: 0,
    basesDestroyed: 0,
    scored: [],
    painted: false,
    houseShips: false,
    absences: 0,
    absent: false,
    disrupted: [],
    sightings: [],
    finds: [],
  });
  campaign.game.houses.sort((a, b) => byName(a.name, b.name));
}

export function removeHouse({ campaign }: AsteroidPlay, name: string): void {
  campaign.game.houses = campaign.game.houses.filter((house) => house.name !== name);
  if (ruleValue(campaign, MERCHANT) === name) campaign.houseRules[MERCHANT.name] = MERCHANT.fallback;
}

/** An order names a ship or a squadron by one word, so no name may mean two things. Unifies squadrons' spellings. */
export function checkNames(ships: readonly Ship[]): void {
  const named = groupBy(ships, (ship) => fold(parseName(ship.name, isGameWord)));
  const twice = named.find((group) => group.length > 1);
  if (twice) refuse({ kind: "name-in-use", name: twice[0].name });
  const shipNames = new Set(ships.map((ship) => fold(ship.name)));
  for (const members of groupBy(ships, (ship) => fold(ship.squadron))) {
    const name = parseName(members[0].squadron, isGameWord);
    const isOneShip = members.length === 1 && fold(members[0].name) === fold(name);
    if (shipNames.has(fold(name)) && !isOneShip) refuse({ kind: "name-in-use", name });
    for (const ship of members) ship.squadron = name;
  }
}

export function setFleet({ campaign }: AsteroidPlay, name: string, sheet: readonly SheetShip[]): void {
  const house = houseNamed(campaign, name);
  const points = sum(sheet.map((ship) => ship.points));
  const budget = ruleValue(campaign, FLEET_POINTS);
  if (points > budget) refuse({ kind: "over-budget", points, budget });
  const free = house.ships.filter((ship) => ship.role !== "warship");
  const bought = sheet.map((ship) => commission(ship, "warship", house.base?.area ?? null));
  checkNames([...free, ...bought]);
  house.ships = [...bought, ...free];
  house.designs = distinctDesigns(sheet);
}

export function missingOf(campaign: AsteroidCampaign, name: string): Missing[] {
  const house = houseNamed(campaign, name);
  const lacking: Missing[] = house.designs.length === 0 ? ["fleet"] : [];
  return house.base ? lacking : [...lacking, "place"];
}
