import { groupBy, required, sum } from "../../../../engine/lists.ts";
import { type Colour, coloursOf } from "../../../../engine/styles.ts";
import type { Point } from "../../../../render/pictures/emblems.ts";
import { type Board, boardOf, indexOf } from "../../rules/board.ts";
import type { Edition, Feature } from "../../rules/edition.ts";
import { type KnownPlace, placesIn } from "../../rules/known-places.ts";
import type { CustomView, Words } from "../../rules/types.ts";
import { positionsOf, SQUARES } from "./frames.ts";
import type { Box } from "./geometry.ts";

// What the painter's thread is sent. Houses, places and features are given by their indexes.

export interface Spot extends Point, Pick<KnownPlace, "sight" | "seenOn" | "guard" | "isRazed"> {
  /** `null` for a cell with no name of its own. */
  name: string | null;
  cell: string | null;
  owner: number | null;
  /** Whose home it is, or `free` for one that can still be picked. */
  home: number | "free" | null;
  score: number;
  isUnexplored: boolean;
  features: number[];
}

/** One house's forces in one place. */
export interface Stack {
  spot: number;
  house: number;
  names: string[];
  points: number | null;
  isFortified: boolean;
  seenOn: number | null;
}

export interface Route {
  /** `later` is the part of a planned move that this turn does not reach. */
  kind: "move" | "retreat" | "attack" | "planned" | "later";
  house: number;
  path: number[];
}

export interface MapScene {
  name: string;
  stage: string;
  /** Whose secret it is. */
  reader: number | "referee" | null;
  isDisclosed: boolean;
  words: Words;
  grid: Edition["grid"];
  /** What the club's picture is fitted to: the whole map, its own pixels, or a width in the units of `at`. */
  backdrop: "map" | "pixels" | number | null;
  isLaidOut: boolean;
  frame: Box | null;
  focus: number | null;
  houses: { name: string; score: number; isOut: boolean }[];
  colours: Colour[];
  features: Feature[];
  spots: Spot[];
  links: [number, number][];
  stacks: Stack[];
  routes: Route[];
  battles: { spot: number; number: number; isSettled: boolean }[];
}

type HouseIndex = (house: string | null) => number | null;

function spotsOf({ game, turn }: CustomView, board: Board, houseOf: HouseIndex): Spot[] {
  const points = positionsOf(board);
  const homes = new Map(game.standings.map(({ name, home, isOut }) => [home, isOut ? null : houseOf(name)]));
  const features = new Map(board.edition.features.map(({ name }, index) => [name, index]));
  return placesIn(game).map(
    ({ place, sight, seenOn, guard, isRazed, owner, features: names, find, prospects }, index) => {
      const { x, y } = required(points[index], "position");
      return {
        x,
        y,
        name: place.name === place.cell ? null : place.name,
        cell: place.cell,
        sight,
        seenOn,
        // A home lost its guard when it was picked, which everybody knows.
        guard: sight === "unseen" && homes.has(place.name) ? 0 : guard,
        isRazed,
        owner: houseOf(owner),
        home: homes.get(place.name) ?? (place.home && turn === 0 ? "free" : null),
        score: place.score + (find?.score ?? 0),
        isUnexplored: prospects.length > 0,
        features: names.flatMap((name) => features.get(name) ?? []),
      };
    },
  );
}

/** A grid's neighbours need no line. */
function linksOf(board: Board): [number, number][] {
  const points = positionsOf(board);
  const links: [number, number][] = [];
  for (const [from, place] of board.places.entries()) {
    for (const to of place.links) {
      const [a, b] = [points[from], points[to]];
      if (a && b && from < to && (!board.edition.grid || (a.x - b.x) ** 2 + (a.y - b.y) ** 2 > 1.1))
        links.push([from, to]);
    }
  }
  return links;
}

function stacksOf({ game }: CustomView, board: Board, houseOf: HouseIndex): Stack[] {
  return groupBy(game.forces, ({ place, house, seenOn }) => JSON.stringify([place, house, seenOn])).flatMap(
    (forces) => {
      const [{ place, seenOn }] = forces;
      const [spot, house] = [board.indexes.get(place), houseOf(forces[0].house)];
      if (spot === undefined || house === null) return [];
      const points = forces.flatMap((force) => force.points ?? []);
      return {
        spot,
        house,
        names: forces.map(({ name }) => name),
        points: points.length === forces.length ? sum(points) : null,
        isFortified: forces.some((force) => force.isFortified),
        seenOn,
      };
    },
  );
}

function routesOf({ game }: CustomView, board: Board, houseOf: HouseIndex): Route[] {
  const route = (kind: Route["kind"], name: string, places: string[]): Route[] => {
    const [house, path] = [houseOf(name), places.flatMap((place) => board.indexes.get(place) ?? [])];
    // A new file may have dropped a place that was only passed through.
    return house !== null && path.length > 1 && path.length === places.length ? [{ kind, house, path }] : [];
  };
  const made = game.steps.flatMap(({ kind, house, from, to }) => route(kind, house, [from, to]));
  const planned = game.holdings.flatMap(({ house, plan }) => [
    ...plan.tasks.flatMap(({ place, path, reach }) => [
      ...route("later", house, [place, ...path].slice(reach)),
      ...route("planned", house, [place, ...path].slice(0, reach + 1)),
    ]),
    ...plan.attacks.flatMap(({ from, to }) => route("planned", house, [from, to])),
  ]);
  return [...made, ...planned];
}

function backdropOf({ game }: CustomView, { grid, isLaidOut, places }: Edition): MapScene["backdrop"] {
  if (game.backdrop === null) return null;
  if (grid || isLaidOut) return "map";
  return typeof places[0]?.at === "string" ? SQUARES.columns : "pixels";
}

export function sceneOf(view: CustomView, frame: Box | null, focus: string | null = null): MapScene {
  const { viewer, game, turn, phase } = view;
  const board = boardOf(game);
  const { words, grid, features, isLaidOut } = board.edition;
  const indexes = new Map<string | null, number>(view.houses.map(({ name }, index) => [name, index]));
  const houseOf: HouseIndex = (house) => indexes.get(house) ?? null;
  const lastRevealed = phase === "orders" ? turn - 1 : turn;
  return {
    name: view.name,
    stage: turn === 0 ? "Setup" : phase === "over" ? `Ended on turn ${turn}` : `Turn ${turn}`,
    reader: viewer.kind === "seat" ? houseOf(viewer.house) : viewer.kind === "referee" ? "referee" : null,
    isDisclosed: !!view.isDisclosed,
    words,
    grid,
    backdrop: backdropOf(view, board.edition),
    isLaidOut,
    frame,
    focus: focus === null ? null : indexOf(board, focus),
    houses: view.houses.map(({ name }) => {
      const { score = 0, isOut = false } = game.standings.find((each) => each.name === name) ?? {};
      return { name, score, isOut };
    }),
    colours: coloursOf(view),
    features,
    spots: spotsOf(view, board, houseOf),
    links: linksOf(board),
    stacks: stacksOf(view, board, houseOf),
    routes: routesOf(view, board, houseOf),
    battles: game.battles.flatMap(({ number, place, isSettled, turn: fought }) => {
      const spot = board.indexes.get(place);
      return spot !== undefined && (!isSettled || fought >= lastRevealed) ? [{ spot, number, isSettled }] : [];
    }),
  };
}
