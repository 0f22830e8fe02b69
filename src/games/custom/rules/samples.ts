import { required } from "../../../engine/lists.ts";
import { boardOf } from "./board.ts";
import type { UnitClass } from "./edition.ts";
import { numberedNames } from "./names.ts";
import type { SheetUnit } from "./state.ts";
import type { CustomView } from "./types.ts";

const FORCES = ["Alpha", "Bravo", "Charlie"];
/** Where the rules set no budget, a sample costs this many units of the middle price. */
const UNITS_WITHOUT_BUDGET = 6;
const MOST_UNITS = 18;

/** Takes each class in turn while the budget lasts, and puts the fastest together. */
function sampleOf(classes: readonly UnitClass[], budget: number, forces: number): SheetUnit[] {
  const bought: UnitClass[] = [];
  for (let left = budget, before = -1; bought.length > before; ) {
    before = bought.length;
    for (const each of classes) {
      if (each.points > left || bought.length === MOST_UNITS) continue;
      bought.push(each);
      left -= each.points;
    }
  }
  const units: SheetUnit[] = [];
  for (const [at, each] of bought.sort((a, b) => (b.speed ?? 0) - (a.speed ?? 0) || a.points - b.points).entries()) {
    const name = required(numberedNames(each.name, units, 1)[0], "name");
    const force = FORCES[Math.floor((at * Math.min(forces, bought.length)) / bought.length)] ?? null;
    units.push({ name, class: each.name, points: each.points || null, speed: each.speed, hull: each.hull, force });
  }
  return units;
}

/** Starting sheets made from the price list, within the budget. */
export function samplesIn({ game }: CustomView): { name: string; ships: SheetUnit[] }[] {
  const { forces, fleet_points: most, stack } = game.rules;
  if (forces !== "units") return [];
  const listed = boardOf(game).edition.units.filter(({ points }) => most === 0 || points <= most);
  const points = Math.max(1, Math.floor((most || 600) / UNITS_WITHOUT_BUDGET));
  const cheapest = (
    listed.length > 0 ? listed : [{ name: "Regular", points, speed: null, hull: null, turns: 1 }]
  ).toSorted((a, b) => a.points - b.points);
  const half = Math.ceil(cheapest.length / 2);
  const budget = most || UNITS_WITHOUT_BUDGET * (cheapest[half - 1]?.points ?? 0);
  const sample = (name: string, classes: readonly UnitClass[]): { name: string; ships: SheetUnit[] } => ({
    name,
    ships: sampleOf(classes, budget, Math.min(stack || FORCES.length, FORCES.length)),
  });
  const dearest = cheapest.toReversed();
  const mixed = sample("Mixed", dearest);
  return cheapest.length < 2 ? [mixed] : [mixed, sample("Light", cheapest.slice(0, half))];
}
