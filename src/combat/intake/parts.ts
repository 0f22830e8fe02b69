import type { Rules } from "../rules/game.ts";
import { refuse, type StatsFault } from "../rules/text-refusals.ts";

/** Undoes what phones and Markdown do to a line of stats. */
export const tidy = (text: string): string =>
  text
    // A footnote's mark, or the star of `2*6`, must not join two digits into one number.
    .replace(/\p{No}/gu, "?")
    .replace(/(?<=\d ?)\*(?= ?\d)|(?<=\d)\*(?=\p{L})/gu, "x")
    .replace(/(?<=\d)[`*"“”]+(?=\d)/g, " ")
    .normalize("NFKC")
    .replace(/[`*"“”\p{Cf}]/gu, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\r\n|]+/g, ";")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/(\d) ?(?:-|to) ?(?=\d)/gi, "$1-");

export const trimmed = (part: string): string => part.replace(/^(?:[ ,•]|- )+|[ ,.]+$/g, "");

/** Reads the parts of one game's stats, and refuses with that game's example. */
export class PartReader<Stat extends string> {
  private readonly rules: Rules;
  private readonly limits: Record<Stat, { least: number; most: number }>;

  constructor(rules: Rules, limits: Record<Stat, { least: number; most: number }>) {
    this.rules = rules;
    this.limits = limits;
  }

  fail(fault: StatsFault): never {
    return refuse({ kind: "bad-stats", rules: this.rules, fault });
  }

  within(stat: Stat, value: number, part: string): number {
    const { least, most } = this.limits[stat];
    return value >= least && value <= most ? value : this.fail({ kind: "out-of-bounds", part, stat, least, most });
  }

  number(stat: Stat, text: string, part: string): number {
    if (/^(no|none)$/i.test(text)) return this.within(stat, 0, part);
    // The bot shows an undamaged ship's hull as `4/4`.
    const [, digits] = /^(-?\d+)(?: ?\/ ?\1)?$/.exec(text.replace(/(?<=\d),(?=\d{3}$)/, "")) ?? [];
    return digits ? this.within(stat, Number(digits) || 0, part) : this.fail({ kind: "not-a-number", part, stat });
  }
}

/** Which stat a part gives, as `guns 2`, `guns: 2` or `2 guns`. */
export function labelled<Stat extends string>(
  part: string,
  spellings: readonly (readonly [Stat, RegExp])[],
): { stat: Stat; value: string } | undefined {
  const match =
    /^(?<value>\d[\d ,/+]*?|no(?= )) ?(?<label>[a-z]+)(?: hits?| points?)?$/i.exec(part) ??
    /^(?<label>[a-z]+)(?: hits?| points?)? ?[:=]? ?(?<value>.*)$/i.exec(part);
  const { label = "", value = "" } = match?.groups ?? {};
  const stat = spellings.find(([, spelling]) => spelling.test(label))?.[0];
  return stat && { stat, value };
}
