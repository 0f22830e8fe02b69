import { balanceOf, enter } from "../../../engine/ledger.ts";
import { groupBy, sum } from "../../../engine/lists.ts";
import { findNamed, fold } from "../../../engine/names.ts";
import { freeCarrier } from "./carriers.ts";
import { FLEET_BUDGET, isInstallation, MOST_KEPT, OUTFIT_BUDGET } from "./figures.ts";
import { checkNames } from "./names.ts";
import { refuse } from "./refusals.ts";
import { checkRows } from "./sheet-checks.ts";
import type { CashCause, Crew, Design, SheetShip, Ship, Squadron, Wing } from "./state.ts";
import { tablesOf } from "./tables.ts";
import type { Outfit, WingPlay } from "./types.ts";
import { commission, designOf, newSquadron, wingOf } from "./wing.ts";

/** Where a ship goes whose row names no squadron. */
const FIRST_SQUADRON = "First";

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
    if (isInstallation(type) || ship.free || ship.destroyed) return [];
    return [{ ...designOf(ship), ...skills(ship.crew), name, type, squadron, element }];
  });
  const none = { class: "Crew", bpv: 0, drive: 0, hull: 0, lyd: null, control: null, custom: false };
  const unposted = { ...none, type: "crew", squadron: null, element: null } as const;
  return [...rows, ...spares.map((crew) => ({ ...unposted, ...skills(crew), name: crew.name }))];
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

/** The first of each class. */
export const designsOf = (ships: readonly Design[]): Design[] =>
  groupBy(ships, (ship) => fold(ship.class)).map(([ship]) => designOf(ship));

/** Replenishment Points stay with their squadron, and go to the first if the new sheet drops it. */
function regroup(old: readonly Squadron[], names: readonly string[]): Squadron[] {
  const squadrons = names.map(newSquadron);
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
  wing.designs = designsOf(bought);
  wing.cash.lines = wing.cash.lines.filter(({ cause }) => cause !== "kept" && cause !== "luck");
  enter(wing.cash, "kept", Math.min(MOST_KEPT, FLEET_BUDGET - cost));
  enter(wing.cash, "luck", -luck);
}
