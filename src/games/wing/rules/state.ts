import { z } from "zod";
import { accountSchema } from "../../../engine/ledger.ts";
import { INSTALLATIONS, type SHIP_TYPES, UNIT_TYPES, WORMHOLES } from "./figures.ts";
import { HEXES, hexSchema } from "./hex.ts";
import { claimSchema, dutySchema, TRAITS, wareSchema } from "./order.ts";
import { ECHELON_GOALS, tablesSchema } from "./table-shapes.ts";

const amount = z.int().nonnegative();

/** A kind of craft. `control` is the top of its damage control spread, where the sheet gives one. */
const designSchema = z.object({
  class: z.string(),
  type: z.enum(UNIT_TYPES),
  bpv: amount,
  drive: amount,
  hull: z.int().positive(),
  lyd: z.number().nullable(),
  control: amount.nullable(),
  custom: z.boolean(),
});
export type Design = z.infer<typeof designSchema>;

/** A row of the sheet: a ship, a ship with no crew (both skills 0), or a spare crew. */
export interface SheetShip extends Omit<Design, "type"> {
  name: string;
  type: (typeof SHIP_TYPES)[number] | "crew";
  piloting: number;
  gunnery: number;
  luck: number;
  squadron: string | null;
  element: string | null;
}

/** `fitOn` is the turn from which it can fight again. */
const crewSchema = z.object({ name: z.string(), piloting: amount, gunnery: amount, luck: amount, fitOn: amount });
export type Crew = z.infer<typeof crewSchema>;

/** Goods that are paid for, on their way to a squadron's carrier. */
const crateSchema = z.object({ ware: wareSchema, count: z.int().positive(), squadron: z.string() });
export type Crate = z.infer<typeof crateSchema>;

const shipSchema = designSchema.extend({
  name: z.string(),
  squadron: z.string(),
  element: z.string(),
  /** The squadron's own carrier, which cost nothing. */
  free: z.boolean(),
  crew: crewSchema.nullable(),
  /** `null` before the capital is chosen, and once destroyed. */
  hex: hexSchema.nullable(),
  destroyed: z.boolean(),
  printedDrive: amount,
  damage: amount,
  armor: amount,
  crits: amount,
  kills: amount.optional(),
  /** What its lost weapons and systems cost to replace. */
  parts: amount,
  /** Ammunition fired and not yet replaced, in cash points. */
  fired: amount,
  /** It has fought since its last routine maintenance. */
  unserviced: z.boolean(),
  cargo: z.array(crateSchema),
  /** This turn's duty after the reveal; before it, what is offered again. */
  duty: dutySchema,
  /** The postponed battle that it waits for. */
  held: amount.optional(),
});
export type Ship = z.infer<typeof shipSchema>;

const siteSchema = z.object({
  hex: hexSchema,
  kind: z.enum(["system", "belt", "terrain", "wormhole", "clutchworld"]),
  /** A terrain's name, or a system's planetary effect. */
  feature: z.string().nullable(),
  wormhole: z.enum(WORMHOLES).nullable(),
  depot: z.boolean(),
  owner: z.string().nullable(),
});
/** What is in a hex, as a sensor shows it. */
export type Site = z.infer<typeof siteSchema>;

const linkSchema = z.object({ from: hexSchema, to: hexSchema });
/** One way through a wormhole. */
export type Link = z.infer<typeof linkSchema>;

const contactSchema = z.object({
  house: z.string(),
  ship: z.string(),
  type: z.enum(UNIT_TYPES),
  hex: hexSchema,
  turn: amount,
});
/** Where a rival's ship was last seen. */
export type Contact = z.infer<typeof contactSchema>;

const rumourSchema = claimSchema.extend({ from: z.string(), hex: hexSchema, turn: amount });
export type Rumour = z.infer<typeof rumourSchema>;

const echelonSchema = z.object({
  goal: z.enum(ECHELON_GOALS),
  hex: hexSchema.nullable(),
  element: z.string().nullable(),
  dueOn: amount,
  cash: amount,
  vp: amount,
});
export type EchelonMission = z.infer<typeof echelonSchema>;

/** Ships that flew together in the last turn revealed. */
const flightSchema = z.object({
  name: z.string(),
  ships: z.array(z.string()),
  duty: dutySchema,
  /** From where it began to where it ended. */
  trail: z.array(hexSchema),
  /** Why it can do nothing more this turn. */
  spent: z.enum(["sublight", "retreated", "beaten"]).nullable(),
  /** It has nowhere left to go. */
  arrived: z.boolean(),
  /** The postponed battle that it waits for. */
  held: amount.optional(),
});
export type Flight = z.infer<typeof flightSchema>;

const CASH_CAUSES = [
  "kept",
  "outfit",
  "luck",
  "bought",
  "award",
  "salvage",
  "income",
  "echelon",
  "given",
  "received",
  "referee",
] as const;
export type CashCause = (typeof CASH_CAUSES)[number];
const RP_CAUSES = ["bought", "maintenance", "repairs", "lost", "referee"] as const;
export type RpCause = (typeof RP_CAUSES)[number];
const VP_CAUSES = ["kills", "clutchworld", "capital", "echelon", "referee"] as const;
export type VpCause = (typeof VP_CAUSES)[number];

/** `change` is what is left, in cash points, of a Replenishment Point that has been opened. */
const squadronSchema = z.object({ name: z.string(), rp: accountSchema(RP_CAUSES), change: amount });
export type Squadron = z.infer<typeof squadronSchema>;

export const STORES = ["ammo", ...INSTALLATIONS] as const;

/** All of it is known to its own house, and holds nothing that its house may not know. */
const wingSchema = z.object({
  house: z.string(),
  style: z.record(z.enum(TRAITS), z.string().nullable()),
  capital: hexSchema.nullable(),
  designs: z.array(designSchema),
  squadrons: z.array(squadronSchema),
  ships: z.array(shipSchema),
  spares: z.array(crewSchema),
  stores: z.record(z.enum(STORES), amount),
  /** Waiting at depots. */
  crates: z.array(crateSchema.extend({ hex: hexSchema })),
  cash: accountSchema(CASH_CAUSES),
  vp: accountSchema(VP_CAUSES),

  /** For each hex, row by row, the last turn in which a sensor covered it; 0 is never. */
  scanned: z.array(amount).length(HEXES.length),
  chart: z.array(siteSchema),
  explored: z.array(linkSchema),
  contacts: z.array(contactSchema),
  rumours: z.array(rumourSchema),

  /** The houses to which it has declared peace, and those that have declared it to this one. They follow its pacts. */
  offers: z.array(z.string()),
  offered: z.array(z.string()),
  missions: z.array(echelonSchema),
  /** `turns` counts the further turns that it has stayed. */
  purges: z.array(z.object({ hex: hexSchema, turns: amount })),
  /** The houses whose capital it has taken. Each scores once. */
  sacked: z.array(z.string()),
  /** The Night Brood will fall on it at the next reveal. */
  hunted: z.boolean(),

  flights: z.array(flightSchema),
  /** It handed in no roster for the last turn revealed. */
  inactive: z.boolean(),
  /** This turn's, as TPV; and the echelon goals that it has met. */
  destroyed: amount,
  lost: amount,
  deeds: z.array(z.enum(ECHELON_GOALS)),
});
export type Wing = z.infer<typeof wingSchema>;

const grubSchema = z.object({
  name: z.string(),
  class: z.string(),
  hex: hexSchema,
  bpv: amount,
  piloting: amount,
  gunnery: amount,
  hull: amount,
  damage: amount,
  drive: amount,
  printedDrive: amount,
  /** The postponed battle that it waits for. */
  held: amount.optional(),
});
/** A Night Brood ship. Its name is its own only within its hex. */
export type Grub = z.infer<typeof grubSchema>;

const battlefieldSchema = z.object({
  battle: z.int(),
  hex: hexSchema,
  claimant: z.string(),
  scrap: amount,
  wrecks: z.array(z.object({ house: z.string(), ship: z.string(), drive: amount })),
});
export type Battlefield = z.infer<typeof battlefieldSchema>;

export const stateSchema = z.object({
  /** `null` until the referee replaces the house defaults. */
  tables: tablesSchema.nullable(),
  wings: z.array(wingSchema),
  sites: z.array(siteSchema),
  links: z.array(linkSchema),
  grubs: z.array(grubSchema),
  /** Clutchworlds whose defenders have been rolled. */
  roused: z.array(hexSchema),
  /** Ships that no rival's sensor shows until the next reveal. Their house is not always told. */
  unseen: z.array(z.object({ house: z.string(), ships: z.array(z.string()) })),
  battlefields: z.array(battlefieldSchema),
});
export type State = z.infer<typeof stateSchema>;

export const battleDetailSchema = z.object({
  /** Ships that had fought and gone without maintenance when this battle began. */
  unreliable: z.array(z.object({ house: z.string(), ships: z.array(z.string()) })),
  waived: z.array(z.string()),
  /** A side that was caught in retreat, and where it was making for. */
  fleeing: z.object({ house: z.string(), to: hexSchema }).nullable(),
});
export type BattleDetail = z.infer<typeof battleDetailSchema>;

export const topicSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("pursue"), battle: z.int(), quarry: z.string() }),
  z.object({ kind: z.literal("salvage"), fields: z.array(battlefieldSchema) }),
]);
export type Topic = z.infer<typeof topicSchema>;
