import { z } from "zod";

// One edition of a club's campaign file, checked and with every default filled in. It is a stored format.
// Names are spelled as where they are defined, and every list keeps the file's order.

const whole = z.int().min(0);

/** `count` dice of `sides`, times `times`, plus `plus`. A plain number has no dice. */
export const amountSchema = z.object({ count: whole, sides: whole, times: whole, plus: z.int() });
export type Amount = z.infer<typeof amountSchema>;

export const averageOf = ({ count, sides, times, plus }: Amount): number => (count * (sides + 1) * times) / 2 + plus;

const wordSchema = z.object({ one: z.string(), many: z.string() });
export type Word = z.infer<typeof wordSchema>;

const rulesSchema = z.object({
  forces: z.enum(["units", "banners", "none"]),
  speed: whole,
  fog: z.union([z.enum(["off", "contents"]), whole]),
  control: z.enum(["enter", "claim"]),
  fleet_points: whole,
  money: z.int(),
  income_every: z.int().positive(),
  upkeep: whole,
  /** A feature's name, or `null` for any place of one's own. */
  build_at: z.string().nullable(),
  repair_at: z.string().nullable(),
  repair_cost: whole,
  battle_points: whole,
  support_points: whole,
  fortify_points: whole,
  underdog_points: whole,
  places_per_banner: z.int().positive(),
  banners_for: z.enum(["all", "unrazed"]),
  razing: z.enum(["permanent", "recoverable"]),
  attacks: whole,
  stack: whole,
  handicap: whole,
  last_turn: whole,
  victory_score: whole,
});
export type Rules = z.infer<typeof rulesSchema>;

/** Of the squares that the bot draws over the club's picture: 26 across, and as many down as fit. */
export const SQUARE_LABEL = /^[A-Z][1-9]\d?$/;

const placeSchema = z.object({
  /** On a grid every cell is a place, and one without a name of its own is called by its cell. */
  name: z.string(),
  cell: z.string().nullable(),
  /** Indexes into `places`, ascending. Each link is listed at both ends, and a grid's neighbours are included. */
  links: z.array(whole),
  income: amountSchema,
  score: z.int(),
  features: z.array(z.string()),
  home: z.boolean(),
  guard: whole,
  note: z.string().nullable(),
  /** It is unexplored, and turns out to be one of these. Left out where there are none, as is `holds`. */
  finds: z.array(z.string()).optional(),
  /** The places that a house which starts here owns as well. */
  holds: z.array(z.string()).optional(),
  /** Pixels on the picture or the label of a square on it, as the file gave. Otherwise where the bot laid it out, or `null` on a grid. */
  at: z.union([z.tuple([z.number(), z.number()]), z.string().regex(SQUARE_LABEL)]).nullable(),
});
export type Place = z.infer<typeof placeSchema>;

const featureSchema = z.object({
  name: z.string(),
  cost: z.int().positive(),
  halt: whole,
  blocked: z.boolean(),
  hides: z.boolean(),
  income: amountSchema,
  score: z.int(),
  defence: z.int(),
  price: whole.nullable(),
});
export type Feature = z.infer<typeof featureSchema>;

/** What an unexplored place turns out to be. It adds to what the place has. */
const findSchema = z.object({
  name: z.string(),
  weight: z.int().positive(),
  income: amountSchema,
  score: z.int(),
  guard: whole,
  features: z.array(z.string()),
  note: z.string().nullable(),
});
export type Find = z.infer<typeof findSchema>;

const unitClassSchema = z.object({
  name: z.string(),
  points: whole,
  speed: whole.nullable(),
  hull: z.int().positive().nullable(),
  turns: z.int().positive(),
  /** With `false`, it takes no place. */
  claims: z.boolean().optional(),
});
export type UnitClass = z.infer<typeof unitClassSchema>;

const gradeSchema = z.object({
  name: z.string(),
  loser: z.enum(["retreats", "destroyed"]),
  score: z.int(),
  money: z.int(),
  counters: z.array(z.object({ name: z.string(), by: z.int() })),
});
export type Grade = z.infer<typeof gradeSchema>;

const tableEventSchema = z.object({
  name: z.string(),
  text: z.string(),
  weight: z.int().positive(),
  money: z.object({ amount: z.int(), to: z.enum(["all", "leader", "last", "random"]) }).nullable(),
  /** With no `place`, a random one. With no `turns`, for good. */
  feature: z
    .object({ name: z.string(), place: z.string().nullable(), turns: z.int().positive().nullable() })
    .nullable(),
});
export type TableEvent = z.infer<typeof tableEventSchema>;

export const editionSchema = z.object({
  words: z.object({ place: wordSchema, force: wordSchema, unit: wordSchema, money: z.string() }),
  rules: rulesSchema,
  grid: z
    .object({ shape: z.enum(["hex", "square"]), columns: z.int().positive(), rows: z.int().positive() })
    .nullable(),
  /** Whether the bot chose each place's `at`. */
  isLaidOut: z.boolean(),
  places: z.array(placeSchema).min(1),
  features: z.array(featureSchema),
  finds: z.array(findSchema).optional(),
  units: z.array(unitClassSchema),
  /** The first is the default. */
  results: z.array(gradeSchema).min(1),
  /** Lowest first. */
  ranks: z.array(z.object({ name: z.string(), xp: whole })),
  counters: z.array(z.string()),
  events: z.array(tableEventSchema),
});
export type Edition = z.infer<typeof editionSchema>;
