import { sum } from "../../engine/lists.ts";
import { bold, capital, code, count, plain, shipRuns } from "../../render/text.ts";
import { type KnightsSheet, systemsOf, working } from "../rules/knights/sheet.ts";
import { isReady, type Weapon, weaponsOf } from "../rules/knights/weapons.ts";
import type { NavySheet } from "../rules/navy/sheet.ts";
import { isActive, sidesLeft, sidesOf } from "../rules/ships.ts";
import type { Combat, CombatShip } from "../rules/state.ts";
import { isOpening, whoseGo, yetToFire } from "../rules/turn.ts";
import { boxName } from "./words.ts";

export function navyBuild({ stats }: NavySheet): string {
  const hangars = stats.hangars > 0 && count(stats.hangars, "hangar");
  return [stats.fighters ? "fighters" : `class ${stats.class}`, count(stats.guns, "gun"), hangars]
    .filter(Boolean)
    .join(", ");
}

function knightsState(sheet: KnightsSheet): string {
  const shields = systemsOf(sheet).filter(({ box }) => box.kind === "shield").length;
  return [
    shields > 0 && `shields ${working(sheet, "shield")}/${shields}`,
    sheet.armor.length > 0 && `armor ${sum(sheet.armor)}/${sum(sheet.stats.armor)}`,
    `criticals ${sheet.criticals}/${sheet.stats.criticals}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function shipState(ship: CombatShip): string {
  const { sheet } = ship;
  if (!isActive(ship)) return "destroyed";
  if (sheet.rules === "knights") return knightsState(sheet);
  return `hull ${sheet.hull}/${sheet.fullHull}, shields ${sheet.shields}/${sheet.stats.shields}`;
}

/** With no name and no Markdown, for a menu too. Class and guns decide whom to fire with, and at. */
export const shipFigures = (ship: CombatShip): string =>
  ship.sheet.rules === "navy" ? `${navyBuild(ship.sheet)}, ${shipState(ship)}` : shipState(ship);

export const shipLine = (ship: CombatShip): string =>
  isActive(ship) ? `${bold(ship.name)}: ${shipFigures(ship)}` : `~~${plain(ship.name)}~~: destroyed`;

const weaponText = (weapon: Weapon): string =>
  weapon.kind === "beam" ? `${weapon.name} (${weapon.damage.join("/")})` : `${weapon.rounds} ${weapon.kind}`;

/** The sheet in words, not yet escaped. */
export function sheetText(ship: CombatShip): string {
  const { sheet } = ship;
  const head = `${ship.name} (${ship.side}): ${shipState(ship)}.`;
  if (sheet.rules === "navy") return `${head} ${capital(navyBuild(sheet))}.`;
  const lost = systemsOf(sheet).filter((system) => system.lost);
  return [
    `${head} Profile ${sheet.stats.profile}.`,
    `Weapons: ${weaponsOf(sheet).filter(isReady).map(weaponText).join(", ") || "none"}.`,
    `Systems lost: ${lost.map(({ box }) => boxName(box)).join(", ") || "none"}.`,
  ].join(" ");
}

function whatNow(combat: Combat): string {
  if (combat.over) return `This combat has ended. Begin another with ${code("/combat start")}.`;
  if (combat.ships.length === 0) return "Press Add a ship for each side, or try it out with the sample ships.";
  if (sidesOf(combat).length < 2) return `Add a ship for another side, with the button or ${code("/combat add")}.`;
  const left = sidesLeft(combat);
  if (left.length < 2) return `Only ${bold(left.join(""))} has ships left. Press End combat.`;
  const waiting = yetToFire(combat);
  if (waiting.length === 0) return "No ship is left to fire this turn. Press Next turn.";
  const side = whoseGo(combat);
  if (side)
    return `${bold(side)} to fire: ${plain(shipRuns(waiting.filter((ship) => ship.side === side).map(({ name }) => name)))}.`;
  if (combat.rules === "knights" && isOpening(combat)) return "Press Roll initiative, or pick a ship to fire with.";
  return `Pick a ship to fire with: ${count(waiting.length, "is", "are")} yet to fire this turn.`;
}

export const nextStep = (combat: Combat): string => `➡️ ${whatNow(combat)}`;
