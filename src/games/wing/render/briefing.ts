import type { BattleInside } from "../../../engine/view.ts";
import type { Section } from "../../../render/post.ts";
import { under } from "../../../render/presenter.ts";
import { bold, count, names, plain } from "../../../render/text.ts";
import { BROOD, LUCK_COSTS, SALVAGE } from "../rules/figures.ts";
import type { SideBriefing, WingGame } from "../rules/types.ts";
import { cash } from "./words.ts";

function noteOn({ crews, unreliable, short, crits }: SideBriefing, name: string): string {
  const [crew, fired, hits] = [
    crews.find((c) => c.ship === name),
    short.find((s) => s.ship === name),
    crits.find((c) => c.ship === name),
  ];
  return [
    crew && `Piloting ${crew.piloting}, Gunnery ${crew.gunnery}`,
    crew?.luck && `Luck ${crew.luck}`,
    hits && count(hits.crits, "crit"),
    fired && `${cash(fired.fired)} of ammunition short`,
    unreliable.includes(name) && "⚠️ Poor Mechanical Reliability, low ammunition",
  ]
    .filter(Boolean)
    .join(", ");
}

const reference = (title: string, ...lines: string[]): Section[] => [{ title, lines, isReference: true }];

export function briefingSections(
  { briefing }: BattleInside<WingGame>,
  shipLines: (house: string, note: (ship: string) => string) => Section,
): Section[] {
  const { terrain, sides, fleeing, waived, tableRules } = briefing;
  return [
    ...sides.map((side) => shipLines(side.house, (ship) => noteOn(side, ship))),
    ...under(
      "The field",
      terrain === "empty" ? "Open space." : `Terrain: ${plain(terrain)}.`,
      ...(fleeing ? [`${bold(fleeing)} was caught in retreat.`] : []),
      ...(sides.some(({ house }) => house === BROOD) ? ["At the table, the referee commands the Night Brood."] : []),
      ...(tableRules.length > 0
        ? [`${count(tableRules.length, "optional rule")} in force: see the full briefing.`]
        : []),
      ...(waived.length > 0 ? [`Salvage is waived by ${names(waived)}.`] : []),
    ),
    ...reference(
      "Optional rules in force",
      ...(tableRules.length > 0 ? [`-# ${tableRules.map(plain).join(" · ")}`] : []),
      `-# Luck buys: ${LUCK_COSTS.map(({ luck, buys }) => `${buys} (${luck})`).join(", ")}.`,
    ),
    ...reference(
      "For the report",
      `A wreck with drive ${SALVAGE.leastDrive} or more can be salvaged: \`Dart 1 destroyed drive 4\`. Sending me \`waive salvage\` first leaves it to the other side.`,
      "Survivors: `Dart 2 damage 7 crits 1 kills 2 luck +1 injured`. More in `/rules reports`.",
    ),
  ];
}
