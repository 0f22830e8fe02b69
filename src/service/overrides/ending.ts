import { allCalled } from "../../engine/names.ts";
import { decideFor } from "../act.ts";
import { type LoadedCampaign, requireReferee } from "../loaded-campaign.ts";
import type { Caller } from "../service.ts";

const ENDING_FACTS = ["campaign.winner", "campaign.phase"];

/** The winners, if setting this fact would end the campaign. It changes nothing. */
export function winnersIfSet(
  loaded: LoadedCampaign,
  caller: Caller,
  text: string,
  value: string,
): string[] | undefined {
  requireReferee(loaded, caller);
  const [key] = allCalled(ENDING_FACTS, text, (each) => [each]);
  if (!key || loaded.world.campaign.phase === "over") return undefined;
  const { campaign } = decideFor(loaded, { kind: "set", key, value, reason: null }).world;
  return campaign.phase === "over" ? campaign.winners : undefined;
}
