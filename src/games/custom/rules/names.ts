import { bareName, findName, foldTyped } from "../../../engine/names.ts";
import type { Board } from "./board.ts";
import { refuse } from "./refusals.ts";

const MOST_SUGGESTED = 5;

/** Gives the place's own spelling, or refuses. */
export function parsePlace(board: Board, text: string): string {
  const found = board.indexes.has(text) ? text : board.find(text)?.name;
  if (found !== undefined) return found;
  const start = bareName(text).slice(0, 2);
  const near = board.places.map(({ name }) => name).filter((name) => bareName(name).startsWith(start));
  return refuse(board, { kind: "no-such-place", text, near: near.slice(0, MOST_SUGGESTED) });
}

export function parseFeature(board: Board, name: string): string {
  const features = [...board.features.keys()];
  return findName(features, name) ?? refuse(board, { kind: "no-such-feature", name, features });
}

export const UNEXPLORED = "unexplored";

/** The stem with each of the lowest numbers that no taken name has. */
export function numberedNames(stem: string, taken: readonly { name: string }[], count: number, first = 1): string[] {
  const used = new Set(taken.map(({ name }) => foldTyped(name)));
  const names: string[] = [];
  for (let number = first; names.length < count; number++)
    if (!used.has(foldTyped(`${stem} ${number}`))) names.push(`${stem} ${number}`);
  return names;
}
