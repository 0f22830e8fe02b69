import { seatingOf } from "../../../engine/campaign.ts";
import type { Post } from "../../../render/post.ts";
import { deskPost } from "../../../render/referee/desk.ts";
import { logPost } from "../../../render/referee/log.ts";
import { thisTurn } from "../../../render/scene.ts";
import { resentText, withUndelivered } from "../../../render/undelivered.ts";
import { campaignStamp, type LoadedCampaign } from "../../../service/loaded-campaign.ts";
import { sendAgain, undeliveredFor } from "../../../service/mail/undelivered.ts";
import { deskState } from "../../../service/overrides/desk.ts";
import { houseInSight } from "../../../service/overrides/houses.ts";
import { logPage } from "../../../service/overrides/log.ts";
import {
  type Call,
  type Command,
  campaignCommand,
  type FormCommand,
  findCampaign,
  optionalInteger,
  optionalText,
} from "../../command.ts";
import { sceneOfCaller } from "../replies.ts";
import { houseNames } from "../suggestions.ts";

/** Controls name a house by its position. */
function houseOf({ world }: LoadedCampaign, call: Call): string | undefined {
  const seat = optionalInteger(call, "seat");
  return seat === undefined ? optionalText(call, "house") : seatingOf(world.campaign)[seat];
}

const deskOf = (loaded: LoadedCampaign, call: Call): Post =>
  deskPost(deskState(loaded, call.caller, optionalInteger(call, "battle")), loaded.game.presenter);

const KINDS = ["overrides", "orders"] as const;

export const DESK_COMMANDS: Command[] = [
  campaignCommand({
    name: "ref desk",
    description: "What the campaign waits for, and the ways out",
    forReferee: true,
    run: (loaded, call) =>
      withUndelivered(deskOf(loaded, call), campaignStamp(loaded), undeliveredFor(loaded, call.caller)),
  }),
  campaignCommand({
    name: "ref resend",
    forReferee: true,
    run: (loaded, call) => ({ ...deskOf(loaded, call), text: resentText(sendAgain(loaded, call.caller)) }),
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
    run(loaded, call) {
      const filter = { only: KINDS.find((kind) => kind === call.options.only), house: houseOf(loaded, call) };
      return logPost(logPage(loaded, call.caller, optionalInteger(call, "page") ?? 1, filter));
    },
  }),
];

export const refereeOrdersForm: FormCommand = {
  name: "ref orders form",
  form(call) {
    const loaded = findCampaign(call, true);
    const house = houseInSight(loaded, call.caller, houseOf(loaded, call) ?? "");
    return {
      title: "Orders for a house",
      command: "ref orders",
      options: { seat: seatingOf(loaded.world.campaign).indexOf(house) },
      stamp: thisTurn(sceneOfCaller(loaded, call)),
      fields: [
        { name: "house", label: "House", value: house },
        { name: "text", label: "Orders, one a line", hint: "A last line, submit, seals them", long: true },
      ],
    };
  },
};
