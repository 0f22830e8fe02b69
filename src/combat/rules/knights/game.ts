import { sum } from "../../../engine/lists.ts";
import type { Game } from "../game.ts";
import { fire, type KnightsFire } from "./fire.ts";
import { type KnightsOdds, odds } from "./odds.ts";
import { D10, type KnightsSheet, type KnightsStats, newSheet, working } from "./sheet.ts";
import { choices, isReady, type KnightsChoice, weaponsOf } from "./weapons.ts";

export const knights: Game<KnightsStats, KnightsSheet, KnightsFire, KnightsOdds, KnightsChoice> = {
  initiativeDie: D10,
  newSheet: (_name, stats) => newSheet(stats),
  life: (sheet) => ({ left: sheet.criticals, of: sheet.stats.criticals }),
  wound(sheet, points) {
    sheet.criticals -= points;
  },
  isArmed: (sheet) => weaponsOf(sheet).some(isReady),
  facts: (sheet) => ({ shields: working(sheet, "shield"), armor: sum(sheet.armor), criticals: sheet.criticals }),
  choices,
  fire,
  odds,
};
