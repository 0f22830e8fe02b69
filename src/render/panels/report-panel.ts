import { casualtiesOf } from "../../engine/outcome.ts";
import { casualtyLines, shiplessWinnerLines, verdict, versus } from "../battle.ts";
import { inClubWords } from "../club-words.ts";
import type { Button, Form, Link, Menu, Options, Post } from "../post.ts";
import { heading, thisTurn } from "../scene.ts";
import { bold, capital, clip } from "../text.ts";
import { fitted } from "./fit.ts";
import { MENU_SIZE, pageMenu, pagesOf, pageWithin } from "./paging.ts";
import { type Fighter, lossesText, lossOf, type ReportDraft, type ReportPanel, wrecksOf } from "./report-draft.ts";
import { digestOf } from "./trail.ts";

const DRAW = "draw";

const contenders = ({ battle }: ReportPanel): string[] =>
  battle.inside?.forces.map(({ house }) => house) ?? battle.houses;

/** One choice for each house and grade, as the panel has no room for another menu. Past 24, the default grades stay. */
function verdictChoices(panel: ReportPanel): Menu["choices"] {
  const { draft, grades } = panel;
  const houses = contenders(panel);
  const shown = grades.length > 1 ? grades.slice(0, Math.max(1, Math.floor((MENU_SIZE - 1) / houses.length))) : [];
  const wins = houses.flatMap((house, i) =>
    shown.length === 0
      ? [{ label: `${house} wins`, value: `${i}`, picked: draft.winner === house }]
      : shown.map((grade, g) => ({
          label: `${house} wins: ${grade}`,
          value: `${i}.${g}`,
          picked: draft.winner === house && draft.grade === grade,
        })),
  );
  return [...wins, { label: "A draw", value: DRAW, picked: draft.winner === null }];
}

export function verdictPicked(panel: ReportPanel, value: string): Pick<ReportDraft, "winner" | "grade"> {
  const [house, grade] = value.split(".").map(Number);
  return { winner: value === DRAW ? null : contenders(panel)[house ?? -1], grade: panel.grades[grade ?? -1] };
}

/** What a control that names a side or a ship by its place relies on. */
export const rosterDigest = (panel: ReportPanel): string =>
  digestOf([contenders(panel), panel.ships.map(({ house, name }) => [house, name]), ...panel.grades]);

/** What Send relies on: all that the panel showed. */
export const reportDigest = ({ ships, draft, preview }: ReportPanel): string =>
  digestOf([ships, draft.winner === undefined ? [] : [draft.winner], preview, ...(draft.grade ? [draft.grade] : [])]);

export function linker(panel: ReportPanel): (options?: Options) => Link {
  const known = { battle: panel.battle.number, v: rosterDigest(panel) };
  return (options) => ({
    command: "result",
    options: { ...known, ...options },
    stamp: thisTurn(panel.scene),
    inPlace: true,
  });
}

export function postOf(panel: ReportPanel, closing: string, controls: Post["controls"], note?: string): Post {
  const { scene, battle, draft, preview, fault, hint } = panel;
  const { inside } = battle;
  const lines = inside
    ? casualtyLines(casualtiesOf(inside.forces, preview.losses), preview.stakes)
    : [
        inClubWords(
          scene.view,
          "You play another house, so you can give only the winner. `/ref peek` shows the ships, and is announced.",
        ),
      ];
  const result =
    draft.winner === undefined
      ? "No winner picked yet."
      : `Result: ${verdict(draft.winner, { ...battle, grade: draft.grade })}.`;
  return {
    cards: [
      {
        title: heading(scene.view.name, `Battle ${battle.number}`, "Your report, not yet sent"),
        lines: [
          ...(note ? [note] : []),
          versus(battle),
          result,
          ...shiplessWinnerLines(scene.view, inside?.forces ?? [], { ...draft, losses: preview.losses }),
          ...(fault ? [`⚠️ ${fault}`] : []),
        ],
        sections: inside && panel.ships.length === 0 ? [] : fitted([{ title: "Before → after", lines }]).sections,
        closing: `${hint && inside ? `-# ${hint}\n` : ""}➡️ ${closing}`,
        tone: "battle",
      },
    ],
    controls,
  };
}

export const labelOf = ({ house, name }: Fighter): string => `${house}/${name}`;

export function reportPanelPost(panel: ReportPanel, asked?: number, note?: string): Post {
  const { scene, battle, ships, draft, preview, fault, hasPilots } = panel;
  const link = linker(panel);
  const pages = pagesOf(ships);
  const page = pageWithin(pages, asked);
  const shown = (pages[page] ?? []).map((ship, i) => ({
    label: labelOf(ship),
    value: String(page * MENU_SIZE + i),
    description: `${ship.class}, damage ${ship.damage} of ${ship.hull} before the battle`,
    picked: lossOf(draft, ship)?.destroyed ?? false,
  }));
  const stakes = preview.stakes.slice(0, 3).map(
    ({ house, what, destroyed }, stake): Button => ({
      ...link({ page, stake, falls: Number(!destroyed) }),
      label: capital(`${preview.stakes.length > 1 ? `${house}'s ` : ""}${what} ${destroyed ? "stands" : "destroyed"}`),
    }),
  );
  // A row holds five buttons. Beside three stakes, kills are typed.
  const credit =
    wrecksOf(panel).length > 0 && stakes.length < 3 ? [{ ...link({ wreck: -1 }), label: "Credit kills" }] : [];
  const whole = { options: { battle: battle.number, v: reportDigest(panel) }, stamp: thisTurn(scene) };
  const isReady = draft.winner !== undefined && !fault;
  const [pick, check] =
    ships.length > 0
      ? ["Pick the winner, and mark every side's losses.", "Mark every side's losses, check them above, then send."]
      : ["Pick the winner.", "Check the result above, then send."];
  const closing = isReady ? check : pick;
  const controls: Post["controls"] = [
    { ...link({ page }), fills: "winner", placeholder: "Who won?", choices: verdictChoices(panel) },
    {
      ...link({ page, ticks: 1 }),
      fills: "lost",
      placeholder: inClubWords(scene.view, "Destroyed ships"),
      choices: shown,
      fewestPicks: 0,
      mostPicks: MENU_SIZE,
    },
    {
      ...link(),
      fills: "ship",
      placeholder: hasPilots ? "A damaged ship, or a killed pilot…" : inClubWords(scene.view, "A damaged ship…"),
      choices: shown.map((choice) => ({ ...choice, picked: false })),
    },
    ...pageMenu(
      link(),
      pages.map((each) => each.map(labelOf)),
      page,
    ),
    [
      { ...whole, command: "result send", inPlace: true, label: "Send report", style: "success", disabled: !isReady },
      ...stakes,
      ...credit,
      { ...whole, command: "result form", label: "Type it" },
    ],
  ];
  return postOf(panel, closing, controls, note);
}

/** A figure from 0 to `most`, opened at the page that holds the present one. */
function figureMenus(link: Link, name: string, most: number, now: number, asked: number | undefined): Menu[] {
  const pages = pagesOf(Array.from({ length: most + 1 }, (_, value) => String(value)));
  const page = pageWithin(pages, asked ?? Math.floor(now / MENU_SIZE));
  const title = capital(name);
  const choices = (pages[page] ?? []).map((value) => ({ label: `${title} ${value}`, value, picked: +value === now }));
  const placeholder = `More ${name} figures… (0 to ${most})`;
  return [
    { ...link, fills: name, placeholder: title, choices },
    ...pageMenu(link, pages, page).map((menu) => ({ ...menu, fills: `${name}s`, placeholder })),
  ];
}

export function shipPanelPost(
  panel: ReportPanel,
  ship: Fighter,
  pages: { damage: number | undefined; drive: number | undefined },
): Post {
  const link = linker(panel);
  const index = panel.ships.indexOf(ship);
  const loss = lossOf(panel.draft, ship);
  const isWreck = panel.wrecksKeepDrive && loss?.destroyed;
  const { damage = ship.damage, drive = isWreck ? 0 : ship.drive } = loss ?? {};
  const own = link({ ship: index });
  const fate = (label: string, value: string): Button => ({ ...link({ ship: index, fate: value }), label });
  const hasDrive = ship.printedDrive > 0;
  return postOf(
    panel,
    isWreck
      ? `${bold(labelOf(ship))} is destroyed: pick the drive that its wreck has left.`
      : `${bold(labelOf(ship))}: pick its total damage${hasDrive ? " and the drive it has left" : ""}.`,
    [
      ...figureMenus(own, "damage", ship.hull - 1, damage, pages.damage),
      ...(hasDrive ? figureMenus(own, "drive", ship.printedDrive, drive, pages.drive) : []),
      [
        { ...link({ page: Math.floor(index / MENU_SIZE) }), label: "Done", style: "primary" },
        fate("Destroyed", "destroyed"),
        ...(panel.hasPilots ? [fate("Destroyed, pilot killed", "killed")] : []),
        fate("Unharmed", "unharmed"),
      ],
    ],
  );
}

const MOST_IN_A_FIELD = 4000;

/** `flags` are the marks that are written without a figure. */
export function reportForm(panel: ReportPanel, flags: readonly string[]): Form {
  const { draft, battle, scene } = panel;
  const written = lossesText(draft, flags);
  return {
    title: `Battle ${battle.number}`,
    command: "battle report",
    options: { battle: battle.number },
    stamp: thisTurn(scene),
    inPlace: true,
    fields: [
      {
        name: "winner",
        label: "Winner",
        hint: `${contenders(panel).join(", ")} or none`,
        value: draft.winner === null ? "none" : draft.winner,
      },
      {
        name: "losses",
        label: "Losses, of all sides",
        hint: "Dart 1 destroyed; Wasp 2 damage 7",
        // Half a list would pass for a whole one.
        value: written.length > MOST_IN_A_FIELD ? "" : written,
        long: true,
        optional: true,
      },
      ...(panel.grades.length > 1
        ? [
            {
              name: "result",
              label: "Result",
              hint: clip(panel.grades.join(", "), 100),
              value: draft.grade,
              optional: true,
            },
          ]
        : []),
    ],
  };
}
