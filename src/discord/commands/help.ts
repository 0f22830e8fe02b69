import { randomInt } from "node:crypto";
import { foldTyped } from "../../engine/names.ts";
import { attempt, Refused } from "../../engine/refusal.ts";
import { PUBLIC } from "../../engine/view.ts";
import type { Game } from "../../games/game.ts";
import { GAMES } from "../../games/registry.ts";
import { parseDice } from "../../intake/numbers/dice.ts";
import { helpPost, topicPost, topicsOf, WELCOME } from "../../render/help.ts";
import { openRollPost } from "../../render/open-roll.ts";
import type { Post } from "../../render/post.ts";
import type { Topic } from "../../render/presenter.ts";
import { ownHouse } from "../../render/scene.ts";
import { gameOf } from "../../service/games.ts";
import { type LoadedCampaign, refereeOf, viewFor } from "../../service/loaded-campaign.ts";
import { refuse } from "../../service/refusals.ts";
import { type Call, type Command, command, findCampaign, locateCampaign, optionalText, text } from "../command.ts";
import { sceneOfCaller } from "./replies.ts";

export function showHelp(loaded: LoadedCampaign, call: Call): Post {
  const { game } = loaded;
  const scene = sceneOfCaller(loaded, call);
  const forms = ownHouse(scene.view) === null ? [] : game.vocabulary(scene.view, []).grammar.forms;
  const isReferee = refereeOf(loaded, call.caller.userId) !== undefined;
  return helpPost(
    scene,
    game.presenter,
    isReferee,
    forms.flatMap(({ example, unlisted }) => (unlisted ? [] : [example])),
  );
}

/** The rules of the caller's campaign, with its house rules; or with no campaign, of any game as it comes. */
function rulebookOf(call: Call): { game: Game; topics: Topic[] } {
  const found = attempt(() => findCampaign(call));
  const own = found.ok ? found.value : undefined;
  const game = gameOf(optionalText(call, "game") ?? own?.record.rules ?? GAMES[0]?.ruleset.id ?? "");
  if (own?.game !== game) return { game, topics: topicsOf(game.presenter, game.ruleset, { houseRules: {} }) };
  const topics = game.presenter.campaignTopics?.(viewFor(own, PUBLIC)) ?? game.presenter.topics;
  return { game, topics: topicsOf({ ...game.presenter, topics }, game.ruleset, own.world.campaign) };
}

function topicMeant(topics: readonly Topic[], name: string): Topic {
  const wanted = foldTyped(name);
  const words = wanted.split(" ");
  return (
    topics.find((topic) => topic.name === wanted) ??
    topics.find((topic) => words.every((word) => topic.name.includes(word))) ??
    topics.find((topic) => topic.lines.some((line) => foldTyped(line).includes(wanted))) ??
    refuse({ kind: "no-such-topic", name, topics: topics.map((topic) => topic.name) })
  );
}

function rollOpenly(written: string): Post {
  const { dice, bonus } = parseDice(written);
  const rolled = dice.map(({ count, sides }) => ({
    count,
    sides,
    faces: Array.from({ length: Math.abs(count) }, () => randomInt(sides) + 1),
  }));
  return openRollPost(rolled, bonus);
}

export const HELP_COMMANDS: Command[] = [
  command({
    name: "help",
    description: "What to do next",
    run(call) {
      const found = attempt(() => locateCampaign(call));
      if (found.ok) return showHelp(found.value, call);
      if (found.refusal.kind.startsWith("no-campaign")) return WELCOME;
      throw new Refused(found.refusal);
    },
  }),
  command({
    name: "rules",
    description: "Explain an order or a ruling",
    options: [
      {
        name: "topic",
        description: "An order or a subject, from the list",
        suggest: (call) => rulebookOf(call).topics.map(({ name }) => name),
      },
      {
        name: "game",
        description: "Which game, if not this campaign's",
        choices: GAMES.map(({ presenter, ruleset }) => ({ name: presenter.title, value: ruleset.id })),
      },
    ],
    run(call) {
      const { game, topics } = rulebookOf(call);
      return topicPost(topicMeant(topics, optionalText(call, "topic") ?? ""), topics, game.presenter, game.ruleset.id);
    },
  }),
  command({
    name: "roll",
    description: "Roll dice in the open",
    isPublic: true,
    options: [{ name: "dice", description: "Such as 2d6 or 4d6+2", required: true }],
    run: (call) => rollOpenly(text(call, "dice")),
  }),
];
