import { viewerOf } from "../../service/loaded-campaign.ts";
import { chronicle, fillReadings, standings } from "../../service/standings.ts";
import { type Command, campaignCommand, findCampaign } from "../command.ts";

export const STANDINGS_COMMANDS: Command[] = [
  campaignCommand({
    name: "standings",
    description: "How every house has fared, turn by turn, as a chart",
    load: (call) => fillReadings(findCampaign(call)),
    run: (loaded, { caller }) => standings(loaded, viewerOf(loaded, caller.userId)),
  }),
  campaignCommand({
    name: "chronicle",
    description: "Once the campaign is over: all that was hidden",
    load: (call) => chronicle(findCampaign(call)),
    run: (_loaded, _call, notice) => notice,
  }),
];
