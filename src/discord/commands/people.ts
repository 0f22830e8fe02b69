import { REFEREE_ANSWERS } from "../../render/answers.ts";
import { everyHouse } from "../../service/campaigns.ts";
import { addReferee, removeReferee } from "../../service/seats/referees.ts";
import type { Member } from "../../service/seats/refusals.ts";
import { emptySeat, fillSeat } from "../../service/seats/seats.ts";
import { type Call, type Command, campaignCommand, findCampaign, memberOf, optionalText, text } from "../command.ts";
import { done } from "./replies.ts";

const playerOf = (call: Call): Member | undefined => (optionalText(call, "player") ? memberOf(call) : undefined);

export const PEOPLE_COMMANDS: Command[] = [
  campaignCommand({
    name: "ref seat",
    description: "Seat a substitute, add a house, or empty a seat",
    forReferee: true,
    options: [
      {
        name: "house",
        description: "A house, or a new name",
        required: true,
        suggest: (call) => everyHouse(findCampaign(call, true).world),
      },
      { name: "player", description: "Who plays it; nobody if left out", type: "user" },
    ],
    run(loaded, call) {
      const [house, player] = [text(call, "house"), playerOf(call)];
      const change = player ? fillSeat(loaded, call.caller, house, player) : emptySeat(loaded, call.caller, house);
      return done(loaded, call, REFEREE_ANSWERS.seated(change));
    },
  }),
  campaignCommand({
    name: "ref add",
    description: "Name another referee; with Manage Server, yourself",
    forReferee: true,
    options: [{ name: "player", description: "The new referee", type: "user", required: true }],
    run(loaded, call) {
      const member = memberOf(call);
      addReferee(loaded, call.caller, member);
      return done(loaded, call, REFEREE_ANSWERS.refereeAdded(member.id));
    },
  }),
  campaignCommand({
    name: "ref remove",
    description: "Step down, or remove another referee",
    forReferee: true,
    options: [{ name: "player", description: "Which referee; you if left out", type: "user" }],
    run(loaded, call) {
      const userId = optionalText(call, "player") ?? call.caller.userId;
      removeReferee(loaded, call.caller, userId);
      return done(loaded, call, REFEREE_ANSWERS.refereeRemoved(userId));
    },
  }),
];
