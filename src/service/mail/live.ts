import { seat, type Viewer } from "../../engine/view.ts";
import { latestStretch } from "../../render/live/live.ts";
import type { Scene } from "../../render/scene.ts";
import { eventsOfTurn } from "../../store/history.ts";
import { type LoadedCampaign, sceneFor } from "../loaded-campaign.ts";
import type { Notice } from "./notice.ts";
import { visibleTo } from "./visible-events.ts";

/** With what the live message tells of, in a game that has one. That may have begun in the turn before. */
export function liveScene(loaded: LoadedCampaign, viewer: Viewer): Scene {
  const { service, id, world, game } = loaded;
  const { turn } = world.campaign;
  const scene = sceneFor(loaded, viewer);
  if (!game.presenter.live || turn === 0) return scene;
  const told = [turn - 1, turn].flatMap((each) => eventsOfTurn(service.db, id, each));
  return { ...scene, recent: latestStretch(visibleTo(viewer, told)) };
}

export const padNotice = (loaded: LoadedCampaign, house: string, who?: string): Notice => ({
  kind: "pad",
  scene: liveScene(loaded, seat(house)),
  ...(who && { who }),
});
