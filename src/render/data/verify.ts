import type { Roll } from "../../engine/play.ts";
import { count } from "../text.ts";
import { type Wording, word } from "../wording.ts";

export type Fault =
  | { kind: "running" }
  | { kind: "no-secret" }
  | { kind: "secret" }
  | { kind: "not-posted" }
  | { kind: "differs"; roll: Roll; face: number }
  | { kind: "never-entered"; roll: Roll }
  | { kind: "missing"; roll: Roll }
  | { kind: "edited" };

export interface DiceCheck {
  /** Of the secrets in the export. */
  hashes: string[];
  /** Of the secrets that stayed behind when the campaign was imported. */
  lost: string[];
  checked: number;
  entered: number;
  uncheckable: number;
  fault?: Fault;
}

/** A file's text must not steer the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");

const rollName = ({ turn, name, count: number }: Roll): string => `Turn ${turn}, roll "${name}", die ${number}`;

const FAULTS: Wording<Fault> = {
  running: () => "This campaign was still running, so its export has no secret: export it again once it has ended.",
  "no-secret": () => "The campaign has ended, but its secret has been taken out of the export.",
  secret: () => "The secret differs: its SHA-256 is not the hash that was posted.",
  "not-posted": () => "The secret differs: no secret in this export has the hash that you gave.",
  differs: ({ roll, face }) =>
    `${rollName(roll)} differs: the export has ${roll.face} on a D${roll.sides}, and the secret gives ${face}.`,
  "never-entered": ({ roll }) =>
    `${rollName(roll)} differs: it is marked as a table die, but the referee never entered a ${roll.face} for it.`,
  missing: ({ roll }) => `${rollName(roll)} is missing from the export, though a later die of that name is there.`,
  edited: () => "The rolls match the secret, but the export has been edited elsewhere: it differs from its checksum.",
};

/** For a terminal. */
export function verdictLines({ fault, hashes, lost, checked, entered, uncheckable }: DiceCheck): string[] {
  if (fault) return [printable(word(FAULTS, fault))];
  return [
    ...hashes.map((hash) => `The secret matches the hash ${hash}.`),
    `Rolled by the bot, and as the secret gives them: ${count(checked, "die", "dice")}.`,
    `Rolled at the table, and entered by the referee: ${count(entered, "die", "dice")}.`,
    ...(uncheckable > 0
      ? [
          `Uncheckable, as their secret stayed behind at an import (hash ${lost.join(", ")}): ${count(uncheckable, "die", "dice")}.`,
        ]
      : []),
    "Compare the hash with the one that the bot posted in the channel, or give that one as --hash.",
  ].map(printable);
}
