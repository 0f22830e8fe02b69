import { groupBy, sum } from "../../engine/lists.ts";
import type { Worded } from "../../engine/words.ts";
import type { Sheet } from "../../intake/sheet/sheet.ts";
import { inClubWords } from "../club-words.ts";
import { withNextStep } from "../notice.ts";
import type { Button, Form, Menu, Post } from "../post.ts";
import type { Presenter } from "../presenter.ts";
import { type Scene, thisTurn } from "../scene.ts";
import { capital, clip, count, figure } from "../text.ts";
import { fitted } from "./fit.ts";
import { MENU_SIZE, pageMenu, pagesOf, pageWithin } from "./paging.ts";
import { digestOf } from "./trail.ts";

/** Such as `13 ships, 1,810 points: 8 Interceptor, 5 Raider`. */
export function fleetSummary(worded: Worded, sheet: Sheet<unknown>, ships: readonly unknown[]): string {
  const points = sum(ships.map((ship) => sheet.points(ship) ?? 0));
  const classOf = (ship: unknown): string => String(sheet.cells(ship).class ?? "");
  const classes = groupBy(ships, classOf).map((alike) => `${alike.length} ${classOf(alike[0])}`);
  return `${inClubWords(worded, count(ships.length, "ship"))}${points > 0 ? `, ${figure(points)} points` : ""}: ${classes.join(", ")}`;
}

export function samplesPost(scene: Scene, choices: Menu["choices"]): Post {
  const placeholder = inClubWords(scene.view, "Sample fleet");
  return {
    text: inClubWords(scene.view, "➡️ Pick a sample fleet. You can change it until the campaign starts."),
    controls: [{ command: "fleet sample", stamp: thisTurn(scene), fills: "name", placeholder, choices, inPlace: true }],
  };
}

export function fleetPanelPost(
  scene: Scene,
  presenter: Presenter,
  names: string[],
  lines: string[],
  asked?: number,
): Post {
  const stamp = thisTurn(scene);
  const pages = pagesOf(names);
  const page = pageWithin(pages, asked);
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

function shipFields(sheet: Sheet<unknown>, keys: string[], needed: string[]): Form["fields"] {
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

/** Each of `keys` has a field of its own. */
export function addShipsForm(scene: Scene, sheet: Sheet<unknown>, keys: string[], needed: string[]): Form {
  const worded = (text: string): string => clip(inClubWords(scene.view, text), 45);
  const fields = shipFields(sheet, keys, needed).map((field) => ({ ...field, label: worded(field.label) }));
  return { title: worded("Add ships"), command: "panel add", stamp: thisTurn(scene), inPlace: true, fields };
}
