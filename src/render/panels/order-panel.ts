import type { Receipt } from "../../engine/orders.ts";
import { nextStep } from "../next-step.ts";
import type { Button, Link, Menu, Options, Post } from "../post.ts";
import { waitingBattleButtons } from "../postponing.ts";
import type { Presenter } from "../presenter.ts";
import { heading, type Scene, thisTurn } from "../scene.ts";
import { clip, plain } from "../text.ts";
import { fitted } from "./fit.ts";
import { pageMenu } from "./paging.ts";
import { formatTrail, menuValue, type Offer, type Trail } from "./trail.ts";

export interface OrderPanel {
  scene: Scene;
  receipt: Receipt;
  trail: Trail;
  offer: Offer;
  takesSeals: boolean;
  canUndo: boolean;
  /** A digest of the orders shown, so that Submit and Undo act on no others. */
  shown: string;
  /** What the last press did. */
  note?: string | undefined;
}

export const OUT_OF_DATE = "⚠️ **That panel was out of date, so I did nothing.** This is how things stand now.";

export const trailLine = ({ taken }: Trail): string => taken.map(({ label }) => plain(clip(label, 60))).join(" › ");

const linkOf = (scene: Scene, options: Options = {}, command = "panel"): Link => ({
  command,
  options,
  stamp: thisTurn(scene),
  inPlace: true,
});

const sealLine = ({ submitted, unsealed }: Receipt): string[] => [
  ...(submitted ? ["🔒 **Submitted.** A new order opens them again."] : []),
  ...(unsealed ? ["🔓 **Your orders are open again:** submit them once more."] : []),
];

function menusOf({ scene, trail, offer }: OrderPanel): Menu[] {
  const { step } = trail;
  if (!step || offer.pages.length === 0) return [];
  const link = linkOf(scene, { at: formatTrail(trail) });
  const choices = offer.entries.map(({ entry, index }) => ({
    label: entry.label,
    description: entry.description,
    value: menuValue(entry, index),
  }));
  const mostPicks = step.together ? choices.length : 1;
  return [
    { ...link, fills: "pick", placeholder: step.prompt, choices, mostPicks },
    ...pageMenu(link, offer.pages, offer.page),
  ];
}

const shortcutsOf = ({ scene, trail, offer }: OrderPanel): Button[] =>
  offer.buttons.map(({ entry, index }) => ({
    ...linkOf(scene, { at: formatTrail(trail), pick: menuValue(entry, index) }),
    label: entry.label,
    style: "primary",
  }));

function footOf(panel: OrderPanel, presenter: Presenter): { closing: string; buttons: Button[] } {
  const { scene, receipt, trail, offer, takesSeals, canUndo, shown } = panel;
  const typing: Button = { label: "Type orders", command: "orders form", stamp: thisTurn(scene) };
  const prompt = plain(trail.step?.prompt ?? "");
  const hasMenu = offer.pages.length > 0;
  if (trail.before) {
    const back = { ...linkOf(scene, { at: formatTrail(trail.before) }), label: "Back" };
    const cancel = trail.before.before ? [{ ...linkOf(scene), label: "Cancel" }] : [];
    const ask = offer.entries.length + offer.buttons.length > 0 ? prompt : "Nothing here is possible now. Go back.";
    return { closing: `➡️ ${trailLine(trail)} › **${ask}**`, buttons: [back, ...cancel, typing] };
  }
  if (takesSeals && !receipt.submitted) {
    return {
      closing: `➡️ ${hasMenu ? `**${prompt}** Pick below` : "Type your orders"}, and submit when you are done.`,
      buttons: [
        { ...linkOf(scene, { shown }, "panel submit"), label: "Submit", style: "success" },
        { ...linkOf(scene, { shown }, "panel undo"), label: "Undo", disabled: !canUndo },
        typing,
        ...waitingBattleButtons(scene).slice(0, 1),
      ],
    };
  }
  if (receipt.lacks.includes("place"))
    return { closing: `➡️ ${hasMenu ? `**${prompt}**` : presenter.place.prompt}`, buttons: [typing] };
  const { line, buttons } = nextStep(scene, presenter);
  return { closing: line, buttons: buttons.filter(({ command }) => command !== "map" && command !== "orders") };
}

export function orderPanelPost(panel: OrderPanel, presenter: Presenter): Post {
  const { scene, receipt, trail, note } = panel;
  const { campaignName, house, turn, submitted } = receipt;
  const { sections, isCut } = fitted(presenter.receipt(receipt));
  const { closing, buttons } = footOf(panel, presenter);
  const tone = submitted ? "good" : "secret";
  const whole: Button[] = isCut ? [{ label: "All orders", command: "panel list", stamp: thisTurn(scene) }] : [];
  return {
    // An embed's picture stands below its text, which on a phone would push the orders away from their controls.
    cards: [
      { title: heading(campaignName, plain(house)), picture: presenter.map(scene.view), tone },
      {
        title: turn === 0 ? "Setup" : `Turn ${turn} orders`,
        lines: [...(note ? [note] : []), ...sealLine(receipt)],
        sections,
        closing: trail.step?.hint ? `-# ${trail.step.hint}\n${closing}` : closing,
        tone,
      },
    ],
    controls: [...menusOf(panel), shortcutsOf(panel), [...buttons, ...whole].slice(0, 5)],
  };
}
