import { sum } from "../../engine/lists.ts";
import { type KnightsSheet, systemsOf, working } from "../../rules/combat/knights/sheet.ts";
import { isReady, type Weapon, weaponsOf } from "../../rules/combat/knights/weapons.ts";
import type { NavySheet } from "../../rules/combat/navy/sheet.ts";
import { isActive, sidesLeft, sidesOf } from "../../rules/combat/ships.ts";
import type { Combat, CombatShip } from "../../rules/combat/state.ts";
import { whoseGo, yetToFire } from "../../rules/combat/turn.ts";
import { bold, capital, code, count, plain, shipRuns } from "../text.ts";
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

/** What a ship has left, with no name and no Markdown: it also serves in a menu. */
export function shipState(ship: CombatShip): string {
  const { sheet } = ship;
  if (!isActive(ship)) return "destroyed";
  if (sheet.rules === "knights") return knightsState(sheet);
  return `hull ${sheet.hull}/${sheet.fullHull}, shields ${sheet.shields}/${sheet.stats.shields}`;
}

export const shipLine = (ship: CombatShip): string =>
  isActive(ship) ? `${bold(ship.name)}: ${shipState(ship)}` : `~~${plain(ship.name)}~~: destroyed`;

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

/** What the table should do now. */
export function nextStep(combat: Combat): string {
  if (combat.over) return "This combat has ended.";
  if (sidesOf(combat).length < 2)
    return `Add ships for ${combat.ships.length > 0 ? "another side" : "two sides"} with ${code("/combat add")}.`;
  const left = sidesLeft(combat);
  if (left.length < 2) return `Only ${bold(left.join(""))} has ships left. Finish with ${code("/combat end")}.`;
  const waiting = yetToFire(combat);
  if (waiting.length === 0) return `No ship is left to fire this turn. Go on with ${code("/combat next")}.`;
  const side = whoseGo(combat);
  if (side)
    return `${bold(side)} to fire: ${plain(shipRuns(waiting.filter((ship) => ship.side === side).map(({ name }) => name)))}.`;
  return combat.rules === "knights"
    ? `Roll initiative with ${code("/combat next")}, or just ${code("/combat fire")}.`
    : `${count(waiting.length, "ship")} yet to fire this turn.`;
}
