import { seatingOf } from "../../../engine/campaign.ts";
import { deskPost } from "../../../render/referee/desk.ts";
import { logPost } from "../../../render/referee/log.ts";
import { thisTurn } from "../../../render/scene.ts";
import type { Binder } from "../../../service/binder.ts";
import { deskState } from "../../../service/overrides/desk.ts";
import { houseInSight } from "../../../service/overrides/houses.ts";
import { logPage } from "../../../service/overrides/log.ts";
import {
  type Call,
  type Command,
  campaignCommand,
  type FormCommand,
  optionalInteger,
  optionalText,
  peekBinder,
} from "../../command.ts";
import { sceneOfCaller } from "../replies.ts";
import { houseNames } from "../suggestions.ts";

/** Controls name a house by its position. */
function houseOf({ world }: Binder, call: Call): string | undefined {
  const seat = optionalInteger(call, "seat");
  return seat === undefined ? optionalText(call, "house") : seatingOf(world.campaign)[seat];
}

const KINDS = ["overrides", "orders"] as const;

export const DESK_COMMANDS: Command[] = [
  campaignCommand({
    name: "ref desk",
    description: "What the campaign waits for, and the ways out",
    forReferee: true,
    run: (binder, call) => deskPost(deskState(binder, call.caller, optionalInteger(call, "battle")), binder.game.voice),
  }),
  campaignCommand({
    name: "ref log",
    description: "Who changed what, when and why",
    forReferee: true,
    options: [
      { name: "house", description: "Only this house", suggest: (call) => houseNames(call, true) },
      { name: "only", description: "Only one kind", choices: KINDS.map((kind) => ({ name: kind, value: kind })) },
      { name: "page", description: "1 is the newest", type: "integer" },
    ],
    run(binder, call) {
      const filter = { only: KINDS.find((kind) => kind === call.options.only), house: houseOf(binder, call) };
      return logPost(logPage(binder, call.caller, optionalInteger(call, "page") ?? 1, filter));
    },
  }),
];

export const refereeOrdersForm: FormCommand = {
  name: "ref orders form",
  form(call) {
    const binder = peekBinder(call, true);
    const house = houseInSight(binder, call.caller, houseOf(binder, call) ?? "");
    return {
      title: "Orders for a house",
      command: "ref orders",
      stamp: thisTurn(sceneOfCaller(binder, call)),
      fields: [
        { name: "house", label: "House", value: house },
        { name: "text", label: "Orders, one a line", hint: "A last line, submit, seals them", long: true },
      ],
    };
  },
};
