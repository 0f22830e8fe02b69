import { donePost } from "../../render/answers.ts";
import type { Post } from "../../render/post.ts";
import type { Scene } from "../../render/scene.ts";
import { type LoadedCampaign, reload, sceneFor, viewerOf } from "../../service/loaded-campaign.ts";
import type { Call } from "../command.ts";

export const sceneOfCaller = (loaded: LoadedCampaign, { caller }: Call): Scene =>
  sceneFor(loaded, viewerOf(loaded, caller.userId));

/** Says that something was done, and then what the caller can do next. */
export function done(stale: LoadedCampaign, call: Call, ...lines: string[]): Post {
  const loaded = reload(stale);
  return donePost(sceneOfCaller(loaded, call), loaded.game.presenter, !call.caller.place, lines);
}
