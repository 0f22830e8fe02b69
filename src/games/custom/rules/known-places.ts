import { boardOf } from "./board.ts";
import type { Find, Place } from "./edition.ts";
import { Ground } from "./sites.ts";
import type { Field } from "./types.ts";

/** A place as one viewer knows it. Of one that was never seen, only what the file says is known. */
export interface KnownPlace {
  place: Place;
  sight: "in-sight" | "remembered" | "unseen";
  /** The turn in which a remembered place was last seen. */
  seenOn: number | null;
  owner: string | null;
  guard: number;
  features: readonly string[];
  isRazed: boolean;
  find: Find | null;
  /** What it may turn out to be. Empty unless it is unexplored, as far as the viewer knows. */
  prospects: Find[];
}

export const groundIn = (field: Pick<Field, "edition" | "sites">): Ground => new Ground(boardOf(field), field.sites);

/** In the file's order. */
export function placesIn(field: Field): KnownPlace[] {
  const ground = groundIn(field);
  const inSight = field.inSight && new Set(field.inSight);
  const seen = new Map(field.remembered.flatMap(({ turn, places }) => places.map((name) => [name, turn])));
  const homes = new Set(field.standings.map(({ home }) => home));
  return ground.board.places.map((place) => {
    const { name } = place;
    const seenOn = seen.get(name) ?? null;
    return {
      place,
      sight: !inSight || inSight.has(name) ? "in-sight" : seenOn === null ? "unseen" : "remembered",
      seenOn,
      owner: ground.ownerOf(name),
      guard: ground.guardOf(name),
      features: ground.featureNames(name),
      isRazed: ground.isRazed(name),
      find: ground.findOf(name) ?? null,
      prospects: homes.has(name) ? [] : ground.prospectsOf(name),
    };
  });
}
