import { z } from "zod";
import { INSTALLATIONS, SHIP_TYPES, UNIT_TYPES, WORMHOLES } from "./figures.ts";

const whole = (least: number, most: number): z.ZodInt => z.int().min(least).max(most);
const label = z
  .string()
  .trim()
  .max(30)
  .regex(/^\p{L}[\p{L}\p{N} '’-]*$/u, "Use letters, digits, spaces and dashes, and start with a letter");

const each = <Key extends string, Value extends z.ZodType>(
  keys: readonly Key[],
  value: Value,
): z.ZodObject<Record<Key, Value>, z.core.$strict> =>
  z.strictObject(Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>);

/** Each row takes the faces above the row before it, up to `to`. The last row's `to` is the die. */
const rolledOn = <Row extends z.ZodType<{ to: number }>>(row: Row): z.ZodArray<Row> =>
  z
    .array(row)
    .min(1)
    .max(100)
    .refine(
      (rows) => rows.every(({ to }, at) => to > (rows[at - 1]?.to ?? 0)),
      "Each row's `to` must be above the last",
    );

const to = whole(1, 1000);
const skill = whole(0, 20);
const craft = { bpv: whole(1, 10_000), drive: whole(0, 100), hull: whole(1, 10_000) };

export const ECHELON_GOALS = ["survey", "patrol", "claim", "picket", "victory", "cull"] as const;
const PRICED_WARES = [...INSTALLATIONS, "ammo", "ship", "crew"] as const;

export const tablesSchema = z.strictObject({
  terrain: rolledOn(z.strictObject({ to, kind: z.enum(["belt", "effect", "terrain", "wormhole"]), name: label })),
  wormholes: z.strictObject({
    types: rolledOn(z.strictObject({ to, type: z.enum(WORMHOLES) })),
    hull_percent_lost: z.array(whole(0, 100)).length(6),
  }),
  systems: z.strictObject({ depot_percent: whole(0, 100), clutchworld_percent: whole(0, 100) }),
  sensors: z.strictObject({
    ...each([...UNIT_TYPES, "holding"], z.strictObject({ hostiles: whole(0, 10), terrain: whole(0, 10) })).shape,
    scout_bonus: whole(0, 5),
  }),
  echelon: rolledOn(
    z.strictObject({
      to,
      goal: z.enum(ECHELON_GOALS),
      turns: whole(1, 50),
      cash: whole(0, 10_000),
      vp: whole(0, 1000),
    }),
  ),
  brood: z.strictObject({
    lyd: whole(0, 50),
    clutchworld_groups: whole(0, 10),
    ships: rolledOn(z.strictObject({ to, class: label, ...craft, piloting: skill, gunnery: skill })),
  }),
  merchant: z.strictObject({
    luck: whole(0, 1000),
    shuttle_slots: whole(1, 100_000),
    wares: each(PRICED_WARES, z.strictObject({ percent: whole(1, 1000), slots: whole(0, 10_000) })),
  }),
  installations: each(INSTALLATIONS, z.strictObject({ bpv: craft.bpv, hull: craft.hull })),
  carrier: z.strictObject({ ...craft, lyd: z.number().min(1).max(50), piloting: skill, gunnery: skill }),
  kills: each([...UNIT_TYPES, "brood", "clutchworld", "capital"], whole(0, 1000)),
  experience: z.strictObject({
    gunnery_kills: whole(1, 20),
    piloting_kills: whole(1, 20),
    highest_skill: whole(1, 20),
  }),
  upkeep: z.strictObject({
    maintenance: each(["escort", "carrier", "shuttle"], whole(0, 100)),
    drive_point: whole(0, 100),
    damage_control: each(SHIP_TYPES, whole(0, 10)),
  }),
  sneaking: each(["spac", "shuttle"], whole(0, 20)),
  pods: z.strictObject({ killed_to: whole(0, 6), injured_to: whole(0, 6) }),
  table_rules: z.array(z.string().trim().min(1).max(60)).max(60),
});
export type Tables = z.infer<typeof tablesSchema>;

const HOUSE_DEFAULT = "House default.";
const ROLLED = "Each row takes the faces up to its `to`; the last row's `to` is the die.";

export const TABLE_NOTES: Record<keyof Tables, string> = {
  terrain: `${HOUSE_DEFAULT} A belt replaces a system, and an effect modifies one. ${ROLLED}`,
  wormholes: `${HOUSE_DEFAULT} The type of a pair, and what an unstable one costs a ship on each face of the D6.`,
  systems: `${HOUSE_DEFAULT} The share of systems that have a supply depot, or are clutchworlds.`,
  sensors: `${HOUSE_DEFAULT} Ranges in hexes. A holding is a hex that a house controls.`,
  echelon: `${HOUSE_DEFAULT} Echelon missions, the turns allowed, and the rewards. ${ROLLED}`,
  brood: `${HOUSE_DEFAULT} Night Brood ships. A clutchworld has so many groups of 3D4. ${ROLLED}`,
  merchant: `${HOUSE_DEFAULT} The price of a point of Luck; a shuttle's hold; prices after the start, in percent of book value.`,
  installations: `${HOUSE_DEFAULT} What they cost before the start, and their figures in a battle.`,
  carrier: `${HOUSE_DEFAULT} Each squadron's free carrier.`,
  kills: `${HOUSE_DEFAULT} Victory points for each enemy destroyed, clutchworld purged and capital taken.`,
  experience: `${HOUSE_DEFAULT} The kills in one battle that raise a surviving crew's skill by 1.`,
  upkeep: `${HOUSE_DEFAULT} In cash points: maintenance, and a point of lost drive. The top of each damage control spread.`,
  sneaking: `${HOUSE_DEFAULT} What each of these adds to the number that 2D10 must exceed.`,
  pods: `${HOUSE_DEFAULT} In a calculated battle, the D6 for the crew of a destroyed ship.`,
  table_rules: "From the rule text. The optional rules that each briefing lists.",
};
