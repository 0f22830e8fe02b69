import type { View } from "../../engine/view.ts";
import { viewerOf, viewFor } from "../../service/loaded-campaign.ts";
import { type Call, findCampaign } from "../command.ts";

/** Autocomplete works from the caller's own view, like everything else. */
export function viewOfCaller(call: Call): View {
  const loaded = findCampaign(call);
  return viewFor(loaded, viewerOf(loaded, call.caller.userId));
}

export const houseNames = (call: Call, asReferee = false): string[] =>
  findCampaign(call, asReferee).world.campaign.houses;
