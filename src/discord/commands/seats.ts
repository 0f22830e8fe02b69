import { bold } from "../../render/text.ts";
import { requireHouse } from "../../service/binder.ts";
import { join } from "../../service/campaigns.ts";
import { leaveSeat } from "../../service/seats/seats.ts";
import { type Command, campaignCommand, type FormCommand, peekBinder, text } from "../command.ts";
import { done } from "./replies.ts";

export const SEAT_COMMANDS: Command[] = [
  campaignCommand({
    name: "join",
    description: "Take a house in this channel's campaign",
    options: [{ name: "house", description: "Your house's name", required: true }],
    run(binder, call) {
      const joined = join(binder, call.caller, text(call, "house"));
      return done(joined, call, `You command ${bold(requireHouse(joined, call.caller))}.`);
    },
  }),
  campaignCommand({
    name: "leave",
    description: "Give up your house",
    run: (binder, call) => ({
      text: `✅ You have left ${bold(leaveSeat(binder, call.caller).house)}.\n➡️ \`/campaign list\` shows what else is on.`,
    }),
  }),
];

export const joinForm: FormCommand = {
  name: "join form",
  form(call) {
    peekBinder(call);
    return {
      title: "Join the campaign",
      command: "join",
      stamp: call.stamp,
      fields: [{ name: "house", label: "Your house's name", hint: "Espan" }],
    };
  },
};
