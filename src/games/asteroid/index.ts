import { defineGame } from "../define-game.ts";
import { ASTEROID_SHEET } from "./intake/sheet.ts";
import { asteroidVocabulary } from "./intake/vocabulary.ts";
import { asteroidChoices } from "./render/panel.ts";
import { asteroidPresenter } from "./render/presenter.ts";
import { BASE } from "./rules/battles/stakes.ts";
import { asteroidComputer } from "./rules/computer/computer.ts";
import { sheetOf } from "./rules/fleet.ts";
import { ownFleet } from "./rules/knowledge.ts";
import { parseArea } from "./rules/map.ts";
import { asteroid } from "./rules/ruleset.ts";
import type { Asteroid } from "./rules/types.ts";

export const asteroidGame = defineGame<Asteroid>({
  ruleset: asteroid,
  presenter: asteroidPresenter,
  computer: asteroidComputer,
  sheet: ASTEROID_SHEET,
  practice: { label: "Asteroid campaign", name: "The Belt", computers: 3 },
  stakes: [BASE],
  vocabulary: asteroidVocabulary,
  startOrder: (place) => ({ kind: "base", area: parseArea(place) }),
  shareOrder: (place, house) => ({ kind: "share", area: parseArea(place), house }),
  choices: asteroidChoices,
  accounts: (event) =>
    (event.kind === "books" ? event.houses : []).flatMap(({ house, ore, ap }) => [
      { house, name: "ore", account: ore },
      { house, name: "AP", account: ap },
    ]),
  sheetOf: (view) => sheetOf(ownFleet(view).ships),
});
