import type { Campaign } from "./campaign.ts";
import { findName, fold, type NameFault, nameFault } from "./names.ts";
import { refuse } from "./refusals.ts";

export function parseWhole(text: string, least: number, most: number): number {
  const value = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (!(value >= least && value <= most)) refuse({ kind: "not-a-number", text, least, most });
  return value + 0;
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
