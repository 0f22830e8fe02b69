import { CLASS, COUNT, DRIVE, HULL, NAME, optional, POINTS, SQUADRON } from "../../../intake/sheet/columns.ts";
import { defineSheet, type Sheet } from "../../../intake/sheet/sheet.ts";
import { RESERVE } from "../rules/house.ts";
import { isGameWord } from "../rules/order.ts";
import type { SheetUnit } from "../rules/state.ts";

export const CUSTOM_SHEET: Sheet<SheetUnit> = defineSheet({
  columns: {
    name: NAME,
    class: CLASS,
    points: optional(POINTS, null),
    speed: optional({ ...DRIVE, aliases: DRIVE.aliases.map((alias) => (alias === "speed" ? "drive" : alias)) }, null),
    hull: optional({ ...HULL, aliases: [...HULL.aliases, "wounds"] }, null),
    count: COUNT,
    squadron: {
      ...optional(SQUADRON, null, `each such row joins ${RESERVE}`),
      header: "force",
      aliases: [...SQUADRON.aliases, "fleet", "army", "detachment", "warband"],
    },
  },
  examples: [
    { name: "Ranger", class: "Scout", points: 50, speed: 2, hull: 5, count: 2, squadron: "Alpha" },
    { name: "Veteran", class: "Regular", points: 100, speed: 1, hull: 10, count: 3, squadron: "Bravo" },
  ],
  listLine: "2x Ranger (50 pts, speed 2, force Alpha)",
  isGameWord,
  ship: ({ count: _count, squadron, ...row }, name): SheetUnit => ({ ...row, name, force: squadron }),
  cells: ({ force, ...unit }) => ({ ...unit, squadron: force }),
  points: (unit) => unit.points,
});
