import { type AddressedEvent, mayHear } from "../../engine/events.ts";
import type { Viewer } from "../../engine/view.ts";
import type { VisibleEvent } from "../../render/visible-event.ts";

/** Drops the audience, since who else heard a thing can be a secret of its own. */
export const visibleTo = (viewer: Viewer, told: readonly AddressedEvent[]): VisibleEvent[] =>
  told
    .filter(({ audience }) => audience !== "referee" && mayHear(viewer, audience))
    .map(({ turn, event, audience }) => ({ turn, event, isPublic: audience === "public" }));
