import { groupBy, sum } from "../../../engine/lists.ts";
import { attempt, unwrap } from "../../../engine/refusal.ts";
import { readFleet } from "../../../intake/sheet/read.ts";
import { requiredKeys, type Sheet } from "../../../intake/sheet/sheet.ts";
import { textTable } from "../../../intake/table/parse.ts";
import { inClubWords } from "../../../render/club-words.ts";
import { withNextStep } from "../../../render/notice.ts";
import { fitted } from "../../../render/panels/fit.ts";
import { OUT_OF_DATE } from "../../../render/panels/order-panel.ts";
import { MENU_SIZE, pageMenu, pagesOf, pageWithin } from "../../../render/panels/paging.ts";
import { digestOf } from "../../../render/panels/trail.ts";
import type { Button, Form, Menu, Post } from "../../../render/post.ts";
import { thisTurn } from "../../../render/scene.ts";
import { capital, clip, count, figure } from "../../../render/text.ts";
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

/** Such as `13 ships, 1,810 points: 8 Interceptor, 5 Raider`. */
function aboutSample(loaded: LoadedCampaign, name: string): string {
  const { sheet } = loaded.game;
  const read = attempt(() => unwrap(readFleet(textTable(sampleFleet(loaded, name)), sheet)).ships);
  if (!read.ok) return "";
  const ships = read.value;
  const points = sum(ships.map((ship) => sheet.points(ship) ?? 0));
  const classOf = (ship: unknown): string => String(sheet.cells(ship).class ?? "");
  const classes = groupBy(ships, classOf).map((alike) => `${alike.length} ${classOf(alike[0])}`);
  return `${inClubWords(wordsOf(loaded), count(ships.length, "ship"))}${points > 0 ? `, ${figure(points)} points` : ""}: ${classes.join(", ")}`;
}

export const sampleChoices = (loaded: LoadedCampaign): Menu["choices"] =>
  sampleFleets(loaded).map((name) => ({ label: name, value: name, description: aboutSample(loaded, name) }));

const shipNames = (loaded: LoadedCampaign, { caller }: Call): string[] =>
  fleetOf(loaded, requireHouse(loaded, caller)).map((ship) => String(loaded.game.sheet.cells(ship).name));

function fleetPanel(loaded: LoadedCampaign, call: Call, lines: string[] = []): Post {
  const { presenter } = loaded.game;
  const names = shipNames(loaded, call);
  const scene = sceneOfCaller(loaded, call);
  const stamp = thisTurn(scene);
  const pages = pagesOf(names);
  const page = pageWithin(pages, optionalInteger(call, "page"));
  const { cards, controls: [next = []] = [] } = withNextStep(scene, presenter, inClubWords(scene.view, "Fleet"), {
    lines,
    sections: fitted(presenter.fleet(scene.view)).sections,
  });
  const removal: Menu = {
    command: "panel remove",
    options: { v: digestOf(names), page },
    stamp,
    inPlace: true,
    fills: "ships",
    placeholder: inClubWords(scene.view, "Remove ships…"),
    choices: (pages[page] ?? []).map((label, i) => ({ label, value: String(page * MENU_SIZE + i) })),
    mostPicks: MENU_SIZE,
  };
  const own: Button[] = [
    { label: inClubWords(scene.view, "Add ships"), command: "ships form", stamp },
    { label: inClubWords(scene.view, "Sample fleet"), command: "fleet sample", stamp, inPlace: true },
    { label: "Sheet template", command: "fleet template", stamp },
  ];
  const isOwn = ({ command }: Button): boolean => [...own.map((each) => each.command), "panel fleet"].includes(command);
  const onward = Array.isArray(next) ? next.filter((button) => !isOwn(button)) : [];
  return {
    cards,
    controls: [removal, ...pageMenu({ command: "panel fleet", stamp, inPlace: true }, pages, page), own, onward],
  };
}

const neededKeys = (sheet: Sheet<unknown>): string[] =>
  requiredKeys(sheet).filter((key) => key !== "name" && key !== "class");

/** A form has five fields: the name, three figures with the needed ones first, and one for all the rest. */
function fieldKeys(sheet: Sheet<unknown>): string[] {
  const numbers = [...sheet.columns].flatMap(([key, { type }]) => (type === "number" && key !== "count" ? [key] : []));
  return [...new Set([...neededKeys(sheet), ...numbers])].slice(0, 3);
}

function shipFields(sheet: Sheet<unknown>): Form["fields"] {
  const [keys, needed] = [fieldKeys(sheet), neededKeys(sheet)];
  const { name, count: _, ...example } = sheet.examples[0] ?? {};
  const flags = [...sheet.columns].flatMap(([key, { type }]) => (type === "flag" ? [key] : []));
  const alsoNeeded = needed.filter((key) => !keys.includes(key));
  // In a list, a semicolon would end the ship.
  const others = Object.entries(example)
    .filter(([key, value]) => ![...keys, ...flags].includes(key) && value && !String(value).includes(";"))
    .map(([key, value]) => `${sheet.columns.get(key)?.header ?? key} ${value}`);
  const such = flags.length > 0 ? `, such as ${flags.join(", ")}` : "";
  return [
    { name: "name", label: "How many, and their name", hint: `3x ${name}` },
    ...keys.map((key) => ({
      name: key,
      label: `${capital(key)}, of one ship`,
      hint: String(example[key] ?? ""),
      optional: !needed.includes(key),
    })),
    {
      name: "others",
      label: alsoNeeded.length > 0 ? `${capital(alsoNeeded.join(", "))} and anything else` : `Anything else${such}`,
      hint: others.join(", "),
      long: true,
      optional: alsoNeeded.length === 0,
    },
  ];
}

export const shipsForm: FormCommand = {
  name: "ships form",
  form(call) {
    const loaded = findCampaign(call);
    requireHouse(loaded, call.caller);
    return {
      title: clip(inClubWords(wordsOf(loaded), "Add ships"), 45),
      command: "panel add",
      stamp: thisTurn(sceneOfCaller(loaded, call)),
      inPlace: true,
      fields: shipFields(loaded.game.sheet).map((field) => ({
        ...field,
        label: clip(inClubWords(wordsOf(loaded), field.label), 45),
      })),
    };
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
