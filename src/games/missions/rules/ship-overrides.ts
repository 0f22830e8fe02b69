import { assign, type FactTable } from "../../../engine/fact-table.ts";
import { setKills } from "../../../engine/kills.ts";
import { fold, MAX_NAME_LENGTH } from "../../../engine/names.ts";
import { refuse as refuseOverride } from "../../../engine/refusals.ts";
import { isNone, parseChoice, parseWhole } from "../../../engine/values.ts";
import { addForce, forceNamed, forcesOf, freeCallsign, namesOf, rally, regroup, unusedName } from "./forces.ts";
import { MOST_HULL, MOST_POINTS, MOST_STATS } from "./house-tables.ts";
import { type Box, parseBox } from "./map.ts";
import { endIfBroken } from "./morale.ts";
import { escortOf } from "./orders/escort.ts";
import { refuse } from "./refusals.ts";
import { commission, ENEMY, fitted, fleetOf, forceOf, isAfloat, markerOf, warshipsOf } from "./ships.ts";
import type { Force, Marker, Ship, State } from "./state.ts";
import { QUALITIES } from "./tables.ts";
import type { MissionsPlay } from "./types.ts";

const MOST_SHIPS = 1000;

export const parseQuality = (text: string): number =>
  Object.entries(QUALITIES).find(([name]) => name === fold(text))?.[1] ??
  parseWhole(text, QUALITIES.raw, QUALITIES.elite);

export function placeConvoy(game: State, box: Box): void {
  const convoy = game.mission?.convoy ?? refuse({ kind: "no-convoy" });
  const escort = escortOf(game);
  if (escort) escort.box = box;
  convoy.box = box;
  game.mission?.contacts.push({ box, entered: "players" });
}

export function placeForce(game: State, force: Force, box: Box): void {
  if (escortOf(game) === force) placeConvoy(game, box);
  if (!game.mission) force.start = box;
  force.box = box;
  force.reserve = false;
  game.mission?.contacts.push({ box, entered: "players" });
}

export function placeMarker(game: State, marker: Marker, box: Box): void {
  marker.box = box;
  game.mission?.contacts.push({ box, entered: "enemy" });
}

/** A ship takes its whole force along. */
function placeShip(game: State, ship: Ship, box: Box): void {
  const [force, marker] = [forceOf(game, ship), markerOf(game, ship)];
  if (!isAfloat(ship) || ship.role === "station") refuse({ kind: "not-on-the-map", name: ship.name });
  if (ship.role === "merchant") placeConvoy(game, box);
  else if (force) placeForce(game, force, box);
  else placeMarker(game, marker ?? refuse({ kind: "not-on-the-map", name: ship.name }), box);
}

/** Puts a new or restored warship in its old force, or else in the house's first. */
function enlist(game: State, ship: Ship): void {
  const force = forceOf(game, ship) ?? forcesOf(game, ship.house)[0];
  if (force) ship.squadron = force.name;
  else addForce(game, ship.squadron ?? freeCallsign(namesOf(game, ship.house)), [ship]);
}

function setStatus(play: MissionsPlay, ship: Ship, status: Ship["status"]): void {
  const { game } = play.campaign;
  if (status === ship.status) return;
  if (status === "active") {
    ship.damage = 0;
    if (ship.role === "warship" && ship.house !== ENEMY) enlist(game, ship);
    else if (ship.role === "warship" && !markerOf(game, ship)) refuse({ kind: "not-on-the-map", name: ship.name });
  }
  ship.status = status;
  regroup(game);
  rally(play);
  endIfBroken(play);
}

const brief = (text: string, most: number): string =>
  text.length > most || text.trim() === ""
    ? refuseOverride({ kind: "bad-name", name: text, fault: text.trim() ? "too-long" : "empty" })
    : text.trim();

export const SHIP_FACTS = {
  box: (text, { game, ship }) => placeShip(game, ship, parseBox(text)),
  status: (text, { play, ship }) => setStatus(play, ship, parseChoice(text, ["active", "destroyed"])),
  damage: (text, { play, game, ship }) => {
    const { hull } = fitted(game, ship);
    const damage = parseWhole(text, 0, hull);
    setStatus(play, ship, damage === hull ? "destroyed" : "active");
    assign(ship, { damage });
  },
  class: (text, { ship }) => assign(ship, { class: brief(text, MAX_NAME_LENGTH) }),
  quality: (text, { ship }) => assign(ship, { quality: parseQuality(text) }),
  points: (text, { ship }) => assign(ship, { points: parseWhole(text, 1, MOST_POINTS) }),
  hull: (text, { ship }) => assign(ship, { hull: parseWhole(text, 1, MOST_HULL) }),
  kills: setKills,
  squadron: (text, { game, ship }) => {
    if (!forceOf(game, ship)) refuse({ kind: "not-on-the-map", name: ship.name });
    assign(ship, { squadron: forceNamed(forcesOf(game, ship.house), text).name });
    regroup(game);
  },
  stats: (text, { ship }) => assign(ship, { stats: isNone(text) ? null : brief(text, MOST_STATS) }),
} satisfies FactTable<{ play: MissionsPlay; game: State; ship: Ship }>;

/** New ships are sisters of the house's first; their other facts can then be set. */
function reinforce(game: State, house: string, text: string): void {
  for (const typed of text.split(",")) {
    const name = unusedName(game, house, typed);
    const fleet = fleetOf(game, house);
    if (fleet.length >= MOST_SHIPS) refuse({ kind: "too-many-ships", most: MOST_SHIPS });
    const sister = fleet[0] ?? { class: "Warship", quality: QUALITIES.green };
    const ship = commission(house, "warship", { ...sister, name, flagship: false });
    enlist(game, ship);
    game.ships.push(ship);
  }
}

export const FLEET_FACTS = {
  ships: (_, { house }) =>
    refuseOverride({ kind: "follows-from", key: `${house}.ships`, source: `${house}.reinforce` }),
  damage: (text, { game, house }) => {
    parseWhole(text, 0, 0);
    for (const ship of warshipsOf(game, house)) ship.damage = 0;
  },
  reinforce: (text, { game, house }) => reinforce(game, house, text),
} satisfies FactTable<{ game: State; house: string }>;
