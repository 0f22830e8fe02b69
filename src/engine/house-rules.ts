import type { Campaign } from "./campaign.ts";
import { fold } from "./names.ts";
import type { Play } from "./play.ts";
import { refuse } from "./refusals.ts";
import type { Ruleset } from "./ruleset.ts";
import { isNone, parseChoice, parseWhole, parseYesNo } from "./values.ts";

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

/** A new campaign stores its game's default, as one that has no value is older than the rule and stays `quick`. */
export const CALCULATION: HouseRule<string> = {
  name: "calculation",
  fallback: "fought",
  parse: (text) => parseChoice(text, ["fought", "quick"]),
};

export const isFought = ({ houseRules }: Pick<Campaign, "houseRules">): boolean => houseRules.calculation === "fought";

/** In a `quick` battle, a hit destroys on a D6 of this or less. */
export const AUTO_KILL = figureRule("auto_kill", 3, 0, 6);

export const CONFIRM_HOURS = figureRule("confirm_hours", 24, 1, 720);
export const ANSWER_HOURS = figureRule("answer_hours", 24, 1, 720);
export const BATTLE_DAYS = figureRule("battle_days", 7, 1, 365);
export const LATE_BATTLE: HouseRule<string> = {
  name: "late_battle",
  fallback: "ask",
  parse: (text) => parseChoice(text, ["ask", "calculate", "postpone", "draw"]),
};
export const POSTPONE_TURNS = figureRule("postpone_turns", 2, 0, 20);

export const REVEAL: HouseRule<string> = {
  name: "reveal",
  fallback: "when_ready",
  parse: (text) => parseChoice(text.trim().replace(/[ -]/g, "_"), ["when_ready", "at_deadline"]),
};

export const LAST_TURN: HouseRule<number> = {
  name: "last_turn",
  fallback: 0,
  parse(text, { turn }) {
    const last = isNone(text) ? 0 : parseWhole(text, 0, 9999);
    return last > 0 && last < turn ? refuse({ kind: "turn-is-past", last, turn }) : last;
  },
};

/** The core has no clock, so the service has already read the moment, and gives it as `2026-01-15 12:00 UTC`. */
export const END_DATE: HouseRule<string> = { name: "end_date", fallback: "none", parse: (text) => text };

export const DIPLOMACY: HouseRule<string> = {
  name: "diplomacy",
  fallback: "on",
  parse: (text) => (parseYesNo(text) ? "on" : "off"),
};

const SHARED_RULES = [
  CALCULATION,
  AUTO_KILL,
  CONFIRM_HOURS,
  ANSWER_HOURS,
  BATTLE_DAYS,
  LATE_BATTLE,
  REVEAL,
  LAST_TURN,
  END_DATE,
];

/** A game gives a shared rule another default by listing one of that name. */
export const houseRulesOf = ({ options: { houseRules }, battles, diplomacy }: Ruleset): HouseRule[] => [
  ...houseRules,
  ...(diplomacy ? [DIPLOMACY] : []),
  ...SHARED_RULES.filter(({ name }) => !houseRules.some((own) => own.name === name)),
  ...(battles.postpone ? [POSTPONE_TURNS] : []),
];

export const houseRuleNamed = (ruleset: Ruleset, name: string): HouseRule | undefined =>
  houseRulesOf(ruleset).find((rule) => rule.name === fold(name).replace(/[ -]/g, "_"));

export function ruleValue<V extends string | number>(holder: Pick<Campaign, "houseRules">, rule: HouseRule<V>): V {
  const value = holder.houseRules[rule.name];
  return typeof value === typeof rule.fallback ? (value as V) : rule.fallback;
}

export function setHouseRule(play: Play, name: string, text: string): void {
  const rule = houseRuleNamed(play.ruleset, name);
  if (!rule) refuse({ kind: "no-such-rule", name, rules: houseRulesOf(play.ruleset).map((each) => each.name) });
  const value = rule.parse(text, play.campaign);
  if (rule.name === LATE_BATTLE.name && value === "postpone" && !play.ruleset.battles.postpone)
    refuse({ kind: "cannot-postpone", why: "game" });
  play.campaign.houseRules[rule.name] = value;
  if (rule === END_DATE) delete play.campaign.endDateTurn;
  play.ruleset.options.changed?.(play, rule.name);
  play.announce("public", { kind: "house-rule-set", name: rule.name, value });
}
