import { z } from "zod";
import { MAX_NAME_LENGTH } from "../../engine/names.ts";
import { MISSIONS } from "./tables.ts";

const whole = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);

export const MOST_POINTS = 100_000;
export const MOST_HULL = 10_000;
export const MOST_STATS = 600;

const figures = { points: whole(1, MOST_POINTS), hull: whole(1, MOST_HULL) };
const stats = z.string().min(1).max(MOST_STATS);
const design = z.strictObject({ ...figures, stats: stats.optional() });
const swing = z.strictObject({ ahead: whole(-3, 3), behind: whole(-3, 3) });
const byD6 = z.array(z.enum(MISSIONS)).length(6);

/** What the rule text leaves to the house. The keys are as the referee sees them in the file. */
export const houseTablesSchema = z.strictObject({
  sizes: z.strictObject({ squadron: whole(1, 100), task_force: whole(1, 1000) }),
  ships: z.strictObject({ warship: design, merchant: design, station: design }),
  enemy_sheet: z
    .array(
      z.strictObject({
        class: z.string().trim().min(1).max(MAX_NAME_LENGTH),
        points: figures.points.optional(),
        hull: figures.hull.optional(),
        stats: stats.optional(),
      }),
    )
    .max(1000),
  morale: z.strictObject({
    winner_dice: whole(1, 6),
    loser_dice: whole(1, 6),
    always_fails_from: whole(2, 7),
    most_passes: whole(1, 6),
    by_one: swing,
    by_two: swing,
  }),
  next_mission: z.strictObject({ after_success: byD6, after_failure: byD6 }),
});
export type HouseTables = z.infer<typeof houseTablesSchema>;

export const HOUSE_DEFAULTS: HouseTables = {
  sizes: { squadron: 3, task_force: 12 },
  ships: {
    warship: { points: 100, hull: 4 },
    merchant: { points: 10, hull: 2 },
    station: { points: 400, hull: 12 },
  },
  enemy_sheet: [],
  morale: {
    winner_dice: 3,
    loser_dice: 2,
    always_fails_from: 6,
    most_passes: 2,
    by_one: { ahead: 0, behind: -1 },
    by_two: { ahead: 1, behind: -1 },
  },
  next_mission: {
    after_success: ["patrol", "hunt", "hunt", "convoy", "attack", "attack"],
    after_failure: ["patrol", "patrol", "convoy", "defend", "defend", "defend"],
  },
};

export const TABLE_NOTES: Record<keyof HouseTables, string> = {
  sizes: "Ships in a squadron and in a task force. Sailing with another number draws a warning only.",
  ships: "Points and hull where a sheet gives none. Add stats to any of them for /combat.",
  enemy_sheet:
    "The enemy's ships, taken in turn from the top. Each has a class, and may have points, hull and stats.\nWhile it is empty, the enemy mirrors the players.",
  morale:
    "After a mission each side rolls D6s at or under its own morale.\nby_one and by_two: the change for the side ahead on passes, and for the side behind.",
  next_mission: "The next mission for each face of a D6, from 1 to 6.",
};
