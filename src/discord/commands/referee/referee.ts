import { houseRulesOf, ruleValue } from "../../../engine/house-rules.ts";
import { refuse } from "../../../engine/refusals.ts";
import { takesSeals } from "../../../engine/turn.ts";
import { PUBLIC } from "../../../engine/view.ts";
import { revealQuestion } from "../../../render/confirmations.ts";
import { changeLine } from "../../../render/passages.ts";
import { aboutHouseRule } from "../../../render/presenter.ts";
import { setEndQuestion } from "../../../render/referee-questions.ts";
import { heading } from "../../../render/scene.ts";
import { bold, plain } from "../../../render/text.ts";
import { deskViewerOf, requireReferee, sceneFor, viewFor } from "../../../service/loaded-campaign.ts";
import { winnersIfSet } from "../../../service/overrides/ending.ts";
import {
  enterDice,
  factsFor,
  forceReveal,
  giveOrdersFor,
  peek,
  rollNamesFor,
  setFact,
  setHouseRule,
  showFacts,
} from "../../../service/overrides/referee.ts";
import {
  type Call,
  type Command,
  campaignCommand,
  findCampaign,
  flag,
  optionalText,
  requirePermissions,
  text,
} from "../../command.ts";
import { done } from "../replies.ts";
import { houseNames } from "../suggestions.ts";
import { askFirst } from "./ask-first.ts";

/** More than this goes in a file. */
const MOST_FACTS_SHOWN = 60;

function factKeys(call: Call): string[] {
  const loaded = findCampaign(call, true);
  return factsFor(loaded, deskViewerOf(loaded, call.caller)).map(({ key }) => key);
}

export const REFEREE_COMMANDS: Command[] = [
  campaignCommand({
    name: "ref show",
    description: "Read the campaign's facts",
    forReferee: true,
    options: [{ name: "key", description: "A fact, or part of a key, such as a house's name", suggest: factKeys }],
    run(loaded, call) {
      const facts = showFacts(loaded, call.caller, optionalText(call, "key"));
      const isLong = facts.length > MOST_FACTS_SHOWN;
      const listed = (isLong ? facts.filter(({ key }) => !key.includes("/")) : facts).slice(
        0,
        isLong ? 400 : undefined,
      );
      const lines = listed.map(({ key, value }) => `${plain(key)} = ${value === null ? "none" : bold(String(value))}`);
      const limited =
        deskViewerOf(loaded, call.caller).kind === "seat"
          ? ["-# You play a house, so this is its view. `/ref peek` shows the rest, and is announced."]
          : [];
      const closing = `➡️ ${isLong ? "The file has all of them, ships too. " : ""}\`/ref set\` changes a fact.`;
      return {
        cards: [
          {
            title: heading(loaded.world.campaign.name, "Facts"),
            lines: [...lines, ...limited],
            closing,
            tone: "secret",
          },
        ],
        files: isLong
          ? [{ name: "facts.txt", content: facts.map(({ key, value }) => `${key} = ${value}\n`).join("") }]
          : [],
      };
    },
  }),
  campaignCommand({
    name: "ref set",
    description: "Override a fact",
    forReferee: true,
    options: [
      { name: "key", description: "Which fact: type part of its name, and pick it", required: true, suggest: factKeys },
      { name: "value", description: "Its new value", required: true },
      { name: "reason", description: "Recorded, and announced if the fact is public" },
    ],
    run(loaded, call) {
      const [key, value] = [text(call, "key"), text(call, "value")];
      const winners = !flag(call, "sure") && winnersIfSet(loaded, call.caller, key, value);
      if (winners) return askFirst(loaded, call, "ref set", setEndQuestion(viewFor(loaded, PUBLIC), winners));
      const changes = setFact(loaded, call.caller, key, value, optionalText(call, "reason") ?? null);
      const more = changes.length > MOST_FACTS_SHOWN ? [`…and ${changes.length - MOST_FACTS_SHOWN} more.`] : [];
      return done(
        loaded,
        call,
        "Set, recorded and announced.",
        ...changes.slice(0, MOST_FACTS_SHOWN).map(changeLine),
        ...more,
      );
    },
  }),
  campaignCommand({
    name: "ref dice",
    description: "Enter dice rolled at the table",
    forReferee: true,
    options: [
      {
        name: "roll",
        description: "The roll's name, from the list",
        required: true,
        suggest: (call) => rollNamesFor(findCampaign(call, true), call.caller).map(({ name }) => name),
      },
      { name: "faces", description: "The faces in order, such as: 4 6. Or none", required: true },
    ],
    run(loaded, call) {
      const { roll, faces } = enterDice(loaded, call.caller, text(call, "roll"), text(call, "faces"));
      if (faces.length === 0) return done(loaded, call, `I will roll ${bold(roll)} myself.`);
      return done(loaded, call, `The next rolls of ${bold(roll)} will be ${faces.join(", ")}.`);
    },
  }),
  campaignCommand({
    name: "ref reveal",
    description: "Reveal the turn now, without waiting for everyone",
    countsOnce: true,
    forReferee: true,
    run(loaded, call) {
      requirePermissions(call);
      forceReveal(loaded, call.caller);
      return done(loaded, call, "Done: see the channel.");
    },
  }),
  campaignCommand({
    name: "ref reveal question",
    forReferee: true,
    run(loaded, call) {
      requireReferee(loaded, call.caller);
      if (!takesSeals(loaded.world)) refuse({ kind: "wrong-phase", phase: loaded.world.campaign.phase });
      return revealQuestion(sceneFor(loaded, PUBLIC));
    },
  }),
  campaignCommand({
    name: "ref orders",
    description: "Give orders for a house",
    forReferee: true,
    correctable: "text",
    options: [
      { name: "house", description: "Whose orders", required: true, suggest: (call) => houseNames(call, true) },
      { name: "text", description: "As its player would write them; add submit to seal", required: true },
    ],
    run: (loaded, call) => giveOrdersFor(loaded, call.caller, text(call, "house"), text(call, "text")),
  }),
  campaignCommand({
    name: "ref rule",
    description: "Set a house rule",
    forReferee: true,
    options: [
      {
        name: "name",
        description: "Which rule",
        required: true,
        suggest(call) {
          const { game, world } = findCampaign(call, true);
          return houseRulesOf(game.ruleset).map((rule) => ({
            name: `${rule.name} (${ruleValue(world.campaign, rule)}): ${aboutHouseRule(game.presenter, rule.name)}`,
            value: rule.name,
          }));
        },
      },
      { name: "value", description: "Such as on, off, a number or a house", required: true },
    ],
    run: (loaded, call) =>
      done(
        setHouseRule(loaded, call.caller, text(call, "name"), text(call, "value")),
        call,
        "The house rule is set and announced.",
      ),
  }),
  campaignCommand({
    name: "ref peek",
    description: "If you also play: see every house's secrets this turn. It is announced",
    forReferee: true,
    run(loaded, call) {
      peek(loaded, call.caller);
      return done(loaded, call, "Your `/ref` commands reach every house's secrets for the rest of this turn.");
    },
  }),
];
