import type { Button, Post, Stamp } from "../post.ts";
import type { Scene } from "../scene.ts";
import { bold, code, count, listOf, mention } from "../text.ts";

export const IN_BACKUPS =
  "Automatic backups keep a copy for up to 30 days. Any that the host has made by hand last until the host deletes them.";

export const exportedPost = (userId: string): Post => ({
  text: `⚖️ The referee ${mention(userId)} exported the campaign. The file holds every house's secrets, but not the dice's secret.`,
});

export function exportPost(
  campaign: string,
  file: { name: string; content: Buffer; hasSecret: boolean; picturesLeftOut: number },
): Post {
  const lines = file.hasSecret
    ? [
        `✅ This is all of ${bold(campaign)}, with the dice's secret.`,
        `➡️ Check its dice with ${code(`sealed-orders verify ${file.name}`)}, or open it in any free channel with \`/campaign import\`.`,
      ]
    : [
        `✅ This is all of ${bold(campaign)}, with every house's secrets, so keep it from the players. The channel is told that you have it.`,
        "➡️ `/campaign import` opens it in a free channel on any server, with new dice.",
      ];
  if (file.picturesLeftOut > 0)
    lines.splice(1, 0, `⚠️ It leaves out ${count(file.picturesLeftOut, "older picture")}, to fit in a Discord upload.`);
  return { text: lines.join("\n"), files: [file] };
}

export function importedPost({ view, seats }: Scene, importer: string, hash: string): Post {
  const opening = `⚖️ ${mention(importer)} imported ${bold(view.name)} from a file, and is its referee.`;
  if (view.phase === "over")
    return {
      text: `${opening} It is over.\n-# The SHA-256 of its dice's secret is ${code(hash)}.\n➡️ \`/chronicle\` tells its story.`,
    };
  const waiting = seats.flatMap(({ userId }) => (userId && userId !== importer ? mention(userId) : []));
  return {
    text: [
      `${opening} Whoever has that file can read every house's secrets as of turn ${view.turn}.`,
      `-# From here on the dice are fixed by a new secret, which I publish at the end. Its SHA-256 is ${code(hash)}.`,
      waiting.length > 0
        ? `➡️ ${listOf(waiting)}: use \`/status\` here once, and I will DM you from then on.`
        : "➡️ `/status` shows where it stands.",
    ].join("\n"),
  };
}

export const importLines = (campaign: string, formerReferees: readonly string[]): string[] => [
  `${bold(campaign)} is imported, and you are its referee.`,
  ...(formerReferees.length > 0
    ? [`\`/ref add\` brings back those who refereed it before: ${listOf(formerReferees.slice(0, 20).map(mention))}.`]
    : []),
];

const confirm = (command: string, stamp?: Stamp): Button => ({
  label: "Confirm",
  command,
  style: "danger",
  ...(stamp && { stamp }),
});

export const deleteQuestion = (campaign: string, stamp: Stamp): Post => ({
  text: [
    `⚠️ Delete ${bold(campaign)} for good, with its houses, orders, reports and dice? Nothing can bring it back but an export. Messages that I have sent stay in Discord.`,
    IN_BACKUPS,
    "➡️ Press Confirm to delete it. To keep it, do nothing.",
  ].join("\n"),
  controls: [[confirm("campaign erase", stamp), { label: "Export first", command: "campaign export", stamp }]],
});

export const deletedPost = (campaign: string): Post => ({
  text: `⚖️ The referee deleted ${bold(campaign)}. It is gone from my database, and within 30 days from my automatic backups.\n➡️ \`/campaign new\` opens another.`,
});

/** One user's part in one campaign. */
export interface Holding {
  campaign: string;
  channelId: string;
  isOver: boolean;
  house: string | null;
  referee: "only" | "one" | null;
}

function holdingLine({ campaign, channelId, isOver, house, referee }: Holding): string {
  const parts = [
    ...(house ? [`your seat as ${bold(house)}`] : []),
    ...(referee ? [referee === "only" ? "your place as its only referee" : "your place as a referee"] : []),
  ];
  return `- ${bold(campaign)} in <#${channelId}>${isOver ? " (over)" : ""}: ${listOf(parts)}`;
}

export const forgetQuestion = (holdings: readonly Holding[]): Post => ({
  text: [
    "⚠️ Delete what I hold about you, on every server? Your Discord id and name go from all my records, for good.",
    ...(holdings.length > 0 ? ["You would give up:", ...holdings.map(holdingLine)] : []),
    "A house that has played stays in its campaign, with its forces and orders. Your stories and their photos are taken down. Other messages in Discord stay.",
    IN_BACKUPS,
    "➡️ Press Confirm to delete it. To keep it, do nothing.",
  ].join("\n"),
  controls: [[confirm("forget now")]],
});

export const FORGOTTEN: Post = {
  text: `✅ Your id and name are gone from my records. Earlier exports still have them. ${IN_BACKUPS}\n➡️ \`/join\` in a campaign's channel starts afresh.`,
};

export function seatForgottenPost({ house, referee }: Holding, houseStays: boolean): Post {
  const who = house ? `The player of ${bold(house)}` : "A referee";
  const seat = houseStays ? "The seat is vacant, and the house keeps its orders." : "The house has left with them.";
  const next =
    referee === "only"
      ? "There is no referee now: a member with Manage Server can take over with `/ref add`."
      : house && houseStays
        ? "The referee can fill it with `/ref seat` or `/ref computer`."
        : "`/status` shows where the campaign stands.";
  return { text: `${who} has had their data deleted.${house ? ` ${seat}` : ""}\n➡️ ${next}` };
}

export const ledgerPost = (campaign: string, name: string, content: string): Post => ({
  text: `The books of ${bold(campaign)}, as far as you may know them: a row for each entry of each closed turn.\n➡️ Open it in a spreadsheet. \`/fleet show\` has your own forces as CSV.`,
  files: [{ name, content }],
});
