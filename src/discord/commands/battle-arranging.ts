import { dateAnswer, dateForm, standInMenuPost } from "../../render/battle-arranging.ts";
import type { Post } from "../../render/post.ts";
import { standInAnswer } from "../../render/seats/stand-ins.ts";
import { agreeToDate, proposeDate } from "../../service/battle-dates.ts";
import { battleFor } from "../../service/battles.ts";
import { campaignStamp, type LoadedCampaign } from "../../service/loaded-campaign.ts";
import { nameStandIn } from "../../service/seats/stand-ins.ts";
import {
  type Call,
  type Command,
  campaignCommand,
  type FormCommand,
  findCampaign,
  memberOf,
  optionalInteger,
  text,
} from "../command.ts";
import { BATTLE, battleOf } from "./battle.ts";
import { done } from "./replies.ts";

const dateNow = (loaded: LoadedCampaign, call: Call): Post =>
  done(loaded, call, dateAnswer(battleFor(loaded, call.caller, battleOf(loaded, call)).battle));

export const ARRANGING_COMMANDS: Command[] = [
  campaignCommand({
    name: "battle when",
    description: "Propose a date on which to play a battle",
    options: [{ name: "time", description: "Such as Saturday 19:00 London", required: true }, BATTLE],
    run: (loaded, call) => dateNow(proposeDate(loaded, call.caller, battleOf(loaded, call), text(call, "time")), call),
  }),
  campaignCommand({
    name: "battle agree",
    run: (loaded, call) =>
      dateNow(agreeToDate(loaded, call.caller, battleOf(loaded, call), optionalInteger(call, "at") ?? 0), call),
  }),
  campaignCommand({
    name: "battle stand-in",
    description: "Let somebody else play one battle for your house",
    options: [
      { name: "player", description: "Who plays it; yourself to take it back", type: "user", required: true },
      BATTLE,
    ],
    run(loaded, call) {
      const [battle, player] = [battleOf(loaded, call), memberOf(call)];
      return done(
        loaded,
        call,
        standInAnswer(battle, nameStandIn(loaded, call.caller, battle, player) ? player.id : null),
      );
    },
  }),
  campaignCommand({
    name: "battle stand-in menu",
    run: (loaded, call) => standInMenuPost(battleOf(loaded, call), campaignStamp(loaded), !!call.caller.place),
  }),
];

export const battleDateForm: FormCommand = {
  name: "battle when form",
  form(call) {
    const loaded = findCampaign(call);
    return dateForm(battleOf(loaded, call), campaignStamp(loaded));
  },
};
