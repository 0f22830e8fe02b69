import type { Card, Post, Section } from "../../render/post.ts";
import { bold, code, count, names, plain, shipRuns } from "../../render/text.ts";
import type { CombatEvent, Decision } from "../rules/decide.ts";
import { systemsOf } from "../rules/knights/sheet.ts";
import { hangarCost } from "../rules/navy/sheet.ts";
import { findShip, isActive, sidesOf } from "../rules/ships.ts";
import type { Combat, CombatShip } from "../rules/state.ts";
import type { TurnBegan } from "../rules/turn.ts";
import { resultOf } from "../rules/views.ts";
import { firedCard } from "./fire.ts";
import { sheetPicture } from "./sheet.ts";
import { nextStep, shipLine } from "./summary.ts";
import { dieText, EXAMPLE_STATS, GAME_NAMES } from "./words.ts";

/** With the roster, as many cards as one message holds. */
const SHEETS_A_PAGE = 9;

const gameTitle = (combat: Combat): string => `${GAME_NAMES[combat.rules]}${combat.doubleHull ? ", double hull" : ""}`;

const rosterOf = (combat: Combat): Section[] =>
  sidesOf(combat).map((side) => ({
    title: plain(side),
    lines: combat.ships.filter((ship) => ship.side === side).map(shipLine),
  }));

const sheetCard = (combat: Combat, ship: CombatShip): Card => ({
  title: plain(ship.name),
  picture: sheetPicture(combat, ship),
});

export function startPost(combat: Combat): Post {
  const lines = [
    `A ship's ${code("stats")} look like this: ${code(EXAMPLE_STATS[combat.rules])}`,
    `${code(`/rules game:${combat.rules}`)} explains them, and the gunfire.`,
  ];
  return { cards: [{ title: `Combat: ${gameTitle(combat)}`, tone: "battle", lines, closing: nextStep(combat) }] };
}

export const sheetPages = (combat: Combat): number => Math.max(1, Math.ceil(combat.ships.length / SHEETS_A_PAGE));

/** Every ship in a line, then one page of record sheets, live ships first. */
export function showPost(combat: Combat, page = 1): Post {
  const ships = combat.ships.toSorted((a, b) => Number(isActive(b)) - Number(isActive(a)));
  const pages = sheetPages(combat);
  const at = Math.min(Math.max(page, 1), pages);
  const roster: Card = {
    title: `${gameTitle(combat)}: turn ${combat.turn}`,
    lines: pages > 1 ? [`Record sheets, page ${at} of ${pages}.`] : [],
    closing: nextStep(combat),
    sections: at === 1 ? rosterOf(combat) : [],
  };
  const sheets = ships.slice((at - 1) * SHEETS_A_PAGE, at * SHEETS_A_PAGE);
  return { cards: [roster, ...sheets.map((ship) => sheetCard(combat, ship))] };
}

/** Readings that the player may not have meant: a misspelt shield is a system that does nothing. */
function readBack(combat: Combat, ships: readonly CombatShip[]): string[] {
  const boxes = ships.flatMap(({ sheet }) => (sheet.rules === "knights" ? systemsOf(sheet) : []));
  const inert = [...new Set(boxes.flatMap(({ box }) => (box.kind === "other" ? box.name : [])))];
  const carrier = ships.some(({ sheet }) => sheet.rules === "navy" && sheet.stats.hangars > 0);
  return [
    ...(inert.length > 0 ? [`No effect on gunfire: ${names(inert.slice(0, 20))}.`] : []),
    ...(carrier ? [`Each hangar has taken ${hangarCost(combat.doubleHull)} hull.`] : []),
  ];
}

function addedCard(combat: Combat, added: readonly string[]): Card {
  const ships = added.map((name) => findShip(combat, name));
  const only = ships.length === 1 ? ships[0] : undefined;
  const lines = ships.map((ship) => `${shipLine(ship)}${only ? "" : ` (${plain(ship.side)})`}`);
  return {
    title: only ? `${plain(only.name)} joins ${plain(only.side)}` : `${count(ships.length, "ship")} join the combat`,
    tone: "good",
    lines: [...lines, ...readBack(combat, ships)],
    closing: nextStep(combat),
    ...(only && { picture: sheetPicture(combat, only) }),
  };
}

function turnCard(combat: Combat, { turn, throws }: TurnBegan): Card {
  const rolls = throws.map((rolled, index) => {
    const faces = rolled.map(({ side, die }) => `${plain(side)} ${dieText(die)}`).join(", ");
    return `${index === 0 ? "Initiative" : "Tied, so again"}: ${faces}`;
  });
  const winner = combat.initiative.slice(0, 1).map((side) => `${bold(side)} wins the initiative.`);
  return { title: `Turn ${turn}`, lines: [...rolls, ...winner], closing: nextStep(combat) };
}

function resultCard(combat: Combat): Card {
  const { winner, sides } = resultOf(combat);
  const left = sides.filter(({ survivors }) => survivors.length > 0).length;
  const verdict = winner
    ? `${bold(winner)} wins: no enemy ship is left.`
    : left > 1
      ? "More than one side has ships left, so the guns alone did not decide it."
      : "No battle was fought.";
  return {
    title: `The combat ends in turn ${combat.turn}`,
    tone: "battle",
    lines: [verdict],
    closing: `➡️ Begin another with ${code("/combat start")}.`,
    sections: sides.map(({ side, destroyed, survivors }) => ({
      title: plain(side),
      lines: [
        ...survivors.map(({ name }) => shipLine(findShip(combat, name))),
        destroyed.length > 0 ? `Lost: ${plain(shipRuns(destroyed))}` : "No ship lost.",
      ],
    })),
  };
}

function eventCard(combat: Combat, event: CombatEvent): Card {
  switch (event.kind) {
    case "added":
      return addedCard(combat, event.ships);
    case "fired":
      return firedCard(combat, event);
    case "turn-began":
      return turnCard(combat, event);
    case "ended":
      return resultCard(combat);
  }
}

/** The answer to `add`, `fire`, `next` and `end`. */
export const decisionPost = ({ combat, events }: Decision): Post => ({
  cards: events.map((event) => eventCard(combat, event)),
});

/** `combat` is the state gone back to, and `undone` the events of the step that led from it. */
export function undoPost(combat: Combat, undone: readonly CombatEvent[]): Post {
  const lines = undone.flatMap((event) => {
    if (event.kind === "added") return `Removed ${plain(shipRuns(event.ships))}.`;
    if (event.kind === "turn-began") return `Back in turn ${combat.turn}.`;
    if (event.kind === "ended") return "The combat goes on.";
    return [`Took back the fire of ${plain(shipRuns(event.ships))}.`, shipLine(findShip(combat, event.target))];
  });
  return { cards: [{ title: "One step undone", tone: "warning", lines, closing: nextStep(combat) }] };
}
