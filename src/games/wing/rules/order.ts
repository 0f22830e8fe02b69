import { z } from "zod";
import { INSTALLATIONS } from "./figures.ts";
import { hexSchema } from "./hex.ts";

export const JOURNEYS = ["move", "scout", "sneak", "attack", "capture", "purge", "fetch", "jump"] as const;
export type JourneyKind = (typeof JOURNEYS)[number];

/** A `via` hex that is known to hold a wormhole is jumped through. `careful` spends 3 LY/D on an unstable one. */
const journeySchema = z.object({
  kind: z.enum(JOURNEYS),
  hex: hexSchema,
  via: z.array(hexSchema),
  careful: z.boolean(),
});
type Journey = z.infer<typeof journeySchema>;

/** They name no hex. `repair` and `rejoin` make for the squadron's carrier. */
export const BARE_MISSIONS = ["hold", "repair", "rejoin"] as const;

const missionSchema = z.discriminatedUnion("kind", [
  journeySchema,
  /** `hex: null` deploys where the ships are. */
  z.object({ kind: z.literal("deploy"), what: z.enum(INSTALLATIONS), hex: hexSchema.nullable() }),
  /** `escorts` is the loaded shuttle that a `rejoin` sees home first. */
  z.object({ kind: z.enum(BARE_MISSIONS), escorts: z.string().optional() }),
]);
export type Mission = z.infer<typeof missionSchema>;

export const isJourney = (mission: Mission): mission is Journey => "via" in mission;

/** Boldest first. */
export const STANCES = ["fight", "auto", "retreat"] as const;
export type Stance = (typeof STANCES)[number];

/** One line of a duty roster. */
export const dutySchema = z.object({ mission: missionSchema, stance: z.enum(STANCES) });
export type Duty = z.infer<typeof dutySchema>;

export const HOLD: Mission = { kind: "hold" };
export const IDLE: Duty = { mission: HOLD, stance: "fight" };

export const SUPPLIES = ["rp", "ammo", "missiles", ...INSTALLATIONS] as const;

export const wareSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(SUPPLIES) }),
  z.object({ kind: z.literal("ship"), class: z.string() }),
  z.object({ kind: z.literal("crew"), piloting: z.int(), gunnery: z.int() }),
  z.object({ kind: z.literal("luck"), ship: z.string() }),
]);
export type Ware = z.infer<typeof wareSchema>;

/** A count below 0 takes back what was bought. */
const lot = { ware: wareSchema, count: z.int(), squadron: z.string().nullable() };

/** What a house says is in a hex. Nothing in it tells a true one from an invented one. */
export const claimSchema = z.object({
  contents: z.string(),
  owner: z.string().nullable(),
  forces: z.array(z.object({ house: z.string(), ships: z.int() })),
});
export type Claim = z.infer<typeof claimSchema>;

export const TRAITS = ["title", "faction", "motto", "colour"] as const;
export type Trait = (typeof TRAITS)[number];

export const orderSchema = z.discriminatedUnion("kind", [
  /** `mission: null` changes the stance alone. */
  z.object({
    kind: z.literal("assign"),
    ships: z.array(z.string()),
    mission: missionSchema.nullable(),
    stance: z.enum(STANCES),
  }),
  /** `depot: null` is the charted depot that lies best for the squadron's carrier. */
  z.object({ kind: z.literal("buy"), ...lot, depot: hexSchema.nullable() }),

  z.object({ kind: z.literal("capital"), hex: hexSchema }),
  /** A purchase before the start, from the second budget. */
  z.object({ kind: z.literal("outfit"), ...lot }),
  z.object({ kind: z.literal("style"), trait: z.enum(TRAITS), text: z.string() }),
  /** `from` is a spare crew, or a ship whose crew changes places with this one's. */
  z.object({ kind: z.literal("crew"), ship: z.string(), from: z.string() }),
  z.object({ kind: z.literal("form"), ships: z.array(z.string()), element: z.string() }),
  z.object({ kind: z.literal("join"), ships: z.array(z.string()), unit: z.string() }),
  /** `claim: null` passes on what the house's own chart shows. */
  z.object({ kind: z.literal("share"), hex: hexSchema, house: z.string(), claim: claimSchema.nullable() }),
  z.object({ kind: z.literal("waive"), battle: z.int().nullable() }),
]);
export type Order = z.infer<typeof orderSchema>;
export type OrderOf<Kind extends Order["kind"]> = Extract<Order, { kind: Kind }>;

export const ordersOf = <Kind extends Order["kind"]>(orders: readonly Order[], kind: Kind): OrderOf<Kind>[] =>
  orders.filter((order): order is OrderOf<Kind> => order.kind === kind);

export type Sealed = OrderOf<"assign" | "buy">;
export type Immediate = Exclude<Order, Sealed>;

export function formatMission(mission: Mission): string {
  if (mission.kind === "deploy") return `deploy ${mission.what}${mission.hex ? ` at ${mission.hex}` : ""}`;
  if (!isJourney(mission)) return mission.kind;
  const via = mission.via.length > 0 ? ` via ${mission.via.join(", ")}` : "";
  return `${mission.kind} ${mission.hex}${via}${mission.careful ? " carefully" : ""}`;
}

export const formatDuty = ({ mission, stance }: Duty): string =>
  stance === "fight" ? formatMission(mission) : `${formatMission(mission)} ${stance}`;

/** No house, squadron, element or ship may be called one of these, or an order could be read in two ways. */
const GAME_WORD =
  /^(move|scout|sneak|attack|capture|purge|fetch|jump|hold|repair|rejoin|buy|sell|deploy|fight|auto|retreat|via|at|for|with|capital|night brood|[a-d] ?\d+(-\d\.\d)?)$/;

export const isGameWord = (folded: string): boolean => GAME_WORD.test(folded);
