import { TEAM_ANSWERS, teamPanel } from "../../render/seats/teams.ts";
import { requireHouse } from "../../service/loaded-campaign.ts";
import { refuse } from "../../service/refusals.ts";
import { answerInvitation, invite, removeFromTeam, teamOf } from "../../service/seats/teams.ts";
import { type Call, type Command, campaignCommand, memberOf, optionalInteger, text } from "../command.ts";
import { done, sceneOfCaller } from "./replies.ts";

const invitationOf = (call: Call): number =>
  optionalInteger(call, "invitation") ?? refuse({ kind: "missing-option", name: "invitation" });

export const TEAM_COMMANDS: Command[] = [
  campaignCommand({
    name: "team add",
    description: "Invite a friend to play your house with you",
    options: [{ name: "player", description: "Who will share its orders and secrets", type: "user", required: true }],
    run(loaded, call) {
      const player = memberOf(call);
      invite(loaded, call.caller, player);
      return done(loaded, call, TEAM_ANSWERS.invited(player.id));
    },
  }),
  campaignCommand({
    name: "team remove",
    description: "Take a team-mate out of your house, or withdraw an invitation",
    options: [{ name: "player", description: "Who goes", type: "user", required: true }],
    run(loaded, call) {
      const userId = text(call, "player");
      return done(loaded, call, TEAM_ANSWERS[removeFromTeam(loaded, call.caller, userId)](userId));
    },
  }),
  campaignCommand({
    name: "team show",
    run: (loaded, call) =>
      teamPanel(sceneOfCaller(loaded, call), teamOf(loaded, requireHouse(loaded, call.caller)), !!call.caller.place),
  }),
  campaignCommand({
    name: "team accept",
    run: (loaded, call) =>
      done(loaded, call, TEAM_ANSWERS.accepted(answerInvitation(loaded, call.caller, invitationOf(call), true))),
  }),
  campaignCommand({
    name: "team decline",
    run: (loaded, call) => TEAM_ANSWERS.declined(answerInvitation(loaded, call.caller, invitationOf(call), false)),
  }),
];
