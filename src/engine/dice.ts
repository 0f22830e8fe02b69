import { createHash, createHmac } from "node:crypto";
import { z } from "zod";

/** One die as it fell. `entered` marks a face that someone rolled at the table. */
export const dieSchema = z.object({ sides: z.int().positive(), face: z.int().positive(), entered: z.boolean() });
export type Die = z.infer<typeof dieSchema>;

export interface Dice {
  roll(name: string, sides: number): Die;
}

export const rollMany = (dice: Dice, name: string, count: number, sides: number): Die[] =>
  Array.from({ length: count }, () => dice.roll(name, sides));

export const totalOf = (rolled: readonly Die[]): number => rolled.reduce((sum, die) => sum + die.face, 0);

export const hashOfSecret = (secret: string): string => createHash("sha256").update(secret).digest("hex");

/** A secret that has been published, or may have been, and the last turn whose dice it gives. */
export const pastSecretSchema = z.object({
  secret: z.string(),
  lastTurn: z.int(),
  /** If it gives only a part of that turn: how many dice of each name. */
  rolled: z.array(z.tuple([z.string(), z.int()])).optional(),
});
export type PastSecret = z.infer<typeof pastSecretSchema>;

/** The `count`th die of that name in its turn. */
interface Nth {
  name: string;
  count: number;
}

export const givesDie = ({ lastTurn, rolled }: PastSecret, turn: number, die?: Nth): boolean =>
  turn === lastTurn && rolled
    ? rolled.some(([name, count]) => name === die?.name && die.count <= count)
    : turn <= lastTurn;

/** A campaign that goes on after its end keeps the dice that were played, and has a new secret for the rest. */
export const secretFor = (
  diceSource: { secret: string; pastSecrets?: readonly PastSecret[] },
  turn: number,
  die?: Nth,
): string => diceSource.pastSecrets?.find((past) => givesDie(past, turn, die))?.secret ?? diceSource.secret;

const RANGE = 2 ** 48;

/**
 * The face of the `count`th die of that name in that turn. It depends on nothing else, so no roll shifts another
 * and a rewind meets the same dice.
 */
export function sealedFace(secret: string, turn: number, name: string, count: number, sides: number): number {
  const unbiased = RANGE - (RANGE % sides);
  for (let draw = 0; ; draw++) {
    const digest = createHmac("sha256", secret)
      .update(JSON.stringify([turn, name, count, draw]))
      .digest();
    const value = digest.readUIntBE(0, 6);
    if (value < unbiased) return (value % sides) + 1;
  }
}
