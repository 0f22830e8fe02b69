import { holdsUpTurn, isUnsettled } from "../../engine/battle.ts";
import type { BattleView } from "../../engine/view.ts";
import { awaitedHouses } from "../../engine/waiting.ts";
import { battleLine, versus } from "../battle.ts";
import { inClubWords } from "../club-words.ts";
import { pactSections } from "../diplomacy/passages.ts";
import type { Button, Link, Menu, Options, Post } from "../post.ts";
import { canWait, postponeButtons } from "../postponing.ts";
import { type Presenter, withAbsence } from "../presenter.ts";
import { heading, ownHouse, type Scene, thisTurn } from "../scene.ts";
import { bold, listOf, mention, names, plain } from "../text.ts";
import { isFixed, timetableLines } from "../time/timetable.ts";

export const deskButton = ({ stamp }: Scene, inPlace = false): Button => ({
  label: "Referee's desk",
  command: "ref desk",
  stamp,
  inPlace,
});

export const ownViewNote = ({ view }: Scene): string[] =>
  view.viewer.kind === "seat"
    ? ["-# You play a house, so this is its view. `/ref peek` shows the rest, and is announced."]
    : [];

export const announcementPost = (userId: string, text: string): Post => ({
  text: `📣 The referee ${mention(userId)} announces:\n> ${plain(text)}`,
});

export const FACES_WITHDRAWN: Post = { text: "⚖️ The referee withdrew any faces that were waiting for one roll." };

export interface DeskState {
  scene: Scene;
  /** The battle that the buttons are for, where several are unfinished. */
  battle: number | undefined;
  rewindable: number[];
  canUndo: boolean;
}

/** What holds the campaign up, and the ways past it. */
interface Holdup {
  lines: string[];
  controls: NonNullable<Post["controls"]>;
  closing: string;
}

const link = (scene: Scene, command: string, options: Options = {}): Link => ({
  command,
  options,
  stamp: thisTurn(scene),
});

const button = (scene: Scene, label: string, command: string, options?: Options, style?: Button["style"]): Button => ({
  label,
  ...link(scene, command, options),
  ...(style && { style }),
});

const calendarButton = ({ stamp }: Scene): Button => ({ label: "Calendar", command: "ref calendar", stamp });

function who({ seats }: Scene, house: string): string {
  const seat = seats.find((each) => each.house === house);
  const player = seat?.userId ? mention(seat.userId) : seat?.computer ? "computer" : "vacant: `/ref seat` fills it";
  return `${bold(house)} (${player})`;
}

/** By position, as a name could overrun a control's id. */
function houseMenu(scene: Scene, houses: readonly string[], placeholder: string, command: string): Menu {
  const choices = scene.view.houses.flatMap(({ name }, at) =>
    houses.includes(name) ? [{ label: name, value: `${at}` }] : [],
  );
  return { ...link(scene, command), fills: "seat", placeholder, choices };
}

function setupHoldup(scene: Scene, presenter: Presenter): Holdup {
  const { houses } = scene.view;
  const lines = houses
    .filter(({ lacks }) => lacks.length > 0)
    .map(({ name, lacks }) => {
      const needs = lacks.map((lack) =>
        lack === "fleet" ? inClubWords(scene.view, "a fleet") : `a ${presenter.place.word}`,
      );
      return `⏳ ${who(scene, name)} needs ${listOf(needs)}`;
    });
  const none = houses.length === 0 ? "⏳ No house has joined yet." : "✅ Every house that has joined is ready.";
  return {
    lines: lines.length > 0 ? lines : [none],
    controls: [[button(scene, "Start campaign", "campaign start", {}, "success"), calendarButton(scene)]],
    closing: "Start when every house is ready. `/ref seat` without a player strikes off one that never will be.",
  };
}

function ordersHoldup(scene: Scene, presenter: Presenter): Holdup {
  const late = awaitedHouses(scene.view);
  const reachable = late.filter((house) => scene.view.viewer.kind === "referee" || house === ownHouse(scene.view));
  return {
    lines:
      late.length > 0
        ? late.map((house) => `⏳ ${who(scene, house)} has not submitted`)
        : ["✅ Every house has submitted."],
    controls: [
      [button(scene, "Reveal now", "ref reveal question", {}, "primary"), calendarButton(scene)],
      houseMenu(scene, reachable, "Give orders for a house", "ref orders form"),
    ],
    closing: withAbsence("Reveal now plays the saved and standing orders of whoever has not submitted.", presenter),
  };
}

function battleButtons(scene: Scene, seen: BattleView): Button[] {
  const { number: battle, status, houses, inside } = seen;
  const seat = scene.seats.find(({ house }) => house === ownHouse(scene.view));
  if (seat && houses.includes(seat.house)) return [button(scene, `Battle ${battle}`, "battle show", { battle })];
  const stand = button(
    scene,
    "Let the report stand",
    "battle confirm",
    { battle, ...(inside && { revision: inside.revision }) },
    "success",
  );
  return [
    button(scene, `Battle ${battle}`, "battle show", { battle }),
    ...(status === "reported" ? [stand] : []),
    button(scene, "Report result", "battle form", { battle }, "primary"),
    button(scene, "Calculate", "battle auto", { battle }),
    ...postponeButtons(scene, seen),
    button(scene, "Cancel battle", "battle cancel", { battle }, "danger"),
  ];
}

function battlesHoldup({ scene, battle }: DeskState): Holdup {
  const { view } = scene;
  const open = view.battles.filter(isUnsettled);
  const chosen = open.find(({ number }) => number === battle) ?? open.find(holdsUpTurn) ?? open[0];
  const picker: Menu = {
    ...link(scene, "ref desk"),
    inPlace: true,
    fills: "battle",
    placeholder: "Another battle",
    choices: open.slice(0, 25).map(({ number, houses, teams }) => ({
      label: `Battle ${number}: ${versus({ houses, teams }, String)}`,
      value: `${number}`,
      picked: number === chosen?.number,
    })),
  };
  const isDeciding = view.deciding.length > 0;
  return {
    lines: [
      ...open.filter(holdsUpTurn).map(battleLine),
      ...(isDeciding ? [`⏳ A choice by ${names(view.deciding)}`] : []),
    ],
    controls: [
      ...(open.length > 1 ? [picker] : []),
      chosen ? battleButtons(scene, chosen) : [],
      isDeciding && view.phase === "battles"
        ? [button(scene, "Take the default choices", "ref reveal", {}, "primary")]
        : [],
    ],
    closing: chosen
      ? `The buttons are for battle ${chosen.number}. Your word settles any battle that you are not in.`
      : "Wait for the choice, or let it take its default.",
  };
}

function holdupOf(state: DeskState, presenter: Presenter): Holdup {
  const { scene } = state;
  const { phase, turn } = scene.view;
  if (phase === "over")
    return { lines: ["Nothing: the campaign is over."], controls: [], closing: "Rewind or Undo lets it go on." };
  if (turn === 0) return setupHoldup(scene, presenter);
  const battles = battlesHoldup(state);
  if (phase === "battles") return { ...battles, controls: [...battles.controls, [calendarButton(scene)]] };
  const orders = ordersHoldup(scene, presenter);
  return { ...orders, lines: [...orders.lines, ...battles.lines], controls: [...orders.controls, ...battles.controls] };
}

function clockButtons(scene: Scene): Button[] {
  const { paused = false, dues = [] } = scene.timetable ?? {};
  if (paused) return [button(scene, "Resume", "ref resume")];
  return !dues.every(isFixed)
    ? [button(scene, "Extend a day", "ref extend", {}), button(scene, "Pause", "ref pause")]
    : [];
}

export function deskPost(state: DeskState, presenter: Presenter): Post {
  const { scene, rewindable, canUndo } = state;
  const { view } = scene;
  const { lines, controls, closing } = holdupOf(state, presenter);
  const arriving = (view.arriving ?? []).map((house) => `-# ${who(scene, house)} is getting ready, and delays nobody.`);
  const open = (label: string, command: string): Button => ({ label, command, stamp: scene.stamp, inPlace: true });
  const tools = [
    ...(view.phase === "over" ? [] : clockButtons(scene)),
    ...(canUndo ? [open("Undo", "ref undo")] : []),
    ...(rewindable.length > 0 ? [open("Rewind", "ref rewind menu")] : []),
    open("Log", "ref log"),
  ];
  const stage = view.phase === "over" ? "Over" : view.turn === 0 ? "Setup" : `Turn ${view.turn}`;
  return {
    cards: [
      {
        title: heading(view.name, "Referee's desk", stage),
        sections: [
          { title: "Waiting for", lines: [...(lines.length > 0 ? lines : ["You: every house is in."]), ...arriving] },
          { title: "Postponed", lines: view.phase === "over" ? [] : view.battles.filter(canWait).map(battleLine) },
          { title: "Deadlines", lines: view.phase === "over" ? [] : deadlineLines(scene) },
          ...pactSections(view),
        ],
        closing: `➡️ ${closing}`,
        tone: "secret",
      },
    ],
    controls: [...controls.filter((row) => (Array.isArray(row) ? row : row.choices).length > 0), tools],
  };
}

function deadlineLines({ timetable }: Scene): string[] {
  const lines = timetableLines(timetable);
  return lines.length > 0 ? lines : ["None is running: `/ref deadline` sets one."];
}

export function rewindMenu(scene: Scene, turns: readonly number[]): Post {
  const choices = turns
    .toReversed()
    .slice(0, 25)
    .map((turn) => ({ label: `Turn ${turn}`, value: `${turn}` }));
  const older = turns.length > 25 ? " `/ref rewind` reaches older turns." : "";
  return {
    text: `➡️ Pick the turn whose orders should open again. I show what would change, and ask first.${older}`,
    controls: [
      { command: "ref rewind", stamp: scene.stamp, inPlace: true, fills: "turn", placeholder: "Turn", choices },
      [deskButton(scene, true)],
    ],
  };
}
