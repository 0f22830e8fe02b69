import { bold, count, names, plain, signed } from "../../../render/text.ts";
import type { Find } from "../rules/edition.ts";
import type { Words } from "../rules/types.ts";
import { amountText } from "./amounts.ts";
import { some } from "./words.ts";

/** Its name, and then what it brings. */
export function findText({ name, features, guard, income, score }: Find, words: Words): string {
  const traits = [
    names(features),
    guard > 0 && `a guard of ${count(guard, "point")}`,
    amountText(income) !== "0" && `pays ${amountText(income)} ${plain(words.money)}`,
    score !== 0 && `score ${signed(score)}`,
  ].filter(Boolean);
  return `${bold(name)}${traits.length > 0 ? ` (${traits.join("; ")})` : ""}`;
}

export const prospectsText = (finds: readonly Find[]): string =>
  `unexplored, and may be ${some(
    finds.map(({ name }) => name),
    "or",
  )}`;
