import { defineGame } from "../define-game.ts";
import { WING_MARKS } from "./intake/marks.ts";
import { WING_SHEET } from "./intake/sheet.ts";
import { wingVocabulary } from "./intake/vocabulary.ts";
import { wingChoices } from "./render/panel.ts";
import { wingPresenter } from "./render/presenter.ts";
import { wingComputer } from "./rules/computer/computer.ts";
import { sheetOf } from "./rules/fleet.ts";
import { parseHex } from "./rules/hex.ts";
import { ownWing } from "./rules/known.ts";
import { wing } from "./rules/ruleset.ts";
import type { WingGame } from "./rules/types.ts";

export const wingGame = defineGame<WingGame>({
  ruleset: wing,
  presenter: wingPresenter,
  computer: wingComputer,
  sheet: WING_SHEET,
  practice: { label: "Hex campaign", name: "The Reach", computers: 2 },
  marks: WING_MARKS,
  vocabulary: wingVocabulary,
  startOrder: (place) => ({ kind: "capital", hex: parseHex(place) }),
  shareOrder: (place, house) => ({ kind: "share", hex: parseHex(place), house, claim: null }),
  accounts: (event, [house]) =>
    event.kind === "books" && house !== undefined
      ? [
          { house, name: "cash", account: event.books.cash },
          { house, name: "VP", account: event.books.vp },
          ...event.books.squadrons.map(({ name, rp }) => ({ house, name: `RP of ${name}`, account: rp })),
        ]
      : [],
  choices: wingChoices,
  sheetOf: (view) => sheetOf(ownWing(view)),
});
