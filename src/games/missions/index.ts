import { defineGame } from "../define-game.ts";
import { battleOutcome, battleShips } from "./intake/combat.ts";
import { checkStats, ENEMY_SHEET, MISSIONS_SHEET } from "./intake/sheet.ts";
import { missionsVocabulary } from "./intake/vocabulary.ts";
import { missionsChoices } from "./render/panel.ts";
import { missionsPresenter } from "./render/presenter.ts";
import { commander } from "./rules/computer.ts";
import { houseTablesSchema } from "./rules/house-tables.ts";
import { ownPlan } from "./rules/orders/steer.ts";
import { readPress } from "./rules/pad.ts";
import { missions } from "./rules/ruleset.ts";
import { fleetOf } from "./rules/ships.ts";
import type { SheetShip } from "./rules/state.ts";
import type { Missions, MissionsView } from "./rules/types.ts";

function sheetOf(view: MissionsView): SheetShip[] {
  const { house } = ownPlan(view);
  return fleetOf(view.game, house).map(({ name, quality, squadron, flagship, points, hull, stats, ...ship }) => ({
    name,
    class: ship.class,
    quality,
    squadron,
    flagship,
    points,
    hull,
    stats,
  }));
}

export const missionsGame = defineGame<Missions>({
  ruleset: missions,
  presenter: missionsPresenter,
  computer: commander,
  sheet: MISSIONS_SHEET,
  practice: { label: "Missions campaign", name: "Border Watch", computers: 0, sample: "Squadron" },
  vocabulary: missionsVocabulary,
  choices: missionsChoices,
  press: readPress,
  combat: { ships: battleShips, outcome: battleOutcome },
  checkTables: (tables) => checkStats(houseTablesSchema.parse(tables)),
  enemySheet: { table: "enemy_sheet", sheet: ENEMY_SHEET },
  sheetOf,
});
