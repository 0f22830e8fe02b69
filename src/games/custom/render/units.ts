import { groupBy } from "../../../engine/lists.ts";
import { boldRuns, count, figure, isNamedByClass, plain } from "../../../render/text.ts";
import type { Edition } from "../rules/edition.ts";
import { rankOf } from "../rules/house.ts";
import type { Unit } from "../rules/state.ts";

/** Units that are alike share a line. */
export function unitLines(units: readonly Unit[], edition: Pick<Edition, "ranks">): string[] {
  const figures = (unit: Unit): string =>
    [
      !isNamedByClass(unit) && plain(unit.class),
      `${figure(unit.points)} pts`,
      unit.hull !== null && (unit.damage > 0 ? `damage ${unit.damage} of ${unit.hull}` : `hull ${unit.hull}`),
      plain(rankOf(edition, unit) ?? ""),
      edition.ranks.length > 0 && unit.xp > 0 && `${unit.xp} xp`,
      unit.kills > 0 && count(unit.kills, "kill"),
    ]
      .filter(Boolean)
      .join(", ");
  return groupBy(units, figures).map((alike) => `${boldRuns(alike.map(({ name }) => name))}: ${figures(alike[0])}`);
}
