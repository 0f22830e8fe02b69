import { z } from "zod";
import { type Game, RULES, type Rules, type Ship } from "./game.ts";
import type { KnightsFire } from "./knights/fire.ts";
import { knights } from "./knights/game.ts";
import type { KnightsOdds } from "./knights/odds.ts";
import { knightsSheetSchema, knightsStatsSchema } from "./knights/sheet.ts";
import type { KnightsChoice } from "./knights/weapons.ts";
import type { NavyChoice, NavyFire, NavyOdds } from "./navy/fire.ts";
import { navy } from "./navy/game.ts";
import { navySheetSchema, navyStatsSchema } from "./navy/sheet.ts";

export const MAX_SHIPS = 100;
export const MAX_SIDES = 8;

export const statsSchema = z.discriminatedUnion("rules", [knightsStatsSchema, navyStatsSchema]);
const sheetSchema = z.discriminatedUnion("rules", [knightsSheetSchema, navySheetSchema]);

/** Who fired on whom, latest last, by their places in `ships`. Ships never leave that list. */
const firedSchema = z.array(z.tuple([z.int().min(0), z.int().min(0)]));

export const combatSchema = z
  .object({
    rules: z.enum(RULES),
    doubleHull: z.boolean(),
    over: z.boolean(),
    /** How many actions have been taken. */
    step: z.int().min(0),
    turn: z.int().min(1),
    /** The sides as the dice ranked them this turn. */
    initiative: z.array(z.string()),
    ships: z.array(z.object({ name: z.string(), side: z.string(), sheet: sheetSchema })).max(MAX_SHIPS),
    /** The ships that one enemy's fire destroyed. A volley of several credits nobody. */
    kills: z.array(z.object({ target: z.string(), by: z.string() })).optional(),
    fired: firedSchema,
    firedLastTurn: firedSchema,
  })
  .refine(({ rules, ships }) => ships.every(({ sheet }) => sheet.rules === rules), "a ship of the other game")
  .refine(
    ({ ships, fired, firedLastTurn }) => [...fired, ...firedLastTurn].flat().every((place) => place < ships.length),
    "fire from or at a ship that is not there",
  );

export type Combat = z.infer<typeof combatSchema>;
export type Stats = z.infer<typeof statsSchema>;
export type Sheet = z.infer<typeof sheetSchema>;
export type CombatShip = Ship<Sheet>;
export type Fire = KnightsFire | NavyFire;
export type Odds = KnightsOdds | NavyOdds;
export type FireChoice = KnightsChoice | NavyChoice;

/** The schema keeps each game to its own sheets, which these wider types cannot. */
export const GAMES: Record<Rules, Game<Stats, Sheet, Fire, Odds, FireChoice>> = { knights, navy };
