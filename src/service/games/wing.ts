import { WING_MARKS } from "../../intake/wing/marks.ts";
import { WING_SHEET } from "../../intake/wing/sheet.ts";
import { wingVocabulary } from "../../intake/wing/vocabulary.ts";
import { wingChoices } from "../../render/wing/panel.ts";
import { wingVoice } from "../../render/wing/voice.ts";
import { wingComputer } from "../../rules/wing/computer/computer.ts";
import { sheetOf } from "../../rules/wing/fleet.ts";
import { ownWing } from "../../rules/wing/known.ts";
import { wing } from "../../rules/wing/ruleset.ts";
import type { WingGame } from "../../rules/wing/types.ts";
import type { Game } from "./game.ts";

export const wingGame: Game<WingGame> = {
  ruleset: wing,
  voice: wingVoice,
  computer: wingComputer,
  sheet: WING_SHEET,
  samples: "wing",
  stakes: [],
  marks: WING_MARKS,
  vocabulary: wingVocabulary,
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
};
