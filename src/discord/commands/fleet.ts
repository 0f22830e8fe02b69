import { unwrap } from "../../engine/refusal.ts";
import { seat } from "../../engine/view.ts";
import { priceKey } from "../../intake/sheet/sheet.ts";
import { template, writeFleet } from "../../intake/sheet/write.ts";
import { readTable, type Table } from "../../intake/table/read.ts";
import { ANSWERS } from "../../render/answers.ts";
import { inClubWords } from "../../render/club-words.ts";
import { withNextStep } from "../../render/notice.ts";
import { samplesPost } from "../../render/panels/fleet-panel.ts";
import type { Post } from "../../render/post.ts";
import { decideFor } from "../../service/act.ts";
import { fleetOf, importFleet, removeShips, sampleFleet, sampleFleets } from "../../service/fleets.ts";
import { type LoadedCampaign, requireHouse, sceneFor } from "../../service/loaded-campaign.ts";
import { refuse } from "../../service/refusals.ts";
import { wordsOf } from "../../service/words.ts";
import { type Call, type Command, campaignCommand, findCampaign, optionalText, text } from "../command.ts";
import { sampleChoices } from "./panels/fleet.ts";
import { sceneOfCaller } from "./replies.ts";

async function loadSheet(call: Call): Promise<Table> {
  requireHouse(findCampaign(call), call.caller);
  const pasted = optionalText(call, "text");
  if (call.file && pasted === undefined) return unwrap(await readTable(call.file));
  return pasted !== undefined && !call.file ? unwrap(await readTable({ text: pasted })) : refuse({ kind: "no-sheet" });
}

const sheetCommand = (name: string, description: string, how: "replace" | "add"): Command =>
  campaignCommand({
    name,
    description,
    options: [
      { name: "file", description: "A spreadsheet or CSV file", type: "file" },
      {
        name: "text",
        description: "Or a list, such as: 6x Dart (60 pts, hull 20, …), with the figures of /fleet template",
      },
    ],
    load: loadSheet,
    run: (loaded, { caller }, table) => importFleet(loaded, caller, requireHouse(loaded, caller), table, how),
  });

function sampleMenu(loaded: LoadedCampaign, call: Call): Post {
  const choices = sampleChoices(loaded);
  // The rules say why a campaign with no sample takes no sheet.
  if (choices.length === 0) decideFor(loaded, { kind: "fleet", house: requireHouse(loaded, call.caller), ships: [] });
  return samplesPost(sceneOfCaller(loaded, call), choices);
}

export function showFleet(loaded: LoadedCampaign, { caller }: Call): Post {
  const { presenter, sheet } = loaded.game;
  const house = requireHouse(loaded, caller);
  const scene = sceneFor(loaded, seat(house));
  const ships = fleetOf(loaded, house);
  const files = ships.length > 0 ? [{ name: "fleet.csv", content: writeFleet(ships, sheet) }] : [];
  return {
    ...withNextStep(scene, presenter, inClubWords(scene.view, "Fleet"), { sections: presenter.fleet(scene.view) }),
    files,
  };
}

export const FLEET_COMMANDS: Command[] = [
  sheetCommand("fleet import", "Send your fleet sheet, replacing any earlier one", "replace"),
  sheetCommand("fleet add", "Add ships to your fleet, or replace those of the same name", "add"),
  campaignCommand({
    name: "fleet remove",
    description: "Take ships or squadrons off your sheet",
    options: [
      {
        name: "ships",
        description: "Their names, with commas between",
        required: true,
        suggest(call) {
          const loaded = findCampaign(call);
          return fleetOf(loaded, requireHouse(loaded, call.caller)).map((ship) =>
            String(loaded.game.sheet.cells(ship).name),
          );
        },
      },
    ],
    run: (loaded, call) =>
      removeShips(loaded, call.caller, requireHouse(loaded, call.caller), text(call, "ships").split(",")),
  }),
  campaignCommand({
    name: "fleet sample",
    description: "Take a ready-made fleet",
    options: [{ name: "name", description: "Which one", suggest: (call) => sampleFleets(findCampaign(call)) }],
    async load(call) {
      const name = optionalText(call, "name");
      return name === undefined ? undefined : unwrap(await readTable(sampleFleet(findCampaign(call), name)));
    },
    run(loaded, call, table) {
      const house = requireHouse(loaded, call.caller);
      return table ? importFleet(loaded, call.caller, house, table, "replace") : sampleMenu(loaded, call);
    },
  }),
  campaignCommand({
    name: "fleet template",
    description: "Get a fleet sheet to fill in",
    run: (loaded) => ({
      text: ANSWERS.template(wordsOf(loaded), priceKey(loaded.game.sheet)),
      files: [{ name: "fleet-template.csv", content: template(loaded.game.sheet) }],
    }),
  }),
  campaignCommand({ name: "fleet show", description: "Your ships, as only you see them", run: showFleet }),
];
