import type { EngineEvent } from "../engine/events.ts";

/** An event as one viewer got it. */
export interface Heard {
  turn: number;
  event: EngineEvent;
  isPublic: boolean;
}
