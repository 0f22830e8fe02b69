import { z } from "zod";
import { areaSchema } from "./map.ts";

export const TARGETS = ["any", "base", "miners", "transport", "repair"] as const;
export type Target = (typeof TARGETS)[number];

/** What one ship does in a turn. */
const shipOrderSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("mine"), area: areaSchema }),
  /** `charge` is a squadron's or a ship's name, or `base`, which can be neither. */
  z.object({ kind: z.literal("protect"), charge: z.string(), intercept: z.boolean() }),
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

/** An order as others may know it: no target, charge or stance. */
export const VERBS = [
  "mine",
  "protect",
  "patrol",
  "attack",
  "repair",
  "change base",
  "move",
  "hold",
  "move out",
  "move in",
] as const;
type Verb = (typeof VERBS)[number];

export const verbOf = ({ kind }: ShipOrder): Verb =>
  kind === "buy-repair" ? "repair" : (kind.replace("-", " ") as Verb);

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

const words = (...parts: (string | null | false)[]): string => parts.filter(Boolean).join(" ");

export function formatShipOrder(order: ShipOrder): string {
  switch (order.kind) {
    case "protect":
      return words("protect", order.charge, order.intercept && "intercept");
    case "patrol":
      return words("patrol", order.area, order.engage && "engage", order.quarry);
    case "attack":
      return words("attack", order.house, order.target !== "any" && order.target, "at", order.area);
    case "repair":
      return words("repair", order.at === "base" ? "at base" : order.at);
    case "buy-repair":
      return `repair at ${order.merchant}`;
    default:
      return words(verbOf(order), "area" in order && order.area);
  }
}

export function formatOrder(order: Order): string {
  switch (order.kind) {
    case "assign":
      return `${order.ships.join(", ")}: ${formatShipOrder(order.order)}`;
    case "base":
      return `base ${order.area}`;
    case "share":
      return `share ${order.area} with ${order.house}`;
    case "replace": {
      const { design } = order;
      const figures =
        typeof design === "string"
          ? design
          : words(
              design.class,
              `points ${design.points} drive ${design.drive} hull ${design.hull}`,
              design.ftl && "ftl",
            );
      return `replace ${order.ship} with ${figures}`;
    }
  }
}

/** No house, squadron or ship may be called one of these, or an order could be read in two ways. */
const GAME_WORD =
  /^(mine|protect|intercept|patrol|engage|attack|repair|change base|move( in| out)?|hold|replace|share|at|with|[iae][ -]?\d+)$/;

export const isGameWord = (folded: string): boolean => GAME_WORD.test(folded);
