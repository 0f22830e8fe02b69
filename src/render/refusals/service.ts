import type { CampaignChoice, ServiceRefusal } from "../../service/refusals.ts";
import { repairsQuestion } from "../confirmations.ts";
import { bold, code, figure, listOf, mention, names, quoted } from "../text.ts";
import type { Wording } from "../wording.ts";

/** Campaigns of one name are told apart by the player's house, or failing that by a number. */
export function choiceLabel(choice: CampaignChoice, all: readonly CampaignChoice[]): string {
  const { name, house } = choice;
  const namesakes = all.filter((each) => each.name === name);
  if (namesakes.length === 1) return name;
  const isTold =
    namesakes.every((each) => each.house) && new Set(namesakes.map((each) => each.house)).size === namesakes.length;
  return `${name} (${isTold ? house : namesakes.indexOf(choice) + 1})`;
}

export const SERVICE_REFUSALS: Wording<ServiceRefusal> = {
  "no-such-game": ({ rules, games }) =>
    `I have no rules called ${quoted(rules)}: pick ${listOf(games.map(code), "or")}.`,
  "needs-channel": () =>
    "A campaign lives in a channel: use this command in the server's channel where you want to play.",
  "channel-taken": ({ campaign }) =>
    `${bold(campaign)} is running in this channel: use another channel or thread, or end it with \`/campaign end\`.`,
  "missing-permissions": ({ permissions }) =>
    `I lack ${listOf(permissions.map(bold))} in this channel: have an admin allow ${permissions.length > 1 ? "them" : "it"} for me under Edit Channel → Permissions (for a thread, in the channel above it), then try again.`,
  "no-access": () =>
    "I cannot post here. In a private thread, mention me once to let me in; anywhere else, have an admin add me to the server with my invite link. Then try again.",
  "no-campaign-here": () =>
    "There is no campaign in this channel: `/campaign list` finds the server's, and `/campaign new` opens one.",
  "no-campaign-of-yours": () => "You are in no campaign yet: press Join, or use `/join`, in a campaign's channel.",
  "no-such-campaign": ({ name, names: own }) =>
    `You are in no campaign called ${quoted(name)}${own.length > 0 ? `: pick ${names(own, "or")}` : ""}.`,
  "which-campaign": ({ campaigns }) =>
    `Which campaign is this for: ${listOf(
      campaigns.map((each) => `${bold(choiceLabel(each, campaigns))} in <#${each.channelId}>`),
      "or",
    )}? Nothing counts until you press one.`,
  "campaign-gone": () =>
    "That belongs to a campaign that is gone, or not yours: `/campaign list` shows those that are.",
  "set-aside": ({ name }) =>
    `I cannot read my record of ${bold(name)}, so it is set aside and that does not count: its referee can rewind, export or delete it with \`/status\`.`,
  "act-in-channel": () =>
    "You have been given a seat: use `/status` once in that campaign's channel, and then your DMs count.",
  "before-rewind": () =>
    "That was made before the referee rewound the campaign, or before I was restored from a backup, so it did nothing: `/status` has fresh buttons.",
  "earlier-turn": ({ was, turn }) =>
    `That was for ${was === 0 ? "the setup" : `turn ${was}`} and it is now turn ${turn}, so it did nothing: \`/status\` has fresh buttons.`,
  "written-too-early": ({ turn }) =>
    `You wrote that before turn ${turn} opened, so it does not count: read your report, then send it again if it still suits.`,
  "spent-button": () => "That button has been used, or a newer message has replaced it: send your message again.",
  "not-seated": ({ campaign, started }) =>
    `You have no house in ${bold(campaign)}: ${started ? "ask the referee for a seat" : "take one with `/join`"}.`,
  "already-seated": ({ house }) => `You already play ${bold(house)} here: \`/leave\` gives it up.`,
  "already-started": () => "The campaign has started: ask the referee to seat you with `/ref seat`.",
  "not-referee": ({ referees }) =>
    `Only the referee can do that: ask ${listOf(referees.map(mention), "or")}. If they are gone, a member with Manage Server can take over with \`/ref add\`.`,
  "must-peek": () =>
    "You play a house, and that would show you a rival's secrets: use `/ref peek` first, which is announced in the channel.",
  "not-orders": () => "That holds no order: write one as `who: order`, as a player would.",
  chat: ({ nextStep }) => `I saw no order in that, so nothing changed.\n${nextStep}`,
  "not-a-report": () =>
    "I saw no order in that, so nothing changed.\n➡️ To report a battle, press its button: there you can pick the losses or type them.",
  "report-repairs": ({ repairs }) => repairsQuestion(repairs),
  "pressed-already": () =>
    "That press has counted already, so this one did nothing. To do it again, type the command or open the button's message afresh.",
  edited: () =>
    "An edit does not count: your message stands as you first sent it. Send the new text as a message, or press the button.",
  "no-such-turn": ({ turn, latest }) => `There is no turn ${turn}: give one from 1 to ${latest}.`,
  "no-such-roll": ({ name, examples }) =>
    `No roll is called ${quoted(name)}: rolls are named like ${listOf(examples.map(code), "or")}.`,
  "quick-roll": () =>
    "A battle that is fought in rounds has no `hit` or `wound` roll. Enter the battle's own D100, such as `battle 1`, or first set `/ref rule name:calculation value:quick`.",
  "too-many-faces": ({ most }) => `That is too many faces: enter at most ${most} at a time.`,
  "no-such-topic": ({ name, topics }) => `I have no page on ${quoted(name)}: pick ${names(topics, "or")}.`,
  "no-such-sample": ({ name, samples }) => `There is no sample fleet ${quoted(name)}: pick ${names(samples, "or")}.`,
  "not-on-sheet": ({ name }) => `Your sheet has no ship or squadron ${quoted(name)}: \`/fleet show\` lists them.`,
  "too-many-ships": ({ most }) => `That would make more than ${figure(most)} ships: remove some first.`,
  "no-sheet": () => "Give one sheet, as `file` or as `text`: `/fleet template` has one to fill in.",
  "one-file": () => "That message has several files, so I took none: send one sheet at a time.",
  "file-too-large": ({ megabytes }) =>
    `That file is over ${megabytes} MB: send a smaller one, such as a sheet alone saved as CSV, or an export just as I gave it.`,
  "download-failed": () => "I could not fetch that file from Discord, so nothing changed: send it again.",
  "missing-option": ({ name }) => `That needs ${code(name)}: fill it in and try again.`,
  "too-fast": ({ most, seconds }) =>
    `That is more than ${most} messages in ${seconds} seconds, so this one does not count: wait a moment and send it again.`,
  "not-saved": () =>
    "I cannot write to my database, so that does not count: tell whoever hosts me to check the disk, then send it again.",
  broken: () =>
    "Something went wrong on my side, and nothing changed: try again, and tell whoever hosts me if it goes on.",
};
