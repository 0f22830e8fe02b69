import type { Cause, Undelivered } from "../service/mail/notice.ts";
import type { Button, Post, Stamp } from "./post.ts";
import { bold, count, mention } from "./text.ts";

const CAUSES: Record<Cause, string> = {
  "channel-gone": "The channel has been deleted: use `/campaign move` in another.",
  "no-permission": "I am not allowed to post there: have an admin check my permissions.",
  "server-error": "Discord keeps failing on it. I try again every few minutes.",
  "dms-closed": "That player takes no DMs from me, and can read it with `/report`.",
  "dms-stopped": "Discord has stopped me from sending DMs: tell whoever hosts me.",
  filtered:
    "AutoMod or Discord's filter blocked it: have an admin exempt me or this channel under Server Settings → AutoMod.",
  refused: "Discord refused it: tell whoever hosts me, whose log has the reason.",
};

const causeLine = ({ house, cause }: Undelivered): string => CAUSES[house && cause === "filtered" ? "refused" : cause];

const readerOf = ({ house }: Undelivered): string => (house ? bold(house) : "the channel");

const OPEN_DMS =
  "To get DMs, turn on **Direct Messages** in this server's **Privacy Settings**, unblock me if need be, and use `/status`: I then send what has waited.";
const DMS_STOPPED = "Discord has stopped me from sending DMs. No setting of yours will help: tell whoever hosts me.";
const WITHOUT_DMS = "`/help`, `/orders` and `/report` work in the channel, and only you see them.";

const noDms = (cause: Cause): string =>
  cause === "dms-stopped" ? `${DMS_STOPPED}\n➡️ ${WITHOUT_DMS}` : `I cannot DM you. ${WITHOUT_DMS}\n➡️ ${OPEN_DMS}`;

export const UNDELIVERED_POSTS = {
  noDmsPing: (userId: string, cause: Cause): Post => ({ text: `${mention(userId)}, ${noDms(cause)}`, pings: [userId] }),
  noDms: (cause: Cause): Post => ({ text: `📭 ${noDms(cause)}` }),
  /** It repeats nothing of the message, or it would be refused as well. */
  forRecipient: (): Post => ({
    text: "⚠️ Discord would not take a message that I wrote to you.\n➡️ `/orders` shows the orders that I hold, and `/report` shows the turn.",
  }),
  forReferee: (campaign: string, stamp: Stamp, message: Undelivered): Post => ({
    text: `⚠️ ${bold(campaign)}: a message for ${readerOf(message)} has not gone out. ${causeLine(message)}\n➡️ The desk can send it again. Play goes on, and \`/report\` shows every turn.`,
    controls: [[{ label: "Referee's desk", command: "ref desk", stamp }]],
  }),
};

/** Adds what waits to the referee's desk, with the button that sends it again. */
export function withUndelivered(desk: Post, stamp: Stamp, messages: readonly Undelivered[]): Post {
  if (messages.length === 0) return desk;
  const described = messages.map((message) => `for ${readerOf(message)}. ${causeLine(message)}`);
  const lines = [...new Set(described)].map(
    (line) => `📭 ${count(described.filter((each) => each === line).length, "message")} ${line}`,
  );
  const button: Button = { label: "Send it again", command: "ref resend", stamp, inPlace: true, style: "primary" };
  const rows = desk.controls ?? [];
  // A message holds five rows of five.
  const roomy = rows.length < 5 ? undefined : rows.findLast((row) => Array.isArray(row) && row.length < 5);
  return {
    ...desk,
    cards: [...(desk.cards ?? []), { title: "Not delivered", lines, tone: "warning" }],
    controls: roomy
      ? rows.map((row) => (row === roomy && Array.isArray(row) ? [...row, button] : row))
      : [...rows, [button]],
  };
}

export const resentText = (messages: number): string =>
  messages === 0
    ? "✅ No message is waiting any more."
    : `✅ I am sending ${count(messages, "message")} again. Whatever Discord still refuses comes back to this desk.`;
