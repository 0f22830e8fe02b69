import { randomInt } from "node:crypto";
import { COMBAT_TOPICS } from "../../combat/render/topics.ts";
import { GAME_NAMES } from "../../combat/render/words.ts";
import { RULES, type Rules } from "../../combat/rules/game.ts";
import { required } from "../../engine/lists.ts";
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
import { fightAt, venueOf } from "../../service/combat/combats.ts";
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

interface Rulebook {
  id: string;
  title: string;
  topics: readonly Topic[];
}

const gunfireRulebook = (id: Rules): Rulebook => ({ id, title: GAME_NAMES[id], topics: COMBAT_TOPICS[id] });

/** With the house rules of the caller's campaign, if that is a campaign of this game. */
function campaignRulebook(game: Game, own: LoadedCampaign | undefined): Rulebook {
  const { presenter, ruleset } = game;
  const book = { id: ruleset.id, title: presenter.title };
  if (own?.game !== game) return { ...book, topics: topicsOf(presenter, ruleset, { houseRules: {} }) };
  const topics = presenter.campaignTopics?.(viewFor(own, PUBLIC)) ?? presenter.topics;
  return { ...book, topics: topicsOf({ ...presenter, topics }, ruleset, own.world.campaign) };
}

/** The game that was named; or else the caller's campaign and the channel's combat; or else the first game. */
function rulebooksOf(call: Call): Rulebook[] {
  const named = optionalText(call, "game");
  const gunfire = RULES.find((id) => id === named);
  if (gunfire) return [gunfireRulebook(gunfire)];
  const found = attempt(() => findCampaign(call));
  const own = found.ok ? found.value : undefined;
  if (named !== undefined) return [campaignRulebook(gameOf(named), own)];
  const combat = fightAt(call.service, venueOf(call.caller))?.combat;
  const inPlay = [
    ...(own ? [campaignRulebook(own.game, own)] : []),
    ...(combat && !combat.over ? [gunfireRulebook(combat.rules)] : []),
  ];
  return inPlay.length > 0 ? inPlay : [campaignRulebook(required(GAMES[0], "a game"), undefined)];
}

const topicNames = (books: readonly Rulebook[]): string[] => [
  ...new Set(books.flatMap(({ topics }) => topics.map(({ name }) => name))),
];

function pageMeant(books: readonly Rulebook[], name: string): { book: Rulebook; topic: Topic } {
  const pages = books.flatMap((book) => book.topics.map((topic) => ({ book, topic })));
  const wanted = foldTyped(name);
  const words = wanted.split(" ");
  return (
    pages.find(({ topic }) => topic.name === wanted) ??
    pages.find(({ topic }) => words.every((word) => topic.name.includes(word))) ??
    pages.find(({ topic }) => topic.lines.some((line) => foldTyped(line).includes(wanted))) ??
    refuse({ kind: "no-such-topic", name, topics: topicNames(books) })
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
        suggest: (call) => topicNames(rulebooksOf(call)),
      },
      {
        name: "game",
        description: "Which game, if not this campaign's",
        choices: [
          ...GAMES.map(({ presenter, ruleset }) => ({ name: presenter.title, value: ruleset.id })),
          ...RULES.map((id) => ({ name: GAME_NAMES[id], value: id })),
        ],
      },
    ],
    run(call) {
      const { book, topic } = pageMeant(rulebooksOf(call), optionalText(call, "topic") ?? "");
      return topicPost(topic, book.topics, book.title, book.id);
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
