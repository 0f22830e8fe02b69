import type { Game } from "../game.ts";
import { CLUB_FILE } from "./intake/file/index.ts";
import { PRACTICE_STARTS } from "./intake/file/ready-made.ts";
import { customVocabulary } from "./intake/orders.ts";
import { CUSTOM_SHEET } from "./intake/sheet.ts";
import { customChoices } from "./render/panel.ts";
import { customPresenter } from "./render/presenter.ts";
import { customComputer } from "./rules/computer/computer.ts";
import { ownHoldings } from "./rules/knowledge.ts";
import { custom } from "./rules/ruleset.ts";
import { samplesIn } from "./rules/samples.ts";
import { sheetOf } from "./rules/setup.ts";
import type { Custom } from "./rules/types.ts";

export const customGame: Game<Custom> = {
  ruleset: custom,
  presenter: customPresenter,
  computer: customComputer,
  sheet: CUSTOM_SHEET,
  samples: samplesIn,
  file: CLUB_FILE,
  practice: PRACTICE_STARTS,
  stakes: [],
  vocabulary: customVocabulary,
  startOrder: (place, campaign) => ({ kind: "home", place: custom.names.parsePlace(place, campaign) }),
  choices: customChoices,
  writerOf: (event) => (event.kind === "note" ? event.house : undefined),
  accounts: (event) => (event.kind === "books" ? [{ house: event.house, name: "money", account: event.money }] : []),
  sheetOf: (view) => sheetOf(ownHoldings(view).units),
};
