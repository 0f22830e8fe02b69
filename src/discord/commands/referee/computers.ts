import { findName } from "../../../engine/names.ts";
import { PUBLIC } from "../../../engine/view.ts";
import { REFEREE_ANSWERS } from "../../../render/answers.ts";
import { handOverQuestion } from "../../../render/referee-questions.ts";
import { requireReferee, viewFor } from "../../../service/loaded-campaign.ts";
import { seatComputer } from "../../../service/seats/computers.ts";
import { campaignCommand, flag, optionalText } from "../../command.ts";
import { done } from "../replies.ts";
import { houseNames } from "../suggestions.ts";
import { askFirst } from "./ask-first.ts";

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
  run(loaded, call) {
    requireReferee(loaded, call.caller);
    const { houses, phase } = loaded.world.campaign;
    const name = optionalText(call, "house");
    const house = name && findName(houses, name);
    const players = loaded.seats.flatMap((seat) => (seat.house === house && seat.userId) || []);
    const canHandOver = loaded.game.computer && phase !== "over";
    if (house && players.length > 0 && canHandOver && !flag(call, "sure"))
      return askFirst(loaded, call, "ref computer", handOverQuestion(viewFor(loaded, PUBLIC), house, players));
    return done(loaded, call, REFEREE_ANSWERS.computerSeated(seatComputer(loaded, call.caller, name)));
  },
});
