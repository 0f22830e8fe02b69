import { unwrap } from "../../engine/refusal.ts";
import { seat } from "../../engine/view.ts";
import { template, writeFleet } from "../../intake/sheet/write.ts";
import { readTable, type Table } from "../../intake/table/read.ts";
import { withNextStep } from "../../render/notice.ts";
import type { Menu, Post } from "../../render/post.ts";
import { thisTurn } from "../../render/scene.ts";
import { type Binder, requireHouse, sceneFor } from "../../service/binder.ts";
import { fleetOf, importFleet, removeShips, sampleFleet, sampleFleets } from "../../service/fleets.ts";
import { refuse } from "../../service/refusals.ts";
import { type Call, type Command, campaignCommand, optionalText, peekBinder, text } from "../command.ts";
import { sampleChoices } from "./panels/fleet.ts";
import { sceneOfCaller } from "./replies.ts";

async function loadSheet(call: Call): Promise<Table> {
  requireHouse(peekBinder(call), call.caller);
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
    run: (binder, { caller }, table) => importFleet(binder, caller, requireHouse(binder, caller), table, how),
  });

function sampleMenu(binder: Binder, call: Call): Post {
  const choices = sampleChoices(binder.game);
  const menu: Menu = {
    command: "fleet sample",
    stamp: thisTurn(sceneOfCaller(binder, call)),
    fills: "name",
    placeholder: "Sample fleet",
    choices,
    inPlace: true,
  };
  return { text: "➡️ Pick a sample fleet. You can change it until the campaign starts.", controls: [menu] };
}

export function showFleet(binder: Binder, { caller }: Call): Post {
  const { voice, sheet } = binder.game;
  const house = requireHouse(binder, caller);
  const scene = sceneFor(binder, seat(house));
  const ships = fleetOf(binder, house);
  const files = ships.length > 0 ? [{ name: "fleet.csv", content: writeFleet(ships, sheet) }] : [];
  return { ...withNextStep(scene, voice, "Fleet", { sections: voice.fleet(scene.view) }), files };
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
          const binder = peekBinder(call);
          return fleetOf(binder, requireHouse(binder, call.caller)).map((ship) =>
            String(binder.game.sheet.cells(ship).name),
          );
        },
      },
    ],
    run: (binder, call) =>
      removeShips(binder, call.caller, requireHouse(binder, call.caller), text(call, "ships").split(",")),
  }),
  campaignCommand({
    name: "fleet sample",
    description: "Take a ready-made fleet",
    options: [{ name: "name", description: "Which one", suggest: (call) => sampleFleets(peekBinder(call).game) }],
    async load(call) {
      const name = optionalText(call, "name");
      return name === undefined ? undefined : unwrap(await readTable(sampleFleet(peekBinder(call).game, name)));
    },
    run(binder, call, table) {
      const house = requireHouse(binder, call.caller);
      return table ? importFleet(binder, call.caller, house, table, "replace") : sampleMenu(binder, call);
    },
  }),
  campaignCommand({
    name: "fleet template",
    description: "Get a fleet sheet to fill in",
    run: ({ game }) => ({
      text: "Put your own ships in place of the examples: one row a kind of ship, with `points` for one ship and its crew.\n➡️ Then send it to me by DM, or with `/fleet import`.",
      files: [{ name: "fleet-template.csv", content: template(game.sheet) }],
    }),
  }),
  campaignCommand({ name: "fleet show", description: "Your ships, as only you see them", run: showFleet }),
];
