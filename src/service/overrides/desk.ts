import type { DeskState } from "../../render/referee/desk.ts";
import { hasOverride } from "../../store/overrides.ts";
import { type Binder, deskViewerOf, sceneFor } from "../binder.ts";
import type { Caller } from "../service.ts";
import { turnsToRewindTo } from "./rewind.ts";

export const deskState = (binder: Binder, caller: Caller, battle?: number): DeskState => ({
  scene: sceneFor(binder, deskViewerOf(binder, caller)),
  battle,
  rewindable: turnsToRewindTo(binder),
  canUndo: hasOverride(binder.service.db, binder.id),
});
