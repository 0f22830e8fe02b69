import { groupBy } from "../../../../engine/lists.ts";
import { distancesFrom } from "../board.ts";
import { unitsIn } from "../house.ts";
import { numberedNames } from "../names.ts";
import type { Order, OrderOf } from "../order.ts";
import type { Marcher } from "./marching.ts";
import type { Outlook } from "./outlook.ts";

const NEAR = 2;
const MOST_FORCES = 8;

/** Spreads out while undefended places lie near and no enemy does, and otherwise gathers. */
export function regroup(outlook: Outlook, forces: readonly Marcher[]): OrderOf<"form">[] {
  const { known } = outlook;
  const names = numberedNames(
    "Detachment",
    [...known.forces, ...known.units],
    Math.max(0, MOST_FORCES - forces.length),
  );
  const unitsOf = ({ name }: Marcher): string[] => unitsIn(known, name).map((unit) => unit.name);
  return groupBy(forces, ({ place }) => place).flatMap((together): (Order & { kind: "form" })[] => {
    const [largest = together[0], ...rest] = together.toSorted((a, b) => unitsOf(b).length - unitsOf(a).length);
    const near = [...distancesFrom(known.ground.board, [largest.place], NEAR).keys()];
    const isQuiet = near.every((place) => outlook.enemiesIn(place) === 0);
    const open = near.filter((place) => outlook.canTake(place) && outlook.resistanceIn(place) === 0).length;
    const spare = isQuiet ? rest.slice(Math.max(0, open - 1)) : rest;
    if (spare.length > 0) return [{ kind: "form", units: spare.flatMap(unitsOf), force: largest.name }];
    const units = unitsOf(largest).slice(Math.ceil(unitsOf(largest).length / 2));
    const force = isQuiet && open > 2 * together.length && units.length > 0 ? names.shift() : undefined;
    return force ? [{ kind: "form", units, force }] : [];
  });
}
