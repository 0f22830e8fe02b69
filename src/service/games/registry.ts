import { refuse } from "../refusals.ts";
import { asteroidGame } from "./asteroid.ts";
import type { Game } from "./game.ts";
import { missionsGame } from "./missions.ts";
import { wingGame } from "./wing.ts";

export const GAMES: readonly Game[] = [asteroidGame, missionsGame, wingGame];

export const gameOf = (rules: string): Game =>
  GAMES.find((game) => game.ruleset.id === rules) ??
  refuse({ kind: "no-such-game", rules, games: GAMES.map((game) => game.ruleset.id) });
