import { isUnsettled } from "../../engine/battle.ts";
import { required } from "../../engine/lists.ts";
import { refuse as refuseByRule } from "../../engine/refusals.ts";
import { battlePost, battleStandingLine, shiplessWinnerLines, versus } from "../../render/battle.ts";
import { calculateQuestion, cancelQuestion, concedeQuestion, type Played } from "../../render/confirmations.ts";
import { oddsPost } from "../../render/odds.ts";
import type { Post } from "../../render/post.ts";
import { chosenLines, questionPost } from "../../render/question.ts";
import { refusalPost } from "../../render/refusals/post.ts";
import { storyButton } from "../../render/stories.ts";
import { act, decideFor } from "../../service/act.ts";
import {
  battleFor,
  battleMeant,
  type Reported,
  reportBattle,
  sideIn,
  speak,
  speakerIn,
} from "../../service/battles.ts";
import { combatOfBattle } from "../../service/combat/of-battle.ts";
import { meansEarlierReport } from "../../service/confirmations.ts";
import { type LoadedCampaign, requireHouse } from "../../service/loaded-campaign.ts";
import { tellTeamMates } from "../../service/seats/team-news.ts";
import { wordRefusal } from "../../service/wording.ts";
import {
  type Answer,
  type Call,
  type Command,
  campaignCommand,
  findCampaign,
  flag,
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
export function battleNow(loaded: LoadedCampaign, call: Call, number: number, notes: string[] = []): Post {
  const { scene, battle } = battleFor(loaded, call.caller, number);
  if (battle.inside?.proposal) return battlePost(scene, battle, loaded.game.presenter, "result");
  const post = done(loaded, call, battleStandingLine(battle), ...notes);
  const mayTell = !battle.inside && !scene.standsIn && scene.view.viewer.kind === "seat";
  return mayTell
    ? { ...post, controls: [...(post.controls ?? []), [storyButton({ battle: number }, scene.stamp)]] }
    : post;
}

/** A report that settles the battle at once is shown to nobody for confirmation, so its author gets the warning. */
function reportedNow(before: LoadedCampaign, call: Call, { loaded, battle, outcome }: Reported): Post {
  const {
    scene,
    battle: { inside },
  } = battleFor(before, call.caller, battle);
  return battleNow(
    loaded,
    call,
    battle,
    inside && outcome ? shiplessWinnerLines(scene.view, inside.forces, outcome) : [],
  );
}

/** A typed command means what it says. Only a button, which has a stamp, is tapped by accident. */
function playedSoFar(loaded: LoadedCampaign, call: Call, number: number): Played {
  const fought = combatOfBattle(loaded, number);
  const { inside } = battleFor(loaded, call.caller, number).battle;
  return {
    combatIn: fought?.combat.over === false ? fought.channelId : undefined,
    isReported: !!call.stamp && inside?.proposal?.kind === "report",
  };
}

/** The question to put first, if calculating would throw away what has been played. */
export function beforeCalculating(loaded: LoadedCampaign, call: Call, battle: number): Post | undefined {
  const played = playedSoFar(loaded, call, battle);
  if (flag(call, "sure") || !(played.combatIn || played.isReported)) return undefined;
  decideFor(loaded, { kind: "auto", battle, by: speakerIn(loaded, call.caller, battle) });
  return calculateQuestion(sceneOfCaller(loaded, call), battle, played);
}

export function beforeCancelling(loaded: LoadedCampaign, call: Call, battle: number): Post | undefined {
  const played = playedSoFar(loaded, call, battle);
  if (flag(call, "sure") || !(played.combatIn || played.isReported)) return undefined;
  return cancelQuestion(sceneOfCaller(loaded, call), battle, played);
}

function concede(loaded: LoadedCampaign, call: Call, battle: number): Post {
  const action = { kind: "concede", battle, by: sideIn(loaded, call.caller, battle) } as const;
  const played = playedSoFar(loaded, call, battle);
  if (flag(call, "sure") || !(call.stamp || played.combatIn))
    return battleNow(speak(loaded, call.caller, action), call, battle);
  decideFor(loaded, action);
  return concedeQuestion(sceneOfCaller(loaded, call), battle, played);
}

function confirm(loaded: LoadedCampaign, call: Call, battle: number): Answer {
  const { caller, service } = call;
  const [by, revision] = [speakerIn(loaded, caller, battle), optionalInteger(call, "revision")];
  if (!meansEarlierReport(loaded, battleFor(loaded, caller, battle).battle, by, revision))
    return battleNow(speak(loaded, caller, { kind: "confirm", battle, by, revision }), call, battle);
  // Not thrown, which would also undo the note that the new report has now been shown.
  const refusal = { scope: "engine", kind: "report-replaced", number: battle };
  service.onRefusal(refusal);
  return { ...refusalPost(wordRefusal(refusal)), ...battleNow(loaded, call, battle) };
}

const battleCommand = (
  name: string,
  description: string,
  work: (loaded: LoadedCampaign, call: Call, battle: number) => Answer,
): Command =>
  campaignCommand({
    name,
    description,
    options: [BATTLE],
    run: (loaded, call) => work(loaded, call, battleOf(loaded, call)),
  });

export const BATTLE_COMMANDS: Command[] = [
  campaignCommand({
    name: "battle show",
    description: "A battle's briefing",
    options: [BATTLE],
    run(loaded, call) {
      const { scene, battle } = battleFor(loaded, call.caller, battleOf(loaded, call));
      return battlePost(scene, battle, loaded.game.presenter, "briefing");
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
      {
        name: "result",
        description: "The grade of victory, where the campaign has several",
        suggest(call) {
          const { game, world } = findCampaign(call);
          return game.ruleset.battles.grades?.(world.campaign) ?? [];
        },
      },
    ],
    run(loaded, call) {
      const [winner, losses] = [text(call, "winner"), optionalText(call, "losses") ?? ""];
      const [isSure, grade] = [flag(call, "sure"), optionalText(call, "result")];
      const reported = reportBattle(loaded, call.caller, battleOf(loaded, call), winner, losses, isSure, grade);
      return reportedNow(loaded, call, reported);
    },
  }),
  battleCommand("battle confirm", "Agree to the other side's report or concession", confirm),
  battleCommand("battle dispute", "Reject the other side's report or concession", (loaded, call, battle) => {
    const [by, revision] = [sideIn(loaded, call.caller, battle), optionalInteger(call, "revision")];
    return battleNow(speak(loaded, call.caller, { kind: "dispute", battle, by, revision }), call, battle);
  }),
  battleCommand("battle concede", "Offer to lose the battle, and no ship", concede),
  battleCommand("battle auto", "Ask to have the battle calculated instead of played", (loaded, call, battle) => {
    const by = speakerIn(loaded, call.caller, battle);
    return (
      beforeCalculating(loaded, call, battle) ??
      battleNow(speak(loaded, call.caller, { kind: "auto", battle, by }), call, battle)
    );
  }),
  battleCommand("battle odds", "Each side's chances if the battle is calculated", (loaded, call, number) => {
    const { scene, battle } = battleFor(loaded, call.caller, number);
    const inside =
      battle.inside ?? refuseByRule({ kind: isUnsettled(battle) ? "not-in-battle" : "battle-over", number });
    return oddsPost(scene, battle, inside);
  }),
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
      const lines = chosenLines(chosen, loaded.game.presenter.question(question).text);
      tellTeamMates(loaded, call.caller.userId, "answer", () => ({ kind: "post", post: { text: lines.join("\n") } }));
      return done(loaded, call, ...lines);
    },
  }),
];
