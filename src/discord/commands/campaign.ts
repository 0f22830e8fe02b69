import { type Button, buttonRows } from "../../render/post.ts";
import { bold, count, plain } from "../../render/text.ts";
import { type Binder, campaignStamp, seatOf } from "../../service/binder.ts";
import { createCampaign, endCampaign, listCampaigns, startCampaign } from "../../service/campaigns.ts";
import { GAMES } from "../../service/games/registry.ts";
import { type Command, campaignCommand, command, requirePermissions, text } from "../command.ts";
import { firstDeadline } from "./referee/time.ts";
import { done } from "./replies.ts";

function listLine(binder: Binder, userId: string): string {
  const { name, phase, turn, houses } = binder.world.campaign;
  const stage = phase === "over" ? "over" : turn === 0 ? "open to join" : `turn ${turn}`;
  const own = seatOf(binder, userId);
  return `${bold(name)} in <#${binder.record.channelId}>: ${stage}, ${count(houses.length, "house")}${own ? `; you play ${plain(own.house)}` : ""}`;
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
        choices: GAMES.map(({ voice, ruleset }) => ({ name: voice.title, value: ruleset.id })),
      },
      { name: "deadline", description: "Time for each turn's orders, such as 7d or Sundays 20:00 Lisbon time" },
    ],
    run(call) {
      requirePermissions(call);
      const binder = createCampaign(call.service, call.caller, text(call, "name"), text(call, "rules"));
      return done(
        binder,
        call,
        `${bold(binder.world.campaign.name)} is open, and you are its referee.`,
        ...firstDeadline(binder, call),
      );
    },
  }),
  campaignCommand({
    name: "campaign start",
    description: "Referee: begin the first turn",
    forReferee: true,
    run(binder, call) {
      requirePermissions(call);
      return done(startCampaign(binder, call.caller), call, "The campaign has begun.");
    },
  }),
  command({
    name: "campaign list",
    description: "This server's campaigns, or in a DM your own",
    run({ service, caller }) {
      const binders = listCampaigns(service, caller);
      const live = caller.place ? [] : binders.filter(({ world }) => world.campaign.phase !== "over");
      const buttons = live.map(
        (binder): Button => ({
          label: binder.world.campaign.name,
          command: "status",
          stamp: campaignStamp(binder),
        }),
      );
      const lines = binders.map((binder) => listLine(binder, caller.userId));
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
    run: (binder, call) => done(endCampaign(binder, call.caller), call, "You have ended the campaign."),
  }),
];
