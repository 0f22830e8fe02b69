import { viewerOf } from "../../service/loaded-campaign.ts";
import { chronicle, standings } from "../../service/standings.ts";
import { type Command, campaignCommand } from "../command.ts";

export const STANDINGS_COMMANDS: Command[] = [
  campaignCommand({
    name: "standings",
    description: "How every house has fared, turn by turn, as a chart",
    run: (loaded, { caller }) => standings(loaded, viewerOf(loaded, caller.userId)),
  }),
  campaignCommand({
    name: "chronicle",
    description: "Once the campaign is over: all that was hidden",
    run: (loaded) => chronicle(loaded),
  }),
];
