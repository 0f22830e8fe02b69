import { type Account, balanceOf, enter } from "../../engine/ledger.ts";
import { groupBy, sum } from "../../engine/lists.ts";
import { byName, findNamed, fold } from "../../engine/names.ts";
import type { Lack } from "../../engine/ruleset.ts";
import { parseName } from "../../engine/values.ts";
import { FLEET_BUDGET, MOST_CUSTOM_DESIGNS, MOST_KEPT, OUTFIT_BUDGET } from "./figures.ts";
import { HEXES } from "./hex.ts";
import { isGameWord } from "./order.ts";
import { refuse } from "./refusals.ts";
import type { CashCause, Crew, SheetShip, Ship, Squadron, Wing } from "./state.ts";
import type { Tables } from "./table-shapes.ts";
import { tablesOf } from "./tables.ts";
import type { Outfit, WingCampaign, WingPlay } from "./types.ts";
import { commission, designOf, tpvOf, wingOf } from "./wing.ts";

/** Where a ship goes whose row names no squadron. */
const FIRST_SQUADRON = "First";

const blank = <Cause extends string>(): Account<Cause> => ({ opening: 0, lines: [] });

export function addHouse({ campaign }: WingPlay, house: string): void {
  campaign.game.wings.push({
    house,
    style: { title: null, faction: null, motto: null, colour: null },
    capital: null,
    designs: [],
    squadrons: [],
    ships: [],
    spares: [],
    stores: { ammo: 0, satellite: 0, outpost: 0, whisper: 0, mines: 0 },
    crates: [],
    cash: { opening: 0, lines: [{ cause: "outfit", amount: OUTFIT_BUDGET }] },
    vp: blank(),
    scanned: HEXES.map(() => 0),
    chart: [],
    explored: [],
    contacts: [],
    rumours: [],
    offers: [],
    offered: [],
    missions: [],
    purges: [],
    sacked: [],
    hunted: false,
    flights: [],
    inactive: false,
    destroyed: 0,
    lost: 0,
    deeds: [],
  });
  campaign.game.wings.sort((a, b) => byName(a.house, b.house));
}

export function removeHouse({ campaign: { game } }: WingPlay, house: string): void {
  game.wings = game.wings.filter((wing) => wing.house !== house);
  for (const site of game.sites) if (site.owner === house) site.owner = null;
}

const lineOf = (wing: Wing, cause: CashCause): number =>
  wing.cash.lines.find((line) => line.cause === cause)?.amount ?? 0;

/** What is left of the second budget. What was kept of the first cannot be spent before the start. */
export const outfitLeft = (wing: Wing): number => OUTFIT_BUDGET + lineOf(wing, "luck") + lineOf(wing, "bought");

export const costOf = (row: SheetShip): number => (row.type === "crew" ? 0 : row.bpv) + row.piloting + row.gunnery;

export const outfitOf = (wing: Wing): Outfit => ({
  fleetCost: sum(sheetOf(wing).map(costOf)),
  kept: lineOf(wing, "kept"),
  left: outfitLeft(wing),
  capital: wing.capital,
  stores: wing.stores,
  rp: wing.squadrons.map(({ name, rp }) => ({ squadron: name, points: balanceOf(rp) })),
});

/** The wing as its sheet would give it: all that it has but the free carriers and the installations. */
export function sheetOf({ ships, spares }: Wing): SheetShip[] {
  const skills = (crew: Crew | null): Pick<SheetShip, "piloting" | "gunnery" | "luck"> => ({
    piloting: crew?.piloting ?? 0,
    gunnery: crew?.gunnery ?? 0,
    luck: crew?.luck ?? 0,
  });
  const rows = ships.flatMap((ship): SheetShip[] => {
    const { name, type, squadron, element } = ship;
    const isCraft = type !== "satellite" && type !== "outpost" && type !== "whisper" && type !== "mines";
    if (!isCraft || ship.free || ship.destroyed) return [];
    return [{ ...designOf(ship), ...skills(ship.crew), name, type, squadron, element }];
  });
  const none = { class: "Crew", bpv: 0, drive: 0, hull: 0, lyd: null, control: null, custom: false };
  const unposted = { ...none, type: "crew", squadron: null, element: null } as const;
  return [...rows, ...spares.map((crew) => ({ ...unposted, ...skills(crew), name: crew.name }))];
}

/** An order names a ship, an element or a squadron by one word, so no word may mean two things. */
export function checkNames(ships: readonly Ship[], spares: readonly Crew[]): void {
  const twice = groupBy([...ships, ...spares], ({ name }) => fold(name)).find((group) => group.length > 1);
  if (twice) refuse({ kind: "name-in-use", name: twice[0].name });
  const shipNames = new Set(ships.map((ship) => fold(ship.name)));
  const squadrons = new Set(ships.map((ship) => fold(ship.squadron)));
  for (const { squadron } of ships) if (shipNames.has(fold(squadron))) refuse({ kind: "name-in-use", name: squadron });
  for (const members of groupBy(ships, (ship) => fold(ship.element))) {
    const { name, element, squadron } = members[0];
    if (members.some((ship) => ship.squadron !== squadron)) refuse({ kind: "mixed-squadrons", element });
    const isOneShip = members.length === 1 && fold(name) === fold(element);
    const isTaken = shipNames.has(fold(element)) || (squadrons.has(fold(element)) && fold(squadron) !== fold(element));
    if (isTaken && !isOneShip) refuse({ kind: "name-in-use", name: element });
    for (const ship of members) ship.element = fold(element) === fold(squadron) ? squadron : element;
  }
}

export function checkFigures(sheet: readonly SheetShip[]): void {
  for (const row of sheet) {
    const { name: ship, piloting } = row;
    for (const name of [ship, row.squadron, row.element]) if (name !== null) parseName(name, isGameWord);
    if (row.type === "crew" && piloting + row.gunnery === 0) refuse({ kind: "no-figure", ship, figure: "skill" });
    if (row.type !== "crew" && row.bpv === 0) refuse({ kind: "no-figure", ship, figure: "bpv" });
    if (row.type !== "crew" && row.hull === 0) refuse({ kind: "no-figure", ship, figure: "hull" });
  }
}

function checkRows(sheet: readonly SheetShip[]): void {
  checkFigures(sheet);
  for (const { name: ship, luck, piloting } of sheet) {
    if (luck > piloting) refuse({ kind: "luck-above-piloting", ship, luck, piloting });
  }
  const craft = sheet.filter((row) => row.type !== "crew");
  if (!craft.some((row) => row.piloting + row.gunnery > 0)) refuse({ kind: "no-crewed-ship" });
  const customs = groupBy(craft, (row) => fold(row.class)).filter((rows) => rows.some((row) => row.custom));
  if (customs.length > MOST_CUSTOM_DESIGNS)
    refuse({ kind: "too-many-customs", classes: customs.map(([r]) => r.class) });
  const copied = customs.find((rows) => rows.length > 1);
  if (copied) refuse({ kind: "one-prototype", class: copied[0].class });
}

const crewOf = (name: string, { piloting, gunnery, luck }: Omit<Crew, "name" | "fitOn">): Crew | null =>
  piloting + gunnery > 0 ? { name, piloting, gunnery, luck, fitOn: 0 } : null;

export const craftOf = (sheet: readonly SheetShip[], usualSquadron = FIRST_SQUADRON): Ship[] =>
  sheet.flatMap(({ type, ...row }): Ship[] => {
    if (type === "crew") return [];
    const ship = commission(designOf({ ...row, type }), row.name, row.squadron ?? usualSquadron, null);
    return [{ ...ship, element: row.element ?? ship.squadron, crew: crewOf(`${row.name} crew`, row) }];
  });

export const sparesOf = (sheet: readonly SheetShip[]): Crew[] =>
  sheet.flatMap((row) => (row.type === "crew" ? (crewOf(row.name, row) ?? []) : []));

export function freeCarrier(squadron: string, wing: Wing, { carrier }: Tables): Ship {
  const { bpv, drive, hull, lyd } = carrier;
  const name = `${squadron} Carrier`;
  const design = { class: "Squadron carrier", type: "carrier", bpv, drive, hull, lyd, control: null } as const;
  const crew = { name: `${name} crew`, piloting: carrier.piloting, gunnery: carrier.gunnery, luck: 0, fitOn: 0 };
  return { ...commission({ ...design, custom: false }, name, squadron, wing.capital), element: name, free: true, crew };
}

/** Replenishment Points stay with their squadron, and go to the first if the new sheet drops it. */
function regroup(old: readonly Squadron[], names: readonly string[]): Squadron[] {
  const squadrons = names.map((name): Squadron => ({ name, rp: blank(), change: 0 }));
  for (const { name, rp } of old) {
    const heir = findNamed(squadrons, name) ?? squadrons[0];
    for (const line of rp.lines) if (heir) enter(heir.rp, line.cause, line.amount);
  }
  return squadrons;
}

export function setFleet({ campaign }: WingPlay, house: string, sheet: readonly SheetShip[]): void {
  const wing = wingOf(campaign, house);
  const tables = tablesOf(campaign);
  checkRows(sheet);
  const cost = sum(sheet.map(costOf));
  if (cost > FLEET_BUDGET) refuse({ kind: "over-budget", cost });
  const luck = tables.merchant.luck * sum(sheet.map((row) => row.luck));
  const left = OUTFIT_BUDGET + lineOf(wing, "bought");
  if (luck > left) refuse({ kind: "over-outfit", cost: luck, left });

  const bought = craftOf(sheet).map((ship) => ({ ...ship, hex: wing.capital }));
  const squadrons = groupBy(bought, (ship) => fold(ship.squadron)).map((members) => {
    for (const ship of members) ship.squadron = members[0].squadron;
    return members[0].squadron;
  });
  wing.ships = [...squadrons.map((name) => freeCarrier(name, wing, tables)), ...bought];
  wing.spares = sparesOf(sheet);
  checkNames(wing.ships, wing.spares);
  wing.squadrons = regroup(wing.squadrons, squadrons);
  wing.designs = groupBy(bought, (ship) => fold(ship.class)).map(([ship]) => designOf(ship));
  wing.cash.lines = wing.cash.lines.filter(({ cause }) => cause !== "kept" && cause !== "luck");
  enter(wing.cash, "kept", Math.min(MOST_KEPT, FLEET_BUDGET - cost));
  enter(wing.cash, "luck", -luck);
}

/** Gives the free carriers the figures of a table that has been replaced. */
export function refitCarriers({ campaign }: WingPlay): void {
  const { bpv, drive, hull, lyd, piloting, gunnery } = tablesOf(campaign).carrier;
  for (const ship of campaign.game.wings.flatMap((wing) => wing.ships)) {
    if (!ship.free || ship.destroyed) continue;
    const left = Math.max(0, ship.drive + drive - ship.printedDrive);
    Object.assign(ship, { bpv, hull, lyd, printedDrive: drive, drive: left, damage: Math.min(ship.damage, hull - 1) });
    if (ship.crew && campaign.turn === 0) Object.assign(ship.crew, { piloting, gunnery });
  }
}

export function lacks(campaign: WingCampaign, house: string): Lack[] {
  const wing = wingOf(campaign, house);
  const lacking: Lack[] = wing.designs.length === 0 ? ["fleet"] : [];
  return wing.capital ? lacking : [...lacking, "place"];
}

export const strengthOf = (ships: readonly Ship[]): number => sum(ships.map(tpvOf));
