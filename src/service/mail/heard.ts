import { mayHear, type Told } from "../../engine/events.ts";
import type { Viewer } from "../../engine/view.ts";
import type { Heard } from "../../render/heard.ts";

/** Drops the audience, since who else heard a thing can be a secret of its own. */
export const heardBy = (viewer: Viewer, told: readonly Told[]): Heard[] =>
  told
    .filter(({ audience }) => audience !== "referee" && mayHear(viewer, audience))
    .map(({ turn, event, audience }) => ({ turn, event, isPublic: audience === "public" }));
