import { only } from "../../../../engine/events.ts";
import { groupBy } from "../../../../engine/lists.ts";
import { areFriends } from "../allies.ts";
import type { Lookouts } from "../sight.ts";
import type { CustomPlay } from "../types.ts";
import type { Mover } from "./movement.ts";

/** A force is seen to leave by those who saw it before the moves, to arrive by those who do after, and to pass by both. */
export function tellMoves(play: CustomPlay, movers: readonly Mover[], before: Lookouts, after: Lookouts): void {
  const { campaign } = play;
  for (const { house, force, trail } of movers) {
    if (trail.length < 2) continue;
    const seenBy = (viewer: string | null): (string | null)[] => {
      if (areFriends(campaign, house.name, viewer)) return trail;
      const [then, now] = [before, after].map((all) => (viewer === null ? all.open : all.byHouse.get(viewer)));
      return trail.map((place, at) =>
        (at === trail.length - 1 || then?.seesForcesIn(place)) && (at === 0 || now?.seesForcesIn(place)) ? place : null,
      );
    };
    const open = seenBy(null);
    const paths = campaign.houses.map((viewer) => ({ viewer, path: seenBy(viewer) }));
    const tell = (audience: Parameters<CustomPlay["tell"]>[0], seen: (string | null)[]): void => {
      const path = seen.filter((place, at) => place !== null || seen[at - 1] !== null);
      if (path.length > 1) play.tell(audience, { kind: "moved", house: house.name, force: force.name, path });
    };
    tell("public", open);
    for (const alike of groupBy(paths, ({ path }) => path.join(";")))
      if (alike[0].path.join(";") !== open.join(";")) tell(only(...alike.map(({ viewer }) => viewer)), alike[0].path);

    for (const [at, to] of trail.slice(1).entries()) {
      const saw = (path: (string | null)[]): boolean => path[at] !== null && path[at + 1] !== null;
      const viewers = saw(open) ? null : paths.filter(({ path }) => saw(path)).map(({ viewer }) => viewer);
      campaign.game.steps.push({
        kind: "move",
        house: house.name,
        force: force.name,
        from: trail[at] ?? to,
        to,
        seenBy: viewers,
      });
    }
  }
}
