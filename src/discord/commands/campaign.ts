import { GAMES } from "../../games/registry.ts";
import { campaignListPost, ENDED_LINE, type ListedCampaign, openedLine, STARTED_LINE } from "../../render/campaigns.ts";
import { endQuestion } from "../../render/confirmations.ts";
import { decideFor } from "../../service/act.ts";
import { createCampaign, endCampaign, listCampaigns, listSetAside, startCampaign } from "../../service/campaigns.ts";
import { campaignStamp, type LoadedCampaign, requireReferee, seatOf } from "../../service/loaded-campaign.ts";
import { type Command, campaignCommand, command, flag, requirePermissions, text } from "../command.ts";
import { firstDeadline } from "./referee/time.ts";
import { done, sceneOfCaller } from "./replies.ts";

function listed(loaded: LoadedCampaign, userId: string): ListedCampaign {
  const { name, phase, turn, houses } = loaded.world.campaign;
  const own = seatOf(loaded, userId)?.house;
  return { name, phase, turn, houses, own, channelId: loaded.record.channelId, stamp: campaignStamp(loaded) };
}

export const CAMPAIGN_COMMANDS: Command[] = [
  command({
    name: "campaign new",
    description: "Open a campaign in this channel, with you as its referee",
    options: [
      { name: "name", description: "What the campaign is called", required: true },
      {
        name: "rules",
        description: "Which game",
        required: true,
        choices: GAMES.map(({ presenter, ruleset }) => ({ name: presenter.title, value: ruleset.id })),
      },
      { name: "deadline", description: "Time for each turn's orders, such as 7d or Sundays 20:00 Lisbon time" },
    ],
    run(call) {
      requirePermissions(call);
      const loaded = createCampaign(call.service, call.caller, text(call, "name"), text(call, "rules"));
      return done(loaded, call, openedLine(loaded.world.campaign.name), ...firstDeadline(loaded, call));
    },
  }),
  campaignCommand({
    name: "campaign start",
    description: "Referee: begin the first turn",
    forReferee: true,
    run(loaded, call) {
      requirePermissions(call);
      return done(startCampaign(loaded, call.caller), call, STARTED_LINE);
    },
  }),
  command({
    name: "campaign list",
    description: "This server's campaigns, or in a DM your own",
    run({ service, caller }) {
      const all = listCampaigns(service, caller);
      const campaigns = all.map((loaded) => listed(loaded, caller.userId));
      return campaignListPost(campaigns, !caller.place, listSetAside(service, caller, all));
    },
  }),
  campaignCommand({
    name: "campaign end",
    description: "Referee: end the campaign now, with no winner. It asks first",
    forReferee: true,
    run(loaded, call) {
      if (flag(call, "sure")) return done(endCampaign(loaded, call.caller), call, ENDED_LINE);
      requireReferee(loaded, call.caller);
      decideFor(loaded, { kind: "end" });
      return endQuestion(sceneOfCaller(loaded, call));
    },
  }),
];
