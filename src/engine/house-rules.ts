import type { Campaign } from "./campaign.ts";
import { fold } from "./names.ts";
import type { Play } from "./play.ts";
import { refuse } from "./refusals.ts";
import type { Ruleset } from "./ruleset.ts";
import { parseChoice, parseWhole } from "./values.ts";

/** An optional rule, or a figure that the rule text lacks. */
export interface HouseRule<V extends string | number = string | number> {
  name: string;
  fallback: V;
  parse(text: string, campaign: Campaign): V;
}

export const figureRule = (name: string, fallback: number, least: number, most: number): HouseRule<number> => ({
  name,
  fallback,
  parse: (text) => parseWhole(text, least, most),
});

/** In a calculated battle, a hit destroys on a D6 of this or less. */
export const AUTO_KILL = figureRule("auto_kill", 3, 0, 6);

export const CONFIRM_HOURS = figureRule("confirm_hours", 24, 1, 720);
export const ANSWER_HOURS = figureRule("answer_hours", 24, 1, 720);
export const BATTLE_DAYS = figureRule("battle_days", 7, 1, 365);
export const LATE_BATTLE: HouseRule<string> = {
  name: "late_battle",
  fallback: "ask",
  parse: (text) => parseChoice(text, ["ask", "calculate"]),
};

const SHARED_RULES = [AUTO_KILL, CONFIRM_HOURS, ANSWER_HOURS, BATTLE_DAYS, LATE_BATTLE];

export const houseRulesOf = (ruleset: Ruleset): HouseRule[] => [...ruleset.options.houseRules, ...SHARED_RULES];

export function ruleValue<V extends string | number>(holder: Pick<Campaign, "houseRules">, rule: HouseRule<V>): V {
  const value = holder.houseRules[rule.name];
  return typeof value === typeof rule.fallback ? (value as V) : rule.fallback;
}

export function setHouseRule(play: Play, name: string, text: string): void {
  const rules = houseRulesOf(play.ruleset);
  const rule = rules.find((each) => each.name === fold(name).replace(/[ -]/g, "_"));
  if (!rule) refuse({ kind: "no-such-rule", name, rules: rules.map((each) => each.name) });
  const value = rule.parse(text, play.campaign);
  play.campaign.houseRules[rule.name] = value;
  play.ruleset.options.changed?.(play, rule.name);
  play.announce("public", { kind: "house-rule-set", name: rule.name, value });
}
