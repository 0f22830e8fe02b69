import { GAMES } from "../../games/registry.ts";
import { type Button, buttonRows } from "../../render/post.ts";
import { bold, count, plain } from "../../render/text.ts";
import { createCampaign, endCampaign, listCampaigns, startCampaign } from "../../service/campaigns.ts";
import { campaignStamp, type LoadedCampaign, seatOf } from "../../service/loaded-campaign.ts";
import { type Command, campaignCommand, command, requirePermissions, text } from "../command.ts";
import { firstDeadline } from "./referee/time.ts";
import { done } from "./replies.ts";

function listLine(loaded: LoadedCampaign, userId: string): string {
  const { name, phase, turn, houses } = loaded.world.campaign;
  const stage = phase === "over" ? "over" : turn === 0 ? "open to join" : `turn ${turn}`;
  const own = seatOf(loaded, userId);
  return `${bold(name)} in <#${loaded.record.channelId}>: ${stage}, ${count(houses.length, "house")}${own ? `; you play ${plain(own.house)}` : ""}`;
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
      return done(
        loaded,
        call,
        `${bold(loaded.world.campaign.name)} is open, and you are its referee.`,
        ...firstDeadline(loaded, call),
      );
    },
  }),
  campaignCommand({
    name: "campaign start",
    description: "Referee: begin the first turn",
    forReferee: true,
    run(loaded, call) {
      requirePermissions(call);
      return done(startCampaign(loaded, call.caller), call, "The campaign has begun.");
    },
  }),
  command({
    name: "campaign list",
    description: "This server's campaigns, or in a DM your own",
    run({ service, caller }) {
      const loadedCampaigns = listCampaigns(service, caller);
      const live = caller.place ? [] : loadedCampaigns.filter(({ world }) => world.campaign.phase !== "over");
      const buttons = live.map(
        (loaded): Button => ({
          label: loaded.world.campaign.name,
          command: "status",
          stamp: campaignStamp(loaded),
        }),
      );
      const lines = loadedCampaigns.map((loaded) => listLine(loaded, caller.userId));
      const closing =
        buttons.length > 0
          ? "➡️ Press the one that your DMs are for."
          : "➡️ Use `/join` in a campaign's channel, or `/campaign new` in a free one.";
      return {
        cards: [{ title: "Campaigns", lines: lines.length > 0 ? lines : ["There are none yet."], closing }],
        controls: buttonRows(buttons),
      };
    },
  }),
  campaignCommand({
    name: "campaign end",
    description: "Referee: end the campaign now, with no winner",
    forReferee: true,
    run: (loaded, call) => done(endCampaign(loaded, call.caller), call, "You have ended the campaign."),
  }),
];
