import type { Fact } from "../../engine/facts.ts";
import { foldFigures, wholeIn } from "../../engine/values.ts";
import { refuse } from "./refusals.ts";

function amountIn(text: string): number | undefined {
  return /^\d+[.,]\d\d?$/.test(text) ? Number(text.replace(",", ".")) : /^[+-]/.test(text) ? undefined : wholeIn(text);
}

/**
 * The value that a referee means a fact to have: `+5` and `-5` add and subtract, and `=-5` is a total below zero.
 * The journal gets the total, since a `+5` that an earlier release stored there set 5.
 */
export function valueMeant({ key, value }: Fact, text: string): string {
  const [, mark, rest = ""] = /^([+-]=?|=) ?(.*)$/.exec(foldFigures(text)) ?? [];
  if (mark === "=") return typeof value === "number" || wholeIn(rest) !== undefined ? rest : text;
  const amount = amountIn(rest);
  if (mark === undefined || amount === undefined) return text;
  if (typeof value !== "number") refuse({ kind: "nothing-to-add-to", key, text });
  return String(Math.round(100 * (mark.startsWith("+") ? value + amount : value - amount)) / 100);
}
