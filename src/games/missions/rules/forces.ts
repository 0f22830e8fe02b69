import { groupBy, required } from "../../../engine/lists.ts";
import { findNamed, fold, sameName } from "../../../engine/names.ts";
import type { Missing } from "../../../engine/ruleset.ts";
import { parseName } from "../../../engine/values.ts";
import { type Box, DEEP_SPACE, PLANET } from "./map.ts";
import { isGameWord } from "./order.ts";
import { refuse } from "./refusals.ts";
import { commission, isSame, refTo, shipsOf, shipsUnder, warshipsOf } from "./ships.ts";
import type { Force, SheetShip, Ship, State } from "./state.ts";
import { type MissionKind, SMALLEST_FORCE } from "./tables.ts";
import type { MissionsCampaign, MissionsPlay } from "./types.ts";

const CALLSIGNS = ["Alpha", "Beta", "Gamma", "Delta", "Epsilon", "Zeta", "Eta", "Theta"];

/** A name for a new force that is none of these. */
export function freeCallsign(taken: readonly string[]): string {
  const used = new Set(taken.map(fold));
  for (let at = 0; ; at++) {
    const name = CALLSIGNS[at] ?? `Force ${at + 1}`;
    if (!used.has(fold(name))) return name;
  }
}

/** Where the players deploy unless they say otherwise. */
export const homeBox = (kind: MissionKind): Box => (kind === "attack" ? DEEP_SPACE : PLANET);

export const forcesOf = (game: State, house: string): Force[] => game.forces.filter((force) => force.house === house);

/** A house's ships and forces share one stock of names. */
export const namesOf = (game: State, house: string): string[] =>
  [...game.ships, ...game.forces].filter((each) => each.house === house).map(({ name }) => name);

export function unusedName(game: State, house: string, text: string): string {
  const name = parseName(text, isGameWord);
  return namesOf(game, house).some((taken) => sameName(taken, name)) ? refuse({ kind: "name-in-use", name }) : name;
}

export function forceNamed<F extends { name: string }>(forces: readonly F[], name: string): F {
  return findNamed(forces, name) ?? refuse({ kind: "no-such-force", force: name, forces: forces.map((f) => f.name) });
}

const seniorOf = (ships: readonly Ship[]): string => required(ships.find((s) => s.flagship) ?? ships[0], "ship").name;

export function addForce(game: State, name: string, ships: readonly Ship[], like?: Force): Force {
  const box = like?.box ?? homeBox(game.kind);
  const force: Force = {
    house: required(ships[0], "ship").house,
    name,
    flagship: seniorOf(ships),
    box,
    start: like?.start ?? box,
    reserve: like?.reserve ?? false,
    active: false,
    course: null,
  };
  for (const ship of ships) ship.squadron = name;
  game.forces.push(force);
  return force;
}

/** After any change of ships: empty forces go, and the next ship takes over from a lost flagship. */
export function regroup(game: State): void {
  game.forces = game.forces.filter((force) => shipsOf(game, force).length > 0);
  for (const force of game.forces) {
    const ships = shipsOf(game, force);
    if (!ships.some((ship) => ship.name === force.flagship)) force.flagship = seniorOf(ships);
  }
  if (!game.forces.some((force) => isSame(game.escort, force))) game.escort = null;
  const { mission } = game;
  if (mission) mission.markers = mission.markers.filter((m) => !m.resolved || shipsUnder(game, m).length > 0);
}

export function merge(game: State, force: Force, into: Force): void {
  for (const ship of shipsOf(game, force)) ship.squadron = into.name;
  // Otherwise ships that may not move could ride along with those that may.
  into.active &&= force.active;
  if (isSame(game.escort, force)) game.escort = refTo(into);
  regroup(game);
}

/** A force under three joins another in its box. A house with fewer than three in all gathers wherever they are. */
export function rally(play: MissionsPlay): void {
  const { game, houses } = play.campaign;
  const isShort = (force: Force): boolean => shipsOf(game, force).length < SMALLEST_FORCE;
  for (const house of houses) {
    const movesAsOne = warshipsOf(game, house).length < SMALLEST_FORCE;
    const sailing = (): Force[] => forcesOf(game, house).filter((force) => !force.reserve);
    // From the last, so that the first force keeps its name.
    for (const force of sailing().reverse()) {
      const others = sailing().filter((other) => other !== force && (movesAsOne || other.box === force.box));
      const into = others.find(isShort) ?? others[0];
      if (!into || !isShort(force)) continue;
      play.tell("public", { kind: "rallied", force: refTo(into), ships: shipsOf(game, force).map((s) => s.name) });
      // An escort does not leave its convoy: the others gather to it.
      if (isSame(game.escort, force) && game.mission?.convoy?.box === force.box) into.box = force.box;
      merge(game, force, into);
    }
  }
}

export function removeHouse({ campaign: { game } }: MissionsPlay, house: string): void {
  game.ships = game.ships.filter((ship) => ship.house !== house);
  regroup(game);
}

export function setFleet(play: MissionsPlay, house: string, sheet: readonly SheetShip[]): void {
  const { game } = play.campaign;
  const deployed = forcesOf(game, house);
  removeHouse(play, house);
  const ships = sheet.map((row) => commission(house, "warship", { ...row, name: parseName(row.name, isGameWord) }));
  const twice = groupBy(ships, (ship) => fold(ship.name)).find((alike) => alike.length > 1);
  if (twice) refuse({ kind: "name-in-use", name: twice[0].name });
  game.ships.push(...ships);

  const unnamed = freeCallsign(ships.flatMap((ship) => [ship.name, ship.squadron ?? ""]));
  const squadrons = groupBy(ships, (ship) => (ships.length < SMALLEST_FORCE ? "" : fold(ship.squadron ?? unnamed)));
  for (const squadron of squadrons) {
    const name = parseName(squadron[0].squadron ?? unnamed, isGameWord);
    if (findNamed(ships, name)) refuse({ kind: "name-in-use", name });
    if (squadrons.length > 1 && squadron.length < SMALLEST_FORCE) {
      refuse({ kind: "force-too-small", force: name, ships: squadron.length });
    }
    const before = deployed.find((force) => sameName(force.name, name));
    addForce(game, name, squadron, before && { ...before, reserve: false });
  }
}

export const missingOf = ({ game, turn }: MissionsCampaign, house: string): Missing[] =>
  turn === 0 && warshipsOf(game, house).length === 0 ? ["fleet"] : [];

/** Every force goes back to the default box of the coming mission. */
export function returnToPort(game: State): void {
  const box = homeBox(game.kind);
  for (const force of game.forces)
    Object.assign(force, { box, start: box, reserve: false, active: false, course: null });
  game.escort = null;
}
