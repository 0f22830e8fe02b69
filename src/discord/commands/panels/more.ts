import { takesSeals } from "../../../engine/turn.ts";
import { battlePost } from "../../../render/battle.ts";
import { statusPost } from "../../../render/board.ts";
import { leaveQuestion, morePost } from "../../../render/panels/more-panel.ts";
import type { Post } from "../../../render/post.ts";
import { questionPost } from "../../../render/question.ts";
import { ownHouse } from "../../../render/scene.ts";
import { type LoadedCampaign, requireHouse } from "../../../service/loaded-campaign.ts";
import { teamOf } from "../../../service/seats/teams.ts";
import { type Call, type Command, campaignCommand, optionalInteger } from "../../command.ts";
import { sceneOfCaller } from "../replies.ts";

/** Straight to what the turn waits for, where that is one thing. */
function myBattle(loaded: LoadedCampaign, call: Call): Post {
  const { presenter } = loaded.game;
  const scene = sceneOfCaller(loaded, call);
  const house = ownHouse(scene.view);
  const question = scene.view.questions.find((each) => each.blocking && each.house === house);
  if (question) return questionPost(scene, question, presenter);
  const [battle, ...others] = scene.view.battles.filter(({ inside }) => inside);
  return battle && others.length === 0
    ? battlePost(scene, battle, presenter, "briefing")
    : statusPost(scene, presenter);
}

export const MORE_COMMANDS: Command[] = [
  campaignCommand({ name: "my battle", run: myBattle }),
  campaignCommand({
    name: "more",
    run: (loaded, call) =>
      morePost(sceneOfCaller(loaded, call), {
        hasPacts: !!loaded.game.ruleset.diplomacy,
        takesSeals: takesSeals(loaded.world),
        isDm: !call.caller.place,
        page: optionalInteger(call, "page"),
      }),
  }),
  campaignCommand({
    name: "more leave",
    run(loaded, call) {
      const house = requireHouse(loaded, call.caller);
      return leaveQuestion(sceneOfCaller(loaded, call), house, teamOf(loaded, house).length > 1);
    },
  }),
];
