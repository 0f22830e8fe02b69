import type { Campaign } from "../../../engine/campaign.ts";
import { figureRule, type HouseRule, LAST_TURN, ruleValue } from "../../../engine/house-rules.ts";
import { fold } from "../../../engine/names.ts";
import { isNone, parseChoice, wholeIn } from "../../../engine/values.ts";
import { type Board, boardOf } from "./board.ts";
import { DEFAULT_RULES } from "./default-edition.ts";
import type { Rules } from "./edition.ts";
import { parseFeature } from "./names.ts";
import { refuse } from "./refusals.ts";
import type { State } from "./state.ts";

// The rules in force are the campaign's house rules. A file writes its own there as it is loaded.

export const MOST = 1_000_000_000;
const ANYWHERE = "anywhere";

const boardIn = (campaign: Campaign): Board => boardOf(campaign.game as State);

type Figure = { [Name in keyof Rules]: Rules[Name] extends number ? Name : never }[keyof Rules];

const figure = (name: Figure, least = 0, most = MOST): HouseRule => figureRule(name, DEFAULT_RULES[name], least, most);

const choice = <Name extends "control" | "banners_for" | "razing">(
  name: Name,
  ...choices: Rules[Name][]
): HouseRule => ({
  name,
  fallback: DEFAULT_RULES[name],
  parse: (text) => parseChoice(text, choices),
});

const featureRule = (name: string): HouseRule => ({
  name,
  fallback: ANYWHERE,
  parse: (text, campaign) =>
    isNone(text) || /^anywhere( own)?$/.test(fold(text)) ? ANYWHERE : parseFeature(boardIn(campaign), text),
});

const RULES: Record<keyof Rules, HouseRule> = {
  forces: {
    name: "forces",
    fallback: DEFAULT_RULES.forces,
    parse(text, campaign) {
      const forces = parseChoice(text, ["units", "banners", "none"]);
      const isFixed = campaign.turn > 0 && forces !== rulesOf(campaign).forces;
      return isFixed ? refuse(boardIn(campaign), { kind: "forces-are-set" }) : forces;
    },
  },
  speed: figure("speed", 0, 9999),
  fog: {
    name: "fog",
    fallback: "off",
    parse(text) {
      const links = wholeIn(text) ?? -1;
      return links >= 0 && links <= 9999 ? String(links) : parseChoice(text, ["off", "contents", "0", "1", "2", "3"]);
    },
  },
  control: choice("control", "enter", "claim"),
  fleet_points: figure("fleet_points"),
  money: figure("money", -MOST),
  income_every: figure("income_every", 1, 9999),
  upkeep: figure("upkeep", 0, 1000),
  build_at: featureRule("build_at"),
  repair_at: featureRule("repair_at"),
  repair_cost: figure("repair_cost", 0, 1_000_000),
  battle_points: figure("battle_points"),
  support_points: figure("support_points"),
  fortify_points: figure("fortify_points"),
  underdog_points: figure("underdog_points"),
  places_per_banner: figure("places_per_banner", 1, 9999),
  banners_for: choice("banners_for", "all", "unrazed"),
  razing: choice("razing", "permanent", "recoverable"),
  attacks: figure("attacks", 0, 9999),
  stack: figure("stack", 0, 9999),
  handicap: figure("handicap", 0, 1000),
  last_turn: LAST_TURN,
  victory_score: figure("victory_score"),
};

export const HOUSE_RULES: readonly HouseRule[] = Object.values(RULES);

export function rulesOf(campaign: Pick<Campaign, "houseRules">): Rules {
  const values = Object.fromEntries(HOUSE_RULES.map((rule) => [rule.name, ruleValue(campaign, rule)]));
  const feature = (value: unknown): unknown => (value === ANYWHERE ? null : value);
  const { fog, build_at, repair_at } = values;
  return {
    ...values,
    fog: fog === "off" || fog === "contents" ? fog : Number(fog),
    build_at: feature(build_at),
    repair_at: feature(repair_at),
  } as Rules;
}

/** A rule's value as a house rule holds it. */
export const storedRule = (rules: Rules, name: keyof Rules): string | number =>
  name === "fog" ? String(rules.fog) : (rules[name] ?? ANYWHERE);

export const RULE_NAMES = Object.keys(RULES) as (keyof Rules)[];

export function adoptRules(campaign: Campaign, rules: Rules): void {
  for (const name of RULE_NAMES) {
    const value = storedRule(rules, name);
    if (value === RULES[name].fallback) delete campaign.houseRules[name];
    else campaign.houseRules[name] = value;
  }
}
