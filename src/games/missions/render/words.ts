import type { Die } from "../../../engine/dice.ts";
import { capital, count, listOf } from "../../../render/text.ts";
import { type Wording, word } from "../../../render/wording.ts";
import { formatCourse } from "../rules/order.ts";
import type { Course, MissionResult } from "../rules/state.ts";
import { CONTACT_ROWS, type MissionKind, type Movement, qualityName, type Strength } from "../rules/tables.ts";
import type { Board, ForceView, Test, Warning } from "../rules/types.ts";

export const OBJECTIVES: Record<MissionKind, string> = {
  patrol: "Clear the map of Possible Enemy Forces (PEFs). If one reaches the planet in 1-1, you fail.",
  attack: "Destroy the enemy's station in 1-1.",
  defend: "Clear every PEF from the map, and keep your station in 1-1 standing.",
  hunt: "Destroy every raider, or drive it off the edge of the map.",
  convoy: "Take the six merchants from 1-1 to 6-6 and back. Five home is a major victory, three a minor one.",
};

export const RESULT_WORDS: Record<MissionResult, string> = {
  success: "a success",
  failure: "a failure",
  major: "a major victory",
  minor: "a minor victory",
};

export const MOVEMENT_WORDS: Record<Movement, string> = {
  stay: "does not move",
  planet: "towards the planet",
  player: "towards the nearest player force",
  "player-or-pef": "towards the nearest player force or PEF",
  "planet-or-pef": "towards the planet or a closer PEF",
  flee: "away from the nearest player force",
  convoy: "towards the convoy",
  "convoy-or-pef": "towards the convoy or a closer PEF",
};

export const missionTitle = ({ number, kind }: Pick<Board, "number" | "kind">): string =>
  `Mission ${number}: ${capital(kind)}`;

export const crew = (quality: number): string => `${qualityName(quality)} (${quality})`;

export const forceWords = ({ ships, quality }: Pick<ForceView, "ships" | "quality">): string =>
  `${count(ships.length, "ship")}, ${crew(quality)}`;

/** Faces that the referee entered are marked wherever they show. */
export const faces = (dice: readonly Die[]): string =>
  `\`${dice.map((die) => die.face).join(" ")}\`${dice.some((die) => die.entered) ? " (table dice)" : ""}`;

export const passes = (number: number): string => count(number, "pass", "passes");

export const tested = (test: Test): string => `${faces(test.dice)} v ${test.against}, ${passes(test.passes)}`;

export function rowWords(row: number): string {
  const [below = 0, highest = 0] = [CONTACT_ROWS[row - 1], CONTACT_ROWS[row]];
  if (row === 0) return `${highest} or less`;
  if (!Number.isFinite(highest)) return `${below + 1} or more`;
  return highest === below + 1 ? `${highest}` : `${below + 1}–${highest}`;
}

/** To stand before "your 3". */
export function strengthWords(strength: Strength): string {
  if ("percent" in strength && strength.percent === 200) return "twice";
  const [change, unit] = "more" in strength ? [strength.more, ""] : [strength.percent - 100, "%"];
  return change === 0 ? "as many as" : `${Math.abs(change)}${unit} ${change < 0 ? "fewer" : "more"} than`;
}

export function courseWords({ course, quarry }: { course: Course; quarry?: string | undefined }): string {
  if (quarry) return `pursue ${quarry}`;
  return course.kind === "wait" ? "wait for a contact" : formatCourse(course);
}

export const PLANET_RISK =
  "Ships in 1-1 cannot guard it: the Patrol fails as soon as a PEF enters, which can be before your first move. Deploy further out, as in 3-3.";

const WARNINGS: Wording<Warning> = {
  size: ({ mission, unit, wanted, ships }) =>
    `${mission === "attack" ? "An" : "A"} ${capital(mission)} mission is meant for a ${unit} of ${wanted}, and this one sails with ${count(ships, "ship")}.`,
  scattered: ({ boxes }) => `Forces are meant to start in one box, and these start in ${listOf(boxes)}.`,
  "on-the-planet": () => PLANET_RISK,
  "no-escort": ({ box }) => `The convoy has no escort, and stays in ${box} until a force is told to \`escort convoy\`.`,
};

export const warningLines = (warnings: readonly Warning[]): string[] =>
  warnings.map((warning) => `⚠️ ${word(WARNINGS, warning)}`);
