import type { Topic } from "../../../render/presenter.ts";
import { bold, code, count, plain, signed } from "../../../render/text.ts";
import { boardOf } from "../rules/board.ts";
import { DEFAULT_RULES } from "../rules/default-edition.ts";
import type { Feature, Rules } from "../rules/edition.ts";
import { RULE_NAMES, storedRule } from "../rules/house-rules.ts";
import type { CustomView, Words } from "../rules/types.ts";
import { amountText } from "./amounts.ts";
import { gradeLine } from "./briefing.ts";
import { findText } from "./finds.ts";
import { cash, counted, many, one } from "./words.ts";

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
  const { words, places, units, features, finds = [], results, ranks } = boardOf(game).edition;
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
      ...(finds.length > 0
        ? [
            `An unexplored ${one(words.place)} is rolled for when a house first gets there. \`/map at:\` says which of these it may be.`,
          ]
        : []),
      ...finds.map((find) => `${findText(find, words)}: weight ${find.weight}.`),
      ...results.map((grade) => gradeLine(grade, words, rules.forces !== "none")),
      ...(ranks.length > 0 ? [`Ranks: ${ranks.map(({ name, xp }) => `${plain(name)} at ${xp} xp`).join(", ")}.`] : []),
    ],
  };
}
