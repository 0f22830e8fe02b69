import { holdsShips } from "../../../../engine/battle.ts";
import { groupBy, sum } from "../../../../engine/lists.ts";
import { type Colour, coloursOf } from "../../../../engine/styles.ts";
import { isInstallation } from "../../rules/figures.ts";
import { COLUMNS, type Hex, hexAt, indexOf, ROWS, spotOf } from "../../rules/hex.ts";
import { chartOf } from "../../rules/known.ts";
import { isJourney } from "../../rules/order.ts";
import type { Link, Site } from "../../rules/state.ts";
import type { OwnWing, WingView } from "../../rules/types.ts";
import { isActive } from "../../rules/wing.ts";

/** The columns and rows that a picture shows. */
export interface Frame {
  left: number;
  top: number;
  columns: number;
  rows: number;
}

export const WHOLE: Frame = { left: 1, top: 1, columns: COLUMNS, rows: ROWS };
/** A zone with two hexes round it, which is as much as a phone shows with every hex's name. */
const ZOOM = 9;

/** One house's units in a hex. `house` is its place in the view's houses. `seen` is set on an old sighting. */
export interface Stack {
  hex: Hex;
  house: number;
  ships: number;
  posts: number;
  seen: number | null;
}

export interface Route {
  house: number;
  trail: Hex[];
  kind: "planned" | "flown";
  /** Where it is bound, if this turn does not get it there. */
  goal: Hex | null;
}

/** All that a picture shows, as plain data that can go to another thread. */
export interface MapScene {
  name: string;
  stage: string;
  /** Whose secret it is: a house's place, `referee`, or nobody's. */
  owner: number | "referee" | null;
  isDisclosed: boolean;
  houses: { name: string; vp: number }[];
  colours: Colour[];
  frame: Frame;
  turn: number;
  /** For each hex of the frame, row by row: the turn in which it was last scanned, or 0. */
  scanned: number[];
  sites: (Omit<Site, "owner"> & { owner: number | null; capital: boolean })[];
  links: Link[];
  stacks: Stack[];
  routes: Route[];
  flags: { hex: Hex; kind: "battle" | "mission" | "rumour" | "goods" }[];
}

export function isIn({ left, top, columns, rows }: Frame, hex: Hex): boolean {
  const { x, y } = spotOf(hex);
  return x >= left && x < left + columns && y >= top && y < top + rows;
}

export const hexesIn = ({ left, top, columns, rows }: Frame): Hex[] =>
  Array.from(
    { length: columns * rows },
    (_, at) => hexAt(left + (at % columns), top + Math.floor(at / columns)) ?? [],
  ).flat();

/** The smallest frame that holds these hexes with a margin, and is neither much wider than high nor the reverse. */
export function frameRound(hexes: readonly Hex[], margin: number): Frame {
  const spots = hexes.map(spotOf);
  if (spots.length === 0) return WHOLE;
  const span = (values: number[]): [number, number] => [Math.min(...values) - margin, Math.max(...values) + margin];
  const [[west, east], [north, south]] = [span(spots.map(({ x }) => x)), span(spots.map(({ y }) => y))];
  const columns = Math.min(COLUMNS, Math.max(ZOOM, east - west + 1, south - north + 1));
  const rows = Math.min(ROWS, Math.max(ZOOM, south - north + 1, Math.round(0.7 * columns)));
  const start = (from: number, to: number, size: number, most: number): number =>
    Math.max(1, Math.min(most - size + 1, Math.round((from + to - size + 1) / 2)));
  return { left: start(west, east, columns, COLUMNS), top: start(north, south, rows, ROWS), columns, rows };
}

/** Where a wing's ships are, with room for what their sensors show. */
export const theatreOf = (wing: OwnWing): Frame =>
  frameRound(
    wing.ships.filter(isActive).flatMap((ship) => (isInstallation(ship.type) ? [] : [ship.hex])),
    4,
  );

function stacksOf(view: WingView, placeOf: (house: string) => number): Stack[] {
  const { wings, galaxy } = view.game;
  const units = wings.flatMap(({ house, ships, contacts }) => [
    ...ships.filter(isActive).map(({ hex, type }) => ({ house, hex, type, turn: view.turn })),
    ...(galaxy ? [] : contacts),
  ]);
  return groupBy(units, ({ hex, house }) => `${hex} ${house}`).map((group) => {
    const posts = sum(group.map(({ type }) => Number(isInstallation(type))));
    const seen = Math.max(...group.map(({ turn }) => turn));
    return {
      hex: group[0].hex,
      house: placeOf(group[0].house),
      ships: group.length - posts,
      posts,
      seen: seen < view.turn ? seen : null,
    };
  });
}

function routesOf({ roster, flights }: OwnWing, house: number, isPlanning: boolean): Route[] {
  const planned = (isPlanning ? roster.sorties : []).map(({ trail, duty: { mission }, toGo }): Route => {
    return { house, trail, kind: "planned", goal: toGo > 0 && isJourney(mission) ? mission.hex : null };
  });
  const flown = flights.map(({ trail }): Route => ({ house, trail, kind: "flown", goal: null }));
  const routes = [...flown, ...planned].filter(({ trail }) => trail.length > 1);
  return groupBy(routes, (route) => JSON.stringify(route)).map(([route]) => route);
}

function flagsOf({ game, battles, turn }: WingView): MapScene["flags"] {
  const own = game.galaxy ? [] : game.wings;
  const recent = battles.filter(
    (battle) => battle.place !== null && (battle.turn >= turn - 1 || holdsShips(battle, turn)),
  );
  const flags: MapScene["flags"] = [
    ...recent.map(({ place }) => ({ hex: place as Hex, kind: "battle" as const })),
    ...own.flatMap(({ missions, rumours, crates }) => [
      ...missions.flatMap(({ hex }) => (hex ? [{ hex, kind: "mission" as const }] : [])),
      ...rumours.map(({ hex }) => ({ hex, kind: "rumour" as const })),
      ...crates.map(({ hex }) => ({ hex, kind: "goods" as const })),
    ]),
  ];
  return groupBy(flags, ({ hex, kind }) => `${hex} ${kind}`).map(([flag]) => flag);
}

/** Made from the view alone, so the same view always gives the same picture. */
export function sceneOf(view: WingView, frame: Frame): MapScene {
  const { game, viewer, turn, phase } = view;
  const { own, sites, links } = chartOf(game);
  const placeOf = (house: string): number => view.houses.findIndex(({ name }) => name === house);
  const shown = <T extends { hex: Hex }>(items: readonly T[]): T[] => items.filter(({ hex }) => isIn(frame, hex));
  const capitals = game.wings.flatMap(({ capital }) => capital ?? []);
  const now = Math.max(turn, 1);
  return {
    name: view.name,
    stage: turn === 0 ? "Setup" : phase === "over" ? `Ended on turn ${turn}` : `Turn ${turn}`,
    owner: viewer.kind === "seat" ? placeOf(viewer.house) : viewer.kind === "referee" ? "referee" : null,
    isDisclosed: !!view.isDisclosed,
    houses: game.standings
      .map(({ house, vp }) => ({ name: house, vp }))
      .sort((a, b) => placeOf(a.name) - placeOf(b.name)),
    colours: coloursOf(view),
    frame,
    turn: now,
    scanned: hexesIn(frame).map((hex) => (game.galaxy ? now : (own?.scanned[indexOf(hex)] ?? 0))),
    sites: shown(sites).map((site) => ({
      ...site,
      owner: site.owner === null ? null : placeOf(site.owner),
      capital: capitals.includes(site.hex),
    })),
    links: links.filter(({ from, to }) => isIn(frame, from) || isIn(frame, to)),
    stacks: shown(stacksOf(view, placeOf)),
    routes: game.wings
      .flatMap((wing) => routesOf(wing, placeOf(wing.house), phase === "orders"))
      .filter(({ trail }) => trail.some((hex) => isIn(frame, hex))),
    flags: shown(flagsOf(view)),
  };
}
