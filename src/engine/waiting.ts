import { holdsUpTurn } from "./battle.ts";
import type { View } from "./view.ts";

/** The houses that the campaign waits for, as far as the public can tell. */
export function awaitedHouses(view: View): string[] {
  const fighting = view.battles.filter(holdsUpTurn).flatMap((battle) => battle.houses);
  const isAwaited = ({ name, submitted, lacks }: View["houses"][number]): boolean => {
    if (view.arriving?.includes(name)) return false;
    if (view.phase === "battles") return fighting.includes(name) || view.deciding.includes(name);
    return view.turn === 0 ? lacks.length > 0 : !submitted;
  };
  return view.phase === "over" ? [] : view.houses.filter(isAwaited).map(({ name }) => name);
}
