import { bold, code, count, figure, names, plain, quoted, shipRuns } from "../../../render/text.ts";
import type { Wording } from "../../../render/wording.ts";
import type { MissionsRefusal } from "../rules/refusals.ts";
import { SMALLEST_FORCE } from "../rules/tables.ts";
import { crew } from "./words.ts";

export const MISSIONS_REFUSALS: Wording<MissionsRefusal> = {
  "no-such-box": ({ text }) => `There is no box ${quoted(text)}. A box is two dice, from 1-1 to 6-6.`,
  "no-such-force": ({ force, forces }) =>
    `There is no force ${quoted(force)}. ${forces.length > 0 ? `Name ${names(forces, "or")}.` : "Send a fleet sheet first."}`,
  "no-such-ship": ({ ship }) => `You have no warship ${quoted(ship)}. \`/fleet show\` lists them.`,
  "no-such-enemy": ({ number }) => `PEF ${number} is not on the map. \`/map\` shows those that are.`,
  "no-enemy": () => "No PEF or enemy ship is on the map. Name a box instead, as in `head for 1-1`.",
  "name-in-use": ({ name }) => `${bold(name)} is already the name of a ship or a force. Choose another.`,
  "not-a-neighbour": ({ force, from, to }) =>
    `${bold(force)} is in ${from}, and moves one box at a time. To get to ${to}, send ${code(`${force}: head for ${to}`)}.`,
  "already-there": ({ force, box }) => `${bold(force)} is already in ${box}. To stay, send ${code(`${force}: hold`)}.`,
  "not-activated": ({ force, quality, die }) =>
    `${bold(force)} cannot move this round: ${quality > die ? "it has ships from a force that did not activate" : `its flagship is ${crew(quality)}, which is not above your die of ${die}`}. A \`head for\` order would keep until it can.`,
  "in-reserve": ({ force }) =>
    `${bold(force)} is in reserve for this mission. Before a mission, \`deploy\` brings it back.`,
  "off-the-map": ({ force, box }) => `${bold(force)} is in ${box}, and that way is off the map. Pick another.`,
  "part-of-a-force": ({ ships, force }) =>
    `That names only part of ${bold(force)} (${plain(shipRuns(ships))}), and a force moves as one. Name ${plain(force)}, or split off ${SMALLEST_FORCE} or more ships first with \`form\`.`,
  "not-your-pad": () => "That button steers a force that you do not command. `/map` shows your own.",
  "no-mission": () =>
    "No mission is under way. Until one is, forces can `deploy`, `form`, `join` or stay in `reserve`.",
  "mission-under-way": () =>
    "That is settled before a mission, and one is under way. It can be changed when this one ends.",
  "battle-first": () => "All movement stops for a battle. Report it, or have it calculated, and then give orders.",
  "deploy-in-grey": ({ box }) => `${box} is too far out. Deploy in a grey box, from 1-1 to 3-3.`,
  "deploy-in-deep-space": () => "An Attack always starts in 6-6, and your forces are there already.",
  "nobody-sails": () => "That would leave no force to sail. Deploy another first.",
  "force-too-small": ({ force, ships }) =>
    `${bold(force)} would have ${count(ships, "ship")}, and a force needs ${SMALLEST_FORCE}. Give it more, or put them in another squadron.`,
  "leaves-too-few": ({ force, ships }) =>
    `That would leave ${bold(force)} with ${count(ships, "ship")}, and a force needs ${SMALLEST_FORCE}. Take fewer, or all of them.`,
  "not-together": ({ forces, boxes }) =>
    `${bold(forces[0])} is in ${boxes[0]} and ${bold(forces[1])} in ${boxes[1]}. Bring them to one box first.`,
  "joins-itself": ({ force }) => `${bold(force)} cannot join itself. Name another force.`,
  "no-convoy": () => "There is no convoy on the map: only a Convoy mission has one.",
  "not-the-escort": ({ force }) => `${bold(force)} is not escorting a convoy, so it has none to leave.`,
  "nothing-at-stake": ({ what }) =>
    `There is no ${plain(what)} in this battle. A station is reported as a ship: \`Station destroyed\`.`,
  "not-on-the-map": ({ name }) => `${bold(name)} is not part of a force on the map, so that cannot be set.`,
  "too-many-ships": ({ most }) => `A house can have ${figure(most)} ships at most.`,
};
