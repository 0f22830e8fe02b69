import { parseStats } from "../../../combat/intake/stats.ts";
import { RULES, type Rules } from "../../../combat/rules/game.ts";
import { GAMES } from "../../../combat/rules/state.ts";
import { Refused } from "../../../engine/refusal.ts";
import {
  CLASS,
  COUNT,
  choice,
  flag,
  HULL,
  NAME,
  optional,
  POINTS,
  SQUADRON,
  text,
} from "../../../intake/sheet/columns.ts";
import { defineSheet, type Sheet } from "../../../intake/sheet/sheet.ts";
import { type HouseTables, MOST_STATS } from "../rules/house-tables.ts";
import { isGameWord } from "../rules/order.ts";
import type { SheetShip } from "../rules/state.ts";
import { qualityName } from "../rules/tables.ts";

const QUALITY = choice(
  [
    [2, "raw", "2"],
    [3, "green", "3"],
    [4, "veteran", "4", "vet"],
    [5, "elite", "5"],
  ],
  ["crew", "crew quality", "cq", "rep", "experience"],
);

/** What keeps the ship alive in `/combat`. Refuses stats that do not read. */
function hullOfStats(written: string, { rules, row }: { rules?: Rules; row?: number } = {}): number {
  const read = parseStats(written, rules);
  if (!read.ok) throw new Refused(Object.assign({ row }, read.refusal));
  const game = GAMES[read.value.rules];
  return game.life(game.newSheet(row ? `Row ${row}` : "A ship", read.value, false)).of;
}

const WRITTEN = optional(text(MOST_STATS, ["statistics", "combat stats"]), null);
const STATS: typeof WRITTEN = {
  ...WRITTEN,
  read(at, sheet) {
    const written = WRITTEN.read(at, sheet);
    hullOfStats(at.value, { row: at.row });
    return written;
  },
};

const hullOf = ({ hull, stats }: Pick<SheetShip, "hull" | "stats">): number | null =>
  hull ?? (stats === null ? null : hullOfStats(stats));

const frigate = { class: "Frigate", squadron: "Alpha", points: 100, stats: "class 3; guns 2; shields 1; hull 4" };

export const MISSIONS_SHEET: Sheet<SheetShip> = defineSheet({
  columns: {
    name: NAME,
    class: CLASS,
    quality: QUALITY,
    count: COUNT,
    squadron: optional(SQUADRON, null, "such ships sail together as one force"),
    flagship: flag(["flag", "flag ship", "leader"]),
    points: optional(POINTS, null, "the house default"),
    hull: optional(HULL, null),
    stats: STATS,
  },
  examples: [
    { ...frigate, name: "Jaguar", quality: "veteran", count: 1, flagship: true, hull: 4 },
    { ...frigate, name: "Lynx", quality: "green", count: 2, flagship: false, hull: 4 },
  ],
  listLine: "2x Lynx (green, 100 pts, hull 4)",
  isGameWord,
  ship: ({ count: _count, ...row }, name): SheetShip => ({ ...row, name, hull: hullOf(row) }),
  cells: (ship) => ({ ...ship, quality: qualityName(ship.quality) }),
  points: (ship) => ship.points,
});

type EnemyDesign = HouseTables["enemy_sheet"][number];

/** Like a player's sheet, but the dice give the crews and the contacts their names. */
export const ENEMY_SHEET: Sheet<EnemyDesign> = defineSheet({
  columns: {
    name: NAME,
    class: CLASS,
    count: COUNT,
    points: optional(POINTS, null),
    hull: optional(HULL, null),
    stats: STATS,
  },
  examples: [{ name: "Talon", class: "Raider", count: 2, points: 100, hull: 4, stats: frigate.stats }],
  isGameWord: () => false,
  ship(row): EnemyDesign {
    const { points, stats } = row;
    const hull = hullOf(row);
    return { class: row.class, ...(points && { points }), ...(hull && { hull }), ...(stats && { stats }) };
  },
  cells: (design) => ({ ...design, name: design.class }),
  points: (design) => design.points ?? null,
});

/** Refuses stats that `/combat` could not read. */
export function checkStats({ gunfire, enemy_sheet }: HouseTables): void {
  for (const rules of RULES) for (const stats of Object.values(gunfire[rules])) hullOfStats(stats, { rules });
  for (const [at, { stats }] of enemy_sheet.entries()) if (stats !== undefined) hullOfStats(stats, { row: at + 1 });
}
