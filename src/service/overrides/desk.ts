import type { DeskState } from "../../render/referee/desk.ts";
import { hasOverride } from "../../store/overrides.ts";
import { deskViewerOf, type LoadedCampaign, sceneFor } from "../loaded-campaign.ts";
import type { Caller } from "../service.ts";
import { turnsToRewindTo } from "./rewind.ts";

export const deskState = (loaded: LoadedCampaign, caller: Caller, battle?: number): DeskState => ({
  scene: sceneFor(loaded, deskViewerOf(loaded, caller)),
  battle,
  rewindable: turnsToRewindTo(loaded),
  canUndo: hasOverride(loaded.service.db, loaded.id),
});
