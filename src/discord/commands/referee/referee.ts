import { houseRulesOf, ruleValue } from "../../../engine/house-rules.ts";
import { refuse } from "../../../engine/refusals.ts";
import { takesSeals } from "../../../engine/turn.ts";
import { PUBLIC } from "../../../engine/view.ts";
import { REFEREE_ANSWERS } from "../../../render/answers.ts";
import { revealQuestion } from "../../../render/confirmations.ts";
import { aboutHouseRule } from "../../../render/presenter.ts";
import { factsPost, factsSetLines } from "../../../render/referee/facts.ts";
import { setEndQuestion } from "../../../render/referee-questions.ts";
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
      return factsPost(loaded.world.campaign.name, facts, deskViewerOf(loaded, call.caller).kind === "seat");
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
      return done(loaded, call, ...factsSetLines(changes));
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
      return done(loaded, call, REFEREE_ANSWERS.diceEntered(roll, faces));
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
      return done(loaded, call, REFEREE_ANSWERS.revealed);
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
      done(setHouseRule(loaded, call.caller, text(call, "name"), text(call, "value")), call, REFEREE_ANSWERS.ruleSet),
  }),
  campaignCommand({
    name: "ref peek",
    description: "If you also play: see every house's secrets this turn. It is announced",
    forReferee: true,
    run(loaded, call) {
      peek(loaded, call.caller);
      return done(loaded, call, REFEREE_ANSWERS.peeking);
    },
  }),
];
