import { isSettled, isUnsettled } from "../../engine/battle.ts";
import { required } from "../../engine/lists.ts";
import { refuse as refuseByRule } from "../../engine/refusals.ts";
import { battlePost, verdict, versus } from "../../render/battle.ts";
import type { Post } from "../../render/post.ts";
import { questionPost } from "../../render/question.ts";
import { bold, names } from "../../render/text.ts";
import { act } from "../../service/act.ts";
import {
  battleMeant,
  battleSeenBy,
  battleViewer,
  reportBattle,
  sideIn,
  speak,
  speakerIn,
} from "../../service/battles.ts";
import { type LoadedCampaign, requireHouse, sceneFor } from "../../service/loaded-campaign.ts";
import {
  type Call,
  type Command,
  campaignCommand,
  findCampaign,
  type Option,
  optionalInteger,
  optionalText,
  text,
} from "../command.ts";
import { done, sceneOfCaller } from "./replies.ts";
import { viewOfCaller } from "./suggestions.ts";

export const BATTLE: Option = {
  name: "battle",
  description: "Its number; may be left out where you have one",
  type: "integer",
  suggest: (call) =>
    viewOfCaller(call)
      .battles.filter(isUnsettled)
      .map(({ number, houses, teams, place }) => ({
        name: `${number}: ${versus({ houses, teams }, String)}${place ? ` in ${place}` : ""}`,
        value: number,
      })),
};

export const battleOf = (loaded: LoadedCampaign, call: Call): number =>
  battleMeant(loaded, call.caller, optionalInteger(call, "battle"));

/** How the battle stands after the caller has spoken. */
export function battleNow(loaded: LoadedCampaign, call: Call, number: number): Post {
  const viewer = battleViewer(loaded, call.caller);
  const battle = battleSeenBy(loaded, viewer, number);
  if (isSettled(battle)) return done(loaded, call, `Battle ${number} is settled: ${verdict(battle.winner, battle)}.`);
  if (battle.inside?.proposal) return battlePost(sceneFor(loaded, viewer), battle, loaded.game.presenter, "result");
  const { forces = [], autoAskedBy = [] } = battle.inside ?? {};
  const others = forces.map(({ house }) => house).filter((house) => !autoAskedBy.includes(house));
  const line =
    autoAskedBy.length > 0
      ? `Battle ${number} will be calculated once ${names(others)} asks too.`
      : `Battle ${number} is still to be settled.`;
  return done(loaded, call, line);
}

const battleCommand = (
  name: string,
  description: string,
  work: (loaded: LoadedCampaign, call: Call, battle: number) => LoadedCampaign,
): Command =>
  campaignCommand({
    name,
    description,
    options: [BATTLE],
    run(loaded, call) {
      const battle = battleOf(loaded, call);
      return battleNow(work(loaded, call, battle), call, battle);
    },
  });

export const BATTLE_COMMANDS: Command[] = [
  campaignCommand({
    name: "battle show",
    description: "A battle's briefing",
    options: [BATTLE],
    run(loaded, call) {
      const viewer = battleViewer(loaded, call.caller);
      return battlePost(
        sceneFor(loaded, viewer),
        battleSeenBy(loaded, viewer, battleOf(loaded, call)),
        loaded.game.presenter,
        "briefing",
      );
    },
  }),
  campaignCommand({
    name: "battle report",
    description: "Give the result of a battle played at the table",
    correctable: "losses",
    options: [
      {
        name: "winner",
        description: "The house that won, or none for a draw",
        required: true,
        suggest: (call) => [
          ...(viewOfCaller(call).battles[battleOf(findCampaign(call), call) - 1]?.houses ?? []),
          "none",
        ],
      },
      BATTLE,
      { name: "losses", description: "Both sides', such as: Dart 1 destroyed; Wasp 2 damage 7" },
    ],
    run(loaded, call) {
      const battle = battleOf(loaded, call);
      return battleNow(
        reportBattle(loaded, call.caller, battle, text(call, "winner"), optionalText(call, "losses") ?? ""),
        call,
        battle,
      );
    },
  }),
  battleCommand("battle confirm", "Agree to the other side's report or concession", (loaded, call, battle) =>
    speak(loaded, call.caller, {
      kind: "confirm",
      battle,
      by: speakerIn(loaded, call.caller, battle),
      revision: optionalInteger(call, "revision"),
    }),
  ),
  battleCommand("battle dispute", "Reject the other side's report or concession", (loaded, call, battle) =>
    speak(loaded, call.caller, {
      kind: "dispute",
      battle,
      by: sideIn(loaded, call.caller, battle),
      revision: optionalInteger(call, "revision"),
    }),
  ),
  battleCommand("battle concede", "Offer to lose the battle, and no ship", (loaded, { caller }, battle) =>
    speak(loaded, caller, { kind: "concede", battle, by: sideIn(loaded, caller, battle) }),
  ),
  battleCommand("battle auto", "Ask to have the battle calculated instead of played", (loaded, { caller }, battle) =>
    speak(loaded, caller, { kind: "auto", battle, by: speakerIn(loaded, caller, battle) }),
  ),
  campaignCommand({
    name: "choose",
    description: "Answer a question that is waiting for you",
    options: [
      {
        name: "option",
        description: "Your answer",
        required: true,
        suggest: (call) => [...new Set(viewOfCaller(call).questions.flatMap(({ options }) => options))],
      },
    ],
    run(loaded, call) {
      const house = requireHouse(loaded, call.caller);
      const option = optionalText(call, "option");
      if (option === undefined) {
        const scene = sceneOfCaller(loaded, call);
        const id = optionalInteger(call, "question");
        const open = scene.view.questions.filter((question) => id === undefined || question.id === id);
        if (open.length === 0) refuseByRule({ kind: "no-question" });
        return open.map((question) =>
          questionPost(scene, question, loaded.game.presenter, optionalInteger(call, "page")),
        );
      }
      const { answered } = act(loaded, call.caller, {
        kind: "answer",
        house,
        option,
        question: optionalInteger(call, "question"),
      });
      const { question, option: chosen } = required(answered, "answer");
      return done(loaded, call, `You chose ${bold(chosen)}.`, `-# ${loaded.game.presenter.question(question).text}`);
    },
  }),
];
