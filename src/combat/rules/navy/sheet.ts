import { z } from "zod";
import { refuse } from "../refusals.ts";

export const NAVY_LIMITS = {
  class: { least: 0, most: 9 },
  guns: { least: 0, most: 50 },
  shields: { least: 0, most: 20 },
  hull: { least: 1, most: 60 },
  hangars: { least: 0, most: 12 },
} as const;

const within = (stat: keyof typeof NAVY_LIMITS): z.ZodInt =>
  z.int().min(NAVY_LIMITS[stat].least).max(NAVY_LIMITS[stat].most);

export const navyStatsSchema = z.object({
  rules: z.literal("navy"),
  class: within("class"),
  guns: within("guns"),
  shields: within("shields"),
  hull: within("hull"),
  hangars: within("hangars"),
  fighters: z.boolean(),
});

export const navySheetSchema = z.object({
  rules: z.literal("navy"),
  stats: navyStatsSchema,
  /** After doubling, and after paying for hangars. */
  fullHull: z.int().min(1),
  hull: z.int().min(0),
  shields: z.int().min(0),
});

export type NavyStats = z.infer<typeof navyStatsSchema>;
export type NavySheet = z.infer<typeof navySheetSchema>;

export const hangarCost = (doubleHull: boolean): number => (doubleHull ? 4 : 2);

export function newSheet(ship: string, stats: NavyStats, doubleHull: boolean): NavySheet {
  const hull = stats.hull * (doubleHull ? 2 : 1);
  const cost = stats.hangars * hangarCost(doubleHull);
  if (cost >= hull) refuse({ kind: "hangars-take-hull", ship, hangars: stats.hangars, cost, hull });
  return { rules: "navy", stats, fullHull: hull - cost, hull: hull - cost, shields: stats.shields };
}
