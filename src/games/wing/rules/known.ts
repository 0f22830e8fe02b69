import { required } from "../../../engine/lists.ts";
import type { Link, Site } from "./state.ts";
import type { Known, OwnWing, WingView } from "./types.ts";

export const ownWing = (view: WingView): OwnWing => required(view.game.wings[0], "own wing");

/** The map as a viewer has it: the galaxy for the referee, its own chart for a seat, and nothing for the public. */
export function chartOf({ galaxy, wings }: Known): { own: OwnWing | undefined; sites: Site[]; links: Link[] } {
  const [own] = galaxy ? [] : wings;
  return { own, ...(galaxy ?? { sites: own?.chart ?? [], links: own?.explored ?? [] }) };
}
