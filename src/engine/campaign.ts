import { z } from "zod";
import { type Battle, battleSchema } from "./battle.ts";
import { dealSchema } from "./deal-schema.ts";
import type { Deal } from "./deals.ts";
import { CALCULATION, houseRuleNamed } from "./house-rules.ts";
import type { Tallies } from "./lists.ts";
import { type Pact, pactSchema } from "./pacts.ts";
import type { GameTypes, Ruleset } from "./ruleset.ts";
import { type Style, styleSchema } from "./styles.ts";

export const PHASES = ["setup", "orders", "battles", "over"] as const;
export type Phase = (typeof PHASES)[number];

/** Something that one house must or may decide. Only a `blocking` one holds up the turn. */
export interface Question<T extends GameTypes = GameTypes> {
  id: number;
  house: string;
  topic: T["topic"];
  options: string[];
  /** What silence chooses. */
  fallback: string;
  blocking: boolean;
}

/** A house added after the start and not yet in play, with what it has sent so far. */
export interface Arrival<T extends GameTypes = GameTypes> {
  house: string;
  steps: ({ ships: T["ship"][] } | { order: T["order"] })[];
}

/** Everything that the rules know, as plain JSON. Who sits where, and the clock, are kept outside it. */
export interface Campaign<T extends GameTypes = GameTypes> {
  name: string;
  rules: string;
  /** 0 until the start. */
  turn: number;
  phase: Phase;
  /** Alphabetical. */
  houses: string[];
  arrivals?: Arrival<T>[] | undefined;
  /** Those of `houses` that entered after the start, in the order in which they did. */
  latecomers?: string[] | undefined;
  winners: string[];
  pacts?: Pact[] | undefined;
  styles?: Style[] | undefined;
  /** The turn that was open when the end date passed. */
  endDateTurn?: number | undefined;
  /** Only `calculation`, and those that the referee has set. */
  houseRules: Record<string, string | number>;
  battles: Battle<T>[];
  questions: Question<T>[];
  questionsAsked: Tallies;
  /** How many dice of each name have fallen this turn. */
  rolled: Tallies;
  /** Ids of the referee's faces that are used up. A rewind restores this list, and so brings them back. */
  spentFaces: number[];
  game: T["state"];
}

/** One house's orders for this turn. */
export interface Draft<T extends GameTypes = GameTypes> {
  house: string;
  orders: (T["order"] | Deal)[];
  /** What `undo` goes back to. */
  before: (T["order"] | Deal)[] | null;
  submitted: boolean;
}

export interface World<T extends GameTypes = GameTypes> {
  campaign: Campaign<T>;
  drafts: Draft<T>[];
}

export const blankDraft = <T extends GameTypes>(house: string): Draft<T> => ({
  house,
  orders: [],
  before: null,
  submitted: false,
});

export const draftOf = <T extends GameTypes>(world: World<T>, house: string): Draft<T> =>
  world.drafts.find((draft) => draft.house === house) ?? blankDraft(house);

export const withDraft = <T extends GameTypes>(drafts: readonly Draft<T>[], draft: Draft<T>): Draft<T>[] => [
  ...drafts.filter((other) => other.house !== draft.house),
  draft,
];

export const unsubmittedIn = (world: World): string[] =>
  world.campaign.houses.filter((house) => !draftOf(world, house).submitted);

/** The order in which houses are shown. An emblem goes by a house's place in it, so a latecomer moves nobody. */
export const seatingOf = ({ houses, latecomers }: Campaign): string[] =>
  latecomers ? houses.toSorted((a, b) => latecomers.indexOf(a) - latecomers.indexOf(b)) : houses;

export function newCampaign<T extends GameTypes>(ruleset: Ruleset<T>, name: string): Campaign<T> {
  return {
    name,
    rules: ruleset.id,
    turn: 0,
    phase: "setup",
    houses: [],
    winners: [],
    houseRules: { calculation: (houseRuleNamed(ruleset, CALCULATION.name) ?? CALCULATION).fallback },
    battles: [],
    questions: [],
    questionsAsked: [],
    rolled: [],
    spentFaces: [],
    game: ruleset.setup.create(),
  };
}

export function campaignSchema(ruleset: Ruleset): z.ZodType<Campaign> {
  const tallies = z.array(z.tuple([z.string(), z.int()]));
  const step = z.union([z.object({ ships: z.array(z.unknown()) }), z.object({ order: ruleset.schemas.order })]);
  const schema = z.object({
    name: z.string(),
    rules: z.literal(ruleset.id),
    turn: z.int().nonnegative(),
    phase: z.enum(PHASES),
    houses: z.array(z.string()),
    arrivals: z.array(z.object({ house: z.string(), steps: z.array(step) })).optional(),
    latecomers: z.array(z.string()).optional(),
    winners: z.array(z.string()),
    pacts: z.array(pactSchema).optional(),
    styles: z.array(styleSchema).optional(),
    endDateTurn: z.int().optional(),
    // Every stored world is read here, so this reaches an older campaign's snapshots, undo steps and exports too.
    houseRules: z
      .object({ calculation: z.enum(["fought", "quick"]).default("quick") })
      .catchall(z.union([z.string(), z.number()])),
    battles: z.array(battleSchema(ruleset.schemas.battle)),
    questions: z.array(
      z.object({
        id: z.int(),
        house: z.string(),
        topic: ruleset.schemas.topic,
        options: z.array(z.string()),
        fallback: z.string(),
        blocking: z.boolean(),
      }),
    ),
    questionsAsked: tallies,
    rolled: tallies,
    spentFaces: z.array(z.int()),
    game: ruleset.schemas.state,
  });
  return schema.transform((campaign) => {
    const pacts = campaign.pacts ? [] : (ruleset.diplomacy?.stored?.(campaign.game) ?? []);
    const styles = campaign.styles ? [] : (ruleset.options.storedStyles?.(campaign.game) ?? []);
    return { ...campaign, ...(pacts.length > 0 && { pacts }), ...(styles.length > 0 && { styles }) };
  });
}

export const ordersSchema = (ruleset: Ruleset): z.ZodType<unknown[]> =>
  z.array(z.union([ruleset.schemas.order, dealSchema]));

export function draftSchema(ruleset: Ruleset): z.ZodType<Draft> {
  const orders = ordersSchema(ruleset);
  return z.object({ house: z.string(), orders, before: orders.nullable(), submitted: z.boolean() });
}

export const worldSchema = (ruleset: Ruleset): z.ZodType<World> =>
  z.object({ campaign: campaignSchema(ruleset), drafts: z.array(draftSchema(ruleset)) });
