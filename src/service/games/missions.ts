import { battleOutcome, battleShips } from "../../intake/missions/combat.ts";
import { checkStats, ENEMY_SHEET, MISSIONS_SHEET } from "../../intake/missions/sheet.ts";
import { missionsVocabulary } from "../../intake/missions/vocabulary.ts";
import { missionsChoices } from "../../render/missions/panel.ts";
import { missionsVoice } from "../../render/missions/voice.ts";
import { commander } from "../../rules/missions/computer.ts";
import { houseTablesSchema } from "../../rules/missions/house-tables.ts";
import { ownPlan } from "../../rules/missions/orders/steer.ts";
import { readPress } from "../../rules/missions/pad.ts";
import { missions } from "../../rules/missions/ruleset.ts";
import { fleetOf } from "../../rules/missions/ships.ts";
import type { SheetShip } from "../../rules/missions/state.ts";
import type { Missions, MissionsView } from "../../rules/missions/types.ts";
import type { Game } from "./game.ts";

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

export const missionsGame: Game<Missions> = {
  ruleset: missions,
  voice: missionsVoice,
  computer: commander,
  sheet: MISSIONS_SHEET,
  samples: "missions",
  stakes: [],
  noPilots: true,
  vocabulary: missionsVocabulary,
  choices: missionsChoices,
  press: readPress,
  combat: { ships: battleShips, outcome: battleOutcome },
  checkTables: (tables) => checkStats(houseTablesSchema.parse(tables)),
  enemySheet: { table: "enemy_sheet", sheet: ENEMY_SHEET },
  sheetOf,
};
