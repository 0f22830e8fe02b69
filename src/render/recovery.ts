import type { Button, Post, Stamp } from "./post.ts";
import { hindsightWarning } from "./referee/going-back.ts";
import { refusalPost } from "./refusals/post.ts";
import { bold, code, listOf, mention, moment } from "./text.ts";

/** `now` also keeps the words of a second restore apart from the first's, which would pass for the same message. */
export const restoredPost = (
  campaign: string,
  to: number,
  now: number,
  referees: readonly string[],
  hash: string | undefined,
): Post => ({
  text: [
    `⚠️ On ${moment(now)} I was restored from a backup. ${bold(campaign)} is back as it stood on **${moment(to)}**, and is paused.`,
    "Nothing that was sent, pressed, revealed or deleted after that counts, and older buttons no longer work.",
    ...(hash
      ? [
          `-# The dice still to fall are fixed by a new secret, in case the old one has been published. Its SHA-256 is ${code(hash)}.`,
        ]
      : []),
    `➡️ Check your orders with \`/orders\`, and send again what is missing. Then ${listOf(referees.map(mention), "or") || "a referee"} can use \`/ref resume\`.`,
  ].join("\n"),
});

export const restoredLine = (to: number): string =>
  `I was restored from a backup, to ${moment(to)}. Nothing that you sent after that counts. These are your orders as they stand.`;

export const DISK_FULL: Post = refusalPost(
  "I cannot write to my database because the disk is full, so that does not count: tell whoever hosts me to make room, then send it again.",
);

/** A campaign that does not load, and the newest turn whose snapshot does. */
export interface SetAside {
  name: string;
  stamp: Stamp;
  lastGoodTurn: number | undefined;
}

export const setAsideNews = (campaign: string): Post => ({
  text: `⚠️ I cannot read my record of ${bold(campaign)}, so it is set aside. It takes no orders, and no deadline falls.\n➡️ Its referee can take it back to an earlier turn: \`/status\` here shows how.`,
});

export function setAsideChoices({ name, stamp, lastGoodTurn: turn }: SetAside): Post {
  const back: Button[] =
    turn === undefined
      ? []
      : [{ label: `Rewind to turn ${turn}`, command: "ref rewind", options: { turn }, stamp, style: "primary" }];
  return {
    text: [
      `⚠️ I cannot read my record of ${bold(name)}, so it is set aside and paused. Other campaigns go on.`,
      turn === undefined
        ? "➡️ It has no earlier turn that I can read. Ask whoever hosts me for an upgrade or a backup, or export and delete it."
        : `➡️ The last turn that I can read is turn ${turn}, just before its reveal. Rewind to it, or first ask whoever hosts me whether an upgrade mends it.`,
    ].join("\n"),
    controls: [
      [
        ...back,
        { label: "Export", command: "campaign export", stamp },
        { label: "Delete", command: "campaign delete", stamp },
      ],
    ],
  };
}

const confirming = (text: string, button: Pick<Button, "command" | "options" | "stamp">): Post => ({
  text: `⚠️ ${text}\n➡️ Press Confirm to go ahead, or do nothing.`,
  controls: [[{ label: "Confirm", style: "danger", ...button }]],
});

/** Only a Confirm button carries it. */
export const CONFIRMED = { token: "set-aside" };

export const rewindQuestion = (campaign: string, stamp: Stamp, turn: number, house: string | undefined): Post =>
  confirming(
    `Take ${bold(campaign)} back to turn ${turn}, just before its reveal? All that came later is lost, and \`/ref undo\` cannot bring it back. \`/campaign export\` saves a copy first.${house ? `\n${hindsightWarning(house)}` : ""}`,
    { command: "ref rewind", options: { turn, ...CONFIRMED }, stamp },
  );

export const exportQuestion = (campaign: string, stamp: Stamp): Post =>
  confirming(`You play in ${bold(campaign)}, and its export shows your rivals' secrets. The channel will be told.`, {
    command: "campaign export",
    options: CONFIRMED,
    stamp,
  });

export const salvagedPost = (campaign: string, file: { name: string; content: Buffer }, turn?: number): Post => ({
  text: [
    `✅ This is what I have of ${bold(campaign)}, with every house's secrets, so keep it from the players. The channel is told that you have it.`,
    turn === undefined
      ? "➡️ It cannot be imported, but whoever hosts me may be able to mend it."
      : `➡️ \`/campaign import\` opens it at turn ${turn}. The record that I cannot read is in the file too.`,
  ].join("\n"),
  files: [file],
});

export const LOST_POSTS = {
  pastSecrets: { text: "⚠️ My record of any earlier secrets of the dice is lost, so their rolls cannot be verified." },
  schedule: { text: "⚠️ My record of the deadlines is lost.\n➡️ The referee can set them again with `/ref deadline`." },
} satisfies Record<string, Post>;

export const mendedNews = (campaign: string): Post => ({
  text: `✅ I can read ${bold(campaign)} again, and it takes orders.\n➡️ It is paused until the referee uses \`/ref resume\`.`,
});

export const setAsideLine = (campaign: string, channelId: string): string =>
  `${bold(campaign)} in <#${channelId}>: set aside, as I cannot read its record`;
