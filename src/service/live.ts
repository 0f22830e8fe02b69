import { PUBLIC, seat, type Viewer } from "../engine/view.ts";
import { latestStretch } from "../render/live.ts";
import type { Heard } from "../render/news.ts";
import type { Notice } from "../render/notice.ts";
import { eventsOfTurn } from "../store/history.ts";
import { type Binder, sceneFor } from "./binder.ts";
import { heardBy } from "./heard.ts";

/** What the live message of a game that has one tells of. It may have begun in the turn before. */
export function recentFor({ service, id, world, game }: Binder, viewer: Viewer = PUBLIC): Heard[] {
  const { turn } = world.campaign;
  if (!game.voice.live || turn === 0) return [];
  return latestStretch(heardBy(viewer, [turn - 1, turn].flatMap((each) => eventsOfTurn(service.db, id, each))));
}

export const padNotice = (binder: Binder, house: string, who?: string): Notice => ({
  kind: "pad",
  scene: sceneFor(binder, seat(house)),
  recent: recentFor(binder, seat(house)),
  ...(who && { who }),
});
