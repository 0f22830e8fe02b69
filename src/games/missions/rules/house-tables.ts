import { z } from "zod";
import { MAX_NAME_LENGTH } from "../../../engine/names.ts";
import { MISSIONS } from "./tables.ts";

const whole = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);

export const MOST_POINTS = 100_000;
export const MOST_HULL = 10_000;
export const MOST_STATS = 600;

const figures = { points: whole(1, MOST_POINTS), hull: whole(1, MOST_HULL) };
const stats = z.string().min(1).max(MOST_STATS);
const design = z.strictObject(figures);
const records = z.strictObject({ warship: stats, merchant: stats, station: stats });
const swing = z.strictObject({ ahead: whole(-3, 3), behind: whole(-3, 3) });
const byD6 = z.array(z.enum(MISSIONS)).length(6);

/** What the rule text leaves to the house. The keys are as the referee sees them in the file. */
export const houseTablesSchema = z.strictObject({
  sizes: z.strictObject({ squadron: whole(1, 100), task_force: whole(1, 1000) }),
  ships: z.strictObject({ warship: design, merchant: design, station: design }),
  gunfire: z.strictObject({ navy: records, knights: records }),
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
  gunfire: {
    navy: {
      warship: "class 3; guns 2; shields 1; hull 4",
      merchant: "class 1; guns 0; shields 0; hull 2",
      station: "class 5; guns 4; shields 3; hull 12",
    },
    knights: {
      warship: "profile 4; armor 5; criticals 4; 1-5: shield, engine; 6-10: missiles, beam 4/3/1",
      merchant: "profile 5; armor 2; criticals 2; 1-10: cargo, engine",
      station: "profile 8; armor 10, 8; criticals 12; 1-5: shield, shield, beam 6/4/2; 6-10: missiles, beam 6/4/2",
    },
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
  ships: "Points and hull where a sheet gives none.",
  gunfire: "The stats in /combat of a ship that has none of its own, for each game.",
  enemy_sheet:
    "The enemy's ships, taken in turn from the top. Each has a class, and may have points, hull and stats.\nWhile it is empty, the enemy mirrors the players.",
  morale:
    "After a mission each side rolls D6s at or under its own morale.\nby_one and by_two: the change for the side ahead on passes, and for the side behind.",
  next_mission: "The next mission for each face of a D6, from 1 to 6.",
};
