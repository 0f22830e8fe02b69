import { dateAnswer, dateForm, standInMenuPost } from "../../render/battle-arranging.ts";
import type { Post } from "../../render/post.ts";
import { postponeAnswer, postponeQuestion } from "../../render/postponing.ts";
import { standInAnswer } from "../../render/seats/stand-ins.ts";
import { decideFor } from "../../service/act.ts";
import { agreeToDate, proposeDate } from "../../service/battle-dates.ts";
import { battleFor, speak } from "../../service/battles.ts";
import { campaignStamp, type LoadedCampaign } from "../../service/loaded-campaign.ts";
import { postponementBy } from "../../service/postponing.ts";
import { nameStandIn } from "../../service/seats/stand-ins.ts";
import {
  type Call,
  type Command,
  campaignCommand,
  type FormCommand,
  findCampaign,
  flag,
  memberOf,
  optionalInteger,
  text,
} from "../command.ts";
import { BATTLE, battleOf } from "./battle.ts";
import { done } from "./replies.ts";

const dateNow = (loaded: LoadedCampaign, call: Call): Post =>
  done(loaded, call, dateAnswer(battleFor(loaded, call.caller, battleOf(loaded, call)).battle));

/** A tap asks first where it alone would postpone the battle. */
function postpone(loaded: LoadedCampaign, call: Call): Post {
  const number = battleOf(loaded, call);
  const action = postponementBy(loaded, call.caller, number);
  const { scene, battle } = battleFor(loaded, call.caller, number);
  const { events } = decideFor(loaded, action);
  const [waitingFor = []] = events.flatMap(({ event, audience }) =>
    event.kind === "postpone-asked" && typeof audience === "object" ? [audience.houses] : [],
  );
  const isAlone = waitingFor.length === 0 && (action.by === null || !battle.inside?.postponeAskedBy);
  if (isAlone && call.stamp && !flag(call, "sure")) return postponeQuestion(scene, number);
  const after = speak(loaded, call.caller, action);
  return done(after, call, postponeAnswer(battleFor(after, call.caller, number).battle, waitingFor));
}

export const ARRANGING_COMMANDS: Command[] = [
  campaignCommand({
    name: "battle postpone",
    description: "Ask to play a battle later, while the campaign goes on",
    options: [BATTLE],
    run: postpone,
  }),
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
