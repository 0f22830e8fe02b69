import type { Worded } from "../engine/words.ts";
import type { LoadedCampaign } from "./loaded-campaign.ts";

export function wordsOf({ game, world }: LoadedCampaign): Worded {
  const words = game.ruleset.names.words?.(world.campaign);
  return words ? { words } : {};
}
