import { isUnsettled } from "../../engine/battle.ts";
import type { Action } from "../../engine/decide.ts";
import { PUBLIC } from "../../engine/view.ts";
import { spokenForYouPost } from "../../render/seats/battle-news.ts";
import { type LoadedCampaign, sceneFor } from "../loaded-campaign.ts";
import { mailSeat } from "../mail/mail.ts";
import { teamOf } from "./teams.ts";

/** Tells a house's other players what a team-mate or a stand-in has said. A settled battle is news for them anyway. */
export function tellOwnSide(loaded: LoadedCampaign, userId: string, action: Extract<Action, { battle: number }>): void {
  const battle = loaded.world.campaign.battles[action.battle - 1];
  if (action.by === null || !battle || !isUnsettled(battle)) return;
  const others = teamOf(loaded, action.by).filter((seat) => seat.userId !== userId);
  const post = others.length > 0 && spokenForYouPost(sceneFor(loaded, PUBLIC), userId, action);
  if (post) mailSeat({ ...loaded, seats: others }, action.by, () => ({ kind: "post", post }));
}
