import { expect, test } from "vitest";
import { COMMANDS } from "../../src/discord/commands/index.ts";
import { ClientRefusal, everyComponent, textOf } from "../../src/practice/standin/standin.ts";
import { chance } from "../support/chance.ts";
import { IS_BULK, runs } from "../support/runs.ts";
import { startBot } from "../support/table.ts";

const STEPS = IS_BULK ? 150 : 50;
const SEEDS = Array.from({ length: runs(1, 3) }, (_, seed) => seed);
const USERS = ["ana", "ana", "bo", "bo", "ref", "ref", "cy"];

const PLACES = { asteroid: ["base E3", "base E4"], missions: [], wing: ["capital A14-2.3", "capital A14-5.3"] };
const TEXTS = [
  "1",
  "2",
  "0",
  "yes",
  "off",
  "none",
  "1d",
  "A2",
  "E4",
  "3-3",
  "A14-3.3",
  "Espan",
  "Espan, Colos",
  "Yoka",
  "submit",
  "all: hold",
];

/** These would end the run, or need a file. */
const LEFT_OUT = /^(campaign (delete|import|end|new)|forget|leave|ref remove)$/;

async function optionsFor({ name, options = [] }, { standIn, channel }, user, { pick, odds }) {
  const given = {};
  for (const option of options.filter(
    ({ required, type, name }) => required || (type !== "file" && name !== "campaign" && odds(2)),
  )) {
    const offered = option.suggest
      ? await standIn.autocomplete(user, channel, name, { ...given, [option.name]: "" }, option.name)
      : option.choices;
    if (option.type === "user") given[option.name] = standIn.user(pick(USERS));
    else if (option.type === "boolean") given[option.name] = odds(2);
    else if (offered?.length > 0) given[option.name] = pick(offered).value;
    else given[option.name] = option.type === "integer" ? pick([1, 2, 3]) : pick(TEXTS);
  }
  return given;
}

/** Mostly presses what is on the screen, and now and then types a command with whatever autocomplete offers. */
async function randomAction(table, user, dice) {
  const { standIn, channel } = table;
  const { pick, odds } = dice;
  const modal = standIn.modalFor(user);
  if (modal)
    return standIn.submitModal(user, Object.fromEntries(modal.fields.map(({ customId }) => [customId, pick(TEXTS)])));
  if (odds(3)) {
    const command = pick(
      COMMANDS.filter(
        ({ name, description, options = [] }) =>
          description && !LEFT_OUT.test(name) && !options.some((o) => o.required && o.type === "file"),
      ),
    );
    return standIn.command(user, channel, command.name, await optionsFor(command, table, user, dice));
  }
  const shown = standIn.messagesSeenBy(user).filter(({ components }) => components.length > 0);
  const message = odds(2) ? shown.at(-1) : pick(shown.slice(-6));
  const control = pick(everyComponent(message.components).filter(({ custom_id }) => custom_id));
  return standIn.press(user, message, control.custom_id, control.options ? [pick(control.options).value] : []);
}

test.for(Object.keys(PLACES).flatMap((rules) => SEEDS.map((seed) => [rules, seed])))(
  "%s, seed %i: nothing that people press or type breaks the bot",
  async ([rules, seed]) => {
    const table = await startBot({ seed: `${seed}` });
    const dice = chance(seed, rules);
    await table.play(
      `ref: /campaign new name:Monkeys rules:${rules} deadline:2d\nana: /join house:Espan\nbo: /join house:Colos`,
    );
    for (const [i, name] of ["ana", "bo"].entries()) {
      const samples = await table.standIn.autocomplete(
        table.user(name),
        table.channel,
        "fleet sample",
        { name: "" },
        "name",
      );
      await table.play(`${name}: /fleet sample name:"${dice.pick(samples).value}"`);
      if (PLACES[rules][i]) await table.play(`${name} dm: ${PLACES[rules][i]}`);
    }
    await table.play("ref: /ref computer\nref: /campaign start");

    let answered = 0;
    for (let step = 0; step < STEPS; step++) {
      const name = dice.pick(USERS);
      const action = dice.odds(25)
        ? table.play("wait 3d")
        : table.act(name, (_, user) => randomAction(table, user, dice));
      const { messages } = await action.catch((error) =>
        error instanceof ClientRefusal ? { messages: [] } : Promise.reject(error),
      );
      for (const message of messages)
        expect(textOf(message), `step ${step}`).not.toMatch(/Something went wrong|\bundefined\b|\bNaN\b|\[object /);
      if (messages.some(({ content }) => !/^[⛔❔]/u.test(content))) answered++;
    }
    expect(answered).toBeGreaterThan(STEPS / 4);
  },
);
