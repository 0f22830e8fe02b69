import { parseHouse } from "../../engine/values.ts";
import { knowsSecretsOf, PUBLIC, seat } from "../../engine/view.ts";
import { statusPost } from "../../render/board.ts";
import type { Notice } from "../../render/notice.ts";
import type { Post } from "../../render/post.ts";
import { deskButton } from "../../render/referee/desk.ts";
import { type Binder, deskViewerOf, refereeOf, viewerOf } from "../../service/binder.ts";
import { refuse } from "../../service/refusals.ts";
import { turnReport } from "../../service/reports.ts";
import {
  type Call,
  type Choice,
  type Command,
  campaignCommand,
  optionalInteger,
  optionalText,
  peekBinder,
} from "../command.ts";
import { sceneOfCaller } from "./replies.ts";
import { houseNames } from "./suggestions.ts";

export function showStatus(binder: Binder, call: Call): Post {
  const scene = sceneOfCaller(binder, call);
  const post = statusPost(scene, binder.game.voice);
  const desk = refereeOf(binder, call.caller.userId) ? [deskButton(scene)] : [];
  return { ...post, controls: [...(post.controls ?? []), desk] };
}

export function showMap(binder: Binder, call: Call): Notice {
  const scene = sceneOfCaller(binder, call);
  const text = optionalText(call, "at");
  const at = text === undefined ? undefined : binder.game.voice.zoom?.find(scene.view, text);
  return { kind: "map", scene, ...(at && { at }) };
}

function zoomTargets(call: Call): Choice[] {
  const binder = peekBinder(call);
  const targets = binder.game.voice.zoom?.targets(sceneOfCaller(binder, call).view) ?? [];
  return targets.map(({ label, value }) => ({ name: label, value }));
}

/** A referee gets the public report, or one house's: all the private ones in one would not say whose each line is. */
export function showReport(binder: Binder, call: Call): Notice {
  const turn = optionalInteger(call, "turn");
  const name = optionalText(call, "house");
  const own = viewerOf(binder, call.caller.userId);
  if (name === undefined) return turnReport(binder, own, turn, own.kind === "referee" ? PUBLIC : own);
  const house = parseHouse(binder.world.campaign, name);
  if (!knowsSecretsOf(own, house) && !knowsSecretsOf(deskViewerOf(binder, call.caller), house))
    refuse({ kind: "must-peek" });
  return turnReport(binder, seat(house), turn);
}

export const LOOK_COMMANDS: Command[] = [
  campaignCommand({ name: "status", description: "Where the campaign stands, and what it waits for", run: showStatus }),
  campaignCommand({
    name: "map",
    description: "The map, with all that you know",
    options: [{ name: "at", description: "On a hex map: the zone, hex or force to zoom in on", suggest: zoomTargets }],
    run: showMap,
  }),
  campaignCommand({
    name: "report",
    description: "What happened in a turn, as far as you know",
    options: [
      { name: "turn", description: "Which turn; the last one revealed if left out", type: "integer" },
      { name: "house", description: "Referee: whose report", suggest: (call) => houseNames(call) },
    ],
    run: showReport,
  }),
];
