import { groupBy } from "../../../engine/lists.ts";
import { type Passage, under } from "../../../render/presenter.ts";
import { bold, capital, count, plain, shipRuns } from "../../../render/text.ts";
import { type Wording, word } from "../../../render/wording.ts";
import { markerName } from "../rules/ships.ts";
import type { Cause, ForceRef } from "../rules/state.ts";
import type { MissionsEvent, MissionsView, MoraleRoll } from "../rules/types.ts";
import {
  crew,
  faces,
  MOVEMENT_WORDS,
  missionTitle,
  OBJECTIVES,
  passes,
  RESULT_WORDS,
  rowWords,
  strengthWords,
  tested,
  warningLines,
} from "./words.ts";

type Of<Kind> = Extract<MissionsEvent, { kind: Kind }>;

const MORALE = "Morale";

const CAUSES: Record<Cause, (merchants: number) => string> = {
  cleared: () => "No PEF or enemy ship is left.",
  "planet-reached": () => "The enemy has reached the planet.",
  "station-destroyed": () => "The station is destroyed.",
  "convoy-home": (merchants) => `The convoy is home with ${count(merchants, "merchant")}.`,
  "convoy-lost": () => "Every merchant is lost.",
  defeated: () => "No warship is left on the map.",
  aborted: () => "It was aborted.",
};

/** A force is known by its house too only where there are several. */
export const forceName = ({ houses }: Pick<MissionsView, "houses">, { house, name }: ForceRef): string =>
  bold(houses.length > 1 ? `${house}/${name}` : name);

export const unitName = (view: MissionsView, unit: Of<"fell-back">["who"]): string =>
  unit === "convoy" ? "The convoy" : "house" in unit ? forceName(view, unit) : `**${markerName(unit)}**`;

function enemyMove({ marker, test, row, pef, from, to }: Of<"enemy-moved">): string {
  const went = to === null ? `leaves the map from ${from}` : to === from ? `stays in ${from}` : `${from} → ${to}`;
  return `🔸 **${markerName(marker)}** ${went} · ${tested(test)}: ${MOVEMENT_WORDS[row]}${pef === null ? "" : ` (PEF ${pef})`}`;
}

function contactLines(event: Of<"contact">): string[] {
  const { number, box, test, resolution, dice, total, row, strength, ours, ships, quality, qualityDice } = event;
  const classes = groupBy(ships, (ship) => ship.class).map(
    (alike) => `${plain(shipRuns(alike.map(({ name }) => name)))} (${plain(alike[0].class)})`,
  );
  return [
    `🚨 **Contact in ${box}!** PEF ${number} is **${count(ships.length, "ship")}**, ${crew(quality)}: ${classes.join(", ")}.`,
    `-# Resolution ${tested(test)}. Contact ${resolution === "half-d6" ? "half of " : ""}${faces(dice)} + morale ${test.against} = ${total}, row ${rowWords(row)}: ${strengthWords(strength)} your ${ours}. Quality ${faces(qualityDice)}.`,
  ];
}

const moraleLine = (side: string, { dice, passes: passed, from, to }: MoraleRoll): string =>
  `${side}: ${faces(dice)} v ${from}, ${passes(passed)}: ${to === from ? `stays at **${to}**` : `${from} → **${to}**`}`;

const endingLine = ({
  mission,
  number,
  result,
  cause,
  merchants,
}: Omit<Of<"mission-ended">, "kind" | "cause"> & { cause?: Cause }): string =>
  `${result === "failure" ? "❌" : "🏅"} **${missionTitle({ number, kind: mission })} is ${RESULT_WORDS[result]}.**${cause ? ` ${CAUSES[cause](merchants)}` : ""}`;

/** Between missions: how the last one ended. Its merchants are still among the ships. */
export function recapOf({ game }: MissionsView): { title: string; line: string } | undefined {
  const last = game.mission ? undefined : game.record.at(-1);
  const merchants = game.ships.filter(({ role, status }) => role === "merchant" && status === "active").length;
  const number = game.record.length;
  return (
    last && { title: `Mission ${number} is over`, line: endingLine({ ...last, mission: last.kind, number, merchants }) }
  );
}

const told = (...lines: string[]): Passage[] => under("", ...lines);

export function eventPassages(event: MissionsEvent, view: MissionsView): Passage[] {
  const who = (force: ForceRef): string => forceName(view, force);
  const table: Wording<MissionsEvent, Passage[]> = {
    "enemy-picked": ({ faction, die }) => told(`A D10 picks the enemy: ${faces([die])}, **${faction}**.`),
    "mission-begun": ({ mission, number, warnings }) =>
      told(`🚀 **${missionTitle({ number, kind: mission })}.** ${OBJECTIVES[mission]}`, ...warningLines(warnings)),
    "pef-placed": ({ number, box, dice, quality, qualityDice }) =>
      told(
        `❓ **PEF ${number}** appears in ${box}, ${crew(quality)} · box ${faces(dice)}, quality ${faces(qualityDice)}`,
      ),
    doubles: ({ dice, morale, places }) =>
      told(
        `-# Doubles ${faces(dice)}, ${places ? "at or under" : "above"} enemy morale ${morale}: ${places ? "a new PEF" : "no new PEF"}`,
      ),
    activation: ({ round, players, enemy, ready }) =>
      told(
        `-# Round ${round}: you ${faces([players])}, enemy ${faces([enemy])}${ready ? "" : " · no force of yours activates"}`,
      ),
    "force-moved": ({ force, from, to, convoy }) =>
      told(`🔹 ${who(force)} ${from} → ${to}${convoy ? ", with the convoy" : ""}`),
    "enemy-moved": (move) => told(enemyMove(move)),
    "false-alarm": ({ number, box, test }) =>
      told(`👻 **PEF ${number}** in ${box} was a false alarm · ${tested(test)}: nothing found`),
    contact: (contact) => told(...contactLines(contact)),
    "fell-back": ({ who: unit, to }) => told(`↩️ ${unitName(view, unit)} falls back to ${to}`),
    rallied: ({ force, ships }) =>
      told(`Too few ships are left to sail apart: ${who(force)} takes in ${plain(shipRuns(ships))}.`),
    "escort-taken": ({ force }) => told(`${who(force)} escorts the convoy.`),
    "convoy-turned": () => told("📦 **The convoy has reached 6-6.** Now bring it home to 1-1."),
    "mission-ended": (ended) => told(endingLine(ended)),
    morale: ({ player, enemy }) => under(MORALE, moraleLine("You", player), moraleLine("The enemy", enemy)),
    "next-mission": ({ mission, die }) =>
      under("Next mission", `${faces([die])}: **${capital(mission)}**. ${OBJECTIVES[mission]}`),
    "time-up": ({ player, enemy }) =>
      under(
        MORALE,
        `That was the last turn, and the higher morale wins: yours is ${player}, and the enemy's ${enemy}.`,
      ),
    broken: ({ side, by }) =>
      under(
        MORALE,
        by === "losses"
          ? "You have no warship left."
          : `${side === "enemy" ? "The enemy's" : "Your"} morale is broken.`,
      ),
  };
  return word(table, event);
}

const LANDMARKS: readonly MissionsEvent["kind"][] = [
  "mission-begun",
  "contact",
  "mission-ended",
  "morale",
  "next-mission",
  "broken",
  "time-up",
];

/** Whether it is only a move, which the map's message can tell without a new one. */
export const isRoutine = (event: MissionsEvent): boolean => !LANDMARKS.includes(event.kind);
