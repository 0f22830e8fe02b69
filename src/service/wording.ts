import { COMBAT_REFUSALS } from "../combat/render/refusals.ts";
import { COMBAT_TABLE_REFUSALS } from "../combat/render/table-refusals.ts";
import { COMBAT_TEXT_REFUSALS } from "../combat/render/text-refusals.ts";
import { required } from "../engine/lists.ts";
import type { Refusal } from "../engine/refusal.ts";
import { GAMES } from "../games/registry.ts";
import { FILE_REFUSALS } from "../render/campaign-file.ts";
import { DATA_REFUSALS } from "../render/data/refusals.ts";
import { DIPLOMACY_REFUSALS } from "../render/diplomacy/refusals.ts";
import { GAZETTE_REFUSALS } from "../render/gazette/post.ts";
import { NUMBER_REFUSALS } from "../render/intake/number-refusals.ts";
import { LOSS_REFUSALS, ORDER_REFUSALS } from "../render/intake/order-refusals.ts";
import { SHEET_REFUSALS } from "../render/intake/sheet.ts";
import { TABLES_REFUSALS } from "../render/intake/tables.ts";
import { MOVE_REFUSALS } from "../render/outages.ts";
import { PICTURE_REFUSALS } from "../render/pictures/refusals.ts";
import { OVERRIDE_REFUSALS } from "../render/referee/refusals.ts";
import { ENGINE_REFUSALS } from "../render/refusals/engine.ts";
import { SERVICE_REFUSALS } from "../render/refusals/service.ts";
import { COMPUTER_REFUSALS } from "../render/seats/computers.ts";
import { SEAT_REFUSALS } from "../render/seats/refusals.ts";
import { STANDINGS_REFUSALS } from "../render/standings.ts";
import { STORY_REFUSALS } from "../render/stories.ts";
import { STYLE_REFUSALS } from "../render/styles.ts";
import { TIME_REFUSALS, WHEN_REFUSALS } from "../render/time/refusals.ts";
import { type Wording, word } from "../render/wording.ts";

/** By scope. A game's scope is its id. */
const TABLES = new Map<string, Wording<never>>([
  ["engine", ENGINE_REFUSALS],
  ["diplomacy", DIPLOMACY_REFUSALS],
  ["service", SERVICE_REFUSALS],
  ["computers", COMPUTER_REFUSALS],
  ["gazette", GAZETTE_REFUSALS],
  ["stories", STORY_REFUSALS],
  ["style", STYLE_REFUSALS],
  ["standings", STANDINGS_REFUSALS],
  ["overrides", OVERRIDE_REFUSALS],
  ["seats", SEAT_REFUSALS],
  ["time", TIME_REFUSALS],
  ["when", WHEN_REFUSALS],
  ["numbers", NUMBER_REFUSALS],
  ["move", MOVE_REFUSALS],
  ["orders", ORDER_REFUSALS],
  ["losses", LOSS_REFUSALS],
  ["tables", TABLES_REFUSALS],
  ["file", FILE_REFUSALS],
  ["sheet", SHEET_REFUSALS],
  ["combat", COMBAT_REFUSALS],
  ["combat-text", COMBAT_TEXT_REFUSALS],
  ["combat-table", COMBAT_TABLE_REFUSALS],
  ["data", DATA_REFUSALS],
  ["pictures", PICTURE_REFUSALS],
  ...GAMES.map((game) => [game.ruleset.id, game.presenter.refusals] as const),
]);

export const wordRefusal = (refusal: Refusal): string =>
  word<never, string>(required(TABLES.get(refusal.scope), `wording for ${refusal.scope}`), refusal);
