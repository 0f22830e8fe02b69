import { parseHouse } from "../../engine/values.ts";
import { knowsSecretsOf, PUBLIC, seat } from "../../engine/view.ts";
import { statusPost } from "../../render/board.ts";
import type { Post } from "../../render/post.ts";
import { deskButton } from "../../render/referee/desk.ts";
import { gazetteFor } from "../../service/gazette.ts";
import { deskViewerOf, type LoadedCampaign, refereeOf, viewerOf } from "../../service/loaded-campaign.ts";
import type { Notice } from "../../service/mail/notice.ts";
import { refuse } from "../../service/refusals.ts";
import { turnReport } from "../../service/reports.ts";
import {
  type Call,
  type Choice,
  type Command,
  campaignCommand,
  findCampaign,
  optionalInteger,
  optionalText,
} from "../command.ts";
import { sceneOfCaller } from "./replies.ts";
import { houseNames } from "./suggestions.ts";

export function showStatus(loaded: LoadedCampaign, call: Call): Post {
  const scene = sceneOfCaller(loaded, call);
  const post = statusPost(scene, loaded.game.presenter);
  const desk = refereeOf(loaded, call.caller.userId) ? [deskButton(scene)] : [];
  return { ...post, controls: [...(post.controls ?? []), desk] };
}

export function showMap(loaded: LoadedCampaign, call: Call): Notice {
  const scene = sceneOfCaller(loaded, call);
  const text = optionalText(call, "at");
  const at = text === undefined ? undefined : loaded.game.presenter.zoom?.find(scene.view, text);
  return { kind: "map", scene, ...(at && { at }) };
}

function zoomTargets(call: Call): Choice[] {
  const loaded = findCampaign(call);
  const targets = loaded.game.presenter.zoom?.targets(sceneOfCaller(loaded, call).view) ?? [];
  return targets.map(({ label, value }) => ({ name: label, value }));
}

/** A referee gets the public report, or one house's: all the private ones in one would not say whose each line is. */
export function showReport(loaded: LoadedCampaign, call: Call): Notice {
  const turn = optionalInteger(call, "turn");
  const name = optionalText(call, "house");
  const own = viewerOf(loaded, call.caller.userId);
  if (name === undefined) return turnReport(loaded, own, turn, own.kind === "referee" ? PUBLIC : own);
  const house = parseHouse(loaded.world.campaign, name);
  if (!knowsSecretsOf(own, house) && !knowsSecretsOf(deskViewerOf(loaded, call.caller), house))
    refuse({ kind: "must-peek" });
  return turnReport(loaded, seat(house), turn);
}

export const LOOK_COMMANDS: Command[] = [
  campaignCommand({ name: "status", description: "Where the campaign stands, and what it waits for", run: showStatus }),
  campaignCommand({
    name: "map",
    description: "The map, with all that you know",
    options: [{ name: "at", description: "The place, zone, hex or force to zoom in on", suggest: zoomTargets }],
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
  campaignCommand({
    name: "gazette",
    description: "The public story of a turn",
    options: [{ name: "turn", description: "Which turn; the last one closed if left out", type: "integer" }],
    run: (loaded, call) => gazetteFor(loaded, optionalInteger(call, "turn")),
  }),
];
