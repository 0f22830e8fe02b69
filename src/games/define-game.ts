import type { Defaulted } from "../engine/define-ruleset.ts";
import type { GameTypes } from "../engine/ruleset.ts";
import { CLASS, NAME, optional, POINTS } from "../intake/sheet/columns.ts";
import { defineSheet } from "../intake/sheet/sheet.ts";
import type { Presenter } from "../render/presenter.ts";
import type { Game } from "./game.ts";

/** It is read only so that the rules can refuse it. */
const UNUSED_SHEET = defineSheet({
  columns: { name: NAME, class: optional(CLASS, null), points: optional(POINTS, null) },
  examples: [{ name: "Ship" }],
  isGameWord: () => false,
  ship: (): unknown => null,
  cells: () => ({}),
  points: () => null,
});

type Fleets<T extends GameTypes> = Pick<Game<T>, "sheet" | "sheetOf">;
type Unneeded = "refusals" | "topics" | "houseRules" | "place" | "question" | "briefing" | "fleet";

/** A presenter as a game writes it. */
export type PresenterDefinition<T extends GameTypes> = Defaulted<Presenter<T>, Unneeded>;

type Definition<T extends GameTypes> = Defaulted<
  Omit<Game<T>, keyof Fleets<T> | "presenter">,
  "stakes" | "practice"
> & {
  presenter: PresenterDefinition<T>;
} & (Fleets<T> | { sheet?: never });

const PRESENTER: Pick<Presenter, Unneeded> = {
  refusals: {},
  topics: [],
  houseRules: {},
  place: { word: "starting place", prompt: "There is nothing to set up." },
  question: () => ({ text: "Choose one.", describe: () => undefined }),
  briefing: () => [],
  fleet: () => [],
};

/** A game without fleets gives neither `sheet` nor `sheetOf`, and needs no `samples/`. */
export function defineGame<T extends GameTypes>(game: Definition<T>): Game<T> {
  const { title } = game.presenter;
  const practice = {
    label: title,
    name: title,
    computers: game.computer ? 1 : 0,
    ...(!game.sheet && { sample: null }),
  };
  const shared = { stakes: [], practice, ...game, presenter: { ...PRESENTER, ...game.presenter } };
  return shared.sheet ? shared : { ...shared, sheet: UNUSED_SHEET, sheetOf: () => [], samples: () => [] };
}
