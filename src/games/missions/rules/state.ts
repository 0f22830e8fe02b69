import { z } from "zod";
import { dieSchema } from "../../../engine/dice.ts";
import { houseTablesSchema } from "./house-tables.ts";
import { BOXES, type Box } from "./map.ts";
import { MISSIONS } from "./tables.ts";

export const boxSchema = z.enum(BOXES as [Box, ...Box[]]);
const qualitySchema = z.int().min(2).max(5);

const CAUSES = [
  "cleared",
  "planet-reached",
  "station-destroyed",
  "convoy-home",
  "convoy-lost",
  "defeated",
  "aborted",
] as const;
export type Cause = (typeof CAUSES)[number];

export const RESULTS = ["success", "failure", "major", "minor"] as const;
export type MissionResult = (typeof RESULTS)[number];

const sideSchema = z.enum(["players", "enemy"]);
export type Camp = z.infer<typeof sideSchema>;

/** `null` points, hull and stats are the house defaults. */
const sheetShipSchema = z.object({
  name: z.string(),
  class: z.string(),
  quality: qualitySchema,
  squadron: z.string().nullable(),
  flagship: z.boolean(),
  points: z.int().positive().nullable(),
  hull: z.int().positive().nullable(),
  stats: z.string().nullable(),
});
export type SheetShip = z.infer<typeof sheetShipSchema>;

const shipSchema = sheetShipSchema.extend({
  house: z.string(),
  role: z.enum(["warship", "merchant", "station"]),
  status: z.enum(["active", "destroyed", "driven off"]),
  damage: z.int().nonnegative(),
  kills: z.int().nonnegative().optional(),
});
export type Ship = z.infer<typeof shipSchema>;

/** `move` and `hold` last one activation. The others stand until they are done, or until a contact. */
export const courseSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("move"), box: boxSchema }),
  z.object({ kind: z.literal("hold") }),
  z.object({ kind: z.literal("head-for"), box: boxSchema }),
  z.object({ kind: z.literal("pursue"), number: z.int() }),
  z.object({ kind: z.literal("wait") }),
]);
export type Course = z.infer<typeof courseSchema>;

const forceSchema = z.object({
  house: z.string(),
  name: z.string(),
  flagship: z.string(),
  /** Before a mission, where it will deploy. */
  box: boxSchema,
  start: boxSchema,
  /** It sits this mission out. */
  reserve: z.boolean(),
  /** It may move in the activation that is waiting for orders. */
  active: z.boolean(),
  course: courseSchema.nullable(),
});
export type Force = z.infer<typeof forceSchema>;

/** A PEF, or once `resolved` the ships that it turned out to be. They keep its number. */
const markerSchema = z.object({
  number: z.int().positive(),
  box: boxSchema,
  start: boxSchema,
  quality: qualitySchema,
  resolved: z.boolean(),
});
export type Marker = z.infer<typeof markerSchema>;

const forceRefSchema = z.object({ house: z.string(), name: z.string() });
export type ForceRef = z.infer<typeof forceRefSchema>;

const convoySchema = z.object({ box: boxSchema, leg: z.enum(["out", "home"]) });
export type Convoy = z.infer<typeof convoySchema>;

const stepSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["players", "player-moves", "enemy"]) }),
  z.object({ kind: z.literal("enemy-move"), number: z.int() }),
]);
export type TurnStep = z.infer<typeof stepSchema>;

const missionSchema = z.object({
  number: z.int().positive(),
  round: z.int().nonnegative(),
  activation: z.object({ players: dieSchema, enemy: dieSchema }).nullable(),
  /** What is left of this round. */
  steps: z.array(stepSchema),
  /** Boxes to look at before anything else moves. */
  contacts: z.array(z.object({ box: boxSchema, entered: sideSchema })),
  markers: z.array(markerSchema),
  pefsPlaced: z.int().nonnegative(),
  convoy: convoySchema.nullable(),
  /** Moves that standing orders may still make before the players are asked again. */
  unattended: z.int().nonnegative(),
  aborted: z.boolean(),
});
export type Mission = z.infer<typeof missionSchema>;

export const stateSchema = z.object({
  /** The mission under way, or else the next. */
  kind: z.enum(MISSIONS),
  mission: missionSchema.nullable(),
  record: z.array(z.object({ kind: z.enum(MISSIONS), result: z.enum(RESULTS), cause: z.enum(CAUSES).optional() })),
  /** `null` until the start: the faction's own. */
  morale: z.object({ player: z.int().nonnegative().nullable(), enemy: z.int().nonnegative().nullable() }),
  /** Both sides'. The enemy's, the merchants and the station last until the next mission begins. */
  ships: z.array(shipSchema),
  forces: z.array(forceSchema),
  escort: forceRefSchema.nullable(),
  /** Every step taken since the players' last orders, for the map. */
  trails: z.array(z.object({ house: z.string(), from: boxSchema, to: boxSchema })),
  tables: houseTablesSchema.nullable(),
});
export type State = z.infer<typeof stateSchema>;

export const battleDetailSchema = z.object({ box: boxSchema, entered: sideSchema, enemyShips: z.int() });
export type BattleDetail = z.infer<typeof battleDetailSchema>;
