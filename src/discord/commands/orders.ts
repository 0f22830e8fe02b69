import { housesLeft, isUnsettled } from "../../engine/battle.ts";
import { attempt, type Refusal, type Result, unwrap } from "../../engine/refusal.ts";
import type { CommandWord, Reading } from "../../intake/orders/read.ts";
import { refuse as refuseOrders } from "../../intake/orders/refusals.ts";
import { ANSWERS } from "../../render/answers.ts";
import { nextStep } from "../../render/next-step.ts";
import { thisTurn } from "../../render/scene.ts";
import { type LoadedCampaign, requireHouse } from "../../service/loaded-campaign.ts";
import { changeOrders, houseOrPlayer, readText, submit } from "../../service/orders.ts";
import { refuse } from "../../service/refusals.ts";
import {
  type Answer,
  type Call,
  type Command,
  campaignCommand,
  type FormCommand,
  findCampaign,
  optionalText,
  text,
} from "../command.ts";
import { showFleet } from "./fleet.ts";
import { showHelp } from "./help.ts";
import { showMap, showReport, showStatus } from "./looks.ts";
import { ORDER_PANEL_COMMANDS, showPanel } from "./panels/orders.ts";
import { sceneOfCaller } from "./replies.ts";
import { houseNames } from "./suggestions.ts";

type Handler = (loaded: LoadedCampaign, call: Call) => Answer;

const draftChange =
  (kind: "undo" | "clear" | "unsubmit"): Handler =>
  (loaded, { caller }) =>
    changeOrders(loaded, caller, { kind });

/** Words that do as their commands do, when they are a whole message. */
const WORDS: Record<CommandWord, Handler> = {
  undo: draftChange("undo"),
  clear: draftChange("clear"),
  unsubmit: draftChange("unsubmit"),
  status: showStatus,
  map: showMap,
  help: showHelp,
  report: showReport,
  fleet: showFleet,
};

const isNoOrder = (refusal: Refusal): boolean =>
  ["unknown-word", "unknown-unit", "no-order"].includes(refusal.kind) && !("suggestion" in refusal);

/** What a player writes in the middle of a battle, and is no order, is most likely its result. */
function pointToBattles({ world: { campaign } }: LoadedCampaign, house: string): void {
  const own = campaign.battles.filter((battle) => isUnsettled(battle) && housesLeft(battle).includes(house));
  if (campaign.phase === "battles" && own.length > 0)
    refuse({ kind: "not-a-report", battles: own.map(({ number }) => number) });
}

/** A house that has been asked for its starting place may answer with the place alone. */
function readAsPlace(loaded: LoadedCampaign, house: string, written: string): Result<Reading<unknown>> | undefined {
  const { game, world } = loaded;
  if (world.campaign.turn > 0 && world.campaign.houses.includes(house)) return undefined;
  const order = attempt(() => game.startOrder?.(written, world.campaign));
  return order.ok && order.value
    ? { ok: true, value: { kind: "orders", orders: [order.value], submit: false } }
    : undefined;
}

export function takeText(loaded: LoadedCampaign, call: Call, written: string): Answer {
  const [, at] = /^\s*(?:map|zoom) +([^:;\n]+)$/i.exec(written) ?? [];
  if (at && loaded.game.presenter.zoom) return showMap(loaded, { ...call, options: { ...call.options, at } });
  const house = requireHouse(loaded, call.caller);
  const result = readAsPlace(loaded, house, written) ?? attempt(() => readText(loaded, house, written));
  if (result.ok ? result.value.kind === "chat" : isNoOrder(result.refusal)) pointToBattles(loaded, house);
  const reading = unwrap(result);
  if (reading.kind === "orders") return changeOrders(loaded, call.caller, reading);
  if (reading.kind === "command") return WORDS[reading.word](loaded, call);
  return refuse({ kind: "chat", nextStep: nextStep(sceneOfCaller(loaded, call), loaded.game.presenter).line });
}

export const ORDER_COMMANDS: Command[] = [
  ...ORDER_PANEL_COMMANDS,
  campaignCommand({
    name: "orders",
    description: "Give secret orders, or open the order panel",
    options: [{ name: "text", description: "Orders with ; between them. /help shows one for your game" }],
    correctable: "text",
    run(loaded, call) {
      const written = optionalText(call, "text");
      return written === undefined ? showPanel(loaded, call) : takeText(loaded, call, written);
    },
  }),
  campaignCommand({
    name: "submit",
    description: "Seal your orders; the last seal reveals the turn",
    run: (loaded, { caller }) => submit(loaded, caller),
  }),
  campaignCommand({ name: "unsubmit", description: "Open your orders again", run: WORDS.unsubmit }),
  campaignCommand({ name: "undo", description: "Take back your last change of orders", run: WORDS.undo }),
  campaignCommand({
    name: "clear",
    description: "Drop this turn's orders, back to the standing ones",
    countsOnce: true,
    run: WORDS.clear,
  }),
  campaignCommand({
    name: "share",
    description: "Pass one of your reports on to another house",
    options: [
      { name: "place", description: "The place that the report is about", required: true },
      { name: "house", description: "Who gets it", suggest: (call) => houseNames(call) },
    ],
    run(loaded, call) {
      if (!loaded.game.shareOrder) return refuseOrders({ kind: "no-sharing" });
      const place = loaded.game.ruleset.names.parsePlace(text(call, "place"), loaded.world.campaign);
      const own = requireHouse(loaded, call.caller);
      const house = optionalText(call, "house");
      if (house !== undefined) {
        const orders = [loaded.game.shareOrder(place, houseOrPlayer(loaded, house))];
        return changeOrders(loaded, call.caller, { kind: "orders", orders, submit: false });
      }
      const choices = loaded.world.campaign.houses
        .filter((name) => name !== own)
        .map((name) => ({ label: name, value: name }));
      const { stamp } = sceneOfCaller(loaded, call);
      return {
        text: ANSWERS.shareWithWhom(place),
        controls: [
          { command: "share", options: { place }, stamp, fills: "house", placeholder: "House", choices, inPlace: true },
        ],
      };
    },
  }),
];

export const ordersForm: FormCommand = {
  name: "orders form",
  form(call) {
    const loaded = findCampaign(call);
    requireHouse(loaded, call.caller);
    const scene = sceneOfCaller(loaded, call);
    const fields = [
      { name: "text", label: "One order a line", hint: loaded.game.presenter.example(scene.view), long: true },
    ];
    return { title: "Your orders", command: "orders", stamp: thisTurn(scene), inPlace: true, fields };
  },
};
