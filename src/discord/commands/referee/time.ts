import { PUBLIC } from "../../../engine/view.ts";
import { parseSpan } from "../../../intake/time/span.ts";
import type { Post } from "../../../render/post.ts";
import { changeLines } from "../../../render/time/posts.ts";
import type { TimeChange } from "../../../service/journal-actions.ts";
import { type LoadedCampaign, sceneFor } from "../../../service/loaded-campaign.ts";
import { extend, pause, resume, setDeadline } from "../../../service/time/control.ts";
import { type Call, type Command, campaignCommand, optionalInteger, optionalText, text } from "../../command.ts";
import { done } from "../replies.ts";

const readBack = (loaded: LoadedCampaign, call: Call, change: TimeChange): Post =>
  done(loaded, call, ...changeLines(sceneFor(loaded, PUBLIC), change));

/** Takes the `deadline` option of a new campaign, and gives its read-back. */
export function firstDeadline(loaded: LoadedCampaign, call: Call): string[] {
  const when = optionalText(call, "deadline");
  if (when === undefined) return [];
  const change = setDeadline(loaded, call.caller, when);
  return changeLines(sceneFor(loaded, PUBLIC), change);
}

export const TIME_COMMANDS: Command[] = [
  campaignCommand({
    name: "ref deadline",
    description: "Set when orders are due",
    forReferee: true,
    options: [
      { name: "when", description: "7d, Sundays 20:00 Lisbon time, tomorrow 8pm Berlin time, or off", required: true },
    ],
    run: (loaded, call) => readBack(loaded, call, setDeadline(loaded, call.caller, text(call, "when"))),
  }),
  campaignCommand({
    name: "ref extend",
    description: "Give more time, this once",
    countsOnce: true,
    forReferee: true,
    options: [
      { name: "by", description: "Such as 2d or 12h; a day if left out" },
      { name: "battle", description: "Only for this battle", type: "integer" },
    ],
    run(loaded, call) {
      const span = parseSpan(optionalText(call, "by") ?? "1d");
      return readBack(loaded, call, extend(loaded, call.caller, span, optionalInteger(call, "battle")));
    },
  }),
  campaignCommand({
    name: "ref pause",
    description: "Stop every deadline",
    forReferee: true,
    run: (loaded, call) => readBack(loaded, call, pause(loaded, call.caller)),
  }),
  campaignCommand({
    name: "ref resume",
    description: "Start the deadlines again",
    forReferee: true,
    run: (loaded, call) => readBack(loaded, call, resume(loaded, call.caller)),
  }),
];
