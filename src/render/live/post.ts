import { isUnsettled } from "../../engine/battle.ts";
import { shortBattleLine } from "../battle.ts";
import { waitingLine } from "../board.ts";
import { nextStep } from "../next-step.ts";
import { fitted } from "../panels/fit.ts";
import type { Button, Link, Menu, Post, Section } from "../post.ts";
import type { Presenter } from "../presenter.ts";
import { badge, heading, ownHouse, type Scene, thisTurn } from "../scene.ts";
import { clip, plain } from "../text.ts";
import { timetableLines } from "../time/timetable.ts";
import type { VisibleEvent } from "../visible-event.ts";
import { type Live, latestStretch, logLines, type Pad, splitNews } from "./live.ts";

/** It must stay one message, to be edited as one. */
const ROOM = 3600;
const MOST_STANDING_CHARACTERS = 160;
const MOST_CHOICES = 25;

interface LiveStep {
  line: string;
  controls: NonNullable<Post["controls"]>;
}

function tailOf(lines: readonly string[], most: number): string[] {
  let room = most;
  const start = lines.findLastIndex((line) => {
    room -= line.length + 1;
    return room < 0;
  });
  return start < 0 ? [...lines] : ["-# `/report` has what came before this.", ...lines.slice(start + 1)];
}

/** The channel's pad answers with nothing, since the board is edited anyway; a private one redraws itself. */
const padLink = (scene: Scene, options: Link["options"] = {}): Link => ({
  command: ownHouse(scene.view) === null ? "board pad" : "pad",
  options,
  stamp: thisTurn(scene),
  inPlace: true,
});

function padControls(scene: Scene, { keys, more }: Pad, who: string | undefined): (Button[] | Menu)[] {
  const rows = keys.map((row) =>
    row.map(
      ({ label, key, style }): Button => ({
        ...padLink(scene, { key: key ?? "", ...(who && { who }) }),
        label,
        ...(style && { style }),
        disabled: key === null,
      }),
    ),
  );
  const choices = more.slice(0, MOST_CHOICES).map(({ key, ...choice }) => ({ ...choice, value: key }));
  return choices.length > 0
    ? [...rows, { ...padLink(scene), placeholder: "Keep going until a contact…", fills: "key", choices }]
    : rows;
}

function battleStep(scene: Scene, live: Live): LiveStep | undefined {
  const { view, stamp } = scene;
  const house = ownHouse(view);
  const battle = view.battles.find(
    ({ status, houses }) => isUnsettled({ status }) && (house === null || houses.includes(house)),
  );
  if (!battle) return undefined;
  const link = { options: { battle: battle.number }, stamp: thisTurn(scene) };
  return {
    line: "➡️ Press Calculate, or fight it and report the result.",
    controls: [
      [
        { ...padLink(scene, link.options), label: "Calculate", style: "primary" },
        // A combat needs a channel, which a private pad may not be in.
        ...(house === null ? live.gunfire(view) : []).map(({ label, rules }) => ({
          ...link,
          label,
          command: "combat start",
          options: { ...link.options, rules },
        })),
        { ...link, label: "Report result", command: "battle form" },
        { ...link, stamp, label: "Briefing", command: "battle show" },
      ],
    ],
  };
}

function ordersStep(scene: Scene, presenter: Presenter, live: Live, who: string | undefined): LiveStep {
  const { view, stamp } = scene;
  const turn = thisTurn(scene);
  const own = ownHouse(view);
  const [house, ...others] = own === null ? view.houses.map(({ name }) => name) : [own];
  const isSealed = view.houses.some(({ name, submitted }) => name === own && submitted);
  const pad = house === undefined || others.length > 0 || isSealed ? null : live.pad(view, house, who);
  const report: Button = { label: "Report", command: "report", stamp };
  const open: Button = { label: "My pad", command: "pad", stamp, style: "primary" };
  const panel: Button = { label: "Give orders", command: "orders", stamp: turn };
  const isSetup = view.phase === "setup";
  const seal: Button = { ...padLink(scene, { seal: true }), label: isSetup ? "Begin" : "Submit", style: "success" };
  if (own === null && !pad?.isWhole) {
    const line = `${waitingLine(scene)}${view.turn === 0 ? " Press My pad, or send me orders by DM." : ""}`;
    const status: Button = { label: "Status", command: "status", stamp };
    return {
      line,
      controls: [
        [open, panel, { ...seal, command: "submit", options: {}, inPlace: false }],
        [report, status],
      ],
    };
  }
  if (!pad) {
    const { line, buttons } = nextStep(scene, presenter);
    return { line, controls: [[...buttons, { ...open, label: "Refresh", inPlace: true }]] };
  }
  // The channel's pad cannot remember a choice of force, so that opens a private one.
  const other: Button[] = pad.other
    ? [
        {
          label: clip(pad.other.label, 60),
          command: "pad",
          options: { who: pad.other.who },
          stamp,
          inPlace: own !== null,
        },
      ]
    : [];
  const start: Button = { label: "Start campaign", command: "campaign start", stamp: turn, style: "success" };
  const last = view.turn === 0 ? [start, ...other, panel] : [seal, ...other, panel, report];
  return {
    line: `➡️ ${pad.prompt}${isSetup && view.turn > 0 ? " Then press Begin." : ""}`,
    controls: [...padControls(scene, pad, isSetup ? who : undefined), last],
  };
}

const houseLines = ({ view }: Scene, presenter: Presenter): string[] =>
  view.houses.map(
    ({ name }) => `${badge(view, name)} · ${clip(presenter.standing(view, name), MOST_STANDING_CHARACTERS)}`,
  );

function stepOf(scene: Scene, presenter: Presenter, live: Live, who: string | undefined): LiveStep {
  const { phase } = scene.view;
  if (phase === "orders" || phase === "setup") return ordersStep(scene, presenter, live, who);
  const { line, buttons } = nextStep(scene, presenter);
  return (phase === "battles" && battleStep(scene, live)) || { line, controls: [buttons] };
}

function sectionsOf(scene: Scene, presenter: Presenter): Section[] {
  const { view } = scene;
  const own = ownHouse(view) === null ? [] : presenter.orders(view);
  // Once several houses are under way, the map shows their forces, and `/status` lists them.
  const isListed = view.houses.length > 1 ? view.turn === 0 || view.phase === "over" : own.length === 0;
  const all = isListed ? [{ title: "Forces", lines: houseLines(scene, presenter) }] : [];
  return fitted([...all, ...own]).sections;
}

/** The map, the latest moves and the pad: the channel's board, or one seat's own copy. */
export function livePost(
  scene: Scene,
  recent: readonly VisibleEvent[],
  presenter: Presenter,
  live: Live,
  who?: string,
): Post {
  const { view } = scene;
  const house = ownHouse(view);
  const step = stepOf(scene, presenter, live, who);
  const sections = sectionsOf(scene, presenter);
  const pending = [
    ...view.battles.filter(({ status }) => house === null && isUnsettled({ status })).map(shortBattleLine),
    ...(view.phase === "over" ? [] : timetableLines(scene.timetable, house === null && view.houses.length > 1)),
  ];
  // Among several houses, the gazette has just told it.
  const recap = view.houses.length > 1 ? undefined : live.recap(view);
  const room = ROOM - [recap?.line, step.line, ...pending, ...sections.flatMap(({ lines }) => lines)].join("\n").length;
  const stretch = latestStretch(recent);
  // The channel has had the rest as a message of its own.
  const log = tailOf(logLines(house === null ? splitNews(live, stretch).routine : stretch, view, presenter), room);
  const goal = live.goal(view);
  // How the last stage ended stands above the next one's title.
  const past = recap ? [{ title: recap.title, lines: log.includes(recap.line) ? log : [recap.line, ...log] }] : [];
  // The board of several houses is edited at every seal, so it leaves the goal and the moves to each house's own pad.
  const isBare = house === null && view.houses.length > 1 && view.turn > 0;
  const moves = recap || isBare ? [] : log;
  const isGoalKnown = isBare || moves.some((line) => line.includes(goal));
  // A card's picture stands below its text. On a phone that would hide, in a setup, what must be read before a press.
  const map = { picture: presenter.map(view) };
  const isMapFirst = view.phase === "setup" && !isBare;
  return {
    cards: [
      ...(isMapFirst ? [{ title: heading(view.name), ...map }] : []),
      ...past,
      {
        title: isBare ? live.title(view) : heading(view.name, ...(house ? [plain(house)] : []), live.title(view)),
        lines: [...(isGoalKnown ? [] : [`-# ${goal}`]), ...moves, ...pending],
        sections,
        ...(!isMapFirst && map),
        closing: step.line,
        tone: view.phase === "battles" ? "battle" : house ? "secret" : "plain",
      },
    ],
    controls: step.controls,
  };
}
