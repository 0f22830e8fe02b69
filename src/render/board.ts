import { bookedOn, isSettled, isUnsettled } from "../engine/battle.ts";
import type { View } from "../engine/view.ts";
import { awaitedHouses } from "../engine/waiting.ts";
import { battleLine, shortBattleLine } from "./battle.ts";
import { inClubWords } from "./club-words.ts";
import { nextStep } from "./next-step.ts";
import { type Button, buttonRows, type Card, type Post, type Section } from "./post.ts";
import type { Presenter } from "./presenter.ts";
import { badge, heading, ownHouse, playersOf, type Scene, thisTurn } from "./scene.ts";
import { isComputer, onlyComputersPlay } from "./seats/computers.ts";
import { arrivalLines } from "./seats/posts.ts";
import { count, listOf, mention, names, plain } from "./text.ts";
import { lastTurnLines, turnOfLast, waitsForDeadline } from "./time/calendar.ts";
import { timetableLines } from "./time/timetable.ts";

function stageOf({ phase, turn }: View): string {
  if (phase === "over") return "Over";
  return turn === 0 ? "Setup" : `Turn ${turn}: ${phase}`;
}

/** The status message is edited within a stage of play, and posted anew, below the news, for the next. */
export const boardStage = ({ view, stamp, recent }: Scene): string =>
  `${stamp.epoch} ${recent ? `${view.phase} ${view.battles.length}` : stageOf(view)}`;

function houseLine(scene: Scene, house: View["houses"][number], presenter: Presenter): string {
  const { view, seats } = scene;
  const seat = seats.find((each) => each.house === house.name);
  const player = seat?.computer ? "computer" : playersOf(scene, [house.name]).map(mention).join(", ") || "vacant";
  const who = `${badge(view, house.name)} (${player})`;
  if (view.turn === 0) {
    const lacks = house.lacks.map((lack) =>
      lack === "fleet" ? inClubWords(view, "a fleet") : `a ${presenter.place.word}`,
    );
    return lacks.length > 0 ? `⏳ ${who} needs ${listOf(lacks)}` : `✅ ${who} is ready`;
  }
  const standing = `\n-# ${presenter.standing(view, house.name)}`;
  if (view.phase === "over") return `${view.winners.includes(house.name) ? "🏆 " : ""}${who}${standing}`;
  if (view.phase === "battles") return `${who}${standing}`;
  return house.submitted ? `✅ ${who} has submitted${standing}` : `⏳ ${who}${standing}`;
}

/** What the turn's time depends on. */
const calendarLines = ({ view, timetable }: Scene, isShort = false): string[] => [
  ...(view.phase === "over" ? [] : timetableLines(timetable, isShort)),
  ...(waitsForDeadline(view, timetable)
    ? [isShort ? "Revealed at the deadline." : "The turn is revealed at the deadline, and no sooner."]
    : []),
  ...(isShort && view.turn < (view.lastTurn ?? 0) ? [] : lastTurnLines(view)),
];

export function waitingLine(scene: Scene): string {
  const isVacant = (house: string): boolean => !isComputer(scene, house) && playersOf(scene, [house]).length === 0;
  const awaited = awaitedHouses(scene.view);
  if (awaited.length === 0) return "➡️ Every house has submitted.";
  const others = scene.view.houses.filter(({ name }) => !awaited.includes(name));
  if (awaited.length > others.length + 2 && others.length <= 1 && !awaited.some(isVacant))
    return `➡️ Waiting for ${others[0] ? `all but ${plain(others[0].name)}` : "everyone"}.`;
  return `➡️ Waiting for ${listOf(awaited.map((house) => `${plain(house)}${isVacant(house) ? " (vacant)" : ""}`))}.`;
}

function battleLines(view: View, isShort: boolean): string[] {
  const battles = view.battles.filter(
    (battle) =>
      isUnsettled(battle) || (bookedOn(battle) === view.turn && (view.phase === "battles" || battle.postponed)),
  );
  const deciding = view.deciding.length > 0 ? [`⏳ Waiting for a choice by ${names(view.deciding)}`] : [];
  return [...battles.map(isShort ? shortBattleLine : battleLine), ...deciding];
}

function situation(scene: Scene, presenter: Presenter): Pick<Card, "lines" | "sections"> {
  const { view } = scene;
  const houses = [
    ...view.houses
      .filter(({ name }) => !view.arriving?.includes(name))
      .map((house) => houseLine(scene, house, presenter)),
    ...arrivalLines(scene),
  ];
  const sections: Section[] = [{ title: "Battles", lines: battleLines(view, false) }];
  return {
    lines: [
      ...(houses.length > 0 ? houses : ["No house has joined yet."]),
      ...calendarLines(scene),
      `-# ${presenter.title}. Referee: ${scene.referees.map(mention).join(", ")}`,
    ],
    sections,
  };
}

const moreButton = ({ stamp }: Scene): Button => ({ label: "More…", command: "more", stamp });

function boardControls(scene: Scene): { closing: string; buttons: Button[] } {
  const { view, stamp } = scene;
  const turn = thisTurn(scene);
  // The status has the houses and their players, which the message leaves out while turns are played.
  const status: Button[] = view.turn > 0 ? [{ label: "Status", command: "status", stamp }] : [];
  const help: Button[] = [...status, { label: "Help", command: "help", stamp }, moreButton(scene)];
  const looks: Button[] = [
    { label: "Map", command: "map", stamp },
    { label: "Report", command: "report", stamp },
    { label: "Standings", command: "standings", stamp },
  ];
  if (view.phase === "over")
    return { closing: "➡️ `/campaign new` opens another campaign here.", buttons: [...looks, moreButton(scene)] };
  if (view.turn === 0) {
    return {
      closing: "➡️ Press Join to take a house. The referee starts when every house is ready.",
      buttons: [
        { label: "Join", command: "join form", stamp: turn, style: "primary" },
        { label: "Add computer", command: "ref computer", stamp: turn },
        { label: "Start campaign", command: "campaign start", stamp: turn, style: "success" },
        ...help,
      ],
    };
  }
  const mine: Button = { label: "My battle", command: "my battle", stamp };
  if (view.phase === "battles") {
    return {
      closing: "➡️ Play and report your battles.",
      buttons: [{ ...mine, style: "primary" }, ...looks, ...help],
    };
  }
  if (onlyComputersPlay(scene)) {
    const closing = "➡️ Only computer houses are playing, so the turn waits for `/ref reveal` or the deadline.";
    return {
      closing,
      buttons: [{ label: "Reveal", command: "ref reveal", stamp: turn, style: "primary" }, ...looks, ...help],
    };
  }
  return {
    closing: waitingLine(scene),
    buttons: [
      { label: "Give orders", command: "orders", stamp: turn, style: "primary" },
      { label: "Submit", command: "submit", stamp: turn, style: "success" },
      ...(view.battles.some(isUnsettled) ? [mine] : []),
      ...looks,
      ...help,
    ],
  };
}

/** It is read again after every edit, so while turns are played it says only what the turn waits for. */
export function boardPost(scene: Scene, presenter: Presenter): Post {
  const { view } = scene;
  const { closing, buttons } = boardControls(scene);
  const card =
    view.turn > 0 && view.phase !== "over"
      ? {
          title: `${turnOfLast(view)}: ${view.phase}`,
          lines: [...battleLines(view, true), ...arrivalLines(scene), ...calendarLines(scene, true)],
        }
      : { title: heading(view.name, stageOf(view)), ...situation(scene, presenter) };
  return {
    cards: [{ ...card, closing }],
    controls: [buttons.slice(0, 3), ...buttonRows(buttons.slice(3))],
  };
}

const RECAP_BATTLES = 8;

/** For a house that is joining late, from what the channel has heard. */
function recap(view: View, house: string | null): Section[] {
  if (!house || !view.arriving?.includes(house)) return [];
  const fought = view.battles.filter(isSettled);
  const latest = fought.slice(-RECAP_BATTLES).map((battle) => `Turn ${battle.turn}: ${battleLine(battle)}`);
  const summary = `${count(view.turn - 1, "turn")} played, and ${count(fought.length, "battle")} fought. \`/report turn\` tells any turn in full.`;
  return [{ title: "The story so far", lines: [summary, ...latest] }];
}

export function statusPost(scene: Scene, presenter: Presenter): Post {
  const { view } = scene;
  const house = ownHouse(view);
  const { lines, sections = [] } = situation(scene, presenter);
  const step = nextStep(scene, presenter);
  const title = heading(view.name, ...(house ? [plain(house)] : []), stageOf(view));
  const own = house ? [...presenter.fleet(view), ...presenter.orders(view)] : [];
  const choices: Button[] =
    house && view.questions.some(({ blocking }) => !blocking)
      ? [{ label: "Open choices", command: "choose", stamp: scene.stamp }]
      : [];
  const buttons = [...step.buttons, ...choices, moreButton(scene)];
  return {
    cards: [
      {
        title,
        lines,
        sections: [...recap(view, house), ...sections, ...own],
        closing: step.line,
        tone: house ? "secret" : "plain",
      },
    ],
    controls: [buttons.slice(0, 4), buttons.slice(4)],
  };
}
