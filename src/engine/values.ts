import type { Campaign } from "./campaign.ts";
import { findName, fold, foldTyped, type NameFault, nameFault, sortedNames } from "./names.ts";
import { refuse } from "./refusals.ts";

/** Digits in groups of three: `5,000`, `5.000`, `5 000`, `5'000`. */
export const GROUPED = /(?<!\d)[1-9]\d{0,2}([,. '])\d{3}(?:\1\d{3})*(?!\d)/g;

/** As `foldTyped`, but the ² of `5²` does not become a second digit. */
export const foldFigures = (text: string): string =>
  foldTyped(
    text
      .replace(/\p{No}/gu, "?")
      .replaceAll("\u20e3", "")
      .replaceAll("🔟", "10"),
  );

/** A whole number as people and the bot write one: `5,000`, `−5`, `$1,200`. */
export function wholeIn(text: string): number | undefined {
  const digits = foldFigures(text).replace(GROUPED, (number) => number.replace(/\D/g, ""));
  const [, sign, number] = /^([+-]?) ?\$?(\d+)$/.exec(digits) ?? [];
  return number === undefined ? undefined : Number(`${sign}${number}`) + 0;
}

export function parseWhole(text: string, least: number, most: number): number {
  const value = wholeIn(text) ?? Number.NaN;
  return value >= least && value <= most ? value : refuse({ kind: "not-a-number", text, least, most });
}

export function parseChoice<C extends string>(text: string, choices: readonly C[]): C {
  const choice = findName(choices, text);
  return choice ?? refuse({ kind: "not-a-choice", text, choices: [...choices] });
}

export function parseYesNo(text: string): boolean {
  if (/^(yes|y|true|on)$/.test(fold(text))) return true;
  if (/^(no|n|false|off)$/.test(fold(text))) return false;
  return refuse({ kind: "not-a-choice", text, choices: ["yes", "no"] });
}

export const yesNo = (truth: boolean): string => (truth ? "yes" : "no");

export const isNone = (text: string): boolean => /^(none|nobody|draw)$/.test(fold(text));

export function parseHouse(campaign: Pick<Campaign, "houses">, name: string): string {
  const house = findName(campaign.houses, name);
  return house ?? refuse({ kind: "no-such-house", name, houses: campaign.houses });
}

export function parseName(text: string, isGameWord: (folded: string) => boolean): string {
  const name = text.trim().replace(/[ \u00a0]+/g, " ");
  const fault: NameFault | undefined = nameFault(name, isGameWord);
  return fault ? refuse({ kind: "bad-name", name, fault }) : name;
}

/** Houses with commas between, or `none`. */
export const parseHouses = (among: Pick<Campaign, "houses">, text: string): string[] =>
  isNone(text) ? [] : sortedNames(text.split(",").map((name) => parseHouse(among, name)));
