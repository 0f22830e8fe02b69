import { bold, code, listOf, quoted } from "../../render/text.ts";
import { type Wording, word } from "../../render/wording.ts";
import type { CombatTextRefusal, StatsFault } from "../rules/text-refusals.ts";
import { EXAMPLE_STATS, GAME_NAMES } from "./words.ts";

const FAULTS: Wording<StatsFault> = {
  "unknown-part": ({ part }) => `${quoted(part)} is not a stat. Put a semicolon between stats.`,
  missing: ({ stat }) => `The stats do not give ${code(stat)}.`,
  twice: ({ stat }) => `The stats give ${code(stat)} twice. Keep one.`,
  "not-a-number": ({ part, stat }) => `In ${quoted(part)}, ${stat} needs a whole number, and then a semicolon.`,
  "out-of-bounds": ({ part, stat, least, most }) => `In ${quoted(part)}, ${stat} must be from ${least} to ${most}.`,
  "bad-faces": ({ part }) => `In ${quoted(part)}, the faces must run upwards between 1 and 10.`,
  "face-twice": ({ part, face }) => `In ${quoted(part)}, face ${face} already has a column. Give each face one.`,
  "faces-missing": ({ faces }) =>
    `No column of systems takes a D10's ${listOf(faces.map(String), "or")}. The columns must cover 1 to 10.`,
  "bad-beam": ({ part }) =>
    `${quoted(part)} needs its damage at short, medium and long range, as in ${code("beam 4/3/0")}.`,
  "unclear-box": ({ part }) =>
    `${quoted(part)} is not one system box. Put a comma between boxes, as in ${code("shield, shield")}.`,
  "doubtful-box": ({ part, box }) =>
    `${quoted(part)} may be ${code(box)} or a system that does nothing. Write ${code(box)} for each such box, or give it another name.`,
  "rounds-or-boxes": ({ part, box, rounds }) =>
    `${quoted(part)} could count ${box} or boxes, and a box holds ${rounds}. Write ${code(box)} once for each box.`,
  "other-game": () => "Those stats are for the other game.",
};

export const COMBAT_TEXT_REFUSALS: Wording<CombatTextRefusal> = {
  "bad-stats": ({ rules, fault, row }) =>
    `${row ? `Row ${row}: ` : ""}${word(FAULTS, fault)}\nA ${GAME_NAMES[rules]} example: ${code(EXAMPLE_STATS[rules])}`,
  "ship-of-other-game": ({ ship, rules }) =>
    `${bold(ship)} has ${GAME_NAMES[rules]} stats. Start with ${code(`rules:${rules}`)}, or have the referee change them with ${code("/ref set")}.`,
  "bad-dice": ({ part }) => `${quoted(part)} is not a die's face. List the faces as they fell, as in ${code("2 7")}.`,
  "no-column": ({ column }) => `The sheet has no ${code(column)} column. Its header row needs ${code("name, stats")}.`,
  "empty-cell": ({ column, row }) => `Row ${row} has no ${code(column)}. Fill it in, or delete the row.`,
  "spilt-row": ({ row }) => `Row ${row} has more cells than the header. Put its ${code("stats")} in double quotes.`,
  "bad-count": ({ text, row, most }) =>
    `Row ${row}: ${code("count")} must be a whole number from 1 to ${most}, not ${quoted(text)}.`,
};
