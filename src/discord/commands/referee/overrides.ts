import { refuseOverride } from "../../../engine/override-refusals.ts";
import { unwrap } from "../../../engine/refusal.ts";
import { readTable, type Table } from "../../../intake/table/read.ts";
import { REFEREE_ANSWERS } from "../../../render/answers.ts";
import { requireReferee } from "../../../service/loaded-campaign.ts";
import { cancelBattle, createBattle } from "../../../service/overrides/battles.ts";
import { addShips, announceText, removeShips, whisper } from "../../../service/overrides/houses.ts";
import {
  type Call,
  type Command,
  campaignCommand,
  findCampaign,
  type Option,
  optionalText,
  text,
} from "../../command.ts";
import { battleOf, beforeCancelling } from "../battle.ts";
import { done } from "../replies.ts";
import { houseNames } from "../suggestions.ts";

const HOUSE: Option = {
  name: "house",
  description: "Which house",
  required: true,
  suggest: (call) => houseNames(call, true),
};

const listIn = (call: Call, name: string): string[] =>
  text(call, name)
    .split(/[,;]/)
    .map((item) => item.trim())
    .filter(Boolean);

async function loadShips(call: Call): Promise<Table | undefined> {
  requireReferee(findCampaign(call, true), call.caller);
  const pasted = optionalText(call, "add");
  if ([pasted, call.file, optionalText(call, "remove")].filter(Boolean).length !== 1)
    refuseOverride({ kind: "add-or-remove" });
  const source = call.file ?? (pasted === undefined ? undefined : { text: pasted });
  return source && unwrap(await readTable(source));
}

export const OVERRIDE_COMMANDS: Command[] = [
  // One command for both, as Discord allows `/ref` only 25.
  campaignCommand({
    name: "ref ships",
    description: "Add ships to a house, or remove some",
    forReferee: true,
    options: [
      HOUSE,
      { name: "add", description: "A list, with the figures of a fleet sheet: 2x Pike (60 pts, hull 20, …)" },
      { name: "file", description: "Or a sheet of ships to add", type: "file" },
      { name: "at", description: "Where they appear; the house's starting place if left out" },
      { name: "remove", description: "Or ships and squadrons, with commas between" },
    ],
    load: loadShips,
    run(loaded, call, table) {
      const name = text(call, "house");
      const { house, ships, account } = table
        ? addShips(loaded, call.caller, name, table, optionalText(call, "at") ?? null)
        : removeShips(loaded, call.caller, name, listIn(call, "remove"));
      return done(loaded, call, REFEREE_ANSWERS[table ? "shipsAdded" : "shipsRemoved"](ships, house), ...account);
    },
  }),
  campaignCommand({
    name: "ref announce",
    description: "Say something in the campaign's channel",
    forReferee: true,
    options: [{ name: "text", description: "What to say", required: true }],
    run(loaded, call) {
      announceText(loaded, call.caller, text(call, "text"));
      return done(loaded, call, REFEREE_ANSWERS.announced);
    },
  }),
  campaignCommand({
    name: "ref whisper",
    description: "Tell one house something in secret",
    forReferee: true,
    options: [HOUSE, { name: "text", description: "What to say", required: true }],
    run(loaded, call) {
      const { house, byDm } = whisper(loaded, call.caller, text(call, "house"), text(call, "text"));
      return done(loaded, call, REFEREE_ANSWERS.whispered(house, byDm, loaded.world.campaign.turn));
    },
  }),
  campaignCommand({
    name: "battle create",
    description: "Referee: have houses fight with the ships that they have in one place",
    forReferee: true,
    options: [
      { name: "houses", description: "Two or more, with commas between", required: true },
      { name: "at", description: "Where, as the map names it", required: true },
    ],
    run(loaded, call) {
      const number = loaded.world.campaign.battles.length + 1;
      const created = createBattle(loaded, call.caller, listIn(call, "houses"), text(call, "at"));
      return done(created, call, REFEREE_ANSWERS.battleCreated(number));
    },
  }),
  campaignCommand({
    name: "battle cancel",
    description: "Referee: call a battle off, with no winner and no losses",
    forReferee: true,
    options: [{ name: "battle", description: "Its number", type: "integer" }],
    run(loaded, call) {
      requireReferee(loaded, call.caller);
      const number = battleOf(loaded, call);
      const question = beforeCancelling(loaded, call, number);
      if (question) return question;
      return done(cancelBattle(loaded, call.caller, number), call, REFEREE_ANSWERS.battleCancelled(number));
    },
  }),
];
