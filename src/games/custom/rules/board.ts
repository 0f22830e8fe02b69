import { required } from "../../../engine/lists.ts";
import { lazy } from "../../../engine/memo.ts";
import { bareName, fold } from "../../../engine/names.ts";
import type { Edition, Feature, Find, Place } from "./edition.ts";

/** An edition with its indexes. It is shared by every copy of the campaign, so nothing may change it. */
export interface Board {
  edition: Edition;
  places: readonly Place[];
  /** A place's index, by its exact name. */
  indexes: ReadonlyMap<string, number>;
  features: ReadonlyMap<string, Feature>;
  finds: ReadonlyMap<string, Find>;
  /** The place that typed text names, by its name or its cell. */
  find(text: string): Place | undefined;
}

function indexed(edition: Edition): Board {
  const { places } = edition;
  const spelled = (form: (name: string) => string): (() => Map<string, Place>) =>
    lazy(
      () =>
        new Map([
          ...places.flatMap((place) => (place.cell === null ? [] : [[form(place.cell), place] as const])),
          ...places.map((place) => [form(place.name), place] as const),
        ]),
    );
  const [folded, bare] = [spelled(fold), spelled(bareName)];
  return {
    edition,
    places,
    indexes: new Map(places.map(({ name }, index) => [name, index])),
    features: new Map(edition.features.map((feature) => [feature.name, feature])),
    finds: new Map(edition.finds?.map((find) => [find.name, find])),
    find: (text) => folded().get(fold(text)) ?? bare().get(bareName(text)),
  };
}

const KEPT = 16;
const boards = new Map<string, Board>();

/** Takes the game's state, or its part of a view. */
export function boardOf({ edition }: { edition: string }): Board {
  const known = boards.get(edition);
  if (known) return known;
  const board = indexed(JSON.parse(edition));
  for (const oldest of [...boards.keys()].slice(0, 1 - KEPT)) boards.delete(oldest);
  boards.set(edition, board);
  return board;
}

export const indexOf = (board: Board, place: string): number => required(board.indexes.get(place), "place");

export const placeAt = (board: Board, index: number): Place => required(board.places[index], "place");

export const placeNamed = (board: Board, name: string): Place => placeAt(board, indexOf(board, name));

/** In the file's order. */
export const neighboursOf = (board: Board, place: string): string[] =>
  placeNamed(board, place).links.map((index) => placeAt(board, index).name);

/** How many links each place is from the nearest of some places, as far as `most`. The nearest come first. */
export function distancesFrom(board: Board, starts: Iterable<string>, most = Infinity): Map<string, number> {
  const links = new Int32Array(board.places.length).fill(-1);
  const reached = [...new Set(starts)].map((start) => indexOf(board, start));
  for (const at of reached) links[at] = 0;
  for (const at of reached) {
    const distance = (links[at] ?? 0) + 1;
    if (distance > most) break;
    for (const next of placeAt(board, at).links) {
      if (links[next] !== -1) continue;
      links[next] = distance;
      reached.push(next);
    }
  }
  return new Map(reached.map((at) => [placeAt(board, at).name, links[at] ?? 0]));
}
