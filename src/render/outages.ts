import type { MoveRefusal } from "../service/refusals.ts";
import type { Post } from "./post.ts";
import { refusalPost } from "./refusals/post.ts";
import { bold, mention, names } from "./text.ts";
import type { Wording } from "./wording.ts";

/** What the bot says when it, or a channel, is out of action. */
export const OUTAGE_POSTS = {
  cannotPost: (campaign: string, channelId: string): Post => ({
    text: `⚠️ I cannot post in <#${channelId}>, so the news of ${bold(campaign)} waits until I can. \`/report\` shows it meanwhile.\n➡️ Have an admin allow me View Channel, Send Messages, Embed Links and Attach Files there (a thread must be unlocked, and needs Send Messages in Threads), or use \`/campaign move\` in another channel.`,
  }),
  channelGone: (campaign: string): Post => ({
    text: `⚠️ The channel of ${bold(campaign)} has been deleted. The campaign is safe, and its news waits.\n➡️ Use \`/campaign move\` in the channel where it should go on.`,
  }),
  moved: (campaign: string, userId: string): Post => ({
    text: `⚖️ ${mention(userId)} has moved ${bold(campaign)} to this channel.`,
  }),
  movedTo: (campaign: string, channelId: string): Post => ({
    text: `⚖️ ${bold(campaign)} has moved to <#${channelId}>.\n➡️ Read its news there. Orders by DM work as before.`,
  }),
  unshown: (outcome: "refused" | "counted" | "unchanged"): Post =>
    ({
      refused: refusalPost("That does not count, and I could not show you why: try it again."),
      counted: {
        text: "⚠️ That counts, but I could not show you my whole answer.\n➡️ `/status` shows where things stand.",
      },
      unchanged: { text: "⚠️ I could not show you my whole answer, and nothing has changed.\n➡️ Try it again." },
    })[outcome],
  restarting: (): Post => refusalPost("I am restarting, so that does not count: send it again in a minute."),
};

export const MOVE_REFUSALS: Wording<MoveRefusal> = {
  "none-to-move": () =>
    "You referee no running campaign on this server: ask its referee, or a member with Manage Server, to move it.",
  "which-to-move": ({ names: own }) =>
    `Say which campaign to move: pick ${names(own, "or")} in the \`campaign\` option.`,
  "already-here": ({ campaign }) =>
    `${bold(campaign)} is in this channel already: use \`/campaign move\` in the channel where it should go on.`,
  "newer-here": () => "This channel keeps the record of a newer campaign: use another channel or thread.",
};
