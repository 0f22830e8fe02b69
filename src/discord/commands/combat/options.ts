import { parseShipList } from "../../../combat/intake/lists.ts";
import { firingOrder, tableControls, unpackShips } from "../../../combat/render/controls.ts";
import { decisionPost } from "../../../combat/render/posts.ts";
import type { CombatAction } from "../../../combat/rules/decide.ts";
import { isReady, weaponsOf } from "../../../combat/rules/knights/weapons.ts";
import { enemiesOf, type FireOrder, firingShips, isActive } from "../../../combat/rules/ships.ts";
import type { Combat } from "../../../combat/rules/state.ts";
import { findNamed } from "../../../engine/names.ts";
import type { Post } from "../../../render/post.ts";
import { requireSayIn } from "../../../service/combat/battles.ts";
import { type Fight, findFight, takeStep } from "../../../service/combat/combats.ts";
import { type Call, type Option, optionalInteger, optionalText, text } from "../../command.ts";

/** For what changes nothing: a control of any earlier message of this combat will do. */
export const fightSeen = (call: Call): Fight => findFight(call.service, call.caller, optionalText(call, "at"), true);

/** A control must be of the combat as it stands now. */
export const fightNow = (call: Call): Fight => findFight(call.service, call.caller, optionalText(call, "at"), false);

export function fightToChange(call: Call, find = fightNow): Fight {
  const fight = find(call);
  requireSayIn(fight, call.caller);
  return fight;
}

export function stepPost(fight: Fight, action: CombatAction): Post {
  const after = takeStep(fight, action);
  return { ...decisionPost(after), controls: tableControls(after) };
}

export const pageOf = (call: Call): number => optionalInteger(call, "page") ?? 1;

/** The ships typed or picked as `ship`, with those that a control carries as `by`. */
export function shipsNamed(call: Call, combat: Combat): string[] {
  const known = combat.ships.map(({ name }) => name);
  const carried = unpackShips(combat, optionalText(call, "by") ?? "").map(({ name }) => name);
  return [...carried, ...parseShipList(optionalText(call, "ship") ?? "", known)];
}

export const orderOf = (call: Call, combat: Combat): FireOrder => ({
  ships: shipsNamed(call, combat),
  target: text(call, "target"),
  weapon: optionalText(call, "weapon"),
  range: optionalInteger(call, "range"),
  guns: optionalInteger(call, "guns"),
});

/** After a comma it offers the list so far with one more ship. */
function suggestShips(call: Call): string[] {
  const { combat } = fightSeen(call);
  const listed = /^(.*),/s.exec(optionalText(call, "ship") ?? "")?.[1];
  if (listed === undefined || combat.rules !== "navy") return firingOrder(combat).map(({ name }) => name);
  const ships = firingShips(combat, shipsNamed({ ...call, options: { ship: listed } }, combat));
  return firingOrder(combat)
    .filter((ship) => ship.side === ships[0].side && !ships.includes(ship))
    .map(({ name }) => `${listed}, ${name}`);
}

function suggestTargets(call: Call): string[] {
  const { combat } = fightSeen(call);
  const [first = ""] = shipsNamed(call, combat);
  const ship = findNamed(combat.ships, first);
  return (ship ? enemiesOf(combat, ship) : combat.ships.filter(isActive)).map(({ name }) => name);
}

function suggestWeapons(call: Call): string[] {
  const { combat } = fightSeen(call);
  const [{ sheet }] = firingShips(combat, shipsNamed(call, combat));
  if (sheet.rules !== "knights") return [];
  const ready = weaponsOf(sheet).filter(isReady);
  return [...new Set([...ready.map(({ kind }) => kind), "all", ...ready.map(({ name }) => name)])];
}

export const SHIP: Option = { name: "ship", description: "The firing ship", required: true, suggest: suggestShips };

export const ORDER_OPTIONS: Option[] = [
  { ...SHIP, description: "The firing ship. In Star Navy several, with commas between, concentrate their fire" },
  { name: "target", description: "The ship fired at", required: true, suggest: suggestTargets },
  { name: "weapon", description: "Galactic Knights: what fires, if not every beam", suggest: suggestWeapons },
  { name: "range", description: "Galactic Knights: hexes to the target", type: "integer" },
  { name: "guns", description: "The effective guns, or the shots to fire, if not all", type: "integer" },
];
