import { PUBLIC } from "../../../engine/view.ts";
import type { Post } from "../../../render/post.ts";
import { type LoadedCampaign, reload, viewFor } from "../../../service/loaded-campaign.ts";
import type { Option } from "../../command.ts";

export const PICTURE_OPTION: Option = {
  name: "picture",
  description: "For your club's own campaign: a picture to draw the map on",
  type: "file",
};

/** Adds to an answer what the game shows of its new picture. */
export function withBackdrop(stale: LoadedCampaign, post: Post): Post {
  const loaded = reload(stale);
  const card = loaded.game.presenter.newBackdrop?.(viewFor(loaded, PUBLIC));
  return card ? { ...post, cards: [...(post.cards ?? []), card] } : post;
}
