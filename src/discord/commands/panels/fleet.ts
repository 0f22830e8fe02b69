import { attempt, unwrap } from "../../../engine/refusal.ts";
import { readFleet } from "../../../intake/sheet/read.ts";
import { figureKeys, type Sheet } from "../../../intake/sheet/sheet.ts";
import { textTable } from "../../../intake/table/parse.ts";
import { addShipsForm, fleetPanelPost, fleetSummary } from "../../../render/panels/fleet-panel.ts";
import { OUT_OF_DATE } from "../../../render/panels/order-panel.ts";
import { digestOf } from "../../../render/panels/trail.ts";
import type { Menu, Post } from "../../../render/post.ts";
import { fleetOf, importFleet, removeShips, sampleFleet, sampleFleets } from "../../../service/fleets.ts";
import { type LoadedCampaign, reload, requireHouse } from "../../../service/loaded-campaign.ts";
import { wordsOf } from "../../../service/words.ts";
import {
  type Call,
  type Command,
  campaignCommand,
  type FormCommand,
  findCampaign,
  optionalInteger,
  optionalText,
  text,
} from "../../command.ts";
import { sceneOfCaller } from "../replies.ts";

function aboutSample(loaded: LoadedCampaign, name: string): string {
  const { sheet } = loaded.game;
  const read = attempt(() => unwrap(readFleet(textTable(sampleFleet(loaded, name)), sheet)).ships);
  return read.ok ? fleetSummary(wordsOf(loaded), sheet, read.value) : "";
}

export const sampleChoices = (loaded: LoadedCampaign): Menu["choices"] =>
  sampleFleets(loaded).map((name) => ({ label: name, value: name, description: aboutSample(loaded, name) }));

const shipNames = (loaded: LoadedCampaign, { caller }: Call): string[] =>
  fleetOf(loaded, requireHouse(loaded, caller)).map((ship) => String(loaded.game.sheet.cells(ship).name));

const fleetPanel = (loaded: LoadedCampaign, call: Call, lines: string[] = []): Post =>
  fleetPanelPost(
    sceneOfCaller(loaded, call),
    loaded.game.presenter,
    shipNames(loaded, call),
    lines,
    optionalInteger(call, "page"),
  );

/** A form has five fields: the name, three figures with the needed ones first, and one for all the rest. */
function fieldKeys(sheet: Sheet<unknown>): string[] {
  const numbers = [...sheet.columns].flatMap(([key, { type }]) => (type === "number" && key !== "count" ? [key] : []));
  return [...new Set([...figureKeys(sheet), ...numbers])].slice(0, 3);
}

export const shipsForm: FormCommand = {
  name: "ships form",
  form(call) {
    const loaded = findCampaign(call);
    requireHouse(loaded, call.caller);
    const { sheet } = loaded.game;
    return addShipsForm(sceneOfCaller(loaded, call), sheet, fieldKeys(sheet), figureKeys(sheet));
  },
};

export const FLEET_PANEL_COMMANDS: Command[] = [
  campaignCommand({ name: "panel fleet", run: (loaded, call) => fleetPanel(loaded, call) }),
  campaignCommand({
    name: "panel add",
    run(loaded, call) {
      const figures = fieldKeys(loaded.game.sheet).map((key) => optionalText(call, key) && `${key} ${text(call, key)}`);
      const line = `${text(call, "name")} (${[
        ...figures,
        optionalText(call, "others")
          ?.trim()
          .replace(/,?\s*\n\s*/g, ", "),
      ]
        .filter(Boolean)
        .join(", ")})`;
      const house = requireHouse(loaded, call.caller);
      const notice = importFleet(loaded, call.caller, house, textTable({ text: line }), "add");
      return fleetPanel(reload(loaded), call, notice.kind === "fleet" ? notice.account : []);
    },
  }),
  campaignCommand({
    name: "panel remove",
    run(loaded, call) {
      const names = shipNames(loaded, call);
      if (optionalText(call, "v") !== digestOf(names)) return fleetPanel(loaded, call, [OUT_OF_DATE]);
      const picked = text(call, "ships").split(",");
      const going = names.filter((_, i) => picked.includes(String(i)));
      removeShips(loaded, call.caller, requireHouse(loaded, call.caller), going, "ships");
      return fleetPanel(reload(loaded), call);
    },
  }),
];
