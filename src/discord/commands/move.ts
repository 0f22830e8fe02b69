import { REFEREE_ANSWERS } from "../../render/answers.ts";
import { movableBy, moveCampaign } from "../../service/move.ts";
import { type Command, command, optionalText, requirePermissions } from "../command.ts";
import { done } from "./replies.ts";

export const MOVE_COMMANDS: Command[] = [
  command({
    name: "campaign move",
    description: "Referee: bring a campaign of this server to this channel",
    options: [
      {
        name: "campaign",
        description: "Which one, if you referee several",
        suggest: ({ service, caller }) =>
          movableBy(service, caller).map(({ id, world }) => ({ name: world.campaign.name, value: `#${id}` })),
      },
    ],
    run(call) {
      requirePermissions(call);
      const loaded = moveCampaign(call.service, call.caller, optionalText(call, "campaign"));
      return done(loaded, call, REFEREE_ANSWERS.moved(loaded.world.campaign.name));
    },
  }),
];
