import { ASTEROID_SHEET } from "../../intake/asteroid/sheet.ts";
import { asteroidVocabulary } from "../../intake/asteroid/vocabulary.ts";
import { asteroidChoices } from "../../render/asteroid/panel.ts";
import { asteroidVoice } from "../../render/asteroid/voice.ts";
import { BASE } from "../../rules/asteroid/battles/stakes.ts";
import { asteroidComputer } from "../../rules/asteroid/computer/computer.ts";
import { sheetOf } from "../../rules/asteroid/fleet.ts";
import { ownFleet } from "../../rules/asteroid/knowledge.ts";
import { asteroid } from "../../rules/asteroid/ruleset.ts";
import type { Asteroid } from "../../rules/asteroid/types.ts";
import type { Game } from "./game.ts";

export const asteroidGame: Game<Asteroid> = {
  ruleset: asteroid,
  voice: asteroidVoice,
  computer: asteroidComputer,
  sheet: ASTEROID_SHEET,
  samples: "fleets",
  stakes: [BASE],
  vocabulary: asteroidVocabulary,
  choices: asteroidChoices,
  accounts: (event) =>
    (event.kind === "books" ? event.houses : []).flatMap(({ house, ore, ap }) => [
      { house, name: "ore", account: ore },
      { house, name: "AP", account: ap },
    ]),
  sheetOf: (view) => sheetOf(ownFleet(view).ships),
};
