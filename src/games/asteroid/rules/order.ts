import { z } from "zod";
import { byKind } from "../../../engine/kinds.ts";
import { areaSchema } from "./map.ts";

export const TARGETS = ["any", "base", "miners", "transport", "repair"] as const;
export type Target = (typeof TARGETS)[number];

export const ALLY_CHARGES = ["miners", "transport", "base"] as const;

/** What one ship does in a turn. */
export const shipOrderSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("mine"), area: areaSchema }),
  /** `charge` is a squadron's or a ship's name, or `base`, which can be neither. */
  z.object({ kind: z.literal("protect"), charge: z.string(), intercept: z.boolean() }),
  /** `at` is set by the reveal, for ships that have found their charge. The others only hold. */
  z.object({
    kind: z.literal("protect-ally"),
    house: z.string(),
    charge: z.enum(ALLY_CHARGES),
    at: areaSchema.optional(),
  }),
  /** `quarry` narrows an `engage` to one house. */
  z.object({ kind: z.literal("patrol"), area: areaSchema, engage: z.boolean(), quarry: z.string().nullable() }),
  z.object({ kind: z.literal("attack"), area: areaSchema, house: z.string(), target: z.enum(TARGETS) }),
  /** `at: null` repairs where the ship is. */
  z.object({ kind: z.literal("repair"), at: z.union([z.literal("base"), areaSchema]).nullable() }),
  z.object({ kind: z.literal("buy-repair"), merchant: z.string() }),
  z.object({ kind: z.literal("change-base"), area: areaSchema }),
  z.object({ kind: z.literal("move-out") }),
  /** `area: null` arrives at the base. */
  z.object({ kind: z.literal("move-in"), area: areaSchema.nullable() }),
  z.object({ kind: z.literal("move"), area: areaSchema }),
  z.object({ kind: z.literal("hold") }),
]);
export type ShipOrder = z.infer<typeof shipOrderSchema>;
export type OrderKind = ShipOrder["kind"];
export type OrderOf<Kind extends OrderKind> = Extract<ShipOrder, { kind: Kind }>;

export const HOLD: ShipOrder = { kind: "hold" };

/** An order as others may know it: no target, charge or stance. A reveal lists them in this order. */
const VERB_OF = {
  mine: "mine",
  protect: "protect",
  "protect-ally": "protect",
  patrol: "patrol",
  attack: "attack",
  repair: "repair",
  "buy-repair": "repair",
  "change-base": "change base",
  move: "move",
  hold: "hold",
  "move-out": "move out",
  "move-in": "move in",
} as const satisfies Record<OrderKind, string>;
export const VERBS = [...new Set(Object.values(VERB_OF))];

export const verbOf = (order: ShipOrder): (typeof VERBS)[number] =>
  order.kind === "protect-ally" && !order.at ? "hold" : VERB_OF[order.kind];

/** A kind of ship, as a replacement is picked from them. */
export const designSchema = z.object({
  class: z.string(),
  points: z.int().positive(),
  drive: z.int().nonnegative(),
  hull: z.int().positive(),
  ftl: z.boolean(),
});
export type Design = z.infer<typeof designSchema>;

/** Ships are listed in the order in which they were named: a merchant repairs them in that order. */
export const assignmentSchema = z.object({
  kind: z.literal("assign"),
  ships: z.array(z.string()),
  order: shipOrderSchema,
});
export type Assignment = z.infer<typeof assignmentSchema>;

/** One line of order text. Only an assignment is sealed; the others are carried out at once. */
export const orderSchema = z.discriminatedUnion("kind", [
  assignmentSchema,
  z.object({ kind: z.literal("base"), area: areaSchema }),
  /** `design` is a class of the house's own sheet, or any ship with its figures. */
  z.object({ kind: z.literal("replace"), ship: z.string(), design: z.union([z.string(), designSchema]) }),
  /** Passes on the house's latest patrol report of that area. */
  z.object({ kind: z.literal("share"), area: areaSchema, house: z.string() }),
]);
export type Order = z.infer<typeof orderSchema>;
export type Immediate = Exclude<Order, Assignment>;

const words = (...parts: (string | null | false)[]): string => parts.filter(Boolean).join(" ");

export const formatShipOrder = byKind<ShipOrder, string>({
  mine: ({ area }) => `mine ${area}`,
  protect: ({ charge, intercept }) => words("protect", charge, intercept && "intercept"),
  "protect-ally": ({ house, charge }) => `protect ${house} ${charge}`,
  patrol: ({ area, engage, quarry }) => words("patrol", area, engage && "engage", quarry),
  attack: ({ house, target, area }) => words("attack", house, target !== "any" && target, "at", area),
  repair: ({ at }) => words("repair", at === "base" ? "at base" : at),
  "buy-repair": ({ merchant }) => `repair at ${merchant}`,
  "change-base": ({ area }) => `change base ${area}`,
  move: ({ area }) => `move ${area}`,
  hold: verbOf,
  "move-out": verbOf,
  "move-in": ({ area }) => words("move in", area),
});

const formatDesign = ({ points, drive, hull, ftl, ...design }: Design): string =>
  words(design.class, `points ${points} drive ${drive} hull ${hull}`, ftl && "ftl");

export const formatOrder = byKind<Order, string>({
  assign: ({ ships, order }) => `${ships.join(", ")}: ${formatShipOrder(order)}`,
  base: ({ area }) => `base ${area}`,
  share: ({ area, house }) => `share ${area} with ${house}`,
  replace: ({ ship, design }) => `replace ${ship} with ${typeof design === "string" ? design : formatDesign(design)}`,
});

/** No house, squadron or ship may be called one of these, or an order could be read in two ways. */
const GAME_WORD =
  /^(mine|protect|intercept|patrol|engage|attack|repair|change base|move( in| out)?|hold|replace|share|at|with|[iae][ -]?\d+)$/;

export const isGameWord = (folded: string): boolean => GAME_WORD.test(folded);
