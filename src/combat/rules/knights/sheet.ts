import { z } from "zod";
import { sum } from "../../../engine/lists.ts";

export const D10 = 10;

export const KNIGHTS_LIMITS = {
  profile: { least: 2, most: 8 },
  criticals: { least: 1, most: 30 },
  "armor layers": { least: 0, most: 5 },
  "boxes in a layer": { least: 1, most: 40 },
  "boxes in a column": { least: 0, most: 10 },
  "beam damage": { least: 0, most: 20 },
  beams: { least: 0, most: 15 },
  "letters in a system's name": { least: 1, most: 24 },
} as const;

export const ORDNANCE = {
  torpedoes: { rounds: 5, damage: 4, reach: 4 },
  missiles: { rounds: 10, damage: 3, reach: 12 },
} as const;

const within = (stat: keyof typeof KNIGHTS_LIMITS): z.ZodInt =>
  z.int().min(KNIGHTS_LIMITS[stat].least).max(KNIGHTS_LIMITS[stat].most);

const face = z.int().min(1).max(D10);
const tally = z.int().min(0);

const boxSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["shield", "ecm", "engine", "torpedoes", "missiles"]) }),
  z.object({ kind: z.literal("beam"), damage: z.array(within("beam damage")).length(3) }),
  z.object({ kind: z.literal("other"), name: z.string() }),
]);

export const knightsStatsSchema = z.object({
  rules: z.literal("knights"),
  profile: within("profile"),
  armor: z.array(within("boxes in a layer")).max(KNIGHTS_LIMITS["armor layers"].most),
  criticals: within("criticals"),
  columns: z
    .array(z.object({ from: face, to: face, boxes: z.array(boxSchema).max(KNIGHTS_LIMITS["boxes in a column"].most) }))
    .refine(
      (all) =>
        all.at(-1)?.to === D10 && all.every(({ from, to }, at) => from <= to && from === (all[at - 1]?.to ?? 0) + 1),
      "the columns must cover the faces 1 to 10 in order",
    ),
});

export const knightsSheetSchema = z.object({
  rules: z.literal("knights"),
  stats: knightsStatsSchema,
  /** Boxes left in each layer. */
  armor: z.array(tally),
  criticals: tally,
  /** Boxes crossed off each column, from the top. */
  lost: z.array(tally),
  /** Only the boxes that have launched something. */
  launched: z.array(z.object({ column: tally, row: tally, rounds: tally })),
});

export type Box = z.infer<typeof boxSchema>;
export type KnightsStats = z.infer<typeof knightsStatsSchema>;
export type KnightsSheet = z.infer<typeof knightsSheetSchema>;
export type Column = KnightsStats["columns"][number];

/** A box as it stands now. */
export interface System {
  box: Box;
  column: number;
  row: number;
  lost: boolean;
  /** Torpedoes or missiles still in it. */
  rounds: number;
}

export function newSheet(stats: KnightsStats): KnightsSheet {
  const { armor, criticals, columns } = stats;
  return { rules: "knights", stats, armor: [...armor], criticals, lost: columns.map(() => 0), launched: [] };
}

export const systemsOf = (sheet: KnightsSheet): System[] =>
  sheet.stats.columns.flatMap(({ boxes }, column) =>
    boxes.map((box, row) => {
      const loaded = box.kind === "torpedoes" || box.kind === "missiles" ? ORDNANCE[box.kind].rounds : 0;
      const launched = sheet.launched.filter((each) => each.column === column && each.row === row);
      const rounds = loaded - sum(launched.map((each) => each.rounds));
      return { box, column, row, lost: row < (sheet.lost[column] ?? 0), rounds };
    }),
  );

export const working = (sheet: KnightsSheet, kind: Box["kind"]): number =>
  systemsOf(sheet).filter(({ box, lost }) => !lost && box.kind === kind).length;

/** What is left of a column, top first. */
export const standing = (sheet: KnightsSheet, column: number): System[] =>
  systemsOf(sheet).filter((system) => system.column === column && !system.lost);

/** The criticals that a hit on this box costs: one for each torpedo in it. */
export const blastOf = ({ box, rounds }: System): number => (box.kind === "torpedoes" ? rounds : 0);
