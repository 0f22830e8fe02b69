import type { Topic } from "../../../render/presenter.ts";
import { bold, code, count, figure, plain, signed } from "../../../render/text.ts";
import { boardOf } from "../rules/board.ts";
import { DEFAULT_RULES } from "../rules/default-edition.ts";
import type { Amount, Feature, Rules } from "../rules/edition.ts";
import { RULE_NAMES, storedRule } from "../rules/house-rules.ts";
import type { CustomView, Words } from "../rules/types.ts";
import { gradeLine } from "./briefing.ts";
import { cash, counted, many } from "./words.ts";

export const amountText = ({ count: dice, sides, times, plus }: Amount): string =>
  dice === 0 ? figure(plus) : `${dice}D${sides}${times === 1 ? "" : `×${times}`}${plus === 0 ? "" : signed(plus)}`;

const described = (name: string, traits: (string | false)[]): string =>
  `${bold(name)}: ${traits.filter(Boolean).join(", ") || "no effect"}.`;

const featureLine = (
  { name, cost, halt, blocked, hides, income, score, defence, price }: Feature,
  words: Words,
): string =>
  described(name, [
    blocked && "cannot be entered",
    cost > 1 && `${cost} movement points to enter`,
    halt > 0 && `stops entry on a D6 of ${halt} or less`,
    hides && `hides ${many(words.force)}`,
    amountText(income) !== "0" && `pays ${amountText(income)}`,
    score !== 0 && `score ${signed(score)}`,
    defence !== 0 && `${signed(defence)} points for its owner`,
    price !== null && `built for ${cash(price, words)}`,
  ]);

const changedRules = (rules: Rules): string[] =>
  RULE_NAMES.filter((name) => name === "forces" || name === "fog" || rules[name] !== DEFAULT_RULES[name]).map(
    (name) => `${code(name)} ${bold(String(storedRule(rules, name)))}`,
  );

/** The club's own file, as a page of `/rules`. */
export function thisCampaign({ game }: CustomView): Topic {
  const { words, places, units, features, results, ranks } = boardOf(game).edition;
  const { rules } = game;
  const unitLines = units.map(({ name, points, speed, hull, turns, claims }) =>
    described(name, [
      count(points, "point"),
      `speed ${speed ?? rules.speed}`,
      hull !== null && `hull ${hull}`,
      turns > 1 && `${turns} turns to build`,
      claims === false && `takes no ${many(words.place)}`,
    ]),
  );
  return {
    name: "this campaign",
    lines: [
      `The map has ${counted(places.length, words.place)}. The rules: ${changedRules(rules).join(", ")}.`,
      ...(rules.forces === "units" ? unitLines : []),
      ...features.map((feature) => featureLine(feature, words)),
      ...results.map((grade) => gradeLine(grade, words, rules.forces !== "none")),
      ...(ranks.length > 0 ? [`Ranks: ${ranks.map(({ name, xp }) => `${plain(name)} at ${xp} xp`).join(", ")}.`] : []),
    ],
  };
}
