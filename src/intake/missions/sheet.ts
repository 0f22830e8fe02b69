import { unwrap } from "../../engine/refusal.ts";
import { GAMES } from "../../rules/combat/state.ts";
import { type HouseTables, MOST_STATS } from "../../rules/missions/house-tables.ts";
import { isGameWord } from "../../rules/missions/order.ts";
import type { SheetShip } from "../../rules/missions/state.ts";
import { qualityName } from "../../rules/missions/tables.ts";
import { parseStats } from "../combat/stats.ts";
import { CLASS, COUNT, choice, flag, HULL, NAME, optional, POINTS, SQUADRON, text } from "../sheet/columns.ts";
import { defineSheet, type Sheet } from "../sheet/sheet.ts";

const QUALITY = choice(
  [
    [2, "raw", "2"],
    [3, "green", "3"],
    [4, "veteran", "4", "vet"],
    [5, "elite", "5"],
  ],
  ["crew", "crew quality", "cq", "rep", "experience"],
);

/** What keeps the ship alive in `/combat`, so that damage can pass between the two. Refuses stats that do not read. */
export function hullOfStats(name: string, written: string): number {
  const stats = unwrap(parseStats(written));
  const game = GAMES[stats.rules];
  return game.life(game.newSheet(name, stats, false)).of;
}

const STATS = optional(text(MOST_STATS, ["statistics", "combat stats"]), null);

function hullOf({ name, hull, stats }: Pick<SheetShip, "name" | "hull" | "stats">): number | null {
  const implied = stats === null ? null : hullOfStats(name, stats);
  return hull ?? implied;
}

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
  isGameWord,
  ship: ({ count: _count, ...row }, name): SheetShip => ({ ...row, name, hull: hullOf(row) }),
  cells: (ship) => ({ ...ship, quality: qualityName(ship.quality) }),
  points: (ship) => ship.points,
});

export type EnemyDesign = HouseTables["enemy_sheet"][number];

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
export function checkStats({ ships, enemy_sheet }: HouseTables): void {
  const designs = [...Object.entries(ships), ...enemy_sheet.map((design) => [design.class, design] as const)];
  for (const [name, { stats }] of designs) if (stats !== undefined) hullOfStats(name, stats);
}
