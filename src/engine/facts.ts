import { winnersIn } from "./alliances.ts";
import { isSettled } from "./battle.ts";
import type { FactChange } from "./events.ts";
import { houseRulesOf, ruleValue } from "./house-rules.ts";
import { allCalled, foldTyped } from "./names.ts";
import { alliesOf } from "./pacts.ts";
import { refuse } from "./refusals.ts";
import type { Ruleset } from "./ruleset.ts";
import { yesNo } from "./values.ts";
import { knowsSecretsOf, type View } from "./view.ts";

/** `null` declares a key whose value is absent, or unknown to this viewer. */
export interface Fact {
  key: string;
  value: string | number | null;
}

/** Overrides one fact, or refuses an impossible value. */
export interface Setter {
  key: string;
  set(text: string): void;
}

export const factsUnder = (prefix: string, values: Record<string, Fact["value"] | boolean>): Fact[] =>
  Object.entries(values).map(([field, value]) => factUnder(prefix, field, value));

export const factUnder = (prefix: string, field: string, value: Fact["value"] | boolean): Fact => ({
  key: `${prefix}.${field}`,
  value: typeof value === "boolean" ? yesNo(value) : value,
});

export const settersUnder = (prefix: string, setters: Record<string, Setter["set"]>): Setter[] =>
  Object.entries(setters).map(([field, set]) => ({ key: `${prefix}.${field}`, set }));

/** What can follow the dot in a key of this game. */
export const fieldsOf = (ruleset: Ruleset): string[] => [
  ...["name", "turn", "phase", "winner", "submitted", "houses", "status", ruleset.names.placeWord],
  ...houseRulesOf(ruleset).map((rule) => rule.name),
  ...(ruleset.diplomacy ? ["allies"] : []),
  ...ruleset.facts.fields,
];

/** Where pacts are secret, a rival is never known to have none. */
const allyFacts = ({ diplomacy }: Ruleset, view: View): Fact[] =>
  (diplomacy ? view.houses : []).flatMap(({ name }) => {
    const isSure = diplomacy?.pacts === "public" || knowsSecretsOf(view.viewer, name);
    return factsUnder(name, { allies: alliesOf(view, name).join(", ") || (isSure ? "none" : null) });
  });

export function factsOf(ruleset: Ruleset, view: View): Fact[] {
  return [
    ...factsUnder("campaign", {
      name: view.name,
      turn: view.turn,
      phase: view.phase,
      winner: view.winners.join(", ") || null,
      ...Object.fromEntries(houseRulesOf(ruleset).map((rule) => [rule.name, ruleValue(view, rule)])),
    }),
    ...view.houses.flatMap((house) => factsUnder(house.name, { submitted: house.submitted })),
    ...allyFacts(ruleset, view),
    ...view.battles.flatMap((battle) =>
      factsUnder(`battle ${battle.number}`, {
        houses: battle.houses.join(", "),
        status: battle.status,
        winner: isSettled(battle) ? winnersIn(battle).join(", ") || "none" : null,
        [ruleset.names.placeWord]: battle.place,
      }),
    ),
    ...ruleset.facts.read(view),
  ];
}

/** Keys are looked up, never parsed: names may hold dots and slashes. */
export function lookUp<K extends { key: string }>(declared: readonly K[], key: string): K {
  const [found] = allCalled(declared, key, (each) => [each.key]);
  if (found) return found;
  const owner = foldTyped(key).replace(/\.[^.]*$/, "");
  const near = declared.filter((each) => foldTyped(each.key).includes(`${owner}.`)).map((each) => each.key);
  return refuse({ kind: "no-such-fact", key, near: near.slice(0, 14) });
}

/** Without those that stand as far from the end of the other list too, as most of a large map's do. */
const unmatched = (facts: readonly Fact[], others: readonly Fact[]): Fact[] =>
  facts.filter(({ key, value }, at) => {
    const other = others[at + others.length - facts.length];
    return other?.key !== key || other.value !== value;
  });

export function changesBetween(before: readonly Fact[], after: readonly Fact[]): FactChange[] {
  const all = new Map<string, FactChange>();
  for (const { key, value } of unmatched(before, after)) all.set(key, { key, from: value, to: null });
  for (const { key, value } of unmatched(after, before)) {
    const known = all.get(key);
    if (known) known.to = value;
    else all.set(key, { key, from: null, to: value });
  }
  return [...all.values()].filter(({ from, to }) => from !== to);
}
