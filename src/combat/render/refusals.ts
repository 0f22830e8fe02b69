import { MAX_NAME_LENGTH } from "../../engine/names.ts";
import { capital, code, count, listOf, names, plain, quoted, shipRuns } from "../../render/text.ts";
import type { Wording } from "../../render/wording.ts";
import type { CombatRefusal } from "../rules/refusals.ts";
import { EXAMPLE_STATS, GAME_NAMES, hexes } from "./words.ts";

const NAME_FAULTS = {
  empty: "it is empty",
  "too-long": `it is over ${MAX_NAME_LENGTH} characters`,
  "bad-character": "it has a comma, colon, semicolon or invisible character",
  "no-letter": "it has no letter",
};

const TOO_MANY = {
  ships: (most: number) => `A combat holds at most ${most} ships. Add fewer, or run a second combat in a thread.`,
  sides: (most: number) => `A combat has at most ${most} sides. Put the ship on one of them.`,
  shots: (most: number) => `One order fires at most ${most} shots. Split it in two.`,
};

const roster = (ships: readonly string[]): string =>
  ships.length === 0
    ? `It has none yet: add one with ${code("/combat add")}.`
    : `It has ${plain(shipRuns(ships.slice(0, 20)))}${ships.length > 20 ? ` and ${ships.length - 20} more` : ""}.`;

export const COMBAT_REFUSALS: Wording<CombatRefusal> = {
  over: () =>
    `This combat has ended. Begin another with ${code("/combat start")}, or reopen it with ${code("/combat undo")}.`,
  "double-hull-is-navy": () =>
    `Double hull is a Star Navy rule. Leave out ${code("double_hull")} for Galactic Knights.`,
  "bad-name": ({ of, name, fault }) =>
    `${quoted(name)} cannot name a ${of}: ${NAME_FAULTS[fault]}. Try a name like ${code(of === "ship" ? "Frigate 1" : "Red")}.`,
  "name-taken": ({ name }) =>
    `This combat already has a ship called ${plain(name)}. Give the new one another name or a number.`,
  "too-many": ({ of, most }) => TOO_MANY[of](most),
  "other-game": ({ ship, rules }) =>
    `${plain(ship)} has the other game's stats, and this combat is ${GAME_NAMES[rules]}. For example: ${code(EXAMPLE_STATS[rules])}`,
  "hangars-take-hull": ({ ship, hangars, cost, hull }) =>
    `${plain(ship)} has ${hull} hull, and ${count(hangars, "hangar")} would take ${cost}. Give its hull before hangars are paid for, or fewer hangars.`,
  "no-ship-named": () => "No ship is named. Name at least one.",
  "no-such-ship": ({ name, ships }) => `This combat has no ship called ${quoted(name)}. ${roster(ships)}`,
  destroyed: ({ ship }) => `${plain(ship)} is destroyed. Pick another ship, or go back with ${code("/combat undo")}.`,
  "mixed-sides": ({ ships }) =>
    `${names(ships)} are on different sides. Only ships of one side can concentrate their fire.`,
  "own-side": ({ target, side }) =>
    `${plain(target)} is on the firing ship's own side, ${plain(side)}. Pick an enemy ship.`,
  "one-ship-at-a-time": () => "In Galactic Knights ships fire one at a time. Name one ship.",
  unarmed: ({ ship }) => `${plain(ship)} has no weapon to fire. Pick another ship.`,
  "bad-guns": ({ guns, least, most }) =>
    `${code("guns")} ${least === most ? `can only be ${most}` : `must be from ${least} to ${most}`} here, not ${guns}. Leave it out to fire all.`,
  "bad-range": ({ range }) => `A range cannot be ${range}. Count the hexes to the target, as in ${code("range:7")}.`,
  "range-needed": ({ ship }) =>
    `How far is ${plain(ship)} from its target? A beam's damage depends on it. Give the hexes, as in ${code("range:7")}.`,
  "weapon-needed": ({ ship, weapons }) =>
    `${plain(ship)} has no beam that reaches. Say which ${code("weapon")} to spend: ${listOf([...weapons, "all"].map(code), "or")}.`,
  "no-such-weapon": ({ ship, weapon, weapons }) =>
    `${plain(ship)} has no weapon called ${quoted(weapon)}. It can fire ${listOf(weapons.map(code), "or") || "nothing"}.`,
  "weapon-lost": ({ ship, weapon }) => `${plain(ship)} has lost its ${weapon}. Pick another weapon or ship.`,
  "weapon-spent": ({ ship, weapon }) => `${plain(ship)} has already fired its ${weapon}. Pick another weapon or ship.`,
  "out-of-range": ({ ship, weapon, range, reach }) =>
    `${capital(hexes(range))} is out of range for ${plain(ship)}'s ${weapon ?? "weapons"}. ${range > reach ? `Close to ${hexes(reach)} or less.` : `Open the range, up to ${hexes(reach)}.`}`,
  "no-such-face": ({ face, place, sides }) =>
    `Die ${place} is a D${sides}, which has no ${face}. ${face === 0 && sides === 10 ? "Write 10 for a D10's 0." : `Give a face from 1 to ${sides}.`}`,
  "faces-left-over": ({ used, left }) =>
    `This needs ${used.length === 0 ? "no dice" : `only ${count(used.length, "die", "dice")}`}, so ${code(left.slice(0, 20).join(" "))} would be left over. Nothing has changed: send it again ${used.length === 0 ? `without ${code("dice")}` : `with ${code(`dice:${used.join(" ")}`)}, or check their order`}.`,
  "doctrine-is-navy": () =>
    `The Non-Player Tactical Doctrine is a Star Navy rule. In Galactic Knights, compare targets with ${code("/combat odds")}.`,
  "no-enemy": ({ ship }) => `${plain(ship)} has no enemy left. Add one, or finish with ${code("/combat end")}.`,
  "stale-answer": () => `The battle has moved on since that question. Ask again with ${code("/combat target")}.`,
};
