import { z } from "zod";
import { sum } from "./lists.ts";

/** A total is never stored by itself: it is the turn's opening value plus its lines, so it cannot disagree with them. */
export interface Account<Cause extends string> {
  opening: number;
  lines: { cause: Cause; amount: number }[];
}

export const accountSchema = <Cause extends string>(causes: readonly [Cause, ...Cause[]]): z.ZodType<Account<Cause>> =>
  z.object({ opening: z.int(), lines: z.array(z.object({ cause: z.enum(causes), amount: z.int() })) });

export const balanceOf = (account: Account<string>): number =>
  account.opening + sum(account.lines.map((line) => line.amount));

/** One line a cause: the books are public, and finer lines would count a house's ships. */
export function enter<Cause extends string>(account: Account<Cause>, cause: Cause, amount: number): void {
  if (amount === 0) return;
  const line = account.lines.find((each) => each.cause === cause);
  if (line) line.amount += amount;
  else account.lines.push({ cause, amount });
}

export const carriedForward = <Cause extends string>(account: Account<Cause>): Account<Cause> => ({
  opening: balanceOf(account),
  lines: [],
});
