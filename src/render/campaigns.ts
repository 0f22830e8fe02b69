import type { Campaign } from "../engine/campaign.ts";
import { type Button, buttonRows, type Post, type Stamp } from "./post.ts";
import { bold, count, plain } from "./text.ts";

export const openedLine = (name: string): string => `${bold(name)} is open, and you are its referee.`;
export const STARTED_LINE = "The campaign has begun.";
export const ENDED_LINE = "You have ended the campaign.";

export interface ListedCampaign extends Pick<Campaign, "name" | "phase" | "turn" | "houses"> {
  channelId: string;
  /** The reader's house in it. */
  own: string | undefined;
  stamp: Stamp;
}

function listLine({ name, phase, turn, houses, channelId, own }: ListedCampaign): string {
  const stage = phase === "over" ? "over" : turn === 0 ? "open to join" : `turn ${turn}`;
  return `${bold(name)} in <#${channelId}>: ${stage}, ${count(houses.length, "house")}${own ? `; you play ${plain(own)}` : ""}`;
}

export function campaignListPost(
  campaigns: readonly ListedCampaign[],
  inDm: boolean,
  setAside: readonly string[],
): Post {
  const buttons = campaigns
    .filter(({ phase }) => inDm && phase !== "over")
    .map(({ name, stamp }): Button => ({ label: name, command: "status", stamp }));
  const all = [...campaigns.map(listLine), ...setAside];
  const lines = all.length > 0 ? all : ["There are none yet."];
  const closing =
    buttons.length > 0
      ? "➡️ Press the one that your DMs are for."
      : "➡️ Use `/join` in a campaign's channel, or `/campaign new` in a free one.";
  return { cards: [{ title: "Campaigns", lines, closing }], controls: buttonRows(buttons) };
}
