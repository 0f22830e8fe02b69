import { z } from "zod";
import { dieSchema } from "../../../engine/dice.ts";
import { accountSchema } from "../../../engine/ledger.ts";
import { areaSchema } from "./map.ts";
import { assignmentSchema, designSchema, shipOrderSchema, VERBS } from "./order.ts";

export const RICHNESSES = ["poor", "average", "good", "rich"] as const;
export type Richness = (typeof RICHNESSES)[number];

export const SHIP_STATUSES = ["active", "away", "destroyed"] as const;

const whole = z.int().nonnegative();

/** One ship of the fleet sheet. */
export const sheetShipSchema = designSchema.extend({
  name: z.string(),
  squadron: z.string(),
  piloting: z.int().positive().nullable(),
  gunnery: z.int().positive().nullable(),
});
export type SheetShip = z.infer<typeof sheetShipSchema>;

const shipSchema = sheetShipSchema.extend({
  role: z.enum(["warship", "miner", "transport"]),
  status: z.enum(SHIP_STATUSES),
  /** `null` unless it is active, and before a base is chosen. */
  area: areaSchema.nullable(),
  /** Where it stood before the last reveal. */
  from: areaSchema.nullable(),
  damage: whole,
  /** `drive` is the current one. */
  printedDrive: whole,
  /** Away: the first turn at whose end it may be back. Destroyed: the turn at whose end it is replaced. */
  dueOn: whole.nullable(),
  lostOn: whole.nullable(),
  pilotKilled: z.boolean(),
  kills: whole.optional(),
  /** For a destroyed warship: the budget once it is rolled, and what will come. */
  replacement: z.object({ budget: whole, design: designSchema }).nullable(),
  /** The turn at whose reveal it last changed hands. */
  givenOn: whole.optional(),
  /** The postponed battle that it waits for, and the order that it has put aside until then. */
  held: z.object({ battle: whole, order: shipOrderSchema }).optional(),
});
export type Ship = z.infer<typeof shipSchema>;

const baseSchema = z.discriminatedUnion("state", [
  z.object({ state: z.literal("standing"), area: areaSchema }),
  /** It is aboard the transport from the reveal of the order until the end of turn `standsOn`. */
  z.object({ state: z.literal("lifted"), area: areaSchema, to: areaSchema, standsOn: whole }),
  /** `area` is the new site. `arrivals` came there before the house could choose it, and follow its choice. */
  z.object({ state: z.literal("lost"), area: areaSchema, standsOn: whole, arrivals: z.array(z.string()) }),
]);
export type Base = z.infer<typeof baseSchema>;

const sightingSchema = z.object({
  area: areaSchema,
  turn: whole,
  /** The house that passed the report on, if it is not one's own. */
  source: z.string().nullable(),
  found: z.array(
    z.object({
      house: z.string(),
      base: z.boolean(),
      squadrons: z.array(
        z.object({
          verb: z.enum(VERBS),
          ships: z.array(z.object({ class: z.string(), count: whole })),
          points: whole,
        }),
      ),
    }),
  ),
});
export type Sighting = z.infer<typeof sightingSchema>;

/** A rival's base, as it was found. `gone` once the finder has seen that it is no longer there. */
const findSchema = z.object({ house: z.string(), area: areaSchema, turn: whole, gone: z.boolean() });
export type Find = z.infer<typeof findSchema>;

const ORE_CAUSES = ["mined", "repairs bought", "repairs sold", "gifts made", "gifts received", "referee"] as const;
const AP_CAUSES = [
  "turn",
  "ships lost",
  "battles lost",
  "battles won",
  "ore sent",
  "rest",
  "floor",
  "referee",
] as const;
export type OreCause = (typeof ORE_CAUSES)[number];
export type ApCause = (typeof AP_CAUSES)[number];

const houseSchema = z.object({
  name: z.string(),
  ships: z.array(shipSchema),
  designs: z.array(designSchema),
  base: baseSchema.nullable(),
  /** Last turn's orders, of which some repeat. From a reveal to the turn's end, this turn's. */
  lastOrders: z.array(assignmentSchema),
  ore: accountSchema(ORE_CAUSES),
  ap: accountSchema(AP_CAUSES),
  /** The most ore with which it has ended a turn: each ten is worth an AP only once. */
  orePeak: whole,
  /** All the ore that it has been given, less all that it has given away. */
  gifts: z.int().optional(),
  basesDestroyed: whole,
  /** Rivals whose base it has scored. */
  scored: z.array(z.string()),
  painted: z.boolean(),
  houseShips: z.boolean(),
  absences: whole,
  /** Whether this turn opened with the whole fleet moved out. */
  absent: z.boolean(),
  /** Ships that were attacked this turn and did not win, and so neither mine nor repair. */
  disrupted: z.array(z.string()),
  /** The latest report of each area. */
  sightings: z.array(sightingSchema),
  finds: z.array(findSchema),
});
export type House = z.infer<typeof houseSchema>;

/** One squadron going for one house: by an Attack, or by a patrol that engages. */
const assaultSchema = z.object({
  attacker: z.string(),
  ships: z.array(z.string()),
  defender: z.string(),
  by: z.enum(["attack", "engage"]),
  /** The defender's base is here, and is what the attacker is after. */
  threatensBase: z.boolean(),
  /** The defender only screens this ally, and so nothing of its own lies behind. */
  guarding: z.string().optional(),
  /** `screened` has yet to get past the defender's screen. */
  progress: z.enum(["screened", "through", "stopped"]),
});
export type Assault = z.infer<typeof assaultSchema>;

/** Houses linked by assaults in one area. They fight any screens first, and then one battle. */
const engagementSchema = z.object({
  area: areaSchema,
  assaults: z.array(assaultSchema),
  screensMet: z.boolean(),
  /** The postponed battle whose held ships it is among. It then lasts from turn to turn. */
  heldBy: whole.optional(),
});
export type Engagement = z.infer<typeof engagementSchema>;

/** A line of the reveal. `area: null` is for "at base" and "move out". */
const moveSchema = z.object({ verb: z.enum([...VERBS, "at base"]), area: areaSchema.nullable() });
export type Move = z.infer<typeof moveSchema>;

export const stateSchema = z.object({
  /** Alphabetical. */
  houses: z.array(houseSchema),
  richness: z.array(z.object({ area: areaSchema, richness: z.enum(RICHNESSES) })),
  /** The last reveal. Under fog each house's moves are its own. */
  reveal: z
    .object({
      turn: whole,
      fog: z.boolean(),
      houses: z.array(z.object({ house: z.string(), moves: z.array(moveSchema) })),
    })
    .nullable(),
  step: z.enum(["interceptions", "battles"]),
  engagements: z.array(engagementSchema),
});
export type State = z.infer<typeof stateSchema>;

export const battleDetailSchema = z.object({
  stage: z.enum(["interception", "screen", "main"]),
  area: areaSchema,
  /** Emptied, like the dice below, when the battle is over. */
  assaults: z.array(assaultSchema),
  asteroids: z.array(dieSchema),
  flares: z.array(z.object({ house: z.string(), ship: z.string(), die: dieSchema })),
  /** For an interception: the houses whose patrols are stopped, and those whose screens stop them. */
  patrols: z.array(z.string()),
  interceptors: z.array(z.string()),
  /** From a postponed battle's result until the running turn books it: whose base falls, and who loses its work. */
  unbooked: z
    .object({
      fallen: z.array(z.string()),
      beaten: z.array(z.string()),
      scorers: z.array(z.string().nullable()).optional(),
    })
    .optional(),
});
export type BattleDetail = z.infer<typeof battleDetailSchema>;

export const topicSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("press-on"),
    area: areaSchema,
    defenders: z.array(z.string()),
    ships: z.array(z.string()).optional(),
  }),
  z.object({
    kind: z.literal("replacement"),
    ship: z.string(),
    budget: whole,
    dueOn: whole,
    designs: z.array(designSchema),
  }),
]);
export type Topic = z.infer<typeof topicSchema>;
