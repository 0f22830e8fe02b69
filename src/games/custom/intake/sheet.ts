import { CLASS, COUNT, DRIVE, HULL, NAME, optional, POINTS, SQUADRON } from "../../../intake/sheet/columns.ts";
import { defineSheet, type Sheet } from "../../../intake/sheet/sheet.ts";
import { RESERVE } from "../rules/house.ts";
import { isGameWord } from "../rules/order.ts";
import type { SheetUnit } from "../rules/state.ts";

const others = (aliases: readonly string[], own: string, ...more: string[]): string[] => [
  ...aliases.filter((alias) => alias !== own),
  ...more,
];

export const CUSTOM_SHEET: Sheet<SheetUnit> = defineSheet({
  columns: {
    name: NAME,
    class: CLASS,
    points: optional(POINTS, null),
    speed: optional({ ...DRIVE, aliases: others(DRIVE.aliases, "speed", "drive") }, null),
    hull: optional({ ...HULL, aliases: others(HULL.aliases, "hull", "wounds") }, null),
    count: COUNT,
    force: optional(
      { ...SQUADRON, aliases: others(SQUADRON.aliases, "force", "squadron", "fleet", "army", "detachment", "warband") },
      null,
      `each such row joins ${RESERVE}`,
    ),
  },
  examples: [
    { name: "Ranger", class: "Scout", points: 50, speed: 2, hull: 5, count: 2, force: "Alpha" },
    { name: "Veteran", class: "Regular", points: 100, speed: 1, hull: 10, count: 3, force: "Bravo" },
  ],
  listLine: "2x Ranger (50 pts, speed 2, force Alpha)",
  isGameWord,
  ship: ({ count: _count, ...row }, name): SheetUnit => ({ ...row, name }),
  cells: (unit) => ({ ...unit }),
  points: (unit) => unit.points,
});
