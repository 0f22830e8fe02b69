import { PUBLIC } from "../../engine/view.ts";
import { ANSWERS } from "../../render/answers.ts";
import { leavingQuestion } from "../../render/confirmations.ts";
import { join } from "../../service/campaigns.ts";
import { requireHouse, sceneFor } from "../../service/loaded-campaign.ts";
import { costsOfLeaving, leaveSeat } from "../../service/seats/seats.ts";
import { type Command, campaignCommand, type FormCommand, findCampaign, text } from "../command.ts";
import { done } from "./replies.ts";

export const SEAT_COMMANDS: Command[] = [
  campaignCommand({
    name: "join",
    description: "Take a house in this channel's campaign",
    options: [{ name: "house", description: "Your house's name", required: true }],
    run(loaded, call) {
      const joined = join(loaded, call.caller, text(call, "house"));
      return done(joined, call, ANSWERS.joined(requireHouse(joined, call.caller)));
    },
  }),
  campaignCommand({
    name: "leave",
    description: "Give up your house",
    run(loaded, call) {
      // A button has come with a question.
      const costs = call.press ? [] : costsOfLeaving(loaded, call.caller);
      if (costs.length > 0) return leavingQuestion(sceneFor(loaded, PUBLIC), requireHouse(loaded, call.caller), costs);
      return { text: ANSWERS.left(leaveSeat(loaded, call.caller)) };
    },
  }),
];

export const joinForm: FormCommand = {
  name: "join form",
  form(call) {
    findCampaign(call);
    return {
      title: "Join the campaign",
      command: "join",
      stamp: call.stamp,
      fields: [{ name: "house", label: "Your house's name", hint: "Espan" }],
    };
  },
};
