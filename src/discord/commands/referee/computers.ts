import { bold } from "../../../render/text.ts";
import { seatComputer } from "../../../service/seats/computers.ts";
import { campaignCommand, optionalText } from "../../command.ts";
import { done } from "../replies.ts";
import { houseNames } from "../suggestions.ts";

export const refComputer = campaignCommand({
  name: "ref computer",
  description: "Add a computer house, or hand a house to the computer",
  forReferee: true,
  countsOnce: true,
  options: [
    {
      name: "house",
      description: "A new house's name, or the house to take over: its player loses the seat",
      suggest: (call) => houseNames(call, true),
    },
  ],
  run: (loaded, call) =>
    done(loaded, call, `The computer plays ${bold(seatComputer(loaded, call.caller, optionalText(call, "house")))}.`),
});
