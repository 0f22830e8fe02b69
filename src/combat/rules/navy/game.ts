import type { Game } from "../game.ts";
import { choices, fire, type NavyChoice, type NavyFire, type NavyOdds, odds } from "./fire.ts";
import { type NavySheet, type NavyStats, newSheet } from "./sheet.ts";

export const navy: Game<NavyStats, NavySheet, NavyFire, NavyOdds, NavyChoice> = {
  newSheet,
  life: (sheet) => ({ left: sheet.hull, of: sheet.fullHull }),
  wound(sheet, points) {
    sheet.hull -= points;
  },
  isArmed: (sheet) => sheet.stats.guns > 0,
  facts: ({ hull, shields }) => ({ hull, shields }),
  choices,
  fire,
  odds,
};
