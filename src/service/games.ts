import type { Game } from "../games/game.ts";
import { GAMES } from "../games/registry.ts";
import { refuse } from "./refusals.ts";

export const gameOf = (rules: string): Game =>
  GAMES.find((game) => game.ruleset.id === rules) ??
  refuse({ kind: "no-such-game", rules, games: GAMES.map((game) => game.ruleset.id) });
