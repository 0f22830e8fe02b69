import { asteroidGame } from "./asteroid/index.ts";
import { customGame } from "./custom/index.ts";
import type { Game } from "./game.ts";
import { missionsGame } from "./missions/index.ts";
import { wingGame } from "./wing/index.ts";
import { withDiplomacy } from "./with-diplomacy.ts";

/** The only file that imports a game. The first is the default of `/campaign new`. */
export const GAMES: readonly Game[] = [asteroidGame, missionsGame, wingGame, customGame].map(withDiplomacy);
