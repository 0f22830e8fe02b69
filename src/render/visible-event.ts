import type { EngineEvent } from "../engine/events.ts";

/** An event as one viewer got it. */
export interface VisibleEvent {
  turn: number;
  event: EngineEvent;
  isPublic: boolean;
}
