import { z } from "zod";
import { accountSchema } from "../../../engine/ledger.ts";
import { editionSchema } from "./edition.ts";
import { taskSchema } from "./order.ts";

// Places, classes and features are kept by name, so that a new edition of the file may list them in another order.

const whole = z.int().min(0);

export const CAUSES = [
  "income",
  "upkeep",
  "purchases",
  "refunds",
  "repairs",
  "battles",
  "events",
  "given",
  "received",
  "referee",
] as const;
export type Cause = (typeof CAUSES)[number];

const unitSchema = z.object({
  name: z.string(),
  class: z.string(),
  points: whole,
  /** Without one, the rule `speed` applies. */
  speed: whole.nullable(),
  /** Without one, it is whole or destroyed. */
  hull: z.int().positive().nullable(),
  damage: whole,
  xp: whole,
  kills: whole,
  /** `null` once it is destroyed. */
  force: z.string().nullable(),
});
export type Unit = z.infer<typeof unitSchema>;

/** A row of the sheet. The price list fills in what is `null`. */
export interface SheetUnit {
  name: string;
  class: string;
  points: number | null;
  speed: number | null;
  hull: number | null;
  force: string | null;
}

const forceSchema = z.object({
  name: z.string(),
  /** `null` only before the start. */
  place: z.string().nullable(),
  isFortified: z.boolean(),
  /** What it is doing this turn. While orders are open: an unfinished move, or `hold`. */
  task: taskSchema,
  /** The place that it last left this turn. */
  cameFrom: z.string().nullable(),
  /** What has befallen it this turn. */
  hasFought: z.boolean(),
  hasRetreated: z.boolean(),
});
export type Force = z.infer<typeof forceSchema>;

/** Paid for, and not yet there. */
const purchaseSchema = z.object({
  what: z.enum(["unit", "feature"]),
  name: z.string(),
  count: z.int().positive(),
  place: z.string(),
  into: z.string().nullable(),
  paid: whole,
  dueOn: z.int(),
});
export type Purchase = z.infer<typeof purchaseSchema>;

/** What play has changed about a place. One that is as the file has it has no site. */
const siteSchema = z.object({
  place: z.string(),
  owner: z.string().nullable(),
  /** With `null`, the file's. */
  guard: whole.nullable(),
  /** `until` is the last turn of a feature that an event brought. */
  added: z.array(z.object({ name: z.string(), until: z.int().nullable() })),
  /** Those of the file's features that are gone. */
  removed: z.array(z.string()),
  isRazed: z.boolean(),
  /** What exploring it found, or `null` for nothing. Left out until it is explored. */
  find: z.string().nullable().optional(),
});
export type Site = z.infer<typeof siteSchema>;

/** What a house last saw under a fog of some links. */
const memorySchema = z.object({
  /** Every place that it has seen, by the turn in which it last did. */
  seen: z.array(z.object({ turn: z.int(), places: z.array(z.string()) })),
  sites: z.array(siteSchema),
  forces: z.array(
    z.object({
      house: z.string(),
      name: z.string(),
      place: z.string(),
      points: whole.nullable(),
      isFortified: z.boolean(),
      turn: z.int(),
    }),
  ),
});
export type Memory = z.infer<typeof memorySchema>;

const houseSchema = z.object({
  name: z.string(),
  home: z.string().nullable(),
  money: accountSchema(CAUSES),
  /** The score that results and the referee gave. */
  bonus: z.int(),
  counters: z.array(z.tuple([z.string(), z.int()])),
  forces: z.array(forceSchema),
  units: z.array(unitSchema),
  purchases: z.array(purchaseSchema),
  /** How many places it owned as the turn opened. */
  placesAtOpening: whole,
  scoreAtOpening: z.int(),
  memory: memorySchema,
  isOut: z.boolean(),
});
export type House = z.infer<typeof houseSchema>;

/** One link crossed. Under `forces: none` an attack has no force. */
const stepSchema = z.object({
  kind: z.enum(["move", "retreat", "attack"]),
  house: z.string(),
  force: z.string().nullable(),
  from: z.string(),
  to: z.string(),
  /** With `null`, everybody saw it. */
  seenBy: z.array(z.string()).nullable(),
});
export type Step = z.infer<typeof stepSchema>;

/** What a side's points are made of, where it has no units. */
export const POINT_SOURCES = ["base", "support", "fortified", "defence", "underdog", "guard", "referee"] as const;

export const battleDetailSchema = z.object({
  sides: z.array(
    z.object({
      house: z.string(),
      /** Its forces there, and the place from which each entered in the battle's turn. */
      forces: z.array(z.object({ name: z.string(), cameFrom: z.string().nullable() })),
      points: whole,
      /** The units that were reported destroyed. */
      lost: z.array(z.string()),
      sources: z.array(z.object({ source: z.enum(POINT_SOURCES), points: z.int() })),
    }),
  ),
  /** From its settlement until that turn ends, when retreats and control follow from it. */
  verdict: z
    .object({
      winners: z.array(z.string()),
      grade: editionSchema.shape.results.element.nullable(),
      isCancelled: z.boolean(),
    })
    .nullable(),
  /** Everything that hung on it has been done. */
  isClosed: z.boolean(),
});
export type BattleDetail = z.infer<typeof battleDetailSchema>;

let lastChecked = "";

/** An imported campaign may hold anything. The same text is met at every load, and is checked once. */
function isEdition(text: string): boolean {
  try {
    if (text !== lastChecked) editionSchema.parse(JSON.parse(text));
    lastChecked = text;
    return text !== "";
  } catch {
    return false;
  }
}

export const stateSchema = z.object({
  /** An `Edition` as JSON: a string costs nothing to copy. Read it with `boardOf`. */
  edition: z.string().refine(isEdition),
  /** The hash of the club's picture. */
  backdrop: z.string().nullable(),
  houses: z.array(houseSchema),
  sites: z.array(siteSchema),
  /** Those of the latest reveal, with the retreats that followed. */
  steps: z.array(stepSchema),
  /** Under `forces: none`: the places that a lone attacker takes as the turn ends. */
  walkovers: z.array(z.object({ house: z.string(), place: z.string() })),
  /** The fog, while it leaves every place in sight. When a fog of links follows, the houses remember what this showed. */
  openFog: z.enum(["off", "contents"]).optional(),
});
export type State = z.infer<typeof stateSchema>;
