import { shipRuns } from "../text.ts";
import type { Entry, PanelStep } from "./choices.ts";

/** One ship, or several ticked together. */
export function shipsStep<S extends { name: string }, Order>(
  ships: readonly S[],
  entryFor: (label: string, ships: readonly S[]) => Entry<Order>,
): PanelStep<Order> {
  return {
    prompt: "Which ships? Tick one or more",
    entries: ships.map((ship) => entryFor(ship.name, [ship])),
    together(indexes) {
      const ticked = indexes.flatMap((index) => ships[index] ?? []);
      return entryFor(shipRuns(ticked.map(({ name }) => name)), ticked);
    },
  };
}
