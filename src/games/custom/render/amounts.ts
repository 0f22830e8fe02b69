import { figure, signed } from "../../../render/text.ts";
import type { Amount } from "../rules/edition.ts";

export const amountText = ({ count: dice, sides, times, plus }: Amount): string =>
  dice === 0 ? figure(plus) : `${dice}D${sides}${times === 1 ? "" : `×${times}`}${plus === 0 ? "" : signed(plus)}`;
