import { seat, type Viewer } from "../../engine/view.ts";
import { latestStretch } from "../../render/live/live.ts";
import type { Notice } from "../../render/notice.ts";
import type { Scene } from "../../render/scene.ts";
import { eventsOfTurn } from "../../store/history.ts";
import { type Binder, sceneFor } from "../binder.ts";
import { heardBy } from "./heard.ts";

/** With what the live message tells of, in a game that has one. That may have begun in the turn before. */
export function liveScene(binder: Binder, viewer: Viewer): Scene {
  const { service, id, world, game } = binder;
  const { turn } = world.campaign;
  const scene = sceneFor(binder, viewer);
  if (!game.voice.live || turn === 0) return scene;
  const told = [turn - 1, turn].flatMap((each) => eventsOfTurn(service.db, id, each));
  return { ...scene, recent: latestStretch(heardBy(viewer, told)) };
}

export const padNotice = (binder: Binder, house: string, who?: string): Notice => ({
  kind: "pad",
  scene: liveScene(binder, seat(house)),
  ...(who && { who }),
});
